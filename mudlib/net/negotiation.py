"""Telnet options: what the server offers, and what it learns about the client."""

import re
from collections.abc import Callable, Mapping

from mudlib.net import telnet_codec as codec
from mudlib.net.link import Terminal
from mudlib.net.telnet_codec import DO, DONT, WILL, WONT, negotiation, subnegotiation
from mudlib.text.charsets import ASCII, LATIN1, UTF8, clean, transliterate

_ASKED = (codec.BINARY, codec.NAWS, codec.TTYPE)
_OFFERED = (codec.CHARSET, codec.END_OF_RECORD, codec.GMCP, codec.MSSP)
OPENING = b"".join(
    [negotiation(DO, option) for option in _ASKED]
    + [negotiation(WILL, option) for option in _OFFERED]
)

_REQUEST, _ACCEPTED, _REJECTED = b"\x01", b"\x02", b"\x03"
_CHARSETS = {
    b"UTF-8": UTF8,
    b"UTF8": UTF8,
    b"ISO-8859-1": LATIN1,
    b"LATIN1": LATIN1,
    b"US-ASCII": ASCII,
    b"ASCII": ASCII,
}
_MTTS_ANSI, _MTTS_UTF8, _MTTS_SCREEN_READER = 1, 4, 64
_PLAIN_TERMINALS = (b"", b"DUMB", b"UNKNOWN", b"NETWORK")


class Negotiator:
    """Never waits for an answer, and never answers an acknowledgement."""

    def __init__(
        self,
        terminal: Terminal,
        send: Callable[[bytes], None],
        status: Callable[[], Mapping[str, str]],
    ) -> None:
        self._terminal, self._send, self._status = terminal, send, status
        self.ours: set[int] = set()
        self._theirs: set[int] = set()
        self._unanswered = {(DO, option) for option in _ASKED} | {(WILL, o) for o in _OFFERED}
        self._terminal_names: list[bytes] = []
        self._charset_agreed = self.hides_input = False

    def negotiate(self, verb: int, option: int) -> None:
        if verb == DO and option == codec.TIMING_MARK:
            self._send(negotiation(WILL, option))
        elif option == codec.ECHO and verb in (DO, DONT):
            if verb == DO and not self.hides_input:
                self._send(negotiation(WONT, option))
        elif verb in (DO, DONT):
            self._switch(self.ours, (*_OFFERED, codec.BINARY), option, verb == DO, WILL, WONT)
        else:
            self._switch(self._theirs, _ASKED, option, verb == WILL, DO, DONT)

    def _switch(
        self, enabled: set[int], known: tuple[int, ...], option: int, on: bool, yes: int, no: int
    ) -> None:
        is_answer = (yes, option) in self._unanswered
        self._unanswered.discard((yes, option))
        if on and option not in known:
            self._send(negotiation(no, option))
        elif on != (option in enabled):
            enabled ^= {option}
            if not is_answer:
                self._send(negotiation(yes if on else no, option))
            if on:
                self._begin(option)

    def _begin(self, option: int) -> None:
        if option == codec.TTYPE:
            self._send(subnegotiation(option, _REQUEST))
        elif option == codec.CHARSET:
            self._send(subnegotiation(option, _REQUEST + b";UTF-8;ISO-8859-1;US-ASCII"))
        elif option == codec.MSSP:
            fields = "".join(
                f"\x01{name}\x02{clean(text)}" for name, text in self._status().items()
            )
            self._send(subnegotiation(option, transliterate(fields, ASCII).encode()))

    def subnegotiate(self, option: int, payload: bytes) -> None:
        if option == codec.NAWS and len(payload) == 4:
            self._terminal.width = int.from_bytes(payload[:2])
            self._terminal.height = int.from_bytes(payload[2:])
        elif option == codec.TTYPE and payload[:1] == b"\x00":
            self._terminal_type(payload[1:].strip().upper())
        elif option == codec.CHARSET and payload[:1] == _ACCEPTED:
            self._agree_on(payload[1:].strip(b" ;").upper())
        elif option == codec.CHARSET and payload[:1] == _REQUEST and len(payload) > 2:
            self._choose_charset(payload[2:].upper().split(payload[1:2]))

    def _agree_on(self, name: bytes | None) -> None:
        if name in _CHARSETS:
            self._terminal.charset, self._charset_agreed = _CHARSETS[name], True

    def _choose_charset(self, offered: list[bytes]) -> None:
        name = next((name for name in _CHARSETS if name in offered), None)
        self._agree_on(name)
        self._send(subnegotiation(codec.CHARSET, _ACCEPTED + name if name else _REJECTED))

    def _terminal_type(self, name: bytes) -> None:
        terminal, names = self._terminal, self._terminal_names
        if found := re.fullmatch(rb"MTTS (\d{1,9})", name):
            bits = int(found[1])
            terminal.colour = bool(bits & _MTTS_ANSI)
            terminal.screen_reader = bool(bits & _MTTS_SCREEN_READER)
            if bits & _MTTS_UTF8 and not self._charset_agreed:
                terminal.charset = UTF8
        elif name not in names and len(names) < 3:
            # MUD clients answer with their name, their terminal, and then their MTTS bits.
            names.append(name)
            terminal.colour = name not in _PLAIN_TERMINALS
            self._send(subnegotiation(codec.TTYPE, _REQUEST))
