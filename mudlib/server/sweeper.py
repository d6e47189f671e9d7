"""Collecting cyclic garbage without a pause that a player could feel.

Left to itself, Python looks at all objects several times a minute, which takes over half a second
with 4,000 players. But timers, connections and back rooms break their cycles when they end, so only
young objects need looking at while anyone plays.
"""

import gc
from collections.abc import Sized
from sys import getallocatedblocks

from mudlib.clock import Clock

YOUNG_SECONDS, FULL_SECONDS = 0.1, 60
# An outside package may leave cycles on a server that is never empty. That shows as memory of this
# many times what was in use after the last full collection, with a generous share for each player.
MOST_GROWTH, BLOCKS_PER_PLAYER = 3, 500


def start(clock: Clock, players: Sized) -> None:
    gc.collect()
    # What exists now lives for ever; the collector need not look at it again.
    gc.freeze()
    gc.disable()
    Sweeper(clock, players).start()


class Sweeper:
    def __init__(self, clock: Clock, players: Sized) -> None:
        self._clock, self._players = clock, players
        self._kept = getallocatedblocks()
        self._most_players = 0

    def start(self) -> None:
        self._sweep_young()
        self._clock.callLater(FULL_SECONDS, self._sweep_all_if_due)

    def _sweep_young(self) -> None:
        # Not generation 1, which in Python 3.14.0 to 3.14.4 means a slow step through old objects.
        gc.collect(0)
        self._clock.callLater(YOUNG_SECONDS, self._sweep_young)

    def _sweep_all_if_due(self) -> None:
        # The most, since the rooms and rounds of those who have left stay for a while.
        self._most_players = max(self._most_players, len(self._players))
        expected = self._kept + self._most_players * BLOCKS_PER_PLAYER
        if not self._players or getallocatedblocks() > MOST_GROWTH * expected:
            gc.collect()
            self._kept, self._most_players = getallocatedblocks(), len(self._players)
        self._clock.callLater(FULL_SECONDS, self._sweep_all_if_due)
