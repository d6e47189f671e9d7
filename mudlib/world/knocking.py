"""Knocking at a closed room. The room says who may knock, and what letting them in means."""

from collections import OrderedDict

from mudlib.text.hints import Offer, hint
from mudlib.world.faults import Refusal
from mudlib.world.model import Player, Room, World
from mudlib.world.speech import speak
from mudlib.world.user import NOTICE

KNOCK_SECONDS = 600
# Those inside hear one person's knock only this often, and only so many knocks in all.
QUIET_SECONDS, HEARD_PER_MINUTE = 60, 20
# The same whoever is inside, so that knocking reveals nothing.
_KNOCKED = "Du klopfst an. Sobald Dich drinnen jemand einlässt, geht die Tür auf."


class Knocks:
    """A person waits at one door at a time, and only while they are connected."""

    def __init__(self, world: World) -> None:
        self._world = world
        # By player id, the oldest first: at which room, and since when.
        self._knocks: OrderedDict[int, tuple[str, float]] = OrderedDict()
        self._by_person = world.tally("knocks by person", 1, QUIET_SECONDS)
        self._by_room = world.tally("knocks by room", HEARD_PER_MINUTE, 60)

    def knock(self, player: Player, room: Room) -> Refusal:
        """Returns what the knocker is to read."""
        self._forget_old()
        self.forget(player)
        self._knocks[player.id] = (room.id, self._world.monotonic())
        if not self._by_room.full(room.id) and self._by_person.take((player.id, room.id)):
            self._by_room.add(room.id)
            _announce(player, room.players)
        return Refusal(_KNOCKED)

    def waiting_at(self, room: Room) -> list[Player]:
        self._forget_old()
        knockers = (self._world.player(key) for key, at in self._knocks.items() if at[0] == room.id)
        return [p for p in knockers if p is not None and room.takes_knock(p) and not room.admits(p)]

    def tell_newcomer(self, player: Player) -> None:
        if self._knocks and player.room.closed:
            for knocker in self.waiting_at(player.room)[:HEARD_PER_MINUTE]:
                _announce(knocker, [player])

    def forget(self, player: Player) -> None:
        self._knocks.pop(player.id, None)

    def _forget_old(self) -> None:
        stale = self._world.monotonic() - KNOCK_SECONDS
        while self._knocks and next(iter(self._knocks.values()))[1] <= stale:
            self._knocks.popitem(last=False)


def _announce(knocker: Player, listeners: list[Player]) -> None:
    line = f"einlassen {knocker.name}"
    heard = hint(f"{knocker.name} klopft an.", Offer("Einlassen", line, next=True), lead="Öffnen")
    speak(knocker, listeners, heard, kind=NOTICE)
