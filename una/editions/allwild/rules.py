"""All Wild: 112 cards without colours, so every card fits."""

from attrs import evolve

from una.engine import Edition, Kind, Rules, decks
from una.engine import effects as fx
from una.engine.calling import CALL_WINDOW
from una.engine.decks import wild
from una.engine.rules import Opening

EDITION = Edition(
    Rules(
        "allwild",
        wild(54, Kind("joker", 20))
        + wild(14, evolve(decks.REVERSE, points=50), evolve(decks.SKIP, points=50))
        + wild(10, decks.draw_card(2, 50))
        + wild(6, Kind("doppelaussetzen", 50, (fx.skip.of(2),)), decks.draw_card(4, 50))
        + wild(4, Kind("gezielt +2", 50, (fx.aim.of(2),)), Kind("pflichttausch", 50, (fx.swap,))),
        ((),),
        CALL_WINDOW,
        opening=Opening(card="inert"),
    ),
    rank=80,
)
