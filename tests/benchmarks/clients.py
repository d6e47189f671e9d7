"""Many players in one process: over plain telnet, with GMCP, or as the page in a browser."""

import asyncio
import re
import socket
import struct

import orjson

from tests.harness import WANT_STATE, WANT_UTF8, flat, gmcp

PATIENCE = 120
_NOT_TEXT = re.compile(rb"\xff\xfa.*?\xff\xf0|\xff[\xfb-\xfe].|\xff[\xef\xf9]|\x1b\[[\d;]*m", re.S)


class Client(asyncio.Protocol):
    """`text` is what was shown since it was last taken; `heard` is called whenever it grows."""

    port_name, opening = "telnet", b""

    def __init__(self):
        self.text, self.token, self.heard = "", "", lambda client: None
        self.received_bytes = 0

    async def connect(self, server, source="127.0.0.1"):
        connection = socket.socket()
        connection.setblocking(False)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        connection.bind((source, 0))
        loop = asyncio.get_running_loop()
        await loop.sock_connect(connection, ("127.0.0.1", server.urls[self.port_name].port))
        transport, _ = await loop.create_connection(lambda: self, sock=connection)
        self.begin(transport)
        return self

    def begin(self, transport):
        self.transport, self._partial = transport, b""
        transport.write(self.opening)

    def data_received(self, data):
        self.received_bytes += len(data)
        if text := self._decode(self._partial + data):
            self.text += text
            self.heard(self)

    def _decode(self, data):
        whole = data.rfind(b"\xff\xfa") <= data.rfind(b"\xff\xf0")
        self._partial = b"" if whole else data
        return _NOT_TEXT.sub(b"", data).decode(errors="ignore") if whole else ""

    def send(self, line):
        self.transport.write(line.encode() + b"\r\n")

    def take(self):
        text, self.text = flat(self.text), ""
        return text

    async def until(self, pattern, *lines):
        """Send lines, and return the match once the text holds the pattern."""
        news = asyncio.Event()
        self.heard = lambda client: news.set()
        for line in lines:
            self.send(line)
        try:
            async with asyncio.timeout(PATIENCE):
                while not (found := re.search(pattern, flat(self.text))):
                    await news.wait()
                    news.clear()
        except TimeoutError:
            raise TimeoutError(f"no {pattern!r} in {self.take()[-500:]!r}") from None
        self.text = ""
        return found

    async def as_guest(self):
        await self.until("Dein Name")
        self.name = (await self.until(r"Hallo, (\S+)!", "gast"))[1]


class Plain(Client):
    opening = b"\xff\xfd\xc9" + gmcp("Core.Hello") + WANT_UTF8 + b"\xff\xfa\x18\x00xterm\xff\xf0"


class Gmcp(Client):
    opening = WANT_STATE + WANT_UTF8 + b"\xff\xfa\x18\x00xterm\xff\xf0"


class Browser(Client):
    port_name = "http"
    opening = (
        b"GET /ws HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
        b"Sec-WebSocket-Key: MDEyMzQ1Njc4OWFiY2RlZg==\r\nSec-WebSocket-Version: 13\r\n\r\n"
    )

    def begin(self, transport):
        self._upgraded = self._inside = False
        super().begin(transport)

    def _frame(self, opcode, payload):
        # With a mask of zeros, the payload goes as it is.
        assert len(payload) < 126
        self.transport.write(bytes([0x80 | opcode, 0x80 | len(payload), 0, 0, 0, 0]) + payload)

    def _message(self, name, data):
        self._frame(1, orjson.dumps([name, data]))

    def send(self, line):
        self._message(*(("tap", [1, line]) if self._inside else ("line", line)))

    def _decode(self, data):
        if not self._upgraded:
            head, _, data = data.partition(b"\r\n\r\n")
            assert head.startswith(b"HTTP/1.1 101"), head
            self._upgraded = True
            self._message("Core.Supports.Set", ["Page 1"])
            self._message("hello", self.token)
        rows = []
        while len(data) > 1:
            head = {126: "!2xH", 127: "!2xQ"}.get(data[1], "!xB")
            start = struct.calcsize(head)
            if len(data) < start or len(data) < (end := start + struct.unpack_from(head, data)[0]):
                break
            opcode, payload, data = data[0] & 15, data[start:end], data[end:]
            if opcode == 9:
                self._frame(10, payload)
            elif payload.startswith(b'["text"'):
                rows += [row for block in orjson.loads(payload)[1] for row in block["rows"]]
            elif payload.startswith(b'["prompt",{'):
                rows.append([[orjson.loads(payload)[1]["text"], ""]])
            elif payload.startswith(b'["token"'):
                self.token, self._inside = orjson.loads(payload)[1], True
        self._partial = data
        return "".join("".join([text for text, _ in row]) + "\n" for row in rows)
