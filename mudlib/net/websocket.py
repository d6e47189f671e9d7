"""A browser's connection. Both ways, a message is a JSON array of a name and its data."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from struct import pack

from wsproto import events
from wsproto.connection import Connection
from wsproto.frame_protocol import CloseReason

from mudlib.net.link import Terminal, to_json
from mudlib.net.page_requests import ByAddress, Requests
from mudlib.net.session import SessionLink
from mudlib.net.watch import PingWatch
from mudlib.net.wire import Wire
from mudlib.text import blocks
from mudlib.text.charsets import UTF8, clean
from mudlib.text.layout import Row
from mudlib.text.messages import Message, Screen
from mudlib.world.faults import report

DROPPED = "Das war zu viel auf einmal und ist verfallen."
# They say nothing that the player could see.
_UNSEEN = ("Page.Stale",)


def _text_frame(payload: bytes) -> bytes:
    """The library would decode the payload again, and take several times as long."""
    size = len(payload)
    if size < 126:
        return pack("!BB", 0x81, size) + payload
    if size < 65536:
        return pack("!BBH", 0x81, 126, size) + payload
    return pack("!BBQ", 0x81, 127, size) + payload


class WebLink(SessionLink):
    resumes = True

    def __init__(self, wire: Wire, frames: Connection, requests: Requests, version: str) -> None:
        """`version` is the page's."""
        super().__init__(wire, Terminal(charset=UTF8, colour=True))
        self._world, self._frames, self._requests = wire.gate.world, frames, requests
        self._write = wire.write
        self._message = ""
        # While a tap runs: its text, until something else on the page shows what came of it.
        self._answer_so_far: list[Message] | None = None
        self._begun = self._closed = False
        self._version = version
        self._watch = PingWatch(wire, self._ping, partial(self._close, CloseReason.GOING_AWAY))

    def _ping(self) -> None:
        if self._begun:
            self._write(self._frames.send(events.Ping()))
        else:
            self._close(CloseReason.GOING_AWAY)

    def watch(self, awaited: Callable[[], bool]) -> None:
        self._watch.hurry(awaited)

    def lost(self) -> None:
        self._watch.stop()
        super().lost()
        # The library's parser is a generator that refers to its owner, and nothing public ends it.
        self._frames._proto._parse_more.close()

    def receive(self, data: bytes) -> None:
        self._frames.receive_data(data)
        for event in self._frames.events():
            if isinstance(event, events.TextMessage):
                self._receive_text(event)
            elif isinstance(event, events.Ping):
                self._write(self._frames.send(event.response()))
            elif isinstance(event, events.CloseConnection):
                self._close(event.code)
            elif isinstance(event, events.BytesMessage):
                self._close(CloseReason.POLICY_VIOLATION)
            if self._closed:
                break

    def _receive_text(self, event: events.TextMessage) -> None:
        self._message += event.data
        if len(self._message.encode()) > self._world.limits.websocket_message_bytes:
            self._world.limit_reached("websocket_message_bytes")
            self._close(CloseReason.MESSAGE_TOO_BIG)
        elif event.message_finished:
            message, self._message = self._message, ""
            try:
                name, data = json.loads(message)
            except (ValueError, TypeError, RecursionError):
                self._close(CloseReason.POLICY_VIOLATION)
            else:
                self._receive_message(str(name), data)

    def _receive_message(self, name: str, data: object) -> None:
        session = self.session
        match name, data:
            case "line", str(line) if self._begun:
                if self._fits(line):
                    session.receive_line(clean(line))
            case "tap" | "read", [int() | str() as tag, str(line)] if self._begun:
                run = partial(self._tap if name == "tap" else self._read, tag)
                if not (self._fits(line) and session.receive_line(clean(line), run)):
                    self._dropped(name, tag)
            case "beat", _:
                self.send_data("beat")
            case "width", int(width):
                self.terminal.width = max(width, 0)
                session.update_screen()
            case "hello", token if not self._begun:
                self._begun = True
                self._introduce()
                session.begin(clean(token) if isinstance(token, str) else "")
            case _ if name in self._requests:
                session.in_order(partial(self.answer, name, data))
            case _:
                session.receive_data(name, data)

    def _fits(self, line: str) -> bool:
        fits = len(line.encode(errors="replace")) <= self._world.limits.line_bytes
        if not fits:
            self.session.receive_too_long(is_line=True)
        return fits

    def _introduce(self) -> None:
        venue = self._world.venue
        texts = {"imprint": bool(venue.imprint), "privacy": bool(venue.privacy)}
        page = {"url": self.page_url, "version": self._version}
        self.send_data("venue", {"name": venue.name, **page, **texts})

    def _tap(self, tag: object, line: str) -> None:
        answer = self._answer_so_far = []
        refusal = self.session.command(line)
        if refusal is not None:
            self._send_blocks(b"answer", tag, [refusal])
        elif self._answer_so_far:
            self._send_blocks(b"answer", tag, answer)
        self.send_data("done", [tag, refusal])

    def _read(self, tag: object, line: str) -> None:
        self._send_blocks(b"read", tag, self.session.capture(line))

    def _dropped(self, name: str, tag: object) -> None:
        if name == "tap":
            self.send_data("done", [tag, DROPPED])
        else:
            self._send_blocks(b"read", tag, [DROPPED])

    def _send_blocks(self, name: bytes, tag: object, messages: Sequence[Message]) -> None:
        shown = b",".join(blocks.encode(messages, blocks.UNWRAPPED, self._world.signals))
        self._write(_text_frame(b'["%b",[%b,[%b]]]' % (name, to_json(tag), shown)))

    def answer(self, name: str, data: object) -> None:
        answer = self._requests[name]
        try:
            if isinstance(answer, ByAddress):
                result = answer.answer(self._world, self.address, data)
            else:
                result = answer(self._world, self.session.player, data)
            if result is not None:
                self.send_data(name, result)
        except Exception as error:
            self.session.show([report(error, f"the request {name}")])

    def send_data(self, name: str, data: object = None) -> None:
        if name not in _UNSEEN:
            self._answer_so_far = None
        self._write(_text_frame(to_json((name, data))))

    def show(self, messages: Sequence[Message], screen: Screen, signals: tuple[str, ...]) -> None:
        if self._answer_so_far is not None:
            self._answer_so_far += messages
        shown = b",".join(blocks.encode(messages, screen, signals))
        self._write(_text_frame(b'["text",[%b]]' % shown))

    def show_rows(self, rows: Sequence[Row], screen: Screen) -> None:
        self._write(_text_frame(b'["text",[%b]]' % blocks.encode_rows(rows, screen)))

    def prompt(self, text: str, screen: Screen, *, secret: bool, key: str) -> None:
        self.send_data("prompt", {"text": text, "secret": secret, "key": key})

    def prompt_answered(self) -> None:
        self.send_data("prompt")

    def prompts_over(self) -> None:
        """The page has dropped the prompt when it was answered."""

    def bell(self) -> None:
        self.send_data("bell")

    def close(self, goodbye: str, *, for_good: bool) -> None:
        if for_good:
            self.send_data("bye")
        self._close(CloseReason.NORMAL_CLOSURE if for_good else CloseReason.SERVICE_RESTART)

    def _close(self, code: int) -> None:
        if not self._closed:
            self._closed = True
            self._watch.stop()
            self._write(self._frames.send(events.CloseConnection(code)))
            self.wire.close()
