"""How much a player hears with few words, at a table with three bots."""

from random import Random
from statistics import median

import pytest

from tests.harness import pick_move, world_with
from una import catalogue


def between_turns(mud, turns, *settings):
    """All that she hears from the last move of one of her turns to the prompt of the next."""
    anna, rng, stretches = mud.login("Anna"), Random(1), []
    anna.do("grafik aus", *settings, "bot", "bot", "bot stark")
    sitting = next(iter(mud.world.things.values())).host.sitting
    heard, last = "", None
    while len(stretches) < turns:
        if anna.state["phase"] != "playing":
            anna.do("austeilen")
            heard, last = "", None
        elif moves := anna.state["moves"]:
            heard = ("" if anna.state["turn"] == "Anna" else heard) + anna.show(
                pick_move(moves, rng)
            )
        else:
            mud.wait(1)
            heard += anna.screen()
        round_ = sitting.play.state.state
        if anna.state["turn"] == "Anna" and not round_.question and round_.turns[0] != last:
            stretches += [] if last is None else [heard]
            heard, last = "", round_.turns[0]
    return stretches


def words(stretches):
    return median(len(stretch.split()) for stretch in stretches)


def check(stretches):
    assert words(stretches) <= 35
    for stretch in stretches:
        assert " ist dran" not in stretch
        assert stretch.count("Du bist dran.") < 2, stretch


def test_few_words_between_two_turns(mud):
    check(between_turns(mud, 25))


@pytest.mark.full
@pytest.mark.parametrize("name", [n for n in catalogue.NAMES if 4 in catalogue.build(n).seats])
def test_few_words_in_every_rule_set(open_mud, name):
    check(between_turns(open_mud(world_with(f'rules = "{name}"')), 100))
