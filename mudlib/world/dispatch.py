"""Finding who takes a line: the engagement, the inventory, the room's things, exits, the MUD."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from twisted.logger import Logger

from mudlib.text.charsets import fold
from mudlib.world import presence
from mudlib.world.events import Stray, Unclaimed
from mudlib.world.exits import LONGEST_EXIT, MUD_WORDS, exit_name
from mudlib.world.faults import report
from mudlib.world.model import Player, Thing, World, listeners_of, verbs_of
from mudlib.world.puzzlement import is_small_talk, not_understood
from mudlib.world.verbs import Command, Decline, Refusal, Verb, expect_no_more

log = Logger()

_ROLE_NAMES = {"builder": "Baumeister", "admin": "Admins"}
_MEANT_FOR_THE_CLUB = "Deine letzte Eingabe galt noch dem anderen Raum und wurde verworfen."
SPOKESMEN_TRIED = 50
LOGGED_CHARACTERS = 80
LOGGED_REFUSALS, REFUSAL_SECONDS = 10, 600

# The thing that answers for a fault, if any, and the attempt to take the line.
Candidate = tuple[Thing | None, Callable[[], None]]


def nearby(player: Player) -> list[Thing]:
    engaged = player.engaged_with
    things = player.inventory + player.room.things
    return things if engaged is None else [engaged, *(t for t in things if t is not engaged)]


def spokesmen(world: World) -> Iterator[Thing]:
    """One thing of each type, which answers that type's verbs that work everywhere."""
    for kind in world.types.values():
        things = (thing for thing in world.each_of(kind) if type(thing) is kind)
        first = None
        for thing in islice(things, SPOKESMEN_TRIED):
            # The answers of one in a closed room could tell what is played there.
            if thing.room is None or not thing.room.closed:
                first = thing
                break
            if first is None:
                first = thing
        if first is not None:
            yield first


def _split(line: str) -> tuple[str, str]:
    if line[0] in "':":
        return line[0], line[1:].lstrip()
    word, _, text = line.partition(" ")
    return fold(word).rstrip("!?.") or word, text.lstrip()


def _candidates(command: Command, line: str) -> Iterator[Candidate]:
    player, name, world = command.player, command.verb, command.player.world
    near = [] if name in MUD_WORDS else nearby(player)
    for thing in near:
        if verb := verbs_of(thing).get(name):
            yield thing, partial(verb.run, thing, command)
    if len(line) <= LONGEST_EXIT and (way := exit_name(line)) in player.room.ways:
        yield None, partial(presence.walk, player, way)
    if verb := world.verbs.get(name):
        yield None, partial(_run_standard, verb, command)
    for thing in spokesmen(world):
        if thing not in near and (verb := verbs_of(thing).get(name)) and verb.everywhere:
            yield thing, partial(verb.run, thing, command)
    if (engaged := player.engaged_with) is not None:
        for call in listeners_of(engaged, Unclaimed(command)):
            yield engaged, call
    if not (name in world.verbs or is_small_talk(name) or any(name in verbs_of(t) for t in near)):
        for thing in player.room.things:
            for call in listeners_of(thing, Stray(command)):
                yield thing, call


def execute(world: World, player: Player, line: str) -> str | None:
    """Run a typed line. If nothing came of it, the player is told why, and that is returned."""
    # A round may have kept them in a club, or they may have lost the builder's role there.
    room = player.room
    presence.turn_out(player)
    refusal = _attempt(world, player, line) if player.room is room else _MEANT_FOR_THE_CLUB
    if refusal is not None:
        player.tell(refusal)
    return refusal


def _attempt(world: World, player: Player, line: str) -> str | None:
    name, text = _split(line)
    if name in player.preferences.aliases:
        # Expanded once only, so aliases can neither loop nor multiply.
        line = f"{player.preferences.aliases[name]} {text}".strip()
        if len(line) > world.limits.line_bytes:
            world.limit_reached("line_bytes")
            return f"Mit dem Alias wird die Zeile länger als {world.limits.line_bytes} Zeichen."
        name, text = _split(line)
    command = Command(player, name, text)
    hint = ""
    for thing, run in _candidates(command, line):
        try:
            run()
        except Decline as declined:
            hint = hint or declined.hint
            continue
        except Refusal as refusal:
            return str(refusal)
        except Exception as error:
            apology = report(error, f"the verb {name[:LOGGED_CHARACTERS]}")
            if thing is not None:
                world.let_recover(thing, error)
            return apology
        return None
    return hint or not_understood(command, nearby(player))


def _run_standard(verb: Verb, command: Command) -> None:
    if verb.role != "player":
        if not command.player.has_role(verb.role):
            _log_refusal(verb, command)
            raise Refusal(f"Das dürfen nur {_ROLE_NAMES[verb.role]}.")
        name, word = command.player.name, verb.names[0]
        log.info("{name} uses {verb} {text!r}", name=name, verb=word, text=command.text)
    if " " not in verb.usage:
        expect_no_more(command.words, verb.usage)
    verb.run(command)


def _log_refusal(verb: Verb, command: Command) -> None:
    """Anyone can repeat this, so both the lines and their length are limited."""
    player, world = command.player, command.player.world
    logged = world.tally("logged refusals", LOGGED_REFUSALS, REFUSAL_SECONDS)
    if logged.take(player.network):
        text = command.text[:LOGGED_CHARACTERS]
        log.info(
            "{name} is refused {verb} {text!r}", name=player.name, verb=verb.names[0], text=text
        )
