"""The Reverse pack: 16 cards that turn the direction, and No U."""

from attrs import evolve

from una.engine import Face, HouseRule, Kind, Rules
from una.engine import effects as fx
from una.engine.decks import DRAW_TWO, REVERSE, SKIP, coloured, wild, with_cards
from una.engine.state import Debt

FAMILY = "bounce"


def bounces_once(face: Face, debt: Debt, colour: str | None) -> bool:
    return face.kind.family == FAMILY and not debt.bounced


CARDS = coloured(
    1,
    evolve(
        DRAW_TWO,
        name="richtungswechsel +2",
        effects=(fx.turn_round, *DRAW_TWO.effects),
        opening=None,
        symbols=REVERSE.symbols | DRAW_TWO.symbols,
    ),
    Kind(
        "richtungswechsel mit aussetzen",
        20,
        (fx.turn_round, *SKIP.effects),
        None,
        REVERSE.symbols | SKIP.symbols,
    ),
) + wild(
    4,
    Kind("power-richtungswechsel", 50, (fx.turn_round, fx.wish, fx.again), None),
    Kind("no u", 50, (fx.turn_round, fx.bounce, fx.wish), None, family=FAMILY),
)


def _add(rules: Rules, value: str) -> Rules:
    return evolve(with_cards(rules, CARDS), stacking=(*rules.stacking, bounces_once))


PACK = HouseRule("reverse", 220, _add)
