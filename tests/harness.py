"""`mudlib.testing` with what our own tests add: tables, limits, browsers and raw bytes."""

import json
import sys
from contextlib import contextmanager, nullcontext
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from wsproto import ConnectionType, WSConnection, events

from mudlib import testing
from mudlib.net.site import Site
from mudlib.store import files
from mudlib.testing import CHEAP_HASHER, NOON, PASSWORD, WANT_UTF8, flat, gmcp, split_telnet
from mudlib.world.plugins import installed_types
from una.cli.serving import PAGE, REQUESTS

__all__ = ["CHEAP_HASHER", "NOON", "PASSWORD", "WANT_UTF8", "flat", "gmcp", "split_telnet"]

TYPES = installed_types()
PING = b"\x89\x00"
WANT_STATE = testing.WANT_GMCP + gmcp('Core.Supports.Set ["Una 1"]')


# About what a call costs on the machine of the benchmarks.
CALL_SECONDS = 0.2e-6


@contextmanager
def counting(clock):
    """Lets each function call take processor time on the fake clock."""

    def count(frame, event, argument):
        if event == "call" or event == "c_call":
            clock.worked += CALL_SECONDS

    sys.setprofile(count)
    try:
        yield
    finally:
        sys.setprofile(None)


@cache
def _new_database():
    """Making the schema anew would take longer than most tests."""
    with TemporaryDirectory() as folder:
        files.connect(Path(folder), as_server=True).close()
        return Path(folder, files.FILE_NAME).read_bytes()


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


class Client(testing.Client):
    @property
    def state(self):
        return self.latest("Una.State")

    @property
    def counts(self):
        return [player["cards"] for player in self.state["players"]]

    @property
    def closed(self):
        return self.transport.disconnecting


class HttpClient(Client):
    """Connected to the web port, with nothing said yet."""

    def _listener(self):
        return self.mud.site.listener()


class Browser(HttpClient):
    """Speaks the page's WebSocket protocol; `messages` holds all that arrived, text included."""

    def __init__(self, mud, address="127.0.0.1"):
        super().__init__(mud, address)
        self.frames, self.close_code = WSConnection(ConnectionType.CLIENT), None
        self.answers_pings = True
        self._write, self.transport.write = self.transport.write, self._hear
        self.send_event(events.Request("mud.example", "/ws"))
        self._collect()

    def _hear(self, data):
        self._write(data)
        if PING in data:
            self.mud.clock.callLater(0, self._answer_ping)

    def _answer_ping(self):
        if self.answers_pings and not self.closed:
            self.link.dataReceived(self.frames.send(events.Pong()))

    def send_event(self, event):
        self.feed(self.frames.send(event))

    def encoded(self, name, data=None):
        return self.frames.send(events.TextMessage(json.dumps([name, data])))

    def send(self, name, data=None):
        self.feed(self.encoded(name, data))

    def _type(self, line):
        self.send("line", line)

    def _split(self, data):
        messages = []
        if data:
            self.frames.receive_data(data)
        for event in self.frames.events():
            if isinstance(event, events.TextMessage):
                messages.append(tuple(json.loads(event.data)))
            elif isinstance(event, events.CloseConnection):
                self.close_code = event.code
        blocks = [block for name, body in messages if name == "text" for block in body]
        rows = ["".join(text for text, _ in row) for block in blocks for row in block["rows"]]
        return "".join(f"{row}\n" for row in rows), messages


class Mud(testing.Mud):
    _opening = WANT_STATE + WANT_UTF8

    def __init__(
        self, folder, world, *, limits=None, in_thread=None, venue=None, proxies=(), **settings
    ):
        self._given_folder, self._proxies = folder, proxies
        self._confirmed = set()
        self._limits, self._venue = limits or self._limits, venue or self._venue
        self._in_thread = in_thread or self._in_thread
        super().__init__(world, **settings)

    def _make_folder(self):
        return self._given_folder

    def watching(self):
        """The `log` fixture fails on faults, and lets a test expect one."""
        return nullcontext()

    def _start(self, now):
        if not any(self.folder.iterdir()):
            (self.folder / files.FILE_NAME).touch(0o600)
            (self.folder / files.FILE_NAME).write_bytes(_new_database())
        super()._start(now)
        self._site = None

    @property
    def site(self):
        self._site = self._site or Site(self.gate, PAGE, REQUESTS, proxies=self._proxies)
        return self._site

    def connect(self, address="127.0.0.1"):
        return Client(self, address)

    def browser(self, token="", address="127.0.0.1", modules=("Una 1",)):
        """At the first prompt, unless the token logs it in."""
        browser = Browser(self, address)
        browser.send("Core.Supports.Set", list(modules))
        browser.send("hello", token)
        return browser

    def login(self, name, password=PASSWORD, *, role="", confirmed=True):
        """The first to have a name is the member whom the world file means, if `confirmed`."""
        is_new = self.world.accounts.named(name) is None
        client = super().login(name, password, role=role)
        player = self.world.player_named(name)
        if confirmed and is_new and player and name not in self._confirmed:
            self._confirmed.add(name)
            for room in self.world.rooms.values():
                if room.spec.members and room.takes_knock(player):
                    room.let_in(player)
        return client

    def with_role(self, name, role):
        return self.login(name, role=role)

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
        return self.db.query(
            "SELECT board, coalesce(accounts.name, results.name), won, points, credit "
            "FROM results LEFT JOIN accounts ON id = account ORDER BY round, seat"
        )


NAMES = (
    "Anna", "Bernd", "Clara", "Dieter", "Emma", "Franz", "Gisela", "Horst", "Inge", "Jürgen",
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
