"""Benchmarks that need no sockets."""

import sys
import tempfile
import time
from pathlib import Path
from random import Random

from tests.harness import Mud, world_with
from una import engine, rulesets
from una.bots import StrongBot
from una.bots.simulation import simulate

GAMES, RUNS = 200, 31


def _ours(rng):
    rules, steps, spent = rulesets.build("classic"), 0, 0
    for _ in range(GAMES):
        game = engine.deal(rules, engine.shuffled_deck(rules, rng), 2, 1, rng)
        state = game.state
        while state.result is None:
            seat, luck, began = state.turn, rng.random(), time.perf_counter()
            moves = engine.legal_moves(game, seat)
            # Like RLCard, lay a card whenever one fits; the cards come first in the list.
            engine.apply(game, seat, moves[int(luck * max(len(moves) - 1, 1))])
            spent += time.perf_counter() - began
            steps += 1
    return steps / spent


def _rlcard(rng):
    from rlcard.games.uno.game import UnoGame

    game, steps, spent = UnoGame(), 0, 0
    for _ in range(GAMES):
        game.init_game()
        while not game.is_over():
            luck, began = rng.random(), time.perf_counter()
            actions = game.get_legal_actions()
            game.step(actions[int(luck * len(actions))])
            spent += time.perf_counter() - began
            steps += 1
    return steps / spent


def rules_engine():
    """The machine's speed drifts, so short runs take turns and the median pair counts."""
    sys.path.append(str(Path(sys.prefix) / "rlcard"))
    pairs = [(_ours(Random(n)), _rlcard(Random(n))) for n in range(RUNS)]
    ours, theirs = sorted(pairs, key=lambda pair: pair[0] / pair[1])[RUNS // 2]
    print(f"engine: {ours:.0f} steps/s, RLCard {theirs:.0f} steps/s, ratio {ours / theirs:.2f}")


def thinking():
    times, decide = [], StrongBot.decide

    def timed(bot, view, moves):
        began = time.thread_time()
        move = decide(bot, view, moves)
        times.append(time.thread_time() - began)
        return move

    StrongBot.decide = timed
    for name, ruleset in rulesets.RULE_SETS.items():
        list(simulate(rulesets.build(name), ["stark"] * ruleset.rules.seats[-1], 20, Random(1)))
    StrongBot.decide = decide
    times.sort()
    print(
        f"stark: {len(times)} decisions, p99 {1000 * times[len(times) * 99 // 100]:.2f} ms, "
        f"longest {1000 * times[-1]:.2f} ms"
    )


def leaderboard():
    """A million rounds of two among 5,000 accounts, with the totals that they add up to."""
    with tempfile.TemporaryDirectory() as folder:
        mud = Mud(Path(folder), world_with())
        anna = mud.login("Anna")
        numbers = "WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c LIMIT {})"
        mud.db.connection.executescript(
            f"""BEGIN;
            {numbers.format(4999)} INSERT INTO accounts (key, name, guest, seen)
                SELECT 'p' || n, 'P' || n, 0, 0 FROM c;
            {numbers.format(10**6)} INSERT INTO rounds SELECT n, 'una', 't', '2026-01-01' FROM c;
            INSERT INTO results SELECT id, seat, board, played, 1 + (id + 7 * seat) % 5000, 'P',
                seat, (1 - seat) * (id % 97), seat * (id % 97), '{{}}'
                FROM rounds, (SELECT 0 AS seat UNION SELECT 1);
            INSERT INTO totals SELECT board, account, count(*), sum(won), sum(points), sum(credit),
                max(credit), 0, 0, '[1, 2, 3]', '{{}}' FROM results GROUP BY account;
            COMMIT;"""
        )
        for line in ("beste", "statistik"):
            began = time.perf_counter()
            assert "Anna" in anna.do(line)
            print(f"{line} with a million rounds: {1000 * (time.perf_counter() - began):.1f} ms")
        began = time.perf_counter()
        mud.restart()
        print(f"opening and checking that database: {time.perf_counter() - began:.1f} s")
