from collections import Counter
from itertools import combinations
from random import Random

import pytest

from tests.engine import conformance
from una import catalogue, engine
from una.catalogue.options import forms
from una.engine.events import Drew

PAIRS = [
    pair for pair in combinations(forms("classic"), 2) if not catalogue.sift("classic", pair)[1]
]


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_every_rule_set_at_its_smallest_and_largest_table(name):
    rules, tally = catalogue.build(name), Counter()
    for seed in range(3):
        for seats in (rules.seats[0], rules.seats[-1]):
            conformance.play_round(rules, seats, seed, tally)
    assert tally["ended"] == 6 and tally["refused"] and tally["expired"]


@pytest.mark.parametrize("options", PAIRS, ids="+".join)
def test_every_pair_of_options(options):
    tally = Counter()
    seats = 2 + PAIRS.index(options) % 3
    conformance.play_round(catalogue.build("classic", options), seats, str(options), tally)
    assert tally["ended"] == 1


@pytest.mark.parametrize("seed", range(20))
def test_larger_combinations(seed):
    rng, tally = Random(seed), Counter()
    rules = catalogue.build("classic", conformance.some_options("classic", rng))
    conformance.play_round(rules, rng.choice(rules.seats), seed, tally)
    assert tally["ended"] == 1


def test_the_checks_notice_a_lost_card_and_a_leak():
    rules = catalogue.build("una")
    game = engine.deal(rules, rules.card_names, 2, 0, Random(1))
    game.state.draw_pile.pop()
    with pytest.raises(AssertionError):
        conformance.check_cards(game)

    class DrewOpenly(Drew):
        witnesses = (0, 1)

    with pytest.raises(AssertionError):
        conformance.check_events([DrewOpenly(0, ("rot 5",), 1, "")], 2)
