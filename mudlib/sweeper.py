"""Collecting cyclic garbage on a schedule, so that its pauses stay short or rare.

Left to itself, Python lets young objects pile up while as many die as are born, and looks at all
objects several times a minute. With 4,000 players either stops play for a long moment: the
slowest hundredth of moves then takes more than ten times as long.
"""

import gc
from time import process_time

from mudlib.clock import Clock

YOUNG_SECONDS = 0.2
# A full collection comes this often at most, and takes at most this share of the time.
FULL_SECONDS, FULL_SHARE = 10, 0.001


def start(clock: Clock) -> None:
    gc.collect()
    # What exists now lives for ever; the collector need not look at it again.
    gc.freeze()
    gc.disable()
    sweep_young(clock)
    sweep_all(clock)


def sweep_young(clock: Clock) -> None:
    gc.collect(1)
    clock.callLater(YOUNG_SECONDS, sweep_young, clock)


def sweep_all(clock: Clock) -> None:
    began = process_time()
    gc.collect()
    clock.callLater(max(FULL_SECONDS, (process_time() - began) / FULL_SHARE), sweep_all, clock)
