"""The order in which connections have their work done, so that nobody waits long for the reactor.

Players are served as they come. But answers go out, and timers fire, only between two turns of the
reactor. So when many come at once, the rest line up for the next turn.

Connections without a player have a line of their own, and one of them is served in each turn. After
a restart thousands log in within seconds, and would hold up each move by a second and more.
"""

from collections import deque
from collections.abc import Callable

from mudlib.clock import Clock

# The processor time after which players line up.
BATCH_SECONDS = 0.01


class Turns:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._players: deque[Callable[[], None]] = deque()
        self._strangers: deque[Callable[[], None]] = deque()
        self._is_calling = False
        # Since the lines were last called.
        self.spent = 0.0

    @property
    def has_room(self) -> bool:
        return self.spent < BATCH_SECONDS and not self._players

    def line_up(self, turn: Callable[[], None], *, is_player: bool) -> None:
        (self._players if is_player else self._strangers).append(turn)
        self._call_soon()

    def _call_soon(self) -> None:
        if not self._is_calling and (self._players or self._strangers):
            self._is_calling = True
            # The reactor serves all sockets before it comes there.
            self._clock.callLater(0, self._call)

    def _call(self) -> None:
        self.spent = 0
        try:
            while self._players and self.spent < BATCH_SECONDS:
                self._players.popleft()()
            if self._strangers:
                self._strangers.popleft()()
        finally:
            self._is_calling = False
            self._call_soon()
