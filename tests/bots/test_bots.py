from collections import Counter
from random import Random

import pytest

from una import catalogue, engine
from una.bots import LEVELS, Bot, StrongBot
from una.bots.simulation import simulate
from una.catalogue.options import forms
from una.engine import Position
from una.engine.moves import LAY
from una.simulate import wilson_interval

OPTIONS = [("classic", [option]) for option in forms("classic")]


@pytest.mark.parametrize(("name", "options"), [*((name, []) for name in catalogue.NAMES), *OPTIONS])
def test_all_levels_finish_every_rule_set_and_option(name, options):
    rules = catalogue.build(name, options)
    levels = (list(LEVELS) * 2)[: max(rules.seats[0], 3)]
    assert all(played.winners for played in simulate(rules, levels, 4, Random(1)))


def test_the_random_bot_lays_each_fitting_card_equally_often_and_never_challenges():
    rules, rng = catalogue.build("classic"), Random(1)
    position = Position((("rot 5", "rot 5", "+4", "blau 2", "gelb 7"), ("rot 1", "rot 3")), "rot 2")
    game = engine.deal_position(rules, position, rules.card_names, rng)
    view, moves = engine.view(game, 0), engine.legal_moves(game, 0)
    laid = Counter(Bot(0, rng).decide(view, moves).card for _ in range(4000))
    assert {card: round(count / 1000) for card, count in laid.items()} == {
        "rot 5": 2,
        "+4": 1,
        "blau 2": 1,
    }
    engine.apply(game, 0, engine.Move(LAY, "+4", riders=("rot",)))
    assert Bot(1, rng).decide(engine.view(game, 1), engine.legal_moves(game, 1)).verb == "draw"


@pytest.mark.parametrize(
    ("hand", "given", "reason"),
    [
        (("blau 1", "rot 5", "rot 6", "farbwahl"), "rot 5", "spare"),
        (("blau 1", "rot 5", "farbwahl", "teamzug"), "farbwahl", "share"),
    ],
)
def test_the_strong_bot_gives_its_partner_what_it_has_plenty_of(hand, given, reason):
    rules, rng = catalogue.build("teams"), Random(1)
    others = [(f"gelb {value}", f"gruen {value}") for value in (1, 2, 3)]
    game = engine.deal_position(rules, Position((hand, *others), "rot 2"), rules.card_names, rng)
    move, why = StrongBot(0, rng).reasoned(engine.view(game, 0), engine.legal_moves(game, 0))
    assert (move.word, why) == (given, reason)


@pytest.mark.full
@pytest.mark.parametrize("name", ["classic", "una"])
@pytest.mark.parametrize("rival", ["zufall", "normal"])
def test_the_strong_bot_wins_with_95_percent_confidence(name, rival):
    wins = sum(
        0 in played.winners
        for played in simulate(catalogue.build(name), ["stark", rival], 2000, Random(1))
    )
    assert wilson_interval(wins, 2000)[0] > 0.5


def test_the_confidence_interval():
    assert wilson_interval(62, 100) == pytest.approx((0.5221, 0.7090), abs=1e-4)
