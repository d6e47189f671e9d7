"""`una simulate`: let bots play, and report wins and the length of rounds."""

import json
import math
import statistics
import time
from collections.abc import Sequence
from random import Random

from tqdm import tqdm

from una import catalogue
from una.bots.simulation import simulate
from una.engine import Rules


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95 % confidence interval of a win rate."""
    z, rate = 1.96, wins / games
    middle = rate + z * z / (2 * games)
    spread = z * math.sqrt(rate * (1 - rate) / games + z * z / (4 * games * games))
    scale = 1 + z * z / games
    return max((middle - spread) / scale, 0), min((middle + spread) / scale, 1)


def run(
    rules: Rules, levels: Sequence[str], games: int, seed: int | None, *, as_json: bool
) -> None:
    wins, lengths, unscored = [0] * len(levels), [], 0
    began, rounds = time.perf_counter(), simulate(rules, levels, games, Random(seed))
    # With `disable=None`, the bar shows only on a terminal.
    for played in tqdm(rounds, total=games, unit="game", disable=None):
        lengths.append(played.moves)
        unscored += not played.winners
        for entry in played.winners:
            wins[entry] += 1
    seconds = time.perf_counter() - began
    lengths.sort()
    median, long = statistics.median_low(lengths), lengths[int(0.95 * (games - 1))]
    intervals = [wilson_interval(count, games) for count in wins]
    own_cards = [card["name"] for card in catalogue.own_cards(rules) if card["copies"]]
    heading = " ".join([rules.name, *rules.options, *(f"+ {name}" for name in own_cards)])
    if as_json:
        report = {
            "rules": rules.name,
            "options": rules.options,
            "cards": own_cards,
            "bots": levels,
            "games": games,
            "moves": sum(lengths),
            "seconds": round(seconds, 3),
            "wins": wins,
            "intervals": [[round(bound, 4) for bound in interval] for interval in intervals],
            "unscored": unscored,
            "moves_per_game": {"median": median, "p95": long, "max": lengths[-1]},
        }
        print(json.dumps(report))
        return
    print(f"{heading}: {games} games in {seconds:.1f} s, {unscored} unscored")
    print(f"moves per game: median {median}, 95 % at most {long}, longest {lengths[-1]}")
    for level, count, (low, high) in zip(levels, wins, intervals, strict=True):
        print(
            f"{level:<7} {count:>7} wins  {count / games:6.1%}  (95 % CI {low:.1%} to {high:.1%})"
        )
