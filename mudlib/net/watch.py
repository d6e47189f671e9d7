"""Noticing a dead link: slowly as a rule, and quickly while others wait for its player."""

from collections.abc import Callable

from mudlib.clock import DelayedCall, cancel
from mudlib.net.wire import Wire

# A link that was silent for so long is pinged, and has as long again to answer.
PING_SECONDS, HURRIED_PING_SECONDS = 30, 5

Awaited = Callable[[], bool]


def _never() -> bool:
    return False


class PingWatch:
    """A browser answers a ping even while its page sleeps, and comes back by itself."""

    def __init__(self, wire: Wire, ping: Callable[[], None], give_up: Callable[[], None]) -> None:
        self._wire, self._clock = wire, wire.gate.world.clock
        self._ping, self._give_up = ping, give_up
        self._awaited: Awaited = _never
        self._pinged_at: float | None = None
        self._timer = self._clock.callLater(PING_SECONDS, self._check)

    def hurry(self, awaited: Awaited) -> None:
        was_slow, self._awaited = self._awaited is _never, awaited
        if was_slow and self._timer.active():
            self._timer.cancel()
            if self._pinged_at is None:
                # A ping then goes out with the move that makes them awaited.
                self._look(HURRIED_PING_SECONDS)
            else:
                self._timer = self._clock.callLater(0, self._check)

    def stop(self) -> None:
        cancel(self._timer)
        self._awaited = _never
        self._ping = self._give_up = lambda: None

    def _check(self) -> None:
        if not self._awaited():
            self._awaited = _never
        self._look(PING_SECONDS if self._awaited is _never else HURRIED_PING_SECONDS)

    def _look(self, patience: float) -> None:
        now = self._clock.monotonic()
        heard_at = now if self._wire.is_held_back else self._wire.heard_at
        if self._pinged_at is not None and heard_at >= self._pinged_at:
            self._pinged_at = None
        left = (heard_at if self._pinged_at is None else self._pinged_at) + patience - now
        if left > 0.01:
            self._timer = self._clock.callLater(left, self._check)
        elif self._pinged_at is None:
            self._pinged_at = now
            self._timer = self._clock.callLater(patience, self._check)
            self._ping()
        else:
            self._give_up()


class KernelWatch:
    """A telnet client need not answer anything, so only its machine's silence tells."""

    def __init__(self, wire: Wire) -> None:
        self._wire, self._clock = wire, wire.gate.world.clock
        self._awaited: Awaited = _never
        self._timer: DelayedCall | None = None

    def hurry(self, awaited: Awaited) -> None:
        self._awaited = awaited
        if self._timer is None:
            self._timer = self._clock.callLater(HURRIED_PING_SECONDS, self._check)

    def stop(self) -> None:
        cancel(self._timer)
        self._awaited = _never

    def _check(self) -> None:
        awaited = self._awaited()
        self._wire.keep_alive(hurried=awaited)
        self._timer = self._clock.callLater(HURRIED_PING_SECONDS, self._check) if awaited else None
