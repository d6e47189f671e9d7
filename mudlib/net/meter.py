"""The one meter for all that a connection makes the server do, in seconds of processor time.

The connections of an address share one allowance. Each may go on only while more is left of it than
it has used lately itself. So whoever floods waits first, and friends on the same router play on.
"""

from math import exp

from mudlib.limits import Bucket, Limits

# How long use counts as recent.
MEMORY_SECONDS = 10
# Waking sooner would cost more than the work it lets through.
SHORTEST_WAIT = 0.05
# What the reactor and the kernel do for a connection where the meter cannot watch.
ACCEPT_COST, READ_COST, SEND_COST = 300e-6, 30e-6, 15e-6


def new_allowance(limits: Limits, now: float) -> Bucket:
    return Bucket(limits.work_ms_per_second / 1000, limits.work_burst_ms / 1000, now)


class Meter:
    __slots__ = ("_input", "_recent", "_then", "allowance")

    def __init__(self, allowance: Bucket, limits: Limits, now: float) -> None:
        self.allowance = allowance
        self._input = Bucket(limits.input_bytes_per_second, 2 * limits.input_bytes_per_second, now)
        self._recent, self._then = 0.0, now

    def wait(self, now: float) -> float:
        """The seconds until this connection may have more work done."""
        self._recent *= exp((self._then - now) / MEMORY_SECONDS)
        self._then = now
        reserve = min(self._recent, self.allowance.burst / 2)
        wait = max(self.allowance.spend(0, now, reserve), self._input.spend(0, now))
        return wait and max(wait, SHORTEST_WAIT)

    def charge(self, seconds: float, input_bytes: int, now: float) -> None:
        self._recent += seconds
        self.allowance.spend(seconds, now)
        self._input.spend(input_bytes, now)
