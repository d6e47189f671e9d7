"""The Reverse pack for Classic: 16 cards that turn the direction, and No U."""

from attrs import evolve

from una.engine import Event, Face, Game, Kind
from una.engine import effects as fx
from una.engine.registry import effect
from una.engine.state import Debt, Step
from una.rulesets.parts import DRAW_TWO, REVERSE, SKIP, coloured, pack, wild

FAMILY = "bounce"


@effect("bounce", final=True)
def bounce(game: Game, step: Step) -> None:
    debt = game.state.debt
    if debt is not None:
        game.state.next_turn = debt.source
        game.emit(Event("bounced", step.seat, debt.source))
        debt.source, debt.bounced, debt.dare = step.seat, True, None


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
    Kind("no u", 50, (fx.turn_round, bounce, fx.wish), None, family=FAMILY),
)

REVERSE_PACK = pack("reverse", CARDS, bounces_once)
