"""Collecting cyclic garbage without a pause that a player could feel.

Left to itself, Python looks at all objects several times a minute, which takes over half a second
with 4,000 players. But timers, connections and back rooms break their cycles when they end, so only
young objects need looking at while anyone plays.
"""

import gc
from collections.abc import Callable, Sized
from sys import getallocatedblocks

from mudlib.clock import Clock

YOUNG_SECONDS, FULL_SECONDS = 0.1, 60
# Moves leave no cycles, yet looking at what they leave costs a fourteenth of a crowd's time. So a
# server that uses more than this share of its core puts it aside for the next full collection,
# unless a TLS connection has just begun or ended, which leaves cycles inside Twisted.
BUSY = 0.3
# An outside package may leave cycles on a server that is never empty. That shows as memory of this
# many times what was in use after the last full collection, with a generous share for each player.
MOST_GROWTH, BLOCKS_PER_PLAYER = 3, 500


def start(clock: Clock, players: Sized, tls_events: Callable[[], int]) -> None:
    gc.collect()
    gc.disable()
    Sweeper(clock, players, tls_events).start()


class Sweeper:
    def __init__(self, clock: Clock, players: Sized, tls_events: Callable[[], int]) -> None:
        self._clock, self._players, self._tls_events = clock, players, tls_events
        self._kept = getallocatedblocks()
        self._most_players = 0
        self._worked, self._seen = clock.processor(), tls_events()

    def start(self) -> None:
        self._sweep_young()
        self._clock.callLater(FULL_SECONDS, self._sweep_all_if_due)

    def _sweep_young(self) -> None:
        is_busy = self._clock.processor() - self._worked > BUSY * YOUNG_SECONDS
        if is_busy and self._tls_events() == self._seen:
            gc.freeze()
        else:
            # Not generation 1: in Python 3.14.0 to 3.14.4 that is a slow step through old objects.
            gc.collect(0)
        self._worked, self._seen = self._clock.processor(), self._tls_events()
        self._clock.callLater(YOUNG_SECONDS, self._sweep_young)

    def _sweep_all_if_due(self) -> None:
        # The most, since the rooms and rounds of those who have left stay for a while.
        self._most_players = max(self._most_players, len(self._players))
        expected = self._kept + self._most_players * BLOCKS_PER_PLAYER
        if not self._players or getallocatedblocks() > MOST_GROWTH * expected:
            gc.unfreeze()
            gc.collect()
            self._kept, self._most_players = getallocatedblocks(), len(self._players)
        self._clock.callLater(FULL_SECONDS, self._sweep_all_if_due)
