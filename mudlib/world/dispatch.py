"""Finding who takes a line: the engagement, the inventory, the room's things, exits, the MUD."""

from __future__ import annotations

from collections.abc import Iterator
from difflib import get_close_matches
from typing import TYPE_CHECKING

from twisted.logger import Logger

from mudlib.store.database import StorageError
from mudlib.text.charsets import fold
from mudlib.world.rooms import DIRECTIONS, LONGEST_EXIT, MUD_WORDS, exit_name
from mudlib.world.verbs import Command, Decline, Refusal, Verb

if TYPE_CHECKING:
    from mudlib.world.players import Player
    from mudlib.world.things import Thing
    from mudlib.world.world import World

log = Logger()

NOT_STORED = (
    "Der Server kann gerade nichts speichern, darum ist das nicht passiert. "
    "Versuch es gleich noch einmal."
)
APOLOGY = "Entschuldigung, da ist etwas schiefgegangen. Der Fehler steht im Log des Servers."
_ROLE_NAMES = {"builder": "Baumeister", "admin": "Admins"}


def report(error: Exception, where: str) -> str:
    """Log the exception being handled, and return what to tell players."""
    if isinstance(error, StorageError):
        return NOT_STORED
    log.failure("fault in {where}", where=where)
    return APOLOGY


def let_recover(thing: Thing) -> None:
    try:
        thing.on_fault()
    except Exception as error:
        report(error, f"the recovery of {thing.id}")


def nearby(player: Player) -> list[Thing]:
    engaged = player.engaged_with
    things = player.inventory + player.room.things
    return things if engaged is None else [engaged, *(t for t in things if t is not engaged)]


def _split(line: str) -> tuple[str, str]:
    if line[0] in "':":
        return line[0], line[1:].lstrip()
    word, _, text = line.partition(" ")
    return fold(word).rstrip("!?.") or word, text.lstrip()


def _candidates(
    world: World, player: Player, name: str, line: str
) -> Iterator[tuple[Thing | None, Verb]]:
    if name not in MUD_WORDS:
        for thing in nearby(player):
            if name in thing._verbs:
                yield thing, thing._verbs[name]
    if len(line) <= LONGEST_EXIT and (way := exit_name(line)) in player.room.spec.exits:
        yield None, Verb((way,), lambda command: world.presence.walk(player, way))
    if name in world.verbs:
        yield None, world.verbs[name]
    if name in world.far_verbs:
        yield world.far_verbs[name], world.far_verbs[name]._verbs[name]


def execute(world: World, player: Player, line: str) -> None:
    name, text = _split(line)
    if name in player.preferences.aliases:
        # Expanded once only, so aliases can neither loop nor multiply.
        line = f"{player.preferences.aliases[name]} {text}".strip()
        if len(line) > world.limits.line_bytes:
            player.tell(
                f"Mit dem Alias wird die Zeile länger als {world.limits.line_bytes} Zeichen."
            )
            return
        name, text = _split(line)
    command = Command(player, name, text)
    hint = ""
    for thing, verb in _candidates(world, player, name, line):
        try:
            if thing is not None:
                verb.run(thing, command)
            else:
                _run_standard(verb, command)
        except Decline as declined:
            hint = hint or declined.hint
            continue
        except Refusal as refusal:
            player.tell(str(refusal))
        except Exception as error:
            player.tell(report(error, f"the verb {name}"))
            if thing is not None and not isinstance(error, StorageError):
                let_recover(thing)
        return
    player.tell(hint or _not_understood(world, player, name))


def _run_standard(verb: Verb, command: Command) -> None:
    if verb.role != "player":
        allowed = command.player.has_role(verb.role)
        log.info(
            "{name} {outcome} {verb} {text!r}",
            name=command.player.name,
            outcome="uses" if allowed else "is refused",
            verb=verb.names[0],
            text=command.text,
        )
        if not allowed:
            raise Refusal(f"Das dürfen nur {_ROLE_NAMES[verb.role]}.")
    verb.run(command)


def _not_understood(world: World, player: Player, name: str) -> str:
    if exit_name(name) in DIRECTIONS:
        return "Dorthin führt kein Weg. Mit schau siehst Du die Ausgänge."
    known = [word for thing in nearby(player) for word in thing._verbs]
    if name not in known and any(name in kind._verbs for kind in world.types.values()):
        return "Das geht hier nicht: In diesem Raum gibt es nichts, was diesen Befehl kennt."
    known += [word for word, verb in world.verbs.items() if verb.role == "player"]
    known += player.room.spec.exits
    close = get_close_matches(name[:24], [word for word in known if word != name], 1, 0.75)
    return (
        f"Wie bitte? Meinst Du {close[0]}?"
        if close
        else "Wie bitte? Mit hilfe siehst Du, was geht."
    )
