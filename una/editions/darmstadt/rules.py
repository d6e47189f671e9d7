"""UNO-Darmstadt: call before the card, two cards at once, minus points."""

from attrs import frozen

from una.engine import Edition, Face, Game, Kind, Rules, decks, laying
from una.engine import effects as fx
from una.engine.calling import CALLED, FORGOTTEN, NONE, CallOrBeCaught
from una.engine.decks import COLOURS, coloured, wild
from una.engine.policies import COLOURED_PAIRS
from una.engine.rules import Drawing, Opening, Scoring, Throwing
from una.engine.state import Call, Debt


@frozen
class BeforeTheCard(CallOrBeCaught):
    """Call before laying down to one card; catch until someone else has laid."""

    before_card = True

    def may_call(self, game: Game, seat: int) -> bool:
        hand = game.state.hands[seat]
        if game.state.calls[seat].state == CALLED or len(hand) < 2:
            return False
        on_turn = laying.has_turn(game, seat)
        if len(hand) == 2:
            return on_turn or any(laying.against_throw(game, seat, card) is None for card in hand)
        return on_turn and any(
            max(laying.most_copies(game, seat, card), 1 + len(laying.companions(game, seat, card)))
            >= len(hand) - 1
            for card in laying.playable(game, seat)
        )

    def hand_changed(self, game: Game, seat: int, *, laid: bool) -> None:
        calls = game.state.calls
        if not laid or len(game.state.hands[seat]) != 1:
            calls[seat] = Call()
        elif calls[seat].state != CALLED:
            calls[seat] = Call(FORGOTTEN)

    def acted(self, game: Game, seat: int, *, laid: bool) -> None:
        for other, call in enumerate(game.state.calls):
            if laid and other != seat and call.state == FORGOTTEN:
                call.state = NONE


def two_on_two(face: Face, debt: Debt, colour: str | None) -> bool:
    return face.kind.family == debt.family == decks.DRAW_TWO.family


ZERO = Kind("0", 0, (fx.rotate,), number=0)
SWAP_CARD = Kind("una", 50, (fx.swap,), transparent=True)

EDITION = Edition(
    Rules(
        "darmstadt",
        coloured(1, ZERO)
        + coloured(2, *decks.numbers(range(1, 10)), decks.DRAW_TWO, decks.SKIP, decks.TURN_ROUND)
        + wild(4, decks.WILD, decks.wild_draw_card(4), SWAP_CARD),
        (COLOURS,),
        BeforeTheCard("uno"),
        turn_seconds=300,
        opening=Opening(dealer="last", card="inert"),
        drawing=Drawing(then="any", keeps_turn=frozenset({decks.DRAW_TWO.family})),
        stacking=(two_on_two,),
        throwing=Throwing("coloured", on_card_in_force=True),
        pairs=COLOURED_PAIRS,
        scoring=Scoring(last_card_acts=False, wild_finish_factor=2, minus=True),
    ),
    rank=20,
    official=("geber",),
)
