import re
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from mudlib import Refusal
from tests.engine import conformance, spoken
from una import catalogue, engine
from una.catalogue.options import forms
from una.engine.events import Drew

PAIRS = [
    pair for pair in combinations(forms("classic"), 2) if not catalogue.sift("classic", pair)[1]
]
EVERY_FORM = sorted({form for name in catalogue.NAMES for form in forms(name)})


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_every_rule_set_at_its_smallest_and_largest_table(name):
    rules, tally = catalogue.build(name), Counter()
    for seed in range(3):
        for seats in (rules.seats[0], rules.seats[-1]):
            conformance.play_round(rules, seats, seed, tally)
    assert tally["ended"] == 6 and tally["refused"] and tally["expired"]


@pytest.mark.parametrize("name", catalogue.NAMES)
@pytest.mark.parametrize("option", EVERY_FORM)
def test_every_house_rule_is_played_and_explained_or_refused_with_its_reason(name, option):
    try:
        rules = catalogue.build(name, [option])
    except Refusal as refusal:
        assert re.search(r"passt nicht zu .*\. Dort |gehört fest zu", str(refusal))
        assert option not in forms(name)
        return
    assert (option in forms(name)) == (rules is not catalogue.build(name))
    if rules.options:
        spoken.check_rules(rules)
        conformance.play_round(rules, max(rules.seats[0], 3), option, Counter(), look_every=25)


def sampled(name, seed, *, with_cards):
    rng = Random(f"{name} {seed}")
    rules = conformance.some_rules(name, rng, with_cards=with_cards)
    return rules, rng.choice(rules.seats)


@pytest.mark.parametrize("name", catalogue.NAMES)
@pytest.mark.parametrize("with_cards", [False, True])
@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.full) for seed in range(1, 8))]
)
def test_larger_combinations_and_made_up_cards(name, with_cards, seed):
    conformance.check_rules(*sampled(name, seed, with_cards=with_cards), seed, look_every=25)


@pytest.mark.full
@pytest.mark.parametrize("options", PAIRS, ids="+".join)
def test_every_pair_of_options_in_classic(options):
    seats = 2 + PAIRS.index(options) % 3
    conformance.check_rules(catalogue.build("classic", options), seats, str(options))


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
