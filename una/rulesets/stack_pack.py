"""The Stack pack for Classic: 16 cards that add to a debt even with stacking off."""

from una.engine import Effect, Event, Face, Game, Kind, debts
from una.engine import effects as fx
from una.engine.registry import effect
from una.engine.state import Debt, Step
from una.rulesets.parts import coloured, pack, wild

FAMILY = "stack"


@effect("owe_turned", final=True)
def owe_turned(game: Game, step: Step) -> None:
    turned, found = game.turn_up(lambda face: face.kind.number is not None)
    amount = (found.kind.number or 0) if found else 0
    game.emit(Event("turned_up", step.seat, cards=game.shown(turned), amount=amount))
    game.bury(turned)
    debts.add(game, step.seat, amount)


def stack_card_answers(face: Face, debt: Debt, colour: str | None) -> bool:
    return face.kind.family == FAMILY and (debt.family == FAMILY or face.colour in (None, colour))


def _stack(amount: int, points: int, *then: Effect) -> Kind:
    effects = (fx.owe.of(amount), *then)
    return Kind(f"stack {amount}", points, effects, None, family=FAMILY, value=amount)


CARDS = coloured(1, _stack(1, 20), _stack(2, 20)) + wild(
    4, _stack(3, 50, fx.wish), Kind("stack zahl", 50, (owe_turned, fx.wish), None, family=FAMILY)
)

STACK_PACK = pack("stack", CARDS, stack_card_answers)
