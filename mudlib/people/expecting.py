"""Telling those who have asked for it with `erwarte` that someone has come."""

from mudlib.people.times import MINUTE
from mudlib.text.hints import Offer, hint
from mudlib.world.model import Player, World

# A link that keeps dropping is announced only this often.
QUIET_SECONDS = 10 * MINUTE


class Expecting:
    def __init__(self, world: World) -> None:
        self._world = world
        self._announced = world.tally("announced arrivals", 1, QUIET_SECONDS)
        # The players who expect anyone, so that a login need not ask all.
        self._waiting: set[int] = set()

    def note(self, player: Player) -> None:
        if player.preferences.expected:
            self._waiting.add(player.id)

    def arrived(self, player: Player) -> None:
        world = self._world
        self._waiting = {waiting for waiting in self._waiting if waiting in world.players}
        for other in map(world.players.__getitem__, self._waiting):
            if (
                player.id in other.preferences.expected
                and other.id not in player.preferences.ignored
                and self._announced.take((other.id, player.id))
            ):
                greet = Offer("Begrüßen", f"tm {player.name} TEXT")
                other.notify(hint(f"{player.name} ist gekommen.", greet, lead="Zum Begrüßen"))
                other.bell()
        self.note(player)
