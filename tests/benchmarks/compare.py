"""What a change to the source costs a move: python -m tests.benchmarks.compare COPY...

Each copy of the repository plays the same seeded rounds as this one, in short turns and without
sockets. That shows a difference of about one percent even on a busy machine.
"""

import gc
import os
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from contextlib import ExitStack
from pathlib import Path
from time import thread_time
from types import SimpleNamespace

from twisted.internet import reactor

from mudlib import testing
from mudlib.clock import SystemClock
from tests.benchmarks.clients import Browser, Gmcp, Plain
from tests.benchmarks.process import way_to, world
from tests.benchmarks.tables import Table
from tests.harness import HttpClient, Mud

TABLES, WARM_UP, TURNS = 25, 20, 100
KINDS = {"t": Plain, "g": Gmcp, "b": Browser}


class StoppedClock(testing.FakeClock):
    """The tests' clock would sort all timers whenever one is set."""

    def __init__(self, wall):
        super().__init__(wall)
        self.callLater = SystemClock(reactor).callLater
        reactor.seconds = self.monotonic
        self.advance = lambda _: reactor.runUntilCurrent()


class Room:
    def __init__(self, mud, number, kinds):
        self.spent, self._ends = 0.0, {}
        for kind in kinds:
            client = KINDS[kind]()
            end = self._ends[client] = HttpClient(mud) if kind == "b" else mud.connect()
            client.begin(SimpleNamespace(write=lambda data, end=end: self._feed(end, data)))
            for line in ("gast", *way_to(number), "zocke"):
                self._hear()
                client.send(line)
        self._hear()
        self._table = Table(list(self._ends))

    def _feed(self, end, data):
        began = thread_time()
        end.link.dataReceived(data)
        reactor.runUntilCurrent()
        self.spent += thread_time() - began

    def _hear(self):
        for client, end in self._ends.items():
            for _ in range(3):
                reactor.runUntilCurrent()
            while data := end.transport.value():
                end.transport.clear()
                client.data_received(data)

    def move(self):
        self.spent = 0.0
        self._table.begin_move()
        self._hear()
        self._table.end_move()
        return self.spent


def turns(kinds):
    """The processor time of one move at each table, for ever."""
    testing.FakeClock = StoppedClock
    with tempfile.TemporaryDirectory() as folder:
        mud = Mud(Path(folder), world(TABLES))
        rooms = [Room(mud, number, kinds) for number in range(TABLES)]
        gc.disable()
        while True:
            yield sum(room.move() for room in rooms)


def compare(copies, kinds):
    folders, spent = [".", *copies], [0.0] * (len(copies) + 1)
    command = sys.executable, "-m", __spec__.name, "--clients", kinds
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    same = os.environ | {"PYTHONHASHSEED": "0"}
    with ExitStack() as stack:
        players = [
            stack.enter_context(subprocess.Popen(command, cwd=folder, env=same, **pipes))
            for folder in folders
        ]
        for turn in range(-WARM_UP, TURNS):
            for number, player in enumerate(players):
                player.stdin.write("\n")
                spent[number] += float(player.stdout.readline()) * (turn >= 0)
    for folder, seconds in zip(folders, spent, strict=True):
        each, saved = 1e6 * seconds / (TABLES * TURNS), 1 - spent[0] / seconds
        print(f"{folder}: {each:.0f} us a move, of which this checkout saves {saved:.1%}")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("copies", nargs="*")
    parser.add_argument(
        "--clients", default="ttgb", help="four of t (telnet), g (GMCP), b (browser)"
    )
    given = parser.parse_args()
    if given.copies:
        compare(given.copies, given.clients)
    else:
        for _, seconds in zip(sys.stdin, turns(given.clients), strict=False):
            print(seconds, flush=True)
