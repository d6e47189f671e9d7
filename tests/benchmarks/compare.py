"""What a change to the source costs a move: python -m tests.benchmarks.compare COPY...

Each copy of the repository plays the same seeded rounds as this one, in short turns and without
sockets. That shows a difference of two percent even on a busy machine.
"""

import gc
import os
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from contextlib import ExitStack
from operator import truediv
from pathlib import Path
from random import Random
from statistics import fmean, median
from time import thread_time
from types import SimpleNamespace

from twisted.internet import reactor

from mudlib import testing
from mudlib.clock import SystemClock
from tests.benchmarks.clients import Browser, Gmcp, Plain
from tests.benchmarks.process import way_to, world
from tests.benchmarks.tables import Table
from tests.harness import HttpClient, Mud

TABLES, SEATS, WARM_UP, TURNS = 25, 4, 20, 150
# Time passes, so that what a move puts off counts too.
LINE_SECONDS = 0.001
KINDS = {"t": Plain, "g": Gmcp, "b": Browser}


class QuickClock(testing.FakeClock):
    """The tests' clock would sort all timers whenever one is set."""

    def __init__(self, wall):
        super().__init__(wall)
        self.callLater = SystemClock(reactor).callLater
        self._now, self.advance = 0.0, self._advance
        self.monotonic = reactor.seconds = lambda: self._now

    def _advance(self, seconds):
        self._now += seconds
        reactor.runUntilCurrent()


class Room:
    def __init__(self, mud, number, kinds):
        self._clock, self.spent, self._ends = mud.clock, 0.0, {}
        for place, kind in enumerate(kinds):
            client = KINDS[kind]()
            end = self._ends[client] = HttpClient(mud) if kind == "b" else mud.connect()
            client.begin(SimpleNamespace(write=lambda data, end=end: self._feed(end, data)))
            for line in ("gast", *way_to(number), "zocke" if place < SEATS else "schau"):
                self._hear()
                client.send(line)
        self._hear()
        self._table = Table(list(self._ends)[:SEATS])

    def _feed(self, end, data):
        began = thread_time()
        end.link.dataReceived(data)
        self._clock.advance(LINE_SECONDS)
        self.spent += thread_time() - began

    def _hear(self):
        for _ in range(3):
            reactor.runUntilCurrent()
        for client, end in self._ends.items():
            while data := end.transport.value():
                end.transport.clear()
                client.data_received(data)

    def move(self):
        self.spent = 0.0
        self._table.begin_move()
        self._hear()
        self._table.end_move()
        for client in self._ends:
            client.text = ""
        return self.spent


def turns(kinds):
    """The processor time of one move at each table, for ever."""
    testing.FakeClock = QuickClock
    with tempfile.TemporaryDirectory() as folder:
        mud = Mud(Path(folder), world(TABLES))
        rooms = [Room(mud, number, kinds) for number in range(TABLES)]
        gc.disable()
        while True:
            yield sum(room.move() for room in rooms)


def compare(copies, kinds):
    # Two cores of a virtual machine can differ by a third.
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    folders = [".", *copies]
    command = sys.executable, "-m", __spec__.name, "--clients", kinds
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    same, rng = os.environ | {"PYTHONHASHSEED": "0"}, Random(1)
    with ExitStack() as stack:
        spent = {
            stack.enter_context(subprocess.Popen(command, cwd=folder, env=same, **pipes)): []
            for folder in folders
        }
        for _ in range(WARM_UP + TURNS):
            for player in rng.sample(list(spent), len(spent)):
                player.stdin.write("\n")
                spent[player].append(float(player.stdout.readline()))
    times = [seconds[WARM_UP:] for seconds in spent.values()]
    for folder, seconds in zip(folders, times, strict=True):
        each, ratio = 1e6 * fmean(seconds) / TABLES, median(map(truediv, seconds, times[0]))
        print(f"{folder}: {each:.0f} us a move, {ratio:.3f} of this one's in the median turn")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("copies", nargs="*")
    parser.add_argument(
        "--clients",
        default="ttgb",
        help="t(elnet), g(MCP), b(rowser); four play, the rest watch",
    )
    given = parser.parse_args()
    if given.copies:
        compare(given.copies, given.clients)
    else:
        for _, seconds in zip(sys.stdin, turns(given.clients), strict=False):
            print(seconds, flush=True)
