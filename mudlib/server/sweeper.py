"""Collecting cyclic garbage on a schedule, so that its pauses stay short or rare.

Left to itself, Python lets young objects pile up while as many die as are born, and looks at all
objects several times a minute. With 4,000 players either stops play for a long moment: the
slowest hundredth of moves then takes more than ten times as long.
"""

import gc
from sys import getallocatedblocks

from mudlib.clock import Clock

YOUNG_SECONDS = 0.1
# A full collection comes this often at most, and takes about this share of the time at most.
FULL_SECONDS, FULL_SHARE = 10, 0.001
# What a full collection takes for each block of memory that was allocated after the start.
BLOCK_SECONDS = 0.3e-6
MOST_GROWTH = 3


def start(clock: Clock) -> None:
    gc.collect()
    # What exists now lives for ever; the collector need not look at it again.
    gc.freeze()
    gc.disable()
    Sweeper(clock).start()


class Sweeper:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._frozen = self._kept = getallocatedblocks()
        self._swept_at = clock.monotonic()

    def start(self) -> None:
        self._sweep_young()
        self._sweep_all_if_due()

    def _sweep_young(self) -> None:
        gc.collect(1)
        self._clock.callLater(YOUNG_SECONDS, self._sweep_young)

    def _sweep_all_if_due(self) -> None:
        """Judged by the memory in use now: after a restart, a crowd comes back within seconds."""
        now, blocks = self._clock.monotonic(), getallocatedblocks()
        pause = (blocks - self._frozen) * BLOCK_SECONDS
        # Garbage makes the pause longer too, and must not put it off for ever.
        if pause < (now - self._swept_at) * FULL_SHARE or blocks > MOST_GROWTH * self._kept:
            gc.collect()
            self._swept_at, self._kept = now, getallocatedblocks()
        self._clock.callLater(FULL_SECONDS, self._sweep_all_if_due)
