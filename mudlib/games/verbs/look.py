"""The verbs of onlookers, and looking back."""

from mudlib.games.hosting import MAIN, Hosting, tables_among
from mudlib.games.verbs.request import NO_SUCH_TABLE, Request, at_table, with_u
from mudlib.text.german import listing
from mudlib.text.hints import Offer, hint
from mudlib.world.faults import Refusal

_GET_UP = Offer("Aufstehen", "aufgeben")


@at_table(*with_u("verlauf"), help="die letzten Züge")
def show_history(request: Request) -> None:
    request.player.page(*request.host.audience.history() or ["Hier ist noch nichts passiert."])


def _tables_meant(request: Request) -> list[Hosting]:
    if request.words != request.command.words:
        return [request.table]
    named = tables_among(request.player.room.find(request.words or ["tisch"]))
    if not (tables := [table for table in named if MAIN in table.hosts]):
        raise Refusal(NO_SUCH_TABLE)
    return tables


@at_table(
    "zusehen", "zuschauen", usage="zusehen [am TISCH]", help="als Zaungast einem Tisch folgen"
)
def watch(request: Request) -> None:
    player, tables = request.player, _tables_meant(request)
    if (engaged := player.engaged_with) is not None:
        raise Refusal(
            f"Du sitzt {engaged.name.at}.", _GET_UP, lead="Zum Zusehen stehst Du erst auf"
        )
    hosts = [table.hosts[MAIN] for table in tables]
    # A client can show only one, so it gets the one where most is going on.
    shown = max(hosts, key=lambda host: (bool(host.sitting.running), len(host.sitting.people)))
    if shown.attendance.premises.separates_tables:
        hosts = [shown]
    player.tell(f"Du siehst {listing(host.table.name.at for host in hosts)} zu.")
    request.table.attach(shown, player)
    for host in hosts:
        host.audience.looking_away.discard(player.id)
    if len(hosts) > 1:
        shown.audience.followers.discard(player.id)
    shown.show(player)


@at_table("wegsehen", "wegschauen", usage="wegsehen [am TISCH]", help="einen Tisch ausblenden")
def look_away(request: Request) -> None:
    player, tables = request.player, _tables_meant(request)
    if player.engaged_with in tables:
        raise Refusal("Du sitzt an diesem Tisch.", _GET_UP, lead="Steh erst auf")
    for table in tables:
        table.detach(player)
        table.hosts[MAIN].audience.looking_away.add(player.id)
    where = listing(table.name.at for table in tables)
    player.tell(
        hint(f"Vom Spiel {where} hörst Du nichts mehr.", Offer("Zusehen", "zusehen"), lead="Zurück")
    )
