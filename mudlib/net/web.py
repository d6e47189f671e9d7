"""The web page's files, and the WebSocket over which it plays."""

import json
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from twisted.internet.protocol import connectionDone
from twisted.protocols.policies import ProtocolWrapper, WrappingFactory
from twisted.python.failure import Failure
from twisted.web.resource import Resource
from twisted.web.server import Site
from twisted.web.websocket import WebSocketResource

from mudlib.net.gate import Gate
from mudlib.net.link import Flow, Link, Terminal
from mudlib.net.page_requests import Requests
from mudlib.net.session import Session
from mudlib.net.telnet import tune
from mudlib.text.charsets import UTF8, clean
from mudlib.text.layout import Row, layout
from mudlib.text.messages import Columns, Drawing, Message, Screen

IDLE_HTTP_SECONDS = 30
# One read from the socket can hold this much, however many messages it is.
READ_BYTES = 65536
MESSAGE_TOO_BIG, POLICY_VIOLATION = 1009, 1008
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_POLICY = "default-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'"


class _Meter(ProtocolWrapper):
    """Twisted buffers a request or a message whatever its size; this counts what is unfinished."""

    factory: "WebFactory"
    transport: Any
    unfinished = 0
    flow: Flow | None = None
    _counted = False

    def makeConnection(self, transport: Any) -> None:
        super().makeConnection(transport)  # type: ignore[no-untyped-call]
        self.address: str = transport.getPeer().host
        if self.address in self.factory.proxies:
            return
        if refusal := self.factory.gate.admit(self.address):
            head = "HTTP/1.1 429 Too Many Requests\r\nContent-Type: text/plain; charset=utf-8"
            transport.write(f"{head}\r\nConnection: close\r\n\r\n{refusal}\n".encode())
            transport.loseConnection()
        else:
            self._counted = True

    def stand_in_for(self, address: str) -> str | None:
        """A proxy's connection counts for the client behind it."""
        refusal = self.factory.gate.admit(address)
        self.address, self._counted = address, refusal is None
        return refusal

    def dataReceived(self, data: bytes) -> None:
        self.unfinished += len(data)
        if self.unfinished > self.factory.gate.world.limits.websocket_message_bytes + READ_BYTES:
            self.transport.abortConnection()
            return
        if self.flow is not None:
            self.flow.received(len(data))
        super().dataReceived(data)  # type: ignore[no-untyped-call]

    def connectionLost(self, reason: Failure = connectionDone) -> None:
        if self._counted:
            self.factory.gate.leave(self.address)
        super().connectionLost(reason)  # type: ignore[no-untyped-call]


def _block(rows: Sequence[Row], screen: Screen) -> dict[str, object]:
    return {"rows": [[(text, style * screen.colour) for text, style in row] for row in rows]}


class WebLink(Link):
    """Both ways, a message is a JSON array of a name and its data."""

    resumes = True

    def __init__(self, gate: Gate, meter: _Meter) -> None:
        self._gate, self._meter = gate, meter
        self.address = meter.address
        self.terminal = Terminal(charset=UTF8, colour=True)
        self._session = Session(gate, self)
        self._begun = False

    def negotiationStarted(self, transport: Any) -> None:
        self._socket = transport

    def negotiationFinished(self) -> None:
        world = self._gate.world
        tune(self._meter)
        self._meter.unregisterProducer()  # type: ignore[no-untyped-call]
        self.flow = self._meter.flow = Flow(self._meter, world.clock, world.limits)
        self._hello_timer = world.clock.callLater(IDLE_HTTP_SECONDS, self.flow.close)

    def connectionLost(self, reason: Failure) -> None:
        if self._hello_timer.active():
            self._hello_timer.cancel()
        self.flow.lost()
        self._session.lost()

    def pongReceived(self, payload: bytes) -> None:
        self._meter.unfinished = 0

    def bytesMessageReceived(self, data: bytes | bytearray) -> None:
        self._refuse(POLICY_VIOLATION)

    def _refuse(self, code: int) -> None:
        if not self.flow.closed:
            self._socket.loseConnection(code)
            self.flow.close()

    def textMessageReceived(self, message: str) -> None:
        self._meter.unfinished = 0
        if len(message.encode()) > self._gate.world.limits.websocket_message_bytes:
            self._refuse(MESSAGE_TOO_BIG)
            return
        try:
            name, data = json.loads(message)
        except (ValueError, TypeError, RecursionError):
            self._refuse(POLICY_VIOLATION)
            return
        if not self.flow.closed:
            self._receive(str(name), data)

    def _receive(self, name: str, data: object) -> None:
        session = self._session
        if name == "width" and isinstance(data, int):
            self.terminal.width = max(data, 0)
            session.update_screen()
        elif name == "hello" and not self._begun:
            self._begun = True
            self._hello_timer.cancel()
            session.begin(clean(data) if isinstance(data, str) else "")
        elif answer := self._meter.factory.requests.get(name):
            session.receive_request(name, answer, data)
        elif name != "line":
            session.receive_data(name, data)
        elif self._begun and isinstance(data, str):
            if len(data.encode(errors="replace")) > self._gate.world.limits.line_bytes:
                session.receive_too_long(is_line=True)
            else:
                session.receive_line(clean(data))
        session.run_queue()

    def send_data(self, name: str, data: object = None) -> None:
        message = json.dumps([name, data], separators=(",", ":"))
        # After the peer's close frame, the WebSocket library raises on any write.
        if not self._meter.disconnecting and self.flow.may_write(len(message)):
            self._socket.sendTextMessage(message)

    def show(self, messages: Sequence[Message], screen: Screen, signals: tuple[str, ...]) -> None:
        blocks = []
        for message in messages:
            block = _block(layout(message, screen, signals), screen)
            if isinstance(message, (Drawing, Columns)) and screen.graphics:
                block["spoken"] = " ".join(map(str, message.spoken))
            blocks.append(block)
        self.send_data("text", blocks)

    def show_rows(self, rows: Sequence[Row], screen: Screen) -> None:
        self.send_data("text", [_block(rows, screen)])

    def prompt(self, text: str, screen: Screen, *, secret: bool) -> None:
        self.send_data("prompt", {"text": text, "secret": secret})

    def prompt_answered(self) -> None:
        self.send_data("prompt")

    def bell(self) -> None:
        self.send_data("bell")

    def close(self, *, for_good: bool) -> None:
        if for_good:
            self.send_data("bye")
        self.flow.close()


class _Root(Resource):
    isLeaf = True

    def __init__(self, factory: "WebFactory", folder: Path, origins: Collection[str]) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._factory, self._origins = factory, origins
        files = [path for path in folder.iterdir() if path.suffix in _TYPES]
        self._files = {f"/{f.name}".encode(): (_TYPES[f.suffix], f.read_bytes()) for f in files}
        self._files[b"/"] = self._files[b"/index.html"]
        self._socket = WebSocketResource(self)

    def buildProtocol(self, request: Any) -> WebLink:
        return WebLink(self._factory.gate, request.channel.transport)

    def render_GET(self, request: Any) -> bytes | int:
        meter = request.channel.transport
        meter.unfinished = 0
        if request.path == b"/ws":
            return self._upgrade(request, meter)
        if request.path not in self._files:
            return _refusal(request, 404, "Diese Seite gibt es nicht.")
        content_type, body = self._files[request.path]
        request.setHeader("Content-Type", f"{content_type}; charset=utf-8")
        request.setHeader("Content-Security-Policy", _POLICY)
        request.setHeader("X-Content-Type-Options", "nosniff")
        request.setHeader("Cache-Control", "no-cache")
        return body

    def _upgrade(self, request: Any, meter: _Meter) -> bytes | int:
        if not self._origin_is_ours(request):
            return _refusal(request, 403, "Diese Seite darf sich nicht mit dem MUD verbinden.")
        if (request.getHeader("Upgrade") or "").lower() != "websocket":
            return _refusal(request, 400, "Hier gibt es nur WebSocket-Verbindungen.")
        if meter.address in self._factory.proxies:
            forwarded = (request.getHeader("X-Forwarded-For") or "proxy").rpartition(",")[2]
            if refusal := meter.stand_in_for(clean(forwarded).strip()):
                request.channel.persistent = False
                return _refusal(request, 429, refusal)
        request.channel.setTimeout(None)
        return self._socket.render_GET(request)

    def _origin_is_ours(self, request: Any) -> bool:
        # Browsers always send an origin; other programs cannot be made to act for a user.
        origin = request.getHeader("Origin")
        if origin is None or origin in self._origins:
            return True
        try:
            return bool(urlsplit(origin).netloc == request.getHeader("Host"))
        except ValueError:
            return False


def _refusal(request: Any, code: int, text: str) -> bytes:
    request.setResponseCode(code)
    request.setHeader("Content-Type", "text/plain; charset=utf-8")
    return f"{text}\n".encode()


class _QuietSite(Site):
    noisy = False

    def log(self, request: object) -> None:
        """Page views are nobody's business."""


class WebFactory(WrappingFactory):
    protocol = _Meter
    noisy = False

    def __init__(
        self,
        gate: Gate,
        folder: Path,
        origins: Collection[str],
        proxies: Collection[str],
        requests: Requests,
    ) -> None:
        self.gate, self.proxies, self.requests = gate, proxies, requests
        super().__init__(_QuietSite(_Root(self, folder, origins), timeout=IDLE_HTTP_SECONDS))  # type: ignore[no-untyped-call]
