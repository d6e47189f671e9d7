"""`make bench`; `make bench ARGS="throughput startup"` runs only those."""

import resource
import statistics
import sys
import time

from tests.benchmarks.inside import leaderboard, rules_engine, thinking
from tests.benchmarks.load import Game, Room, TextGame, chatter, dealt, drive, running
from tests.live import SocketClient

SECONDS = 4


def _rooms(server, count, *, bare):
    return [Room(server, number, bare=bare) for number in range(count)]


def _games(server, count):
    return [dealt(Game(server, number)) for number in range(count)]


def throughput():
    """The machine's speed drifts, so the runs take turns and the median of five counts."""
    loads = {
        "bare, a line per player under way": (True, chatter, lambda s: _rooms(s, 25, bare=True)),
        "sag": (False, chatter, lambda s: _rooms(s, 25, bare=False)),
        "bare, a line per room under way": (True, drive, lambda s: _rooms(s, 25, bare=True)),
        "moves, as text": (False, drive, lambda s: [TextGame(s, n) for n in range(25)]),
        "moves, as text and GMCP": (False, drive, lambda s: _games(s, 25)),
    }
    runs = {label: [] for label in loads}
    for _ in range(5):
        for label, (bare, load, rooms) in loads.items():
            with running(None if bare else 25, bare=bare) as server:
                runs[label].append(load(server, rooms(server), SECONDS))
    for label, measured in runs.items():
        assert not any(run.lost for run in measured)
        measured.sort(key=lambda run: run.rate)
        print(
            f"{label}: {measured[2]} (runs from {measured[0].rate:.0f} to {measured[4].rate:.0f})"
        )
    chat, sag, turns, *moves = (measured[2].rate for measured in runs.values())
    print(f"sag: {sag / chat:.2f} of the bare server")
    for rate in moves:
        print(
            f"moves: {rate / turns:.2f} under the same pattern, {rate / chat:.2f} of its sag rate"
        )


def _latency(label, run):
    print(
        f"{label}: {run}; p50 {run.millis(0.5):.1f} ms, p99 {run.millis(0.99):.1f} ms, lost "
        f"{run.lost}"
    )


def crowd():
    with running(bare=True) as server:
        _latency("bare, 1,000 rooms", drive(server, _rooms(server, 1000, bare=True), 60, 2))
    with running(1000) as server:
        sizes = [server.resident_mib]
        large = drive(
            server, _games(server, 1000), 60, 2, lambda: sizes.append(server.resident_mib)
        )
    _latency("1,000 tables", large)
    print(
        f"memory: {sizes[0]:.1f} MiB empty, {(sizes[1] - sizes[0]) * 1024 / 4000:.1f} KiB per "
        "player"
    )
    with running(100) as server:
        small = drive(server, _games(server, 100), 60, 0.2)
    _latency("100 tables", small)
    print(
        "CPU per move, 1,000 against 100: "
        f"{large.cpu / large.count / (small.cpu / small.count):.2f}"
    )


def endurance():
    """Short rounds: a deal, two draws, and one of the two players giving up."""
    with running(1) as server:
        first, second = (SocketClient(server.connect(), "gast", "f0", "r0", "zocke") for _ in "ab")
        sizes = {}
        for done in range(1, 100_001):
            first.do("austeilen")
            second.do("ziehe")
            first.do("ziehe", "aufgeben", "zocke")
            if done in (1_000, 10_000, 50_000, 100_000):
                sizes[done] = round(server.resident_mib, 1)
        assert "100000" in second.do("statistik")
    print(f"MiB after so many rounds: {sizes}")


def startup():
    def once(bare):
        began = time.perf_counter()
        with running(bare=bare) as server:
            return time.perf_counter() - began, server.resident_mib

    runs = [(once(bare=False), once(bare=True)) for _ in range(7)]
    ours, bare = (
        [statistics.median(v) for v in zip(*side, strict=True)] for side in zip(*runs, strict=True)
    )
    print(f"start: {ours[0]:.2f} s, bare {bare[0]:.2f} s, ratio {ours[0] / bare[0]:.2f}")
    print(f"idle: {ours[1]:.1f} MiB, bare {bare[1]:.1f} MiB")


ALL = {
    run.__name__: run
    for run in (startup, throughput, rules_engine, thinking, leaderboard, crowd, endurance)
}

if __name__ == "__main__":
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    for name in sys.argv[1:] or ALL:
        ALL[name]()
