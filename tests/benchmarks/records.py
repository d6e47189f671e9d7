"""Leaderboards, strikes and the upgrade with very many rounds, and `tische` with many rooms."""

import gc
import sqlite3
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter, process_time

from mudlib import Outcome, Score
from mudlib.server import sweeper
from mudlib.store import corrections, disk, files, rewriting, schema
from mudlib.store.accounts import Accounts
from mudlib.store.database import Database
from mudlib.testing import NOON
from tests.harness import CHEAP_HASHER, PASSWORD, Mud, world_with

REGULARS = ("Anna", "Bernd", "Clara")
ACCOUNTS = 5000
SPAN_SECONDS = 3 * 365 * 86400
QUERIES = (
    "beste", "beste woche", "beste monat", "beste jahr", "beste staerke", "beste darmstadt",
    "beste darmstadt jahr", "statistik", "bilanz bernd", "runden anna",
)  # fmt: skip


def _rounds(count):
    """Rounds of four on two boards, over three years. The regulars sit in every fourth."""
    rng = Random(1)
    for number in range(1, count + 1):
        time = datetime.fromtimestamp(NOON - SPAN_SECONDS * (1 - number / count), UTC)
        accounts = rng.sample(range(len(REGULARS) + 1, ACCOUNTS + 1), 4)
        if number % 4 == 1:
            accounts[: len(REGULARS)] = range(1, len(REGULARS) + 1)
        rng.shuffle(accounts)
        points = [0, *(rng.randrange(1, 90) for _ in range(3))]
        head = ("una" if number % 5 else "darmstadt", time.isoformat(timespec="seconds"))
        for seat, account in enumerate(accounts):
            figures = (0, points[seat], 0) if seat else (1, 0, sum(points))
            yield number, seat, *head, account, f"P{account}", *figures


def write_format_1(path, count):
    names = [*REGULARS, *(f"P{n}" for n in range(len(REGULARS) + 1, ACCOUNTS + 1))]
    with closing(sqlite3.connect(path)) as db:
        db.executescript(schema.MIGRATIONS[0])
        db.executescript(
            f"PRAGMA application_id = {schema.APPLICATION_ID}; PRAGMA user_version = 1"
        )
        secret = CHEAP_HASHER.hash(PASSWORD)
        db.executemany(
            "INSERT INTO accounts (key, name, guest, secret, seen) VALUES (?, ?, 0, ?, ?)",
            ((name.lower(), name, secret, NOON) for name in names),
        )
        db.executemany(
            """INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, '{"catches": 0}')""",
            _rounds(count),
        )
        db.executescript(
            """INSERT INTO rounds SELECT round, board, 't', played FROM results WHERE won;
            INSERT INTO totals SELECT board, account, count(*), sum(won), sum(points), sum(credit),
                max(credit), 0, 0, '[1, 2, 3]', '{}' FROM results GROUP BY board, account;"""
        )


def _timed(action):
    began, cpu = perf_counter(), process_time()
    result = action()
    return 1000 * (perf_counter() - began), 1000 * (process_time() - cpu), result


def _report(what, samples):
    wall, cpu, _ = zip(*samples, strict=True)
    print(
        f"{what}: median {median(wall):.1f} ms, longest {max(wall):.1f} ms "
        f"(CPU {max(cpu):.1f} ms) of {len(wall)}",
        flush=True,
    )


def _ask(client, line, expected):
    samples = [_timed(lambda: client.show(line, "q")) for _ in range(20)]
    assert all(expected in text for *_, text in samples), samples[0]
    _report(line, samples)
    return samples[0][2]


def _correct(mud, admin, line, most_slices=None):
    """The verb, and each slice of work that it leaves."""
    samples = [_timed(lambda: admin.do(line))]
    assert "gestrichen" in samples[0][2] or "gelöscht" in samples[0][2], samples[0]
    while mud.world.ledger.corrections.pending() and len(samples) != most_slices:
        samples.append(_timed(lambda: mud.clock.advance(corrections.PAUSE_SECONDS)))
    _report(line, samples)
    seconds = sum(wall / 1000 + corrections.PAUSE_SECONDS for wall, *_ in samples)
    done = "not done" if mud.world.ledger.corrections.pending() else "done"
    print(f"  {done} after {seconds:.0f} s, pauses included")


def erasing():
    """Writing the tables afresh. Each account has a letter, and every tenth a document."""
    for count in (1000, 100_000):
        with tempfile.TemporaryDirectory() as name:
            db, rng = Database(files.connect(Path(name), as_server=True)), Random(1)
            accounts = Accounts(db)
            with db.transaction():
                for number in range(count):
                    account = accounts.register(rng.randbytes(6).hex(), "x" * 100, NOON)
                    query = "INSERT INTO letters VALUES (NULL, ?, ?, '', 0, ?, 1)"
                    db.write(query, (rng.randrange(count), account.id, "x" * 200))
                    if number % 10 == 0:
                        db.save("thing", account.name, "x" * 3900)
            db.query("PRAGMA wal_checkpoint(TRUNCATE)")
            accounts.delete(1)
            samples = [_timed(partial(rewriting.go_on, db))]
            while samples[-1][2]:
                samples.append(_timed(partial(rewriting.go_on, db)))
            _report(f"a slice among {count:,} accounts", samples)
            seconds = sum(wall / 1000 + disk.BREAK_SECONDS for wall, *_ in samples)
            print(f"  done after {seconds:.1f} s, pauses included")
            db.close()


def records(count=10**6):
    with tempfile.TemporaryDirectory() as name:
        data = Path(name) / "data"
        data.mkdir()
        path = data / files.FILE_NAME
        write_format_1(path, count)
        before = path.stat().st_size
        wall, cpu, _ = _timed(lambda: files.connect(data, as_server=True).close())
        print(
            f"upgrading {count:,} rounds: {wall / 1000:.0f} s (CPU {cpu / 1000:.0f} s), "
            f"from {before >> 20} to {path.stat().st_size >> 20} MiB"
        )
        mud = Mud(Path(name), world_with())
        # As on a server: garbage is collected on a schedule, and checkpoints wait for the disk.
        sweeper.start(mud.clock, mud.world.players, lambda: 0)
        mud.db.connection.execute("PRAGMA synchronous = NORMAL")
        anna = mud.with_role("Anna", "admin")
        for line in QUERIES:
            _ask(anna, line, "Runden")
        for seats in (4, 14):
            score = Score("una", [Outcome("P", n, n == 1, 9) for n in range(1, seats + 1)])
            samples = [
                _timed(lambda score=score: mud.world.ledger.record(score, "t", NOON))
                for _ in range(50)
            ]
            _report(f"storing a round of {seats}", samples)
        _correct(mud, anna, f"streiche runde {count - 999}")
        _correct(mud, anna, "streiche spieler bernd wirklich")
        _correct(mud, anna, "lösche konto clara wirklich")
        # All later rounds are rated again; a part of that shows what each slice costs.
        _correct(mud, anna, "streiche runde 1", most_slices=2000)
        gc.enable()
        mud.db.close()


def tables(rooms=10_000):
    """A table in every room; the rooms in one row, or all around the first."""
    for shape in ("row", "hub"):
        world = 'start = "r0"\n'
        for n in range(rooms):
            exits = {"osten": (n + 1) % rooms}
            if shape == "hub":
                exits = {"raus": 0} if n else {f"tuer{m}": m for m in range(1, rooms)}
            ways = ", ".join(f'{way} = "r{target}"' for way, target in exits.items())
            world += f'[rooms.r{n}]\nname = "Raum {n}"\nexits = {{ {ways} }}\n'
            world += f'[[rooms.r{n}.objects]]\ntype = "una"\nboard = "liste{n % 50}"\n'
        with tempfile.TemporaryDirectory() as name:
            mud = Mud(Path(name), world)
            anna = mud.login("Anna")
            print(f"{rooms:,} rooms in a {shape}:")
            anna.do("q")
            print(f"  {len(_ask(anna, 'tische', 'Una').encode())} bytes")
            _ask(anna, "beste liste7", "leer")
            mud.db.close()
