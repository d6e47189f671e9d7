"""The verbs of onlookers, and looking back."""

from collections.abc import Sequence

from mudlib.games.hosting import MAIN, Hosting, tables_among
from mudlib.games.names import find_name, names_like
from mudlib.games.verbs.request import NO_SUCH_TABLE, Request, at_table, with_u
from mudlib.games.views.offers import address
from mudlib.text.german import capital, listing
from mudlib.text.hints import Offer, hint
from mudlib.text.messages import Message
from mudlib.world.faults import Refusal

USUAL_LINES, MOST_LINES = 20, 1000
_GET_UP = Offer("Aufstehen", "aufgeben")


def _lines_wanted(words: Sequence[str]) -> int:
    match [word for word in words if word not in ("zeilen", "zeigen", "bitte")]:
        case []:
            return USUAL_LINES
        case ["alle" | "alles" | "ganz"]:
            return MOST_LINES + 1
        case [word] if word.isascii() and word.isdecimal() and word.strip("0"):
            return min(int(word.lstrip("0")[:9]), MOST_LINES + 1)
    raise Refusal("Wie viele Zeilen?", Offer("50", "verlauf 50"), Offer("Alle", "verlauf alle"))


@at_table(*with_u("verlauf"), usage="verlauf [ANZAHL]", help="die letzten Züge; auch: verlauf alle")
def show_history(request: Request) -> None:
    player, shot, count = request.player, request.host.snapshot, _lines_wanted(request.words)
    lines: Sequence[Message] = ()
    if (play := shot.play) is not None and play.recording is not None:
        records, place = player.world.records, shot.places.get(player.id)
        lines = play.recording.recorder.history(records, play.round.number, place, count)
    elif play is not None:
        lines = ["Von dieser Runde gibt es keine Aufzeichnung."]
    if len(lines) > MOST_LINES:
        lines = [f"Die Runde ist lang; das sind ihre letzten {MOST_LINES} Zeilen.", *lines[1:]]
    player.page(*lines or [_nothing_yet(request)])


def _nothing_yet(request: Request) -> str:
    """A newcomer may have been seated at an idle table, beside the one that they mean."""
    for other in tables_among(request.player.room.things):
        if other is not request.table and MAIN in other.hosts and other.hosts[MAIN].sitting.running:
            there = Offer(capital(other.name.at), f"verlauf{address(other)}")
            text = f"{capital(request.table.name.at)} ist noch nichts passiert."
            return hint(text, there, lead="Eine laufende Runde zeigt")
    return "Hier ist noch nichts passiert."


def _table_of_person(request: Request) -> list[Hosting]:
    """Where the person plays whom the words name, if anyone at a table here is called so."""
    words = [word for word in request.words if word not in ("bei", "zu")]
    places = {
        person.name: table
        for table in tables_among(request.player.room.things)
        if (host := table.hosts.get(MAIN)) is not None
        for person in (*host.sitting.hands().values(), *host.sitting.evening.seats)
        if table.world.engagements.get(person.id, table) is table
    }
    names, among = [*places], range(len(places))
    if len(words) != 1 or not names_like(words[0], names, among):
        return []
    return [places[names[find_name(words[0], names, among)]]]


def _tables_meant(request: Request) -> list[Hosting]:
    if request.words != request.command.words:
        return [request.table]
    named = tables_among(request.player.room.find(request.words or ["tisch"]))
    tables = [table for table in named if MAIN in table.hosts] or _table_of_person(request)
    if not tables:
        raise Refusal(NO_SUCH_TABLE)
    return tables


@at_table(
    "zusehen",
    "zuschauen",
    usage="zusehen [am TISCH]",
    help="als Zaungast einem Tisch folgen; auch: zusehen NAME",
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
