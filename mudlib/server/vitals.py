"""How the server is doing, for the metrics and the admin's `status`."""

from collections import deque
from math import inf

from mudlib.games.rooms.directory import BackRooms
from mudlib.world.model import World

PULSE_SECONDS = 0.25
LAG_SECONDS = 60


class Vitals:
    def __init__(self, world: World) -> None:
        self._world = world
        self._lags: deque[float] = deque([0.0], int(LAG_SECONDS / PULSE_SECONDS))

    @property
    def tables(self) -> int:
        """The things that somebody is engaged with."""
        return len(set(self._world.engagements.values()))

    @property
    def back_rooms(self) -> int:
        return len(self._world.part(BackRooms))

    @property
    def lag(self) -> float:
        """The longest that a timer has been kept waiting in the last `LAG_SECONDS`."""
        return max(self._lags)

    def take_pulse(self, due: float = inf) -> None:
        """Once called, it repeats for ever."""
        now = self._world.monotonic()
        self._lags.append(max(now - due, 0))
        self._world.clock.callLater(PULSE_SECONDS, self.take_pulse, now + PULSE_SECONDS)
