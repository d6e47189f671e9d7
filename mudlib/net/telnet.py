"""A telnet connection."""

import json
import re
from collections.abc import Callable, Sequence

from mudlib.net import telnet_codec as codec
from mudlib.net.gate import Gate, Use
from mudlib.net.link import Terminal, to_json
from mudlib.net.negotiation import OPENING, Negotiator
from mudlib.net.session import SessionLink
from mudlib.net.watch import KernelWatch
from mudlib.net.wire import Listener, Wire
from mudlib.text import ansi
from mudlib.text.charsets import UTF8, clean, decode
from mudlib.text.layout import Row
from mudlib.text.messages import Message, Screen

_NOT_ASCII = re.compile("[^\0-\x7f]+")


def _ascii_json(data: object) -> bytes:
    """ASCII reads the same in every client's charset."""
    encoded = to_json(data)
    if encoded.isascii():
        return encoded
    return _NOT_ASCII.sub(lambda found: json.dumps(found[0])[1:-1], encoded.decode()).encode()


class TelnetLink(SessionLink):
    def __init__(self, wire: Wire) -> None:
        super().__init__(wire, Terminal())
        limits = wire.gate.world.limits
        self._write = wire.write
        self._decoder = codec.Decoder(limits.line_bytes, limits.subnegotiation_bytes)
        self._options = Negotiator(self.terminal, self._write, wire.gate.status)
        self._watch = KernelWatch(wire)
        self._sent_line = self._at_prompt = self._prompt_shows = False
        if wire.ticket.refusal:
            self.session.close(wire.ticket.refusal)
        else:
            self._write(OPENING)
            self.session.begin()

    def watch(self, awaited: Callable[[], bool]) -> None:
        self._watch.hurry(awaited)

    def lost(self) -> None:
        self._watch.stop()
        super().lost()

    def receive(self, data: bytes) -> None:
        session = self.session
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
            elif isinstance(event, codec.AreYouThere):
                session.show(["Ja, der Server ist noch da."])
            elif event.option == codec.GMCP:
                self._receive_gmcp(event.payload)
            else:
                self._options.subnegotiate(*event)
                session.update_screen()

    def _receive_gmcp(self, payload: bytes) -> None:
        name, _, body = decode(payload)[0].strip().partition(" ")
        try:
            data = json.loads(body) if body else None
        except (ValueError, RecursionError):
            data = None
        self.session.receive_data(name, data)

    def _write_text(self, data: bytes) -> None:
        if self._at_prompt:
            self._at_prompt = False
            self._write(b"\r\n")
        self._write(codec.escape(data) if codec.IAC in data else data)

    def show(self, messages: Sequence[Message], screen: Screen, signals: tuple[str, ...]) -> None:
        if messages:
            self._write_text(b"".join(ansi.encode(messages, screen, signals)))

    def show_rows(self, rows: Sequence[Row], screen: Screen) -> None:
        self._write_text(ansi.encode_rows(rows, screen))

    def prompt(self, text: str, screen: Screen, *, secret: bool, key: str) -> None:
        self._hide_input(secret)
        self._write_text(screen.fit(text).encode(screen.charset))
        self._at_prompt = self._prompt_shows = True
        self._mark_prompt()

    def prompt_answered(self) -> None:
        # A client that hides the input does not echo its line end either.
        self._at_prompt = self._options.hides_input

    def prompts_over(self) -> None:
        self._hide_input(False)
        if self._prompt_shows:
            # Blightmud shows the last prompt until another comes, so send an empty one.
            self._prompt_shows = False
            self._write_text(b"")
            self._mark_prompt()

    def _hide_input(self, hidden: bool) -> None:
        """Not switched between two passwords: Mudlet stops masking after five quick switches."""
        if hidden != self._options.hides_input:
            self._options.hides_input = hidden
            if hidden:
                self._write(codec.negotiation(codec.WILL, codec.ECHO))
            else:
                self._at_prompt = False
                self._write(codec.negotiation(codec.WONT, codec.ECHO) + b"\r\n")

    def _mark_prompt(self) -> None:
        if codec.END_OF_RECORD in self._options.ours:
            self._write(bytes((codec.IAC, codec.EOR)))
        elif self._decoder.spoke_telnet or not self._sent_line:
            self._write(bytes((codec.IAC, codec.GA)))

    def send_data(self, name: str, data: object = None) -> None:
        if codec.GMCP in self._options.ours:
            body = b"" if data is None else b" " + _ascii_json(data)
            self._write(codec.subnegotiation(codec.GMCP, name.encode() + body))

    def bell(self) -> None:
        self._write(b"\a")

    def close(self, goodbye: str, *, for_good: bool) -> None:
        self.send_data("Core.Goodbye", goodbye)
        self.wire.close()


def telnet_listener(gate: Gate) -> Listener:
    return Listener(gate, TelnetLink, lambda address: Use.SESSION)
