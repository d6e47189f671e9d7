"""What a session needs of a connection, be it telnet or a browser."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from attrs import define
from twisted.logger import Logger

from mudlib.clock import Clock, DelayedCall, cancel
from mudlib.limits import Bucket, Limits
from mudlib.text.charsets import ASCII
from mudlib.text.layout import Row
from mudlib.text.messages import Message, Screen

log = Logger()

GOODBYE_SECONDS = 5


@define
class Terminal:
    """What the client has revealed about itself. A size of 0 is unknown."""

    width: int = 0
    height: int = 0
    charset: str = ASCII
    colour: bool = False
    screen_reader: bool = False


class Link(ABC):
    address: str
    terminal: Terminal
    flow: "Flow"
    # The client can keep a token and log in with it after a dropped connection.
    resumes = False

    @abstractmethod
    def show(
        self, messages: Sequence[Message], screen: Screen, signals: tuple[str, ...]
    ) -> None: ...

    @abstractmethod
    def show_rows(self, rows: Sequence[Row], screen: Screen) -> None: ...

    @abstractmethod
    def prompt(self, text: str, screen: Screen, *, secret: bool) -> None: ...

    @abstractmethod
    def prompt_answered(self) -> None: ...

    @abstractmethod
    def send_data(self, name: str, data: object = None) -> None:
        """Send a GMCP message, if the client speaks GMCP."""

    @abstractmethod
    def bell(self) -> None: ...

    @abstractmethod
    def close(self, *, for_good: bool) -> None:
        """Close after sending what is written; `for_good` tells a browser not to come back."""


class Flow:
    """Bounds what one socket can make the server read and hold. It is the socket's producer."""

    def __init__(self, transport: Any, clock: Clock, limits: Limits) -> None:
        self._transport, self._clock, self._most_unsent = transport, clock, limits.unsent_bytes
        rate = limits.input_bytes_per_second
        self._input = Bucket(rate, 2 * rate, clock.monotonic())
        # Bytes written since the peer stopped reading; None while it reads.
        self._unsent: int | None = None
        self._holds: set[str] = set()
        self._timer: DelayedCall | None = None
        self.closed = False
        transport.registerProducer(self, True)

    def pauseProducing(self) -> None:
        self._unsent = self._unsent or 0

    def resumeProducing(self) -> None:
        self._unsent = None

    def stopProducing(self) -> None:
        self.closed = True

    def may_write(self, size: int) -> bool:
        if self._unsent is not None and not self.closed:
            self._unsent += size
            if self._unsent > self._most_unsent:
                log.warn("dropped a connection that does not read its output")
                self.closed = True
                self._transport.abortConnection()
        return not self.closed

    def received(self, size: int) -> None:
        delay = self._input.spend(size, self._clock.monotonic())
        if delay and not self.closed and "rate" not in self._holds:
            self.hold("rate")
            self._timer = self._clock.callLater(delay, self.release, "rate")

    def hold(self, reason: str) -> None:
        if not self._holds and not self.closed:
            self._transport.pauseProducing()
        self._holds.add(reason)

    def release(self, reason: str) -> None:
        if reason in self._holds:
            self._holds.remove(reason)
            if not self._holds and not self.closed:
                self._transport.resumeProducing()

    def close(self) -> None:
        """A peer that never reads would keep a polite close waiting forever."""
        if not self.closed:
            self.closed = True
            cancel(self._timer)
            self._timer = self._clock.callLater(GOODBYE_SECONDS, self._transport.abortConnection)
            self._transport.unregisterProducer()
            self._transport.loseConnection()

    def lost(self) -> None:
        self.closed = True
        cancel(self._timer)
