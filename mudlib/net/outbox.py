"""Collecting a connection's output, and sending it once per turn of the reactor."""

from typing import Any

from twisted.internet import tcp

from mudlib.clock import Clock
from mudlib.net.link import Flow


class Postman:
    """One timer empties all outboxes."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._due: list[Outbox] = []

    def collect(self, outbox: "Outbox") -> None:
        if not self._due:
            self._clock.callLater(0, self._deliver)
        self._due.append(outbox)

    def _deliver(self) -> None:
        due, self._due = self._due, []
        for outbox in due:
            outbox.flush()


class Outbox:
    __slots__ = ("_direct", "_flow", "_pending", "_postman", "_transport")

    def __init__(self, transport: Any, flow: Flow, postman: Postman) -> None:
        self._transport, self._flow, self._postman = transport, flow, postman
        self._pending: list[bytes] = []
        # Twisted's own buffer costs two more system calls for each write. It is bypassed until
        # the socket first fills up, and used from then on, so that bytes keep their order.
        self._direct = isinstance(transport, tcp.Connection)

    def write(self, data: bytes) -> None:
        if not self._pending:
            self._postman.collect(self)
        self._pending.append(data)

    def flush(self) -> None:
        data = b"".join(self._pending)
        self._pending.clear()
        if not data or not self._flow.may_write(len(data)):
            return
        if self._direct:
            sent = self._transport.writeSomeData(data)
            if sent == len(data):
                return
            # Instead of a count it may return an error, which Twisted will then meet itself.
            self._direct, data = False, data[sent:] if isinstance(sent, int) else data
        self._transport.write(data)
