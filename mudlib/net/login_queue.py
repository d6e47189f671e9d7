"""Connections without a player take their turns in one line, so that those inside never wait long.

After a restart thousands log in within seconds. Served as they come, they would hold up each move
of those who are already back by a second and more.
"""

from collections import deque
from collections.abc import Callable

from mudlib.clock import Clock


class LoginQueue:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._line: deque[Callable[[], None]] = deque()

    def line_up(self, turn: Callable[[], None]) -> None:
        if not self._line:
            self._clock.callLater(0, self._call_next)
        self._line.append(turn)

    def _call_next(self) -> None:
        turn = self._line.popleft()
        if self._line:
            # The reactor serves all sockets before it comes here again.
            self._clock.callLater(0, self._call_next)
        turn()
