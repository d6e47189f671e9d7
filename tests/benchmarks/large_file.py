"""Upgrading a file with a million rounds, and starting the real server on it."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median
from time import perf_counter, process_time
from unittest.mock import patch

from mudlib.store import files, schema
from tests.benchmarks.process import compile_sources, cpu_seconds
from tests.benchmarks.records import write_format_1
from tests.live import Server, una

RATED, COPIES = 20_000, 50
PAGE_BYTES = 4096


def _write_format_2(path):
    """Rating a million rounds takes minutes, so most are copies."""
    write_format_1(path, RATED)
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        with patch.object(schema, "MIGRATIONS", schema.MIGRATIONS[:2]):
            schema.migrate(db, 1)
        db.execute("PRAGMA journal_mode = OFF")
        db.execute("PRAGMA cache_size = -200000")
        for table in ("rounds", "results"):
            key, *rest = (row[1] for row in db.execute(f"PRAGMA table_info({table})"))
            query = f"INSERT INTO {table} SELECT {key} + ?, {', '.join(rest)} FROM {table}"
            for copy in range(1, COPIES):
                db.execute(f"{query} WHERE {key} <= ?", (copy * RATED, RATED))


def _time_starts(server, after, end):
    samples = []
    for _ in range(3):
        end()
        began = perf_counter()
        server.start()
        samples.append((perf_counter() - began, cpu_seconds(server)))
    wall, cpu = map(median, zip(*samples, strict=True))
    print(f"start after {after}: median {wall:.2f} s (CPU {cpu:.2f} s) of 3", flush=True)


def _zero_a_page(path):
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as db:
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'meetings'")
    before = path.stat()
    with path.open("r+b") as file:
        file.seek((page - 1) * PAGE_BYTES)
        file.write(bytes(PAGE_BYTES))
    # A failing disk leaves the file's time as it is.
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def large_file():
    compile_sources()
    with tempfile.TemporaryDirectory() as name:
        path = Path(name) / "data" / files.FILE_NAME
        path.parent.mkdir()
        _write_format_2(path)
        began, cpu = perf_counter(), process_time()
        files.connect(path.parent, as_server=True).close()
        print(
            f"upgrading {RATED * COPIES:,} rounds from format 2: {perf_counter() - began:.0f} s "
            f"(CPU {process_time() - cpu:.0f} s), to {path.stat().st_size >> 20} MiB",
            flush=True,
        )
        with Server(Path(name)) as server:
            _time_starts(server, "a clean stop", server.stop)
            _time_starts(server, "a crash", server.kill)
            server.kill()
        _zero_a_page(path)
        refusal = una("serve", "--port", 0, "--data", path.parent).stderr
        assert "is damaged" in refusal, refusal
        print("with one page zeroed after a crash, it refuses to start")
