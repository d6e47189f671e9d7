"""The telnet byte stream as events. It does no I/O, never raises, and holds bounded memory."""

import re
from enum import Enum, auto
from typing import NamedTuple

IAC, DONT, DO, WONT, WILL, SB, GA, SE, EOR = 255, 254, 253, 252, 251, 250, 249, 240, 239
AYT = 246
BINARY, ECHO, TIMING_MARK, TTYPE, END_OF_RECORD, NAWS = 0, 1, 6, 24, 25, 31
CHARSET, MSSP, GMCP = 42, 70, 201

_COMPLETIONS = {b"\r\n": b"", b"\r": b"\n\0", b"\n": b"\r"}
_END_OF_TEXT = re.compile(b"\r\n|[\r\n\xff]")
_NAWS_BYTES = 1 + 4


class TypedLine(NamedTuple):
    data: bytes


class Negotiation(NamedTuple):
    verb: int
    option: int


class Subnegotiation(NamedTuple):
    option: int
    payload: bytes


class TooLong(NamedTuple):
    """A line or subnegotiation passed its limit; the rest of it is dropped."""

    is_line: bool


class AreYouThere(NamedTuple):
    pass


TelnetEvent = TypedLine | Negotiation | Subnegotiation | TooLong | AreYouThere


class _State(Enum):
    TEXT = auto()
    COMMAND = auto()
    OPTION = auto()
    SUB = auto()
    SUB_COMMAND = auto()


def escape(data: bytes) -> bytes:
    return data.replace(b"\xff", b"\xff\xff")


def negotiation(verb: int, option: int) -> bytes:
    return bytes((IAC, verb, option))


def subnegotiation(option: int, payload: bytes) -> bytes:
    return b"%c%c%c%b%c%c" % (IAC, SB, option, escape(payload), IAC, SE)


class Decoder:
    def __init__(self, line_bytes: int, subnegotiation_bytes: int) -> None:
        self._line_bytes, self._sub_bytes = line_bytes, subnegotiation_bytes
        self._state = _State.TEXT
        # Each is None while one that grew too long is being dropped.
        self._line: bytes | None = b""
        self._sub: bytes | None = b""
        self._verb = 0
        # Bytes that would only complete the line end just seen.
        self._completes_end = b""
        self.spoke_telnet = False

    def feed(self, data: bytes) -> list[TelnetEvent]:
        events: list[TelnetEvent] = []
        index = 0
        while index < len(data):
            if self._state is _State.TEXT:
                index = self._text(data, index, events)
            elif self._state is _State.SUB:
                index = self._payload(data, index, events)
            else:
                self._after_iac(data[index], events)
                index += 1
        return events

    def _text(self, data: bytes, index: int, events: list[TelnetEvent]) -> int:
        if self._completes_end and data[index] != IAC:
            completes, self._completes_end = self._completes_end, b""
            if data[index] in completes:
                return index + 1
        found = _END_OF_TEXT.search(data, index)
        end = found.start() if found else len(data)
        self._add_text(data[index:end], events)
        if found and data[end] == IAC:
            self._state = _State.COMMAND
            self.spoke_telnet = True
        elif found:
            if self._line is not None:
                events.append(TypedLine(self._line))
            self._line = b""
            self._completes_end = _COMPLETIONS[found[0]]
        return found.end() if found else end

    def _add_text(self, text: bytes, events: list[TelnetEvent]) -> None:
        if self._line is not None:
            self._line += text
            if len(self._line) > self._line_bytes:
                self._line = None
                events.append(TooLong(is_line=True))

    def _payload(self, data: bytes, index: int, events: list[TelnetEvent]) -> int:
        sub = self._sub
        if sub and sub[0] == NAWS and len(sub) >= _NAWS_BYTES and data[index] != IAC:
            # A size ending in an undoubled 255 has swallowed the IAC of its own end.
            self._end_subnegotiation(events)
            return index + (data[index] == SE)
        # The window size is read byte by byte, so that the check above sees each length.
        stop = index + 1 if sub == b"" or (sub and sub[0] == NAWS) else len(data)
        end = data.find(IAC, index, stop)
        self._add_payload(data[index : stop if end < 0 else end], events)
        if end < 0:
            return stop
        self._state = _State.SUB_COMMAND
        return end + 1

    def _add_payload(self, payload: bytes, events: list[TelnetEvent]) -> None:
        if self._sub is not None:
            self._sub += payload
            if len(self._sub) > self._sub_bytes:
                self._sub = None
                events.append(TooLong(is_line=False))

    def _end_subnegotiation(self, events: list[TelnetEvent]) -> None:
        if self._sub:
            events.append(Subnegotiation(self._sub[0], self._sub[1:]))
        self._state = _State.TEXT

    def _after_iac(self, byte: int, events: list[TelnetEvent]) -> None:
        state, self._state = self._state, _State.TEXT
        if state is _State.OPTION:
            events.append(Negotiation(self._verb, byte))
        elif state is _State.SUB_COMMAND and byte == SE:
            self._end_subnegotiation(events)
        elif state is _State.SUB_COMMAND and (byte == IAC or self._in_window_size()):
            self._add_payload(b"\xff" if byte == IAC else bytes((IAC, byte)), events)
            self._state = _State.SUB
        elif byte == IAC:
            self._completes_end = b""
            self._add_text(b"\xff", events)
        elif byte == AYT:
            events.append(AreYouThere())
        elif byte == SB:
            self._sub, self._state = b"", _State.SUB
        elif WILL <= byte <= DONT:
            self._verb, self._state = byte, _State.OPTION

    def _in_window_size(self) -> bool:
        sub = self._sub
        return bool(sub and sub[0] == NAWS and len(sub) < _NAWS_BYTES - 1)
