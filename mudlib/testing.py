"""A whole MUD in memory, for tests."""

from twisted.internet.task import Clock

NOON = 1_800_000_000 - 1_800_000_000 % 86400 + 12 * 3600


class FakeClock:
    def __init__(self, wall: float = NOON) -> None:
        timers = Clock()
        self.callLater, self.getDelayedCalls = timers.callLater, timers.getDelayedCalls
        self.monotonic, self.advance = timers.seconds, timers.advance
        self._wall_at_start = wall

    def seconds(self) -> float:
        return self._wall_at_start + self.monotonic()

    def shift_wall(self, seconds: float) -> None:
        """Set the date ahead or back, as an operator might, without any time passing."""
        self._wall_at_start += seconds
