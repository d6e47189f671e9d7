"""One socket, whatever is spoken on it. All work for it starts here, as its meter allows."""

import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol, cast

from twisted.internet import protocol, tcp
from twisted.logger import Logger
from twisted.python.failure import Failure

from mudlib.clock import DelayedCall, cancel
from mudlib.limits import plain_address
from mudlib.net.gate import Gate, Ticket, Use
from mudlib.net.meter import (
    ACCEPT_COST,
    HUMAN_BYTES,
    READ_COST,
    SEND_COST,
    SHORTEST_WAIT,
    WAKE_GAP,
    Meter,
)
from mudlib.net.outbox import Outbox

log = Logger()

# After this much processor time the other connections get their turn.
TURN_SECONDS = 0.003
LONG_JOB_SECONDS = 0.05
# Input is decoded in pieces, since a turn can only end between two.
CHUNK_BYTES = 1024
GOODBYE_SECONDS = 5
# Telling a TLS client why it is refused takes a handshake, which it can draw out.
MOST_REFUSALS_UNDER_WAY = 4
# Waiting for the meter is logged from this long on.
NOTABLE_WAIT = 1
# A vanished peer is given up after so many seconds, whether output is waiting for it or not. Even
# in a hurry it gets longer than a browser, since a telnet client does not come back by itself.
VANISHED_SECONDS, HURRIED_VANISHED_SECONDS = 120, 30


class Peer(Protocol):
    """Speaks one protocol. Receiving only decodes; whatever takes longer is done in steps."""

    def wants_input(self) -> bool: ...

    def receive(self, data: bytes) -> None: ...

    def has_step(self) -> bool: ...

    def step(self) -> None: ...

    def is_logged_in(self) -> bool: ...

    def is_staff(self) -> bool: ...

    def lost(self) -> None: ...


class Listener(protocol.Factory[Any]):
    noisy = False

    def __init__(
        self, gate: Gate, speak: Callable[["Wire"], Peer], use_of: Callable[[str], Use]
    ) -> None:
        self.gate, self.speak, self.use_of = gate, speak, use_of
        # Wraps a protocol in TLS. Replacing it changes the certificate for new connections.
        self.secure: Callable[[protocol.Protocol], Any] | None = None

    def buildProtocol(self, addr: object) -> "Wire":
        return Wire(self)


class _Decrypted(protocol.Protocol):
    def __init__(self, unread: bytearray) -> None:
        self._unread = unread

    def dataReceived(self, data: bytes) -> None:
        self._unread += data


class Wire(protocol.Protocol):
    transport: Any
    peer: Peer
    ticket: Ticket

    def __init__(self, listener: Listener) -> None:
        self._listener, self.gate = listener, listener.gate
        self._clock = self.gate.world.clock
        self._encrypted, self._unread = bytearray(), bytearray()
        self._tls: Any = None
        self._next_turn: DelayedCall | None = None
        self._abort_timer: DelayedCall | None = None
        self._in_line = self._working = self._paused = self._gone = self._piled_up = False
        self._burden = 0.0
        self._hurried: bool | None = None
        self.heard_at = self._clock.monotonic()
        # Where a browser says that it has the page from, if nothing lies in between.
        self.origin = ""

    def connectionMade(self) -> None:
        began, limits = self._clock.processor(), self.gate.world.limits
        secure = self._listener.secure
        self.address = plain_address(self.transport.getPeer().host)
        self.ticket = self.gate.admit(self.address, self._listener.use_of(self.address))
        visitor = self.ticket.visitor
        self._meter = Meter(visitor.allowance, limits, self._clock.monotonic())
        if secure and self.ticket.refusal and visitor.open[Use.REFUSED] > MOST_REFUSALS_UNDER_WAY:
            self._gone = True
            self.gate.leave(self.ticket)
            self.transport.abortConnection()
            return
        self.keep_alive(hurried=False)
        if secure:
            self._tls = secure(_Decrypted(self._unread))
            self._tls.makeConnection(self.transport)
            self.gate.tls_events += 1
        self._outbox = Outbox(self._tls or self.transport, self.gate.postman)
        self.write, self.flush = self._outbox.write, self._outbox.flush
        self.transport.registerProducer(self, True)
        self.peer = self._listener.speak(self)
        self._charge_connecting(began, ACCEPT_COST)

    def connectionLost(self, reason: Failure = protocol.connectionDone) -> None:
        if self._gone:
            return
        began = self._clock.processor()
        self._gone = self._outbox.closed = True
        cancel(self._next_turn)
        cancel(self._abort_timer)
        self.gate.leave(self.ticket)
        if self._tls:
            self._tls.connectionLost(reason)
            self.gate.tls_events += 1
        self.peer.lost()
        # They refer to each other, and no collector looks at old objects while people play.
        del self.peer
        self._charge_connecting(began, 0)

    def keep_alive(self, *, hurried: bool) -> None:
        if hurried is not self._hurried and isinstance(self.transport, tcp.Connection):
            self._hurried, transport = hurried, cast("Any", self.transport)
            # The peer may be gone already.
            with suppress(OSError):
                transport.setTcpNoDelay(True)
                transport.setTcpKeepAlive(True)
                for option, value in _KEEPALIVE[hurried]:
                    transport.getHandle().setsockopt(socket.IPPROTO_TCP, option, value)

    @property
    def page_url(self) -> str:
        if url := self.gate.world.venue.url or self.origin:
            return url
        port = self.gate.page_port
        if port is None or self._gone:
            return ""
        return port.url_for(self.address, plain_address(self.transport.getHost().host))

    def _charge_connecting(self, began: float, overhead: float) -> None:
        spent = self._clock.processor() - began
        self._meter.charge_connecting(spent, overhead, self._clock.monotonic())

    def charge(self, seconds: float) -> None:
        """Count a burden on others as if this turn had taken so much longer."""
        self._burden += seconds

    def count_as(self, address: str, use: Use) -> str:
        """From now on count for another address or use, and say why if that is refused."""
        self.gate.leave(self.ticket)
        self.address, self.ticket = address, self.gate.admit(address, use)
        self._meter.allowance = self.ticket.visitor.allowance
        return self.ticket.refusal

    def dataReceived(self, data: bytes) -> None:
        if not self._gone:
            self.heard_at = self._clock.monotonic()
            (self._encrypted if self._tls else self._unread).extend(data)
            self._piled_up |= len(data) > HUMAN_BYTES
            if self._next_turn is None and not self._in_line:
                self._ask_for_turn()
            else:
                self._pause_reading(True)

    def wake(self) -> None:
        """The peer may have steps to take again."""
        if not (self._in_line or self._working or self._gone) and self._next_turn is None:
            self._next_turn = self._clock.callLater(0, self._ask_for_turn)

    def _ask_for_turn(self) -> None:
        self._next_turn = None
        is_player = self.peer.is_logged_in()
        if is_player and self.gate.turns.has_room:
            self._take_turn()
        else:
            self._in_line = True
            self._pause_reading(True)
            self.gate.turns.line_up(self._take_turn, is_player=is_player)

    def _take_turn(self) -> None:
        self._in_line = False
        if self._gone:
            return
        is_human = not self._piled_up and self.peer.is_logged_in()
        wait = self._meter.wait(self._clock.monotonic(), is_human=is_human)
        if wait:
            self.gate.throttled += 1
            if wait >= NOTABLE_WAIT:
                self.gate.world.limit_reached(self._meter.limit_in_the_way(self._clock.monotonic()))
            wait = max(wait, SHORTEST_WAIT, WAKE_GAP * self.ticket.visitor.open.total())
            unfinished = True
        else:
            unfinished = self._work()
        if unfinished:
            self._next_turn = self._clock.callLater(wait, self._ask_for_turn)
        else:
            self._piled_up = False
        # While reading pauses the kernel holds the input, and a close cannot overtake it.
        self._pause_reading(unfinished or bool(self._unread))

    def _work(self) -> bool:
        """Returns whether more could be done right away."""
        clock, meter, due = self._clock, self._meter, self.gate.postman.due
        allowance, sends = meter.allowance, len(due)
        size = len(self._encrypted) + len(self._unread)
        began = clock.processor()
        spent, self._working = 0.0, True
        try:
            while (job := self._next_job()) and spent < TURN_SECONDS:
                job()
                spent = clock.processor() - began + self._burden
                if allowance is not meter.allowance:
                    break
        except Exception:
            log.failure("fault in the connection from {address}", address=self.address)
            self._outbox.closed, job = True, None
            self.transport.abortConnection()
        self.gate.turns.spent += spent
        self._working, self._burden = False, 0.0
        # Reloading a large world must not cost an admin the next minute.
        if spent > LONG_JOB_SECONDS and self.peer.is_staff():
            spent = 0
        size -= len(self._encrypted) + len(self._unread)
        meter.charge(spent, READ_COST + SEND_COST * (len(due) - sends), size, clock.monotonic())
        return job is not None

    def _next_job(self) -> Callable[[], None] | None:
        if self._outbox.closed:
            self._unread.clear()
        if self._unread:
            if self.peer.wants_input():
                return self._feed
        elif self._encrypted:
            return self._decrypt
        return self.peer.step if not self._outbox.closed and self.peer.has_step() else None

    def _feed(self) -> None:
        self.peer.receive(_take_chunk(self._unread))

    def _decrypt(self) -> None:
        self._tls.dataReceived(_take_chunk(self._encrypted))

    def _pause_reading(self, paused: bool) -> None:
        if paused != self._paused and not self.transport.disconnecting:
            self._paused = paused
            if paused:
                self.transport.pauseProducing()
            else:
                self.transport.resumeProducing()

    @property
    def is_held_back(self) -> bool:
        """Whether the peer's silence may be the server's own doing."""
        return self._paused

    @property
    def is_secure(self) -> bool:
        return self._tls is not None

    @property
    def is_congested(self) -> bool:
        return self._outbox.unsent is not None

    # Twisted calls these three as the socket's buffer fills, empties and goes.
    def pauseProducing(self) -> None:
        self._outbox.unsent = self._outbox.unsent or 0

    def resumeProducing(self) -> None:
        self._outbox.unsent = None
        self.wake()

    def stopProducing(self) -> None:
        self._outbox.closed = True

    def close(self) -> None:
        """After sending what is written, but a peer that never reads is not waited for long."""
        self._outbox.flush()
        if not self._outbox.closed:
            self._outbox.closed = True
            self._abort_timer = self._clock.callLater(
                GOODBYE_SECONDS, self.transport.abortConnection
            )
            self.transport.unregisterProducer()
            (self._tls or self.transport).loseConnection()


def _take_chunk(buffer: bytearray) -> bytes:
    chunk = bytes(buffer[:CHUNK_BYTES])
    del buffer[:CHUNK_BYTES]
    return chunk


def _keepalive_options(seconds: int) -> list[tuple[int, int]]:
    options = {
        "TCP_KEEPIDLE": seconds // 2,
        "TCP_KEEPALIVE": seconds // 2,
        "TCP_KEEPINTVL": -(-seconds // 8),
        "TCP_KEEPCNT": 4,
        "TCP_USER_TIMEOUT": seconds * 1000,
    }
    # Each system knows only some of these names.
    return [(getattr(socket, name), options[name]) for name in options if hasattr(socket, name)]


_KEEPALIVE = {
    False: _keepalive_options(VANISHED_SECONDS),
    True: _keepalive_options(HURRIED_VANISHED_SECONDS),
}
