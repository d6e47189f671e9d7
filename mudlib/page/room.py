"""The room that a player stands in: its people, things and exits."""

from typing import Any

from mudlib.games.furniture import is_game
from mudlib.sheets.parts import Button
from mudlib.text.german import capital
from mudlib.text.hints import Offer, bare, prose
from mudlib.world.model import Player, Room, Thing, spec_of, verbs_of

MOST_NAMES = 12
MOST_THINGS = 30
MOST_USES = 3


def _uses(thing: Thing) -> list[Offer]:
    """Its documented verbs, but for those that need a name."""
    documented = (verb for verb in verbs_of(thing).values() if verb.help and verb.usage)
    verbs = {verb.usage.removesuffix(" [TEXT]"): verb for verb in documented}
    return [
        Offer(capital(verb.help), usage)
        for usage, verb in verbs.items()
        if all(word.islower() or word == "TEXT" for word in usage.split()) and "[" not in usage
    ][:MOST_USES]


def _thing(thing: Thing) -> dict[str, Any]:
    world = thing.world
    handling: list[Button | Offer] = [] if is_game(thing) else [*_uses(thing)]
    if thing.room is None:
        handling.append(Button("Hinlegen", f"lass {thing.id} fallen"))
    elif not spec_of(thing).fixed and not world.guard(thing, thing.in_use):
        handling.append(Button("Mitnehmen", f"nimm {thing.id}"))
    status = world.guard(thing, thing.status) if thing.room else "Das trägst Du bei Dir."
    name = capital(thing.name.nominative)
    return {
        "id": thing.id,
        "name": name,
        "status": bare(status or ""),
        "look": Button("Ansehen", f"untersuche {thing.id}", title=name),
        "actions": handling,
    }


def _exit(player: Player, way: str, target: Room) -> Button:
    direction = capital(player.room.shown(way))
    if not target.admits(player):
        return Button(direction, f"gehe {way}", detail="nicht für alle offen")
    return Button(target.name, f"gehe {way}", detail=direction)


def describe(player: Player) -> dict[str, Any]:
    room, rooms = player.room, player.world.rooms
    others = [other.name for other in room.players[: MOST_NAMES + 1] if other is not player]
    return {
        "name": room.name,
        "description": bare(prose(room.spec.description)),
        "people": others[:MOST_NAMES],
        "crowd": len(room.players) - 1,
        "things": [_thing(thing) for thing in (player.inventory + room.things)[:MOST_THINGS]],
        "exits": [_exit(player, way, rooms[target]) for way, target in room.exits.items()],
    }
