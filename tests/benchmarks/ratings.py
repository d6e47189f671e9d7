"""Does the strength rating put the bots in order, however much each of them plays?"""

import sqlite3
from contextlib import closing
from random import Random
from statistics import mean, stdev

from mudlib import Outcome, Score
from mudlib.store import schema
from mudlib.store.database import Database
from mudlib.store.leaderboards import Leaderboards, Strongest
from mudlib.store.ledger import Ledger
from mudlib.testing import NOON, FakeClock
from una import catalogue, engine
from una.bots import LEVELS
from una.bots.simulation import play_out

BEST_FIRST = ("stark", "normal", "zufall")
# Rounds of two between these places of a line-up, whose bots so play 400, 1,700 and 1,900.
PAIRINGS = {(0, 1): 100, (0, 2): 300, (1, 2): 1600}


def _play(rules, levels, rng):
    bots = [LEVELS[level](seat, rng) for seat, level in enumerate(levels)]
    game = engine.deal(rules, engine.shuffled_deck(rules, rng), len(bots), len(bots) - 1, rng)
    play_out(game, bots, rng)
    result = game.state.result
    return [
        Outcome(level, BEST_FIRST.index(level) + 1, seat in result.winners, points or 0)
        for seat, (level, points) in enumerate(zip(levels, result.points, strict=True))
        if result.winners
    ]


def season(rules, busiest_last, rng, pairings=PAIRINGS):
    """Real rounds through a real ledger. Returns the lists by strength and by points."""
    schedule = [pair for pair, rounds in pairings.items() for _ in range(rounds)]
    rng.shuffle(schedule)
    with closing(Database(sqlite3.connect(":memory:", isolation_level=None))) as db:
        schema.migrate(db.connection, 0)
        for level in BEST_FIRST:
            query = "INSERT INTO accounts (key, name, guest, seen) VALUES (?, ?, 0, 0)"
            db.write(query, (level, level))
        clock = FakeClock(NOON)
        ledger, boards = Ledger(db, 0, clock), Leaderboards(db, 0, clock)
        for pair in schedule:
            if outcomes := _play(rules, [busiest_last[n] for n in rng.sample(pair, 2)], rng):
                ledger.record(Score(rules.name, outcomes, capped=False), "tisch", NOON)
        return [boards.ranking(rules.name, 3, 0, order) for order in (Strongest(20, 0), None)]


def ratings(seasons=8, rules_name="una"):
    rules, rng = catalogue.build(rules_name), Random(2026)
    for first in range(3):
        busiest_last = BEST_FIRST[first:] + BEST_FIRST[:first]
        runs = [season(rules, busiest_last, rng) for _ in range(seasons)]
        for level in BEST_FIRST:
            own = [s for by_strength, _ in runs for s in by_strength if s.name == level]
            strengths = [s.strength for s in own]
            spread = f"{mean(strengths):.0f} ± {stdev(strengths):.0f}"
            print(f"{level}: {own[0].rounds} rounds, {spread}", end="; ")
        in_order = [
            sum(tuple(s.name for s in run[kind]) == BEST_FIRST for run in runs) for kind in (0, 1)
        ]
        print(f"of {seasons} in order: {in_order[0]} by strength, {in_order[1]} by points")
