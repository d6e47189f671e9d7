"""Killing a busy server at random moments, and checking that nothing shown was lost.

python -m tests.full.crashing KILLS
"""

import sqlite3
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random
from unittest.mock import ANY

from mudlib.store.database import Database
from mudlib.store.records import Records
from tests.harness import pick_move
from tests.live import Server
from tests.test_sockets import PATIENT
from una import catalogue
from una.records import verify
from una.records.document import document


def world():
    exits = ", ".join(f'{name}raum = "{name}"' for name in catalogue.NAMES)
    text = f'start = "flur"\n[rooms.flur]\nname = "Flur"\nexits = {{ {exits} }}\n'
    for name in catalogue.NAMES:
        text += f'[rooms.{name}]\nname = "{name}"\n[[rooms.{name}.objects]]\ntype = "una"\n'
        text += f'rules = "{name}"\noptions = ["ziel=99999"]\n{PATIENT}\n'
    return text


class BusyTable:
    """Plays one line at a time, so at most one move is in doubt when the server dies."""

    def __init__(self, name, server):
        self.name, self.rng = name, Random(name)
        self.players = [
            f"Zz{name}{chr(97 + n)}" for n in range(max(catalogue.build(name).seats[0], 3))
        ]
        self.moves = self.results = self.seen_in_doubt = 0
        # The last state each player was sent, whether a line went unanswered, and any failure.
        self.shown, self.in_doubt, self.failure = None, False, None
        self.was_playing = False
        for player in self.players:
            server.register(player).close()

    def come_back(self, server):
        self.clients = [server.login(player) for player in self.players]
        states = [client.state for client in self.clients]
        with closing(sqlite3.connect(server.data / "mud.sqlite3")) as db:
            (rounds,) = db.execute(
                "SELECT count(*) FROM rounds WHERE board = ?", (self.name,)
            ).fetchone()
        if self.in_doubt and (states != self.shown or rounds > self.results):
            # Stored, but the kill came before anyone was told.
            self.seen_in_doubt += self.was_playing
            self.results += self.was_playing and (states[0] is None or states[0]["phase"] == "over")
        elif self.was_playing:
            assert states == self.shown, self.name
        assert rounds == self.results, self.name
        for client in self.clients:
            if client.state is None:
                client.do(f"{self.name}raum", "zocke")
        self.shown, self.in_doubt = [client.state for client in self.clients], False
        self.was_playing = self.shown[0]["phase"] == "playing"

    def play(self):
        try:
            while True:
                self._move()
        except OSError:
            for client in self.clients:
                client.close()
        except Exception as error:
            self.failure = error

    def _move(self):
        movers = [seat for seat, state in enumerate(self.shown) if state["moves"]]
        seat = self.rng.choice(movers or [0])
        self.in_doubt = True
        self.clients[seat].do(
            pick_move(self.shown[seat]["moves"], self.rng) if movers else "austeilen"
        )
        own = self.clients[seat].last_state
        self.moves += 1
        self.results += own["phase"] == "over"
        # The mover has been shown the move, so it must survive even if the others hear nothing.
        self.shown = [own if index == seat else ANY for index in range(len(self.clients))]
        self.in_doubt, self.was_playing = False, own["phase"] == "playing"
        self.shown = [client.state for client in self.clients]


def survive(folder, kills):
    rng = Random(kills)
    with Server(folder, world(), "--no-rate-limits") as server:
        tables = [BusyTable(name, server) for name in catalogue.NAMES]
        for _ in range(kills):
            with ThreadPoolExecutor() as pool:
                list(pool.map(lambda table: table.come_back(server), tables))
            threads = [threading.Thread(target=table.play) for table in tables]
            for thread in threads:
                thread.start()
            time.sleep(rng.uniform(0.05, 1.5))
            server.kill()
            for thread in threads:
                thread.join()
            assert [table.failure for table in tables if table.failure] == []
            server.start()
        for table in tables:
            table.come_back(server)
    with closing(sqlite3.connect(server.data / "mud.sqlite3")) as db:
        rows = Counter(board for (board,) in db.execute("SELECT board FROM results"))
        assert rows == {t.name: t.results * len(t.players) for t in tables if t.results}
        records = Records(Database(db), None, 90, 0)
        finished = db.execute("SELECT number FROM records WHERE outcome IS NOT NULL").fetchall()
        assert len(finished) == sum(table.results for table in tables)
        # A move without its entry, or an entry without its move, would not fit the rules.
        for (number,) in finished:
            verify.check_play(document(records.get(number), records.entries(number)))
        assert (
            db.execute("SELECT sum(credit) FROM totals").fetchone()
            == db.execute("SELECT sum(credit) FROM results").fetchone()
        )
    return {
        key: sum(getattr(table, key) for table in tables)
        for key in ("moves", "results", "seen_in_doubt")
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(survive(Path(scratch), int(sys.argv[1])))
