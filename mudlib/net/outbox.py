"""The one way out: a connection's output is collected, and sent once per turn of the reactor."""

from collections.abc import Callable
from typing import Any

from twisted.internet import tcp

from mudlib.world.services import Services


class Postman:
    """One timer empties all outboxes."""

    def __init__(self, world: Services) -> None:
        self.world, self._clock = world, world.clock
        self.due: list[Callable[[], None]] = []

    def call(self) -> None:
        self._clock.callLater(0, self._deliver)

    def _deliver(self) -> None:
        due, self.due = self.due, []
        for flush in due:
            flush()


class Outbox:
    __slots__ = ("_direct", "_pending", "_postman", "_stream", "closed", "unsent")

    def __init__(self, stream: Any, postman: Postman) -> None:
        self._stream, self._postman = stream, postman
        self._pending: list[bytes] = []
        # Twisted's own buffer costs two more system calls for each write, which makes a move a
        # seventh dearer. It is bypassed until the socket first fills up, and used from then on,
        # so that bytes keep their order.
        self._direct = isinstance(stream, tcp.Connection)
        # Bytes written since the peer stopped reading; None while it reads.
        self.unsent: int | None = None
        self.closed = False

    def write(self, data: bytes) -> None:
        if not self._pending:
            if not (due := self._postman.due):
                self._postman.call()
            due.append(self.flush)
        self._pending.append(data)

    def flush(self) -> None:
        data = b"".join(self._pending)
        self._pending.clear()
        if not data or self.closed:
            return
        if self.unsent is not None:
            self.unsent += len(data)
            if self.unsent > self._postman.world.limits.unsent_bytes:
                self._postman.world.limit_reached("unsent_bytes")
                self.closed = True
                self._stream.abortConnection()
                return
        if self._direct:
            sent = self._stream.writeSomeData(data)
            if sent == len(data):
                return
            # Instead of a count it may return an error, which Twisted will then meet itself.
            self._direct, data = False, data[sent:] if isinstance(sent, int) else data
        self._stream.write(data)
