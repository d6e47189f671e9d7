"""The one meter for all that a connection makes the server do, in seconds of processor time.

The connections of an address share one allowance. Each may go on only while more is left of it than
it has used lately itself. So whoever floods waits first, and friends on the same router play on.

Beside that, a player who goes at a human's pace has a small allowance of their own. So a class
behind one router has room, and a flood, which outruns it at once, gets no more.
"""

from math import exp, inf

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
# A player's own allowance, as a share of the address's. It starts a while after the login, or
# logging in again would renew it, and is withdrawn for a while when it has run out.
OWN_SHARE, OWN_AFTER_SECONDS, WITHDRAWN_SECONDS = 1 / 20, 10, 30
# More than this in one read was not typed or tapped.
HUMAN_BYTES = 256


class Allowance:
    __slots__ = ("_steady", "burst", "peak")

    def __init__(self, limits: Limits, now: float) -> None:
        rate, self.burst = limits.work_ms_per_second / 1000, limits.work_burst_ms / 1000
        self._steady = Bucket(rate, self.burst, now)
        self.peak = Bucket(rate * PEAK_RATE, self.burst * PEAK_BURST, now)

    def wait(self, now: float, share: float) -> float:
        """The seconds until this share of the burst is there."""
        steady, peak = self._steady, self.peak
        return max(steady.spend(0, now, share * self.burst), peak.spend(0, now, share * peak.burst))

    def spend(self, seconds: float, overhead: float, now: float) -> None:
        self._steady.spend(seconds + overhead, now)
        self.peak.spend(seconds, now)


class Meter:
    __slots__ = ("_input", "_own", "_own_from", "_own_pays", "_recent", "_then", "allowance")

    def __init__(self, allowance: Allowance, limits: Limits, now: float) -> None:
        self.allowance = allowance
        self._input = Bucket(limits.input_bytes_per_second, 2 * limits.input_bytes_per_second, now)
        own_rate = limits.work_ms_per_second / 1000 * OWN_SHARE
        self._own = Bucket(own_rate, allowance.burst * OWN_SHARE, now)
        self._own_from, self._own_pays = inf, False
        self._recent, self._then = 0.0, now

    def wait(self, now: float, *, is_human: bool) -> float:
        """The seconds until this connection may have more work done."""
        if is_human and self._own_from == inf:
            self._own_from = now + OWN_AFTER_SECONDS
        self._own_pays = is_human and now >= self._own_from
        if self._own_pays:
            return self.allowance.peak.spend(0, now)
        self._recent *= exp((self._then - now) / MEMORY_SECONDS)
        self._then = now
        share = min(self._recent / self.allowance.burst, 1 / 2)
        return max(self.allowance.wait(now, share), self._input.spend(0, now))

    def limit_in_the_way(self, now: float) -> str:
        return "input_bytes_per_second" if self._input.spend(0, now) else "work_ms_per_second"

    def charge(self, seconds: float, overhead: float, input_bytes: int, now: float) -> None:
        if self._own_pays:
            self._own_pays = False
            if not self._own.spend(seconds + overhead, now):
                self.allowance.peak.spend(seconds, now)
                return
            self._own.spend(-seconds - overhead, now)
            self._own_from = now + WITHDRAWN_SECONDS
        self._recent += seconds + overhead
        self.allowance.spend(seconds, overhead, now)
        self._input.spend(input_bytes, now)

    def charge_connecting(self, seconds: float, overhead: float, now: float) -> None:
        if self.allowance.wait(now, 0) < LONGEST_WAIT:
            self.charge(seconds, overhead, 0, now)
