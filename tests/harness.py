"""A whole MUD in memory: real telnet bytes and a real database, but a fake clock and no sockets."""

import json
import re

from argon2 import PasswordHasher
from twisted.internet.address import IPv4Address
from twisted.internet.defer import maybeDeferred
from twisted.internet.testing import StringTransport

from mudlib.limits import Limits
from mudlib.net.gate import Gate
from mudlib.net.telnet import TelnetFactory
from mudlib.server import open_world
from mudlib.store import files
from mudlib.store.database import Database
from mudlib.store.passwords import Passwords
from mudlib.testing import NOON, FakeClock
from mudlib.world.plugins import installed_types

PASSWORD = "geheim123"
CHEAP_HASHER = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1)
TYPES = installed_types()

_TELNET = re.compile(rb"\xff\xfa(.)(.*?)\xff\xf0|\xff[\xfb-\xfe].|\xff[\xef\xf9]", re.S)


def gmcp(text):
    return b"\xff\xfa\xc9" + text.encode() + b"\xff\xf0"


WANT_STATE = b"\xff\xfd\xc9" + gmcp('Core.Supports.Set ["Una 1"]')
WANT_UTF8 = b"\xff\xfa\x2a\x02UTF-8\xff\xf0"


def split_telnet(data):
    """The text in a server's bytes, and its GMCP messages."""
    messages = []
    for option, payload in _TELNET.findall(data):
        if option == b"\xc9":
            name, _, body = payload.decode().partition(" ")
            messages.append((name, json.loads(body) if body else None))
    return _TELNET.sub(b"", data).decode("utf-8", "replace").replace("\r\n", "\n"), messages


def flat(text):
    """Without the line breaks that wrapping put in."""
    return " ".join(text.split())


def world_with(table="", *, position=None, more=""):
    """Two rooms, with a table in the first. `position` is `hand | hand ...`, top, draw pile."""
    text = f"""
start = "stube"
[rooms.hof]
name = "Der Hof"
description = "Ein stiller Hof."
exits = {{ sueden = "stube" }}
[rooms.stube]
name = "Die Stube"
description = "Am Ofen wird gezockt."
exits = {{ norden = "hof" }}
details = {{ ofen = "Er ist warm." }}
[[rooms.stube.objects]]
type = "una"
{table}
"""
    if position:
        hands, top, *draw = position
        listed = [hand.split(", ") for hand in hands.split(" | ")]
        pile = draw[0].split(", ") if draw else []
        text += "[rooms.stube.objects.position]\n"
        text += f'hands = {json.dumps(listed)}\ntop = "{top}"\ndraw = {json.dumps(pile)}\n'
    return text + more


class Client:
    def __init__(self, mud, address="127.0.0.1"):
        self.mud, self.name = mud, ""
        self.transport = StringTransport(peerAddress=IPv4Address("TCP", address, 1))
        self.link = TelnetFactory(mud.gate).buildProtocol(None)
        self.link.makeConnection(self.transport)
        self.messages, self.raw, self._unread, self._state = [], b"", "", None

    def feed(self, data):
        self.link.dataReceived(data)
        self.mud.clock.advance(0)

    def _collect(self):
        self.mud.clock.advance(0)
        data = self.transport.value()
        self.transport.clear()
        self.raw += data
        text, messages = split_telnet(data)
        self._unread += text
        self.messages += messages
        self._state = dict(messages).get("Una.State", self._state)

    def screen(self):
        """The text since the last look, line for line."""
        self._collect()
        text, self._unread = self._unread, ""
        return text

    def read(self):
        return flat(self.screen())

    def show(self, *lines):
        """Type lines and return what they print, line for line."""
        self.screen()
        for line in lines:
            self.feed(line.encode() + b"\r\n")
        return self.screen()

    def do(self, *lines):
        return flat(self.show(*lines))

    @property
    def state(self):
        self._collect()
        return self._state

    @property
    def counts(self):
        return [player["cards"] for player in self.state["players"]]

    @property
    def closed(self):
        return self.transport.disconnecting

    def drop(self):
        self.link.connectionLost()


class Mud:
    def __init__(
        self, folder, world, *, limits=None, types=None, seed=1, in_thread=maybeDeferred, venue=None
    ):
        self.folder, self.world_file = folder / "data", folder / "world.toml"
        self.folder.mkdir(exist_ok=True)
        self.world_file.write_text(world)
        self._settings = (limits or Limits().without_rates(), seed, TYPES | (types or {}), venue)
        self._in_thread = in_thread
        self._start(NOON)

    def _start(self, now):
        self.clock = FakeClock(now)
        self.db = Database(files.connect(self.folder, as_server=True), lock_wait_ms=0)
        self.db.connection.execute("PRAGMA synchronous = OFF")
        passwords = Passwords(self._settings[0], self._in_thread, CHEAP_HASHER)
        self.world = open_world(self.world_file, self.db, self.clock, passwords, *self._settings)
        self.gate = Gate(self.world, {"NAME": "Una MUD"})

    def restart(self):
        """As after a crash: nothing gets a chance to say goodbye."""
        self.db.close()
        self._start(self.clock.seconds())

    def wait(self, seconds):
        """Let time pass, stopping at each timer, since one may start the next."""
        end = self.clock.monotonic() + seconds
        while due := [c.getTime() for c in self.clock.getDelayedCalls() if c.getTime() <= end]:
            self.clock.advance(max(min(due) - self.clock.monotonic(), 0))
        self.clock.advance(max(end - self.clock.monotonic(), 0))

    def connect(self, address="127.0.0.1"):
        return Client(self, address)

    def _enter(self, *lines):
        client = self.connect()
        client.feed(WANT_STATE + WANT_UTF8)
        client.greeting = client.do(*lines)
        client.name = re.search(r"Hallo, (\w+)!|$", client.greeting)[1] or lines[0]
        return client

    def login(self, name, password=PASSWORD):
        """Registers the name if it is new."""
        if self.world.accounts.named(name):
            return self._enter(name, password)
        return self._enter("neu", name, password, password)

    def guest(self):
        return self._enter("gast")

    def with_role(self, name, role):
        client = self.login(name)
        self.world.accounts.set(self.world.accounts.named(name).id, "role", role)
        return client

    def seat(self, count):
        clients = [self.login(name) for name in NAMES[:count]]
        for client in clients:
            client.do("zocke")
        return clients

    def deal(self, count):
        clients = self.seat(count)
        clients[0].do("austeilen")
        for client in clients:
            client.read()
        return clients

    def results(self):
        query = "SELECT board, name, won, points, credit FROM results ORDER BY round, seat"
        return self.db.query(query)


NAMES = (
    "Anna", "Bernd", "Clara", "Dieter", "Emma", "Fritz", "Gisela", "Horst", "Inge", "Jürgen",
    "Karin", "Lutz", "Mona", "Norbert", "Olga",
)  # fmt: skip


def play_out(clients, rng, most=5000):
    """Finish the round with nothing but lines from `moves`, each of which must change the state."""
    for _ in range(most):
        if clients[0].state["phase"] == "over":
            return clients[0].state["result"]
        play_one(clients, rng)
    raise AssertionError("the round does not end")


def pick_move(moves, rng):
    eager = [move for move in moves if move not in ("ziehe", "passe")]
    return rng.choice(eager if eager and rng.random() < 0.95 else moves)


def play_one(clients, rng):
    client = rng.choice([client for client in clients if client.state["moves"]])
    before = client.state
    line = pick_move(before["moves"], rng)
    answer = client.show(line)
    assert client.state is not before, (line, answer)
    return client, line, answer
