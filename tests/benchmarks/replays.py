"""What the records of rounds cost: on disk, to open among a million, to write, and to clear."""

import tempfile
from pathlib import Path
from statistics import mean, median
from time import process_time

from mudlib.store import record_upkeep
from tests.benchmarks.records import _ask, _report, _timed
from tests.harness import Mud, world_with
from tests.mudlib.test_record_store import Shelf
from tests.records.playing import Round
from una import catalogue

ROUNDS = 200


def _bytes_used(db):
    [(pages,)], [(free,)], [(size,)] = (
        db.query(f"PRAGMA {name}") for name in ("page_count", "freelist_count", "page_size")
    )
    return (pages - free) * size


def _sizes():
    for name in catalogue.NAMES:
        shelf, rules = Shelf(), catalogue.build(name)
        seats, before, entries = max(4, rules.seats[0]), _bytes_used(shelf.db), []
        for seed in range(ROUNDS if name == catalogue.DEFAULT else ROUNDS // 4):
            number = Round(rules, seats, seed, shelf=shelf).play_sensibly().number
            entries.append(len(shelf.records.entries(number)))
            shelf.settle()
        each = (_bytes_used(shelf.db) - before) / len(entries)
        print(f"{name}, {seats} seats: {each:.0f} bytes a round of {mean(entries):.0f} entries")


def _fill(db, sample, count):
    """Copies of one real round. To spare the disk, only every hundredth has its entries."""
    db.write("CREATE TEMP TABLE numbers (n INTEGER PRIMARY KEY)")
    db.write(
        "WITH RECURSIVE up(n) AS (SELECT ? + 1 UNION ALL SELECT n + 1 FROM up WHERE n < ?) "
        "INSERT INTO numbers SELECT n FROM up",
        (sample, count),
    )
    copied = {
        "records": "game, began, lasting, setup, outcome, loose",
        "record_people": "slot, role, account, text",
        "record_packs": "place, piece, iif(n % 100, x'', bytes)",
    }
    for table, columns in copied.items():
        query = f"INSERT INTO {table} SELECT n, {columns} FROM numbers CROSS JOIN {table}"
        db.write(f"{query} WHERE number = ?", (sample,))
    db.write("UPDATE round_numbers SET last = ?", (count,))


def _among_many(mud, count):
    anna, shelf = mud.login("Anna"), Shelf()
    shelf.records, shelf.accounts = mud.world.records, mud.world.accounts
    sample = Round(catalogue.build("una"), 4, 3, shelf=shelf).play_sensibly().number
    mud.wait(1)
    _fill(mud.db, sample, count)
    print(f"among {count:,} rounds of {len(shelf.records.entries(sample))} entries:")
    _ask(anna, "nachspielen", "Ausgeteilt")
    for verb, expected in (
        ("nachspielen", "gibt"),
        ("protokoll", "Siegel"),
        ("rueckblick", "Runde"),
    ):
        lines = [f"{verb} {number}" for number in range(count // 50, count, count // 50)]
        samples = [_timed(lambda line=line: anna.show(line, "q")) for line in lines]
        assert all(expected in text for *_, text in samples), samples[0]
        _report(f"{verb} NUMMER", samples)
    mud.clock.shift_wall(91 * 86400)
    mud.world.records.upkeep.begin()
    slices = [_timed(lambda: mud.clock.advance(record_upkeep.PAUSE_SECONDS)) for _ in range(2000)]
    _report("a slice of clearing", slices)
    print(f"  {count - mud.db.query('SELECT count(*) FROM records')[0][0]:,} cleared")


def _idle_move(clients):
    """Whoever is on turn lays a card if they hold more than five, and else draws."""
    client = next(one for one in clients if one.name == one.state["turn"])
    listed = client.state["moves"]
    idle = [line for line in listed if line in ("ziehe", "passe")]
    line = idle[0] if idle and len(client.state["hand"]) <= 5 else listed[0]
    began = process_time()
    client.feed(f"{line}\r\n".encode())
    spent = process_time() - began
    for one in clients:
        one.read()
    return 1e6 * spent


def _long_round(mud, other, moves=5000):
    """Its last moves take turns with the first of a new round, since the machine's speed drifts."""
    clients, fresh = mud.deal(4), other.deal(4)
    for _ in range(moves - 200):
        _idle_move(clients)
    times = [(_idle_move(fresh), _idle_move(clients)) for _ in range(200)]
    first, last = map(median, zip(*times, strict=True))
    print(f"a move among the first 200: {first:.0f} us, the last 200 of {moves:,}: {last:.0f} us")
    _ask(clients[0], "verlauf", "legt")
    for client in clients:
        client.do("abbrechen")
    slices = []
    while mud.db.query("SELECT 1 FROM records WHERE loose"):
        slices.append(_timed(lambda: mud.clock.advance(record_upkeep.PAUSE_SECONDS)))
    _report("a slice of packing it", slices)
    _ask(clients[0], "nachspielen", "Ausgeteilt")


def replays(count=10**6):
    _sizes()
    with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as other:
        muds = [Mud(Path(name), world_with('rules = "classic"')) for name in (one, other)]
        _long_round(*muds)
        for mud in muds:
            mud.db.close()
    with tempfile.TemporaryDirectory() as name:
        mud = Mud(Path(name), world_with())
        _among_many(mud, count)
        mud.db.close()
