"""What a player sees of a room."""

from collections.abc import Sequence
from itertools import islice

from mudlib.text.german import capital, listing
from mudlib.text.messages import Message, Span, styled
from mudlib.world.model import Player, Room, spec_of

# A room with more people than this names only so many, and sums up who comes and goes.
CROWD = 20


def names_among(names: Sequence[str], total: int) -> str:
    """`Anna, Bernd und 7 weitere`."""
    unnamed = total - len(names)
    if not unnamed:
        return listing(names)
    return listing([*names, "noch jemand" if unnamed == 1 else f"{unnamed} weitere"])


def describe(room: Room, viewer: Player) -> list[Message]:
    lines: list[Message] = [styled(Span(room.name, "bold")), *room.description()]
    for thing in room.things:
        status = viewer.world.guard(thing, thing.status)
        name = capital(thing.name.nominative)
        lines.append(f"  {name}: {status}." if status else f"  {name}.")
    if others := len(room.players) - 1:
        names = list(islice((other.name for other in room.players if other is not viewer), CROWD))
        lines.append(f"{names_among(names, others)} {'ist' if others == 1 else 'sind'} hier.")
    exits = ", ".join(map(room.shown, room.exits))
    lines.append(f"Ausgänge: {exits}." if exits else "Es gibt keinen Ausgang.")
    return lines


def look(player: Player) -> None:
    player.tell(*describe(player.room, player))
    send_room_info(player)


def send_room_info(player: Player) -> None:
    room, rooms = player.room, player.world.rooms
    exits = {way: rooms[target].number for way, target in room.exits.items()}
    info = {"num": room.number, "id": room.id, "name": room.name, "exits": exits}
    things = [{"id": t.id, "type": spec_of(t).type, "name": str(t.name)} for t in room.things]
    player.send_gmcp("Room.Info", info | {"things": things})
