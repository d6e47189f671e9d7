"""All Wild: 112 cards without colours, so every card fits."""

from attrs import evolve

from una.engine import Kind, Rules
from una.engine import effects as fx
from una.engine.rules import Opening
from una.rulesets import parts
from una.rulesets.parts import RuleSet, wild

ALL_WILD = RuleSet(
    Rules(
        "allwild",
        wild(54, Kind("joker", 20))
        + wild(14, evolve(parts.REVERSE, points=50), evolve(parts.SKIP, points=50))
        + wild(10, parts.draw_card(2, 50))
        + wild(6, Kind("doppelaussetzen", 50, (fx.skip.of(2),)), parts.draw_card(4, 50))
        + wild(4, Kind("gezielt +2", 50, (fx.aim.of(2),)), Kind("pflichttausch", 50, (fx.swap,))),
        ((),),
        parts.CALL_WINDOW,
        opening=Opening(card="inert"),
    ),
    match_target=500,
)
