"""What 100,000 sleeping back rooms cost a server, against ten."""

import sqlite3
import statistics
import time
from contextlib import closing
from random import Random

from mudlib.games.rooms import codes
from mudlib.store import files
from tests.benchmarks.process import running

FEW, MANY = 10, 100_000
STARTS = 5


def _put_to_sleep(server, count):
    """Rooms that know four accounts each, every tenth a club. Returns their codes."""
    found = set()
    while len(found) < count:
        found.add(codes.new_code())
    rooms, rng, until = list(enumerate(found)), Random(1), time.time() + 86400
    with closing(sqlite3.connect(server.data / files.FILE_NAME)) as db, db:
        db.executemany(
            "INSERT INTO back_rooms (id, code, hosted_since, type, settings, tables, club, expires)"
            """ VALUES (?, ?, 0, 'una', '{"rules": "classic"}', 0, ?, ?)""",
            ((f"Raum#{n}", code, "" if n % 10 else "Skat", until) for n, code in rooms),
        )
        db.executemany(
            "INSERT INTO back_room_people VALUES (?, ?, 'welcome')",
            ((f"Raum#{n}", one) for n, _ in rooms for one in rng.sample(range(1000, 10**6), 4)),
        )
    return rng.sample(sorted(found), FEW)


def _start(server):
    server.stop()
    began = time.perf_counter()
    server.start()
    return time.perf_counter() - began, server.resident_mib


def _wake(server, code):
    guest = server.guest()
    began = time.perf_counter()
    answer = guest.do(f"folge {code}")
    took = 1000 * (time.perf_counter() - began)
    assert "Du setzt Dich" in answer, answer
    guest.socket.close()
    return took


def _medians(pairs):
    return map(statistics.median, zip(*pairs, strict=True))


def sleeping_rooms():
    with running() as small, running() as large:
        servers = small, large
        for server in servers:
            server.stop()
        few, many = _put_to_sleep(small, FEW), _put_to_sleep(large, MANY)
        starts = [(*_start(small), *_start(large)) for _ in range(STARTS)]
        wakes = [(_wake(small, a), _wake(large, b)) for a, b in zip(few, many, strict=True)]
        after = [server.resident_mib for server in servers]
        size = (large.data / files.FILE_NAME).stat().st_size / 2**20
    print(
        "start: {:.2f} s and {:.1f} MiB with 10, {:.2f} s and {:.1f} MiB with 100,000".format(
            *_medians(starts)
        )
    )
    print("waking: {:.2f} ms among 10, {:.2f} ms among 100,000".format(*_medians(wakes)))
    print("then: {:.1f} and {:.1f} MiB;".format(*after), f"the large file has {size:.0f} MiB")
