"""Putting things into the world, moving them about, and taking them out."""

from typing import Any

from twisted.logger import Logger

from mudlib.world.events import Dismantled
from mudlib.world.model import Player, Room, Thing, World, listeners_of
from mudlib.world.spec import ObjectSpec

log = Logger()

# The kind of document that says where a loose thing was put down.
PLACEMENT = "placement"


def erect(world: World, spec: ObjectSpec, room: Room) -> Thing:
    kind = world.types[spec.type]
    thing = world.things[spec.id] = kind(world, spec, room)
    for base in kind.__mro__:
        world.things_by_class[base][spec.id] = thing
    room.things.append(thing)
    world.guard(thing, lambda: thing.start(_last_state(thing)))
    return thing


def _last_state(thing: Thing) -> Any:
    try:
        # An outside package may have a `saved` of its own.
        return Thing.saved(thing)
    except ValueError as error:
        log.error("{id} starts afresh: {error}", id=thing.id, error=str(error))
        return None


def reconfigure(thing: Thing, spec: ObjectSpec) -> None:
    thing._adopt(spec)
    thing.world.guard(thing, thing.on_configure)


def dismantle(thing: Thing) -> None:
    """What it has stored stays."""
    world = thing.world
    for call in listeners_of(thing, Dismantled()):
        world.guard(thing, call)
    for timer in list(thing._timers):
        timer.cancel()
    for player_id in [key for key, engaged in world.engagements.items() if engaged is thing]:
        del world.engagements[player_id]
    put(thing, None)
    del world.things[thing.id]
    for base in type(thing).__mro__:
        world.things_by_class[base].pop(thing.id)


def put(thing: Thing, place: Room | Player | None) -> None:
    if thing.room is not None:
        thing.room.things.remove(thing)
    if thing._carrier is not None:
        thing._carrier.inventory.remove(thing)
    thing.room = place if isinstance(place, Room) else None
    thing._carrier = place if isinstance(place, Player) else None
    if place is not None:
        (place.things if isinstance(place, Room) else place.inventory).append(thing)
