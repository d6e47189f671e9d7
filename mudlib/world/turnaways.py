"""Counting how often each limit turns someone away, and telling the operator now and then."""

from collections import Counter
from collections.abc import Hashable

from twisted.logger import Logger

from mudlib.clock import Clock
from mudlib.limits import Limits, Tally
from mudlib.world.faults import Refusal

log = Logger()

LOG_SECONDS = 600


class Turnaways:
    def __init__(self, limits: Limits, clock: Clock) -> None:
        self._limits, self._clock = limits, clock
        self.counts: Counter[str] = Counter()
        # The count at the last line, for the limits that have had one lately.
        self._logged: dict[str, int] = {}

    def add(self, limit: str) -> None:
        self.counts[limit] += 1
        if limit not in self._logged:
            self._log(limit, 1)

    def _log(self, limit: str, times: int) -> None:
        log.warn(
            "a limit was reached {times}; its flag is --limit {limit}={value}",
            times="once" if times == 1 else f"{times} times",
            limit=limit,
            value=getattr(self._limits, limit),
        )
        self._logged[limit] = self.counts[limit]
        self._clock.callLater(LOG_SECONDS, self._sum_up, limit)

    def _sum_up(self, limit: str) -> None:
        if times := self.counts[limit] - self._logged.pop(limit):
            self._log(limit, times)


class Quota:
    """A tally for one of the operator's limits."""

    def __init__(self, limit: str, tally: Tally, turnaways: Turnaways) -> None:
        self._limit, self._turnaways = limit, turnaways
        self.full, self.add = tally.full, tally.add

    def require(self, key: Hashable, why: str, pending: int = 0) -> None:
        if self.full(key, pending):
            self._turnaways.add(self._limit)
            raise Refusal(why)
