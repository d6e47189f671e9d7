"""When the house is full, the longest idle who is in no round gives way."""

from collections import Counter
from collections.abc import Iterable
from math import inf
from operator import attrgetter

from mudlib.world import presence
from mudlib.world.model import Player, World

# Who has typed within this time gives way only to an address that has no more people here than
# their own. So a flood yields to everyone, and pushes out nobody who is really there.
ACTIVE_SECONDS = 120
# Looking at thousands in vain is not repeated for each connection of a flood.
SEARCH_SECONDS = 1
GOODBYE = "Es ist voll, und Du warst am längsten still. Darum bekommt jetzt jemand Deinen Platz."


class Idlers:
    def __init__(self, world: World) -> None:
        self._world = world
        self._searched_in_vain = -inf

    def make_room_for_guest(self, source: str) -> bool:
        guests = {one: one.network for one in self._world.players.values() if one.guest}
        held = Counter(guests.values())
        return self._send_away(
            guest
            for guest, theirs in guests.items()
            if theirs == source or held[theirs] > held[source] + 1 or guest.idle >= ACTIVE_SECONDS
        )

    def make_room_for_connection(self, source: str | None = None) -> bool:
        """Among the people of one address, or among all."""
        world = self._world
        if world.monotonic() - self._searched_in_vain < SEARCH_SECONDS:
            return False
        idle = (one for one in world.players.values() if one.idle >= ACTIVE_SECONDS)
        made = self._send_away(one for one in idle if source in (None, one.network))
        if not made:
            self._searched_in_vain = world.monotonic()
        return made

    def _send_away(self, candidates: Iterable[Player]) -> bool:
        for player in sorted(candidates, key=attrgetter("idle"), reverse=True):
            if not player.busy and not player.has_role("admin"):
                # As after a dropped link, so that name and seat are theirs when they return.
                if player.session.link.resumes:
                    player.session.link.send_data("rest", GOODBYE)
                player.session.close(GOODBYE, for_good=False)
                presence.disconnect(player)
                return True
        return False
