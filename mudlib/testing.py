"""A whole MUD in memory: real telnet bytes and a real database, but a fake clock and no sockets.

Only what docs/python-api.md describes is promised.
"""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

from argon2 import PasswordHasher
from twisted.internet.address import IPv4Address
from twisted.internet.defer import maybeDeferred
from twisted.internet.task import Clock
from twisted.internet.testing import StringTransport
from twisted.logger import globalLogPublisher

from mudlib.clock import letting_go
from mudlib.limits import Limits
from mudlib.net import telnet_codec as codec
from mudlib.net.gate import Gate
from mudlib.net.telnet import telnet_listener
from mudlib.server.starting import open_world
from mudlib.store import files
from mudlib.store.database import Database
from mudlib.store.passwords import Passwords
from mudlib.venue import Venue
from mudlib.world.model import Thing
from mudlib.world.plugins import installed_types

__all__ = ["Client", "Mud"]

PASSWORD = "geheim123"
NOON = 1_800_000_000 - 1_800_000_000 % 86400 + 12 * 3600
CHEAP_HASHER = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1)
WANT_GMCP = codec.negotiation(codec.DO, codec.GMCP)
WANT_UTF8 = codec.subnegotiation(codec.CHARSET, b"\x02UTF-8")

_TELNET = re.compile(rb"\xff\xfa(.)(.*?)\xff\xf0|\xff[\xfb-\xfe].|\xff[\xef\xf9]", re.S)
_installed_types = cache(installed_types)


def gmcp(text: str) -> bytes:
    return codec.subnegotiation(codec.GMCP, text.encode())


def split_telnet(data: bytes) -> tuple[str, list[tuple[str, Any]]]:
    """The text in a server's bytes, and its GMCP messages."""
    messages = []
    for option, payload in _TELNET.findall(data):
        if option == bytes([codec.GMCP]):
            name, _, body = payload.decode().partition(" ")
            messages.append((name, json.loads(body) if body else None))
    return _TELNET.sub(b"", data).decode("utf-8", "replace").replace("\r\n", "\n"), messages


def flat(text: str) -> str:
    """Without the line breaks that wrapping put in."""
    return " ".join(text.split())


class FakeClock:
    def __init__(self, wall: float = NOON) -> None:
        timers: Any = Clock()
        self.callLater, self.getDelayedCalls = letting_go(timers.callLater), timers.getDelayedCalls
        self.monotonic, self.advance = timers.seconds, timers.advance
        self._wall_at_start = wall
        # Work takes no processor time unless a test says so.
        self.worked = 0.0

    def seconds(self) -> float:
        return float(self._wall_at_start + self.monotonic())

    def processor(self) -> float:
        return self.worked

    def shift_wall(self, seconds: float) -> None:
        """Set the date ahead or back, as an operator might, without any time passing."""
        self._wall_at_start += seconds


class Client:
    def __init__(self, mud: "Mud", address: str = "127.0.0.1") -> None:
        self.mud, self.name, self.greeting = mud, "", ""
        self.messages: list[tuple[str, Any]] = []
        self.raw, self._unread = b"", ""
        self._latest: dict[str, Any] = {}
        peer = IPv4Address("TCP", address, 1)
        self.transport: Any = StringTransport(peerAddress=peer)  # type: ignore[no-untyped-call]
        self.link: Any = self._listener().buildProtocol(peer)
        self.link.makeConnection(self.transport)

    def _listener(self) -> Any:
        return telnet_listener(self.mud.gate)

    def _split(self, data: bytes) -> tuple[str, list[tuple[str, Any]]]:
        return split_telnet(data)

    def _type(self, line: str) -> None:
        self.feed(line.encode() + b"\r\n")

    def feed(self, data: bytes) -> None:
        with self.mud.watching():
            self.link.dataReceived(data)
            self.mud.clock.advance(0)

    def _collect(self) -> None:
        self.mud.wait(0)
        data = self.transport.value()
        self.transport.clear()
        self.raw += data
        text, messages = self._split(data)
        self._unread += text
        self.messages += messages
        self._latest.update(messages)

    def screen(self) -> str:
        """The text since the last look, line for line."""
        self._collect()
        text, self._unread = self._unread, ""
        return text

    def read(self) -> str:
        """The text since the last look, as one line."""
        return flat(self.screen())

    def show(self, *lines: str) -> str:
        """Type lines and return what they print, line for line."""
        self.screen()
        for line in lines:
            self._type(line)
        return self.screen()

    def do(self, *lines: str) -> str:
        """Type lines and return what they print, as one line."""
        return flat(self.show(*lines))

    def subscribe(self, module: str) -> None:
        self.feed(gmcp(f"Core.Supports.Add {json.dumps([f'{module} 1'])}"))

    def latest(self, name: str) -> Any:
        """The data of the last GMCP message of this name, or None."""
        self._collect()
        return self._latest.get(name)

    def drop(self) -> None:
        with self.mud.watching():
            self.link.connectionLost()


class Mud:
    _limits, _venue = Limits().without_rates(), Venue()
    _opening = WANT_GMCP + WANT_UTF8

    def __init__(
        self, world: str, *, types: Mapping[str, type[Thing]] | None = None, seed: int = 1
    ) -> None:
        self._types, self._seed = {**_installed_types(), **(types or {})}, seed
        self._scratch: TemporaryDirectory[str] | None = None
        folder = self._make_folder()
        self.folder, self.world_file = folder / "data", folder / "world.toml"
        self.folder.mkdir(exist_ok=True)
        self.world_file.write_text(world, "utf-8")
        self._start(NOON)

    def _make_folder(self) -> Path:
        self._scratch = TemporaryDirectory(prefix="mudlib-")
        return Path(self._scratch.name)

    def _in_thread(self, work: Callable[[], Any]) -> Any:
        return maybeDeferred(work)

    def _start(self, now: float) -> None:
        self.clock = FakeClock(now)
        self.db = Database(files.connect(self.folder, as_server=True), lock_wait_ms=0)
        self.db.connection.execute("PRAGMA synchronous = OFF")
        passwords = Passwords(self._limits, self._in_thread, CHEAP_HASHER)
        settings = self._limits, self._seed, self._types, self._venue
        with self.watching():
            self.world = open_world(self.world_file, self.db, self.clock, passwords, *settings)
        self.gate = self.world.part(Gate)

    @contextmanager
    def watching(self) -> Iterator[None]:
        """The server only logs a thing's fault and apologises. In a test it is raised."""
        events: list[dict[str, Any]] = []
        observer: Any = events.append
        globalLogPublisher.addObserver(observer)
        try:
            yield
        finally:
            globalLogPublisher.removeObserver(observer)
        for event in events:
            if "log_failure" in event:
                event["log_failure"].raiseException()

    def restart(self) -> None:
        """As after a crash: nothing gets a chance to say goodbye."""
        self.db.close()
        self._start(self.clock.seconds())

    def close(self) -> None:
        self.db.close()
        if self._scratch is not None:
            self._scratch.cleanup()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def wait(self, seconds: float) -> None:
        """Let time pass, stopping at each timer, since one may start the next."""
        clock = self.clock
        end = clock.monotonic() + seconds
        with self.watching():
            # The fake clock keeps its timers in order.
            while (timers := clock.getDelayedCalls()) and timers[0].getTime() <= end:
                clock.advance(max(timers[0].getTime() - clock.monotonic(), 0))
            clock.advance(max(end - clock.monotonic(), 0))

    def connect(self, address: str = "127.0.0.1") -> Client:
        return Client(self, address)

    def _enter(self, *lines: str) -> Client:
        client = self.connect()
        client.feed(self._opening)
        client.greeting = client.do(*lines)
        player = client.link.peer.session.player
        client.name = player.name if player else lines[0]
        return client

    def login(self, name: str, password: str = PASSWORD, *, role: str = "") -> Client:
        """Registers the name if it is new."""
        accounts = self.world.accounts
        lines = (name, password) if accounts.named(name) else ("neu", name, password, password)
        client = self._enter(*lines)
        if role and (account := accounts.named(name)):
            accounts.set(account.id, "role", role)
        return client

    def guest(self) -> Client:
        return self._enter("gast")
