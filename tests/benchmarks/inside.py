"""Benchmarks that need no sockets."""

import statistics
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from random import Random

from mudlib.people.housekeeping import BREAK_SECONDS, Housekeeping
from tests.harness import Mud, world_with
from una import catalogue
from una.bots import StrongBot
from una.bots.simulation import simulate

EDITS = ("beschreibe Es zieht {}.", "grabe tuer{} Kammer", "platziere una der Tisch{}")


@contextmanager
def _opened(world):
    with tempfile.TemporaryDirectory() as folder, Mud(Path(folder), world) as mud:
        yield mud


def _millis(action, *arguments):
    began = time.process_time()
    result = action(*arguments)
    return 1000 * (time.process_time() - began), result


def _rooms(count, hub="hub"):
    """Each room has a table and leads to the next one and to the hub."""
    text = 'start = "hub"\n[rooms.hub]\nname = "Halle"\nexits = { norden = "r0" }\n'
    for n in range(count):
        exits = f'raus = "{hub}", osten = "r{(n + 1) % count}"'
        text += f'[rooms.r{n}]\nname = "Raum {n}"\nexits = {{ {exits} }}\n'
        text += f'[[rooms.r{n}.objects]]\ntype = "una"\n'
    return text


def building():
    with _opened(_rooms(100)) as small, _opened(_rooms(1000)) as large:
        builders = [mud.with_role("Anna", "admin") for mud in (small, large)]
        for edit in EDITS:
            runs = [
                [_millis(anna.do, f"springe r{n}", edit.format(n))[0] for anna in builders]
                for n in range(50)
            ]
            few, many = map(statistics.median, zip(*runs, strict=True))
            print(
                f"{edit.split()[0]}: {few:.2f} ms among 100 rooms, {many:.2f} ms among 1,000, "
                f"{many / few:.1f} times"
            )
        assert "Kammer" in builders[1].do("räume", "q") + builders[1].do("tuer49")
        reloads = {"hub": [], "hbu": []}
        for hub in list(reloads) * 7:
            large.world_file.write_text(_rooms(1000, hub))
            took, answer = _millis(builders[1].do, "neuladen", "q")
            assert ("hbu" in answer) == (hub == "hbu"), answer
            reloads[hub].append(took)
        clean, misspelt = map(statistics.median, reloads.values())
        print(f"neuladen: {clean:.0f} ms, misspelt {misspelt:.0f} ms, {misspelt / clean:.1f} times")


def old_guests():
    with _opened(world_with()) as mud:
        with mud.db.transaction():
            for _ in range(20_000):
                mud.world.accounts.add_guest(0, "")
        slices = [_millis(mud.world.part(Housekeeping).clear_guests)[0]]
        while mud.db.query("SELECT 1 FROM accounts LIMIT 1"):
            slices.append(_millis(mud.clock.advance, BREAK_SECONDS)[0])
    print(f"clearing 20,000 old guests: {len(slices)} slices, the longest {max(slices):.1f} ms")


def thinking():
    times, decide = [], StrongBot.decide

    def timed(*arguments):
        took, move = _millis(decide, *arguments)
        times.append(took)
        return move

    StrongBot.decide = timed
    for rules in map(catalogue.build, catalogue.NAMES):
        list(simulate(rules, ["stark"] * rules.seats[-1], 20, Random(1)))
    StrongBot.decide = decide
    p99 = statistics.quantiles(times, n=100)[98]
    print(f"stark: {len(times)} decisions, p99 {p99:.2f} ms, longest {max(times):.2f} ms")
