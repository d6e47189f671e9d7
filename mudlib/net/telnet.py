"""A telnet connection."""

import json
from collections.abc import Sequence
from typing import Any

import orjson
from twisted.internet.protocol import Factory, Protocol, connectionDone
from twisted.python.failure import Failure

from mudlib.net import telnet_codec as codec
from mudlib.net.gate import Gate
from mudlib.net.link import Flow, Link, Terminal
from mudlib.net.negotiation import OPENING, Negotiator
from mudlib.net.outbox import Outbox
from mudlib.net.session import Session
from mudlib.text import ansi
from mudlib.text.charsets import ASCII, UTF8, clean, decode, transliterate
from mudlib.text.layout import Row
from mudlib.text.messages import Message, Screen


def _ascii_json(data: object) -> bytes:
    """ASCII reads the same in every client's charset."""
    quick = orjson.dumps(data, option=orjson.OPT_NON_STR_KEYS)
    return quick if quick.isascii() else json.dumps(data, separators=(",", ":")).encode()


def tune(transport: Any) -> None:
    """Send at once, and notice a peer that has vanished."""
    if hasattr(transport, "setTcpNoDelay"):
        transport.setTcpNoDelay(True)
        transport.setTcpKeepAlive(True)


class TelnetLink(Protocol, Link):
    transport: Any

    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        limits = gate.world.limits
        self.terminal = Terminal()
        self._decoder = codec.Decoder(limits.line_bytes, limits.subnegotiation_bytes)
        self._session: Session | None = None
        self._sent_line = False
        self._at_prompt = False

    def connectionMade(self) -> None:
        world = self._gate.world
        self.address = self.transport.getPeer().host
        self.flow = Flow(self.transport, world.clock, world.limits)
        self._outbox = Outbox(self.transport, self.flow, self._gate.postman)
        self._write = self._outbox.write
        self._options = Negotiator(self.terminal, self._write, self._gate.status)
        if refusal := self._gate.admit(self.address):
            self._write(transliterate(refusal, ASCII).encode() + b"\r\n")
            self.close(for_good=True)
            return
        tune(self.transport)
        self._write(OPENING)
        self._session = Session(self._gate, self)
        self._session.begin()

    def connectionLost(self, reason: Failure = connectionDone) -> None:
        self.flow.lost()
        if self._session is not None:
            session, self._session = self._session, None
            self._gate.leave(self.address)
            session.lost()

    def dataReceived(self, data: bytes) -> None:
        session = self._session
        if session is None or self.flow.closed:
            return
        self.flow.received(len(data))
        for event in self._decoder.feed(data):
            if isinstance(event, codec.TypedLine):
                self._sent_line = True
                text, is_utf8 = decode(event.data)
                if is_utf8 and self.terminal.charset != UTF8:
                    self.terminal.charset = UTF8
                    session.update_screen()
                session.receive_line(clean(text))
            elif isinstance(event, codec.Negotiation):
                self._options.negotiate(*event)
            elif isinstance(event, codec.TooLong):
                session.receive_too_long(is_line=event.is_line)
            elif event.option == codec.GMCP:
                self._receive_gmcp(session, event.payload)
            else:
                self._options.subnegotiate(*event)
                session.update_screen()
        session.run_queue()

    def _receive_gmcp(self, session: Session, payload: bytes) -> None:
        name, _, body = decode(payload)[0].strip().partition(" ")
        try:
            data = json.loads(body) if body else None
        except (ValueError, RecursionError):
            data = None
        session.receive_data(name, data)

    def _write_text(self, data: bytes) -> None:
        if self._at_prompt:
            self._at_prompt = False
            self._write(b"\r\n")
        self._write(codec.escape(data))

    def show(self, messages: Sequence[Message], screen: Screen, signals: tuple[str, ...]) -> None:
        for message in messages:
            self._write_text(ansi.encode(message, screen, signals))

    def show_rows(self, rows: Sequence[Row], screen: Screen) -> None:
        self._write_text(ansi.encode_rows(rows, screen))

    def prompt(self, text: str, screen: Screen, *, secret: bool) -> None:
        if secret:
            self._options.hides_input = True
            self._write(codec.negotiation(codec.WILL, codec.ECHO))
        self._write_text(screen.fit(text).encode(screen.charset))
        self._at_prompt = True
        if codec.END_OF_RECORD in self._options.ours:
            self._write(bytes((codec.IAC, codec.EOR)))
        elif self._decoder.spoke_telnet or not self._sent_line:
            self._write(bytes((codec.IAC, codec.GA)))

    def prompt_answered(self) -> None:
        self._at_prompt = False
        if self._options.hides_input:
            self._options.hides_input = False
            self._write(codec.negotiation(codec.WONT, codec.ECHO) + b"\r\n")

    def send_data(self, name: str, data: object = None) -> None:
        if codec.GMCP in self._options.ours:
            body = b"" if data is None else b" " + _ascii_json(data)
            self._write(codec.subnegotiation(codec.GMCP, name.encode() + body))

    def bell(self) -> None:
        self._write(b"\a")

    def close(self, *, for_good: bool) -> None:
        self._outbox.flush()
        self.flow.close()


class TelnetFactory(Factory[TelnetLink]):
    noisy = False

    def __init__(self, gate: Gate) -> None:
        self._gate = gate

    def buildProtocol(self, addr: object) -> TelnetLink:
        return TelnetLink(self._gate)
