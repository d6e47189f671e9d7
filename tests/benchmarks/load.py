"""Driving a server on 127.0.0.1 with rooms of four, for a fixed time."""

import gc
import json
import os
import re
import select
import socket
import sys
import tempfile
import time
from collections import deque
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import NamedTuple

from tests.harness import WANT_STATE, WANT_UTF8, gmcp, pick_move
from tests.live import PING, Server

BARE = (sys.executable, str(Path(__file__).with_name("bare.py")))
STATE = b"\xff\xfa\xc9Una.State "
# Longer than any run, so that the only moves are the driver's.
TIMERS = "timers = { turn = 9000, slap = 9000 }"
WING = 32


def world(tables):
    """A hall leads to wings, and each wing to rooms with one table."""
    wings = range((tables + WING - 1) // WING)
    text = 'start = "halle"\n[rooms.halle]\nname = "Halle"\n[rooms.halle.exits]\n'
    text += "".join(f'f{wing} = "f{wing}"\n' for wing in wings)
    for wing in wings:
        numbers = range(wing * WING, min((wing + 1) * WING, tables))
        text += f'[rooms.f{wing}]\nname = "Flügel"\n[rooms.f{wing}.exits]\n'
        text += "".join(f'r{n} = "r{n}"\n' for n in numbers)
        for n in numbers:
            text += f'[rooms.r{n}]\nname = "Raum"\n[[rooms.r{n}.objects]]\ntype = "una"\n{TIMERS}\n'
    return text


@contextmanager
def running(tables=None, *, bare=False):
    program = {"program": BARE} if bare else {}
    with tempfile.TemporaryDirectory() as folder:
        text = None if tables is None else world(tables)
        with Server(Path(folder), text, "--no-rate-limits", **program) as server:
            yield server


def cpu_seconds(server):
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def _connect(server, opening, until):
    connection = server.connect()
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    connection.sendall(opening)
    data = b""
    while until not in data:
        data += connection.recv(65536)
    connection.settimeout(None)
    return connection


class Room:
    """Four connections with one line under way, which is done when all four have seen it."""

    def __init__(self, server, number, *, bare, states=False):
        if bare:
            self.sockets = [_connect(server, b"", b"ready\r\n") for _ in range(4)]
            return
        opening = (WANT_STATE if states else b"\xff\xfd\xc9" + gmcp("Core.Hello")) + WANT_UTF8
        opening += b"\xff\xfa\x18\x00xterm\xff\xf0gast\r\nf%d\r\nr%d\r\nzocke\r\n" % (
            number // WING,
            number,
        )
        self.sockets = [_connect(server, opening + PING, PING) for _ in range(4)]
        for connection in self.sockets:
            connection.sendall(PING)
            while not connection.recv(65536).endswith(PING):
                continue

    def send(self):
        self.sockets[0].send(b"sag Das ist eine ganz gewoehnliche Zeile.\r\n")

    def received(self, seat, data):
        return data.endswith(b"\n")


class Game(Room):
    def __init__(self, server, number):
        super().__init__(server, number, bare=False, states=True)
        self._rng, self._moves, self._partial = Random(number), [[]] * 4, [b""] * 4

    def send(self):
        seats = [seat for seat in range(4) if self._moves[seat]]
        seat = self._rng.choice(seats) if seats else 0
        line = pick_move(self._moves[seat], self._rng) if seats else "austeilen"
        self.sockets[seat].send(line.encode() + b"\r\n")

    def received(self, seat, data):
        data = self._partial[seat] + data
        if not data.endswith(b"\xff\xf0"):
            self._partial[seat] = data
            return False
        start = data.index(b'"moves":', data.rindex(STATE)) + 8
        self._moves[seat] = json.loads(data[start : data.index(b"]", start) + 1])
        self._partial[seat] = b""
        return True


def dealt(game):
    """With its first deal behind it; real tables do not all deal in the same two seconds."""
    game.send()
    for seat, connection in enumerate(game.sockets):
        while not game.received(seat, connection.recv(65536)):
            continue
    return game


class TextGame(Room):
    """Players without GMCP, who read the screen as a person would."""

    def __init__(self, server, number):
        super().__init__(server, number, bare=False)
        self._next = [(0, "austeilen")]

    def send(self):
        seat, line = self._next.pop()
        self.sockets[seat].send(line.encode() + b"\r\n")

    def received(self, seat, data):
        text = " ".join(re.sub(r"\x1b\[[\d;]*m", "", data.decode(errors="ignore")).split())
        if "Du bist dran" in text:
            self._next = [(seat, _first_fitting(text.rpartition("Du bist dran")[2]))]
        elif "Wünsche Dir" in text:
            self._next = [(seat, "wünsche rot")]
        elif "tausche nicht" in text:
            self._next = [(seat, "tausche nicht")]
        elif text.startswith("Hups!"):
            self._next = [(other, "hand") for other in range(3)]
        elif "nächste Runde" in text:
            self._next = [(0, "austeilen")]
        return True


def _first_fitting(prompt):
    grouped = re.search(r"(?:Hand:|\|) (rot|gelb|grün|blau|schwarz) [^|*]*\*(\S+)", prompt)
    listed = grouped or re.search(r"(?:\*|Es pass\w+: )([^,.]+)", prompt)
    return f"lege {' '.join(listed.groups())}" if listed else "ziehe"


class Measured(NamedTuple):
    count: int
    seconds: float
    cpu: float
    latencies: list
    lost: int = 0

    @property
    def rate(self):
        return self.count / self.seconds

    def millis(self, quantile):
        return 1000 * sorted(self.latencies)[int(quantile * (len(self.latencies) - 1))]

    def __str__(self):
        each = 1e6 * self.cpu / self.count
        return (
            f"{self.rate:.0f}/s, {each:.0f} us CPU each, server {self.cpu / self.seconds:.0%} busy"
        )


@contextmanager
def _polling(rooms):
    places = {s.fileno(): (room, seat, s) for room in rooms for seat, s in enumerate(room.sockets)}
    # The driver's own pauses would count as the server's latency.
    gc.disable()
    with select.epoll() as poller:
        for descriptor in places:
            poller.register(descriptor, select.EPOLLIN)
        yield lambda timeout: [places[descriptor] for descriptor, _ in poller.poll(timeout)]
    gc.enable()
    for _, _, connection in places.values():
        connection.close()


def drive(server, rooms, seconds, period=0, before_closing=lambda: None):
    """Each room sends every `period` seconds, or with 0 as soon as its last line is done."""
    with _polling(rooms) as poll:
        cpu, began = cpu_seconds(server), time.perf_counter()
        due = deque((began + period * index / len(rooms), room) for index, room in enumerate(rooms))
        under_way, latencies, now = {}, [], began
        while now < began + seconds or (under_way and now < began + seconds + 10):
            while due and due[0][0] <= now < began + seconds:
                planned, room = due.popleft()
                under_way[room] = [planned, time.perf_counter(), 4]
                room.send()
            wait = min(max(due[0][0] - now, 0), 0.05) if due else 0.05
            for room, seat, connection in poll(wait):
                if room.received(seat, connection.recv(65536)):
                    entry = under_way[room]
                    entry[2] -= 1
                    if not entry[2]:
                        latencies.append(time.perf_counter() - under_way.pop(room)[1])
                        due.append((entry[0] + period, room))
            now = time.perf_counter()
        before_closing()
        return Measured(
            len(latencies), now - began, cpu_seconds(server) - cpu, latencies, len(under_way)
        )


def chatter(server, rooms, seconds):
    """Every player has a line under way, and sends the next when their own comes back."""
    lines = [b"sag Das ist eine ganz gewoehnliche Zeile %d.\r\n" % seat for seat in range(4)]
    with _polling(rooms) as poll:
        cpu, began, count = cpu_seconds(server), time.perf_counter(), 0
        for room in rooms:
            for connection, line in zip(room.sockets, lines, strict=True):
                connection.send(line)
        while (now := time.perf_counter()) < began + seconds:
            for _, seat, connection in poll(0.05):
                if lines[seat][-5:] in connection.recv(65536):
                    count += 1
                    connection.send(lines[seat])
        return Measured(count, now - began, cpu_seconds(server) - cpu, [])
