"""The verbs that a newcomer needs first, at any table."""

from mudlib.commands.help import usage_table
from mudlib.games.evening import seats
from mudlib.games.furniture import premises_of
from mudlib.games.game import AnyGame
from mudlib.games.hosting import MAIN, Hosting, tables_among
from mudlib.games.verbs.request import NO_SUCH_TABLE, NOT_SEATED, Request, at_table, with_u
from mudlib.games.views import summary
from mudlib.games.views.offers import address, offers_for
from mudlib.text.german import listing
from mudlib.text.hints import Hinted, Offer, aside
from mudlib.text.messages import Columns
from mudlib.world.faults import Decline, Refusal
from mudlib.world.model import verbs_of
from mudlib.world.verbs import forms

# The section of verbs that `Game.move_help` explains instead.
MOVES = "moves"
_LEAVE_HELP = "aussteigen oder aufstehen"


def _tables_meant(request: Request) -> list[Hosting]:
    table, player, words = request.table, request.player, request.words
    tables = tables_among(player.room.things)
    if words and (found := player.room.find(words)):
        return [other for other in tables if other in found]
    if words[:1] in (["am"], ["an"]):
        raise Refusal(NO_SUCH_TABLE)
    request.expect_only("mit", "hier", "mal", "wieder", "weiter", "karten")
    if words != request.command.words or request.is_seated:
        return [table]
    if expecting := [other for other in tables if other.expects(player)]:
        return expecting[:1]
    chosen = None if player.engaged_with else premises_of(table).table_for(player)
    return [chosen] if isinstance(chosen, Hosting) else tables


@at_table(
    *with_u(*forms("zocke"), "mitspielen"),
    usage="zocke [am TISCH]",
    help="Platz nehmen und mitspielen",
)
def join(request: Request) -> None:
    player, tables = request.player, _tables_meant(request)
    if not tables:
        raise Decline
    if len(tables) > 1:
        several = "Hier stehen mehrere Tische."
        if len({table.name for table in tables}) < len(tables):
            raise Refusal(several, Offer("Tisch 2", "zocke am tisch 2"), lead="Wähle mit Nummer")
        raise Refusal(
            several, *(Offer(table.name.head, f"zocke{address(table)}") for table in tables)
        )
    if (engaged := player.engaged_with) not in (None, tables[0]):
        assert engaged is not None
        sits = f"Du sitzt schon {engaged.name.at}."
        raise Refusal(
            aside(sits, "Mit aufgeben stehst Du dort auf.", Offer("Aufstehen", "aufgeben"))
        )
    tables[0].sit_down(player)


@at_table(
    *with_u("stand", "stan", "sta", "st", "spielstand"), help="wie es am Tisch steht; kurz: st"
)
def show_stand(request: Request) -> None:
    request.expect_only()
    request.player.tell(*summary.stand(request.host.snapshot, request.player))


def _give_up(request: Request) -> None:
    if not request.is_seated:
        raise Decline(NOT_SEATED)
    request.ask(seats.stand_up(request.sitting, request.player.id))


@at_table(*with_u("aufgeben", "aufstehen"), help=_LEAVE_HELP)
def leave(request: Request) -> None:
    request.require_alone()
    _give_up(request)


@at_table(*with_u("gib", *forms("gebe")))
@at_table(*forms("stehe"), usage="aufgeben", help=_LEAVE_HELP)
def leave_split(request: Request) -> None:
    if not request.is_particle("auf"):
        raise Decline
    _give_up(request)


def command_list(table: Hosting, game: AnyGame) -> Columns:
    """The moves that these rules know, and every other verb that has a help."""
    verbs = verbs_of(table).values()
    others = {verb.usage: verb.help for verb in verbs if verb.help and verb.section != MOVES}
    return usage_table([*game.move_help(), *others.items()])


@at_table(*with_u(*("kommandos"[:n] for n in range(9, 4, -1))), help="alle Befehle am Tisch")
def show_commands(request: Request) -> None:
    request.expect_only()
    table, player = request.table, request.player
    host = table.host_for(player) if request.is_seated else table.hosts.get(MAIN)
    now = [placed.offer.line for placed in offers_for(host.snapshot, player).listed] if host else []
    opening = [Hinted(f"Gerade geht: {listing(now, 'oder')}.")] if now else []
    player.page(*opening, "Am Tisch geht:", command_list(table, table.rules_for(player)[0]))
