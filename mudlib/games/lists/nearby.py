"""Finding games to join, at a cost that does not grow with the world."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from attrs import frozen

from mudlib.games.furniture import is_game
from mudlib.world.faults import report
from mudlib.world.model import Player, Room, Thing, carrier_of

ROOMS_SEARCHED = 500
THINGS_SEARCHED = 2000


@frozen
class GameNearby:
    """A game that somebody could join."""

    thing: Thing
    status: str
    # The lines to type to get there; None if no way is known.
    way: Sequence[str] | None
    # The search for a way gave up before it had seen every room.
    far: bool


def _games_for(player: Player, things: Iterable[Thing]) -> Iterator[Thing]:
    for thing in things:
        carrier = carrier_of(thing)
        room = thing.room if carrier is None else carrier.room
        if room is not None and room.admits(player) and is_game(thing):
            yield thing


def _liveliest(player: Player) -> list[Thing]:
    """Those with the most players first; then those that only have people around them."""
    world = player.world
    players = Counter(map(world.engagements.get, world.players))
    rooms = dict.fromkeys(other.room for other in world.players.values())
    things = [thing for room in rooms if room.admits(player) for thing in room.things]
    return sorted(things, key=lambda thing: -players.get(thing, 0))


def _status(thing: Thing) -> str:
    # Not `world.guard`: a look from afar must not disturb the room.
    try:
        return thing.status()
    except Exception as error:
        report(error, f"the status of {thing.id}")
        return ""


def _way(room: Room | None, routes: dict[Room, list[str]]) -> list[str] | None:
    if room is None:
        return None
    return routes.get(room, [room.entrance] if room.entrance else None)


def games_near(player: Player, count: int) -> list[GameNearby]:
    """At most `count` games that the player may know of: the nearest, and then the liveliest."""
    world = player.world
    routes = world.routes_from(player.room, player, ROOMS_SEARCHED)
    reachable = (thing for room in routes for thing in room.things)
    nearest = list(islice(_games_for(player, reachable), count))
    liveliest = list(islice(_games_for(player, _liveliest(player)), count))
    others = _games_for(player, islice(world.things.values(), THINGS_SEARCHED))
    # Either kind is sure of half the places.
    chosen = dict.fromkeys([*nearest[: count // 2], *liveliest, *nearest, *islice(others, count)])
    places = {thing: place for place, thing in enumerate(nearest)}
    return [
        GameNearby(thing, _status(thing), _way(thing.room, routes), len(routes) == ROOMS_SEARCHED)
        for thing in sorted(islice(chosen, count), key=lambda thing: places.get(thing, count))
    ]
