"""The one meter for all that a connection makes the server do, in seconds of processor time.

The connections of an address share one allowance. Each may go on only while more is left of it than
it has used lately itself. So whoever floods waits first, and friends on the same router play on.
"""

from math import exp

from mudlib.limits import Bucket, Limits

# How long use counts as recent.
MEMORY_SECONDS = 10
# Waking sooner would cost more than the work it lets through, and so would waking an address's
# connections more often than one in each `WAKE_GAP`.
SHORTEST_WAIT, WAKE_GAP = 0.05, 0.002
# Connecting cannot be put off, so it is charged only until the address has this long to wait.
LONGEST_WAIT = 60
# What the reactor and the kernel do for a connection where the meter cannot watch.
ACCEPT_COST, READ_COST, SEND_COST = 300e-6, 30e-6, 15e-6
# Far more than it takes: a whole burst of talk must fit into a slow listener's unsent bytes.
SPOKEN_BYTE_COST = 2e-6
# Even a burst is spread out, since the others must wait for all that is done in a row.
PEAK_RATE, PEAK_BURST = 10, 1 / 16


class Allowance:
    __slots__ = ("_peak", "_steady", "burst")

    def __init__(self, limits: Limits, now: float) -> None:
        rate, self.burst = limits.work_ms_per_second / 1000, limits.work_burst_ms / 1000
        self._steady = Bucket(rate, self.burst, now)
        self._peak = Bucket(rate * PEAK_RATE, self.burst * PEAK_BURST, now)

    def wait(self, now: float, share: float) -> float:
        """The seconds until this share of the burst is there."""
        steady, peak = self._steady, self._peak
        return max(steady.spend(0, now, share * self.burst), peak.spend(0, now, share * peak.burst))

    def spend(self, seconds: float, overhead: float, now: float) -> None:
        self._steady.spend(seconds + overhead, now)
        self._peak.spend(seconds, now)


class Meter:
    __slots__ = ("_input", "_recent", "_then", "allowance")

    def __init__(self, allowance: Allowance, limits: Limits, now: float) -> None:
        self.allowance = allowance
        self._input = Bucket(limits.input_bytes_per_second, 2 * limits.input_bytes_per_second, now)
        self._recent, self._then = 0.0, now

    def wait(self, now: float) -> float:
        """The seconds until this connection may have more work done."""
        self._recent *= exp((self._then - now) / MEMORY_SECONDS)
        self._then = now
        share = min(self._recent / self.allowance.burst, 1 / 2)
        return max(self.allowance.wait(now, share), self._input.spend(0, now))

    def limit_in_the_way(self, now: float) -> str:
        return "input_bytes_per_second" if self._input.spend(0, now) else "work_ms_per_second"

    def charge(self, seconds: float, overhead: float, input_bytes: int, now: float) -> None:
        self._recent += seconds + overhead
        self.allowance.spend(seconds, overhead, now)
        self._input.spend(input_bytes, now)

    def charge_connecting(self, seconds: float, overhead: float, now: float) -> None:
        if self.allowance.wait(now, 0) < LONGEST_WAIT:
            self.charge(seconds, overhead, 0, now)
