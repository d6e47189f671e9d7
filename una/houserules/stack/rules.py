"""The Stack pack: 16 cards that add to a debt even with stacking off."""

from attrs import evolve, frozen

from una.engine import Effect, Event, Face, Game, HouseRule, Kind, Rules, Step, Trait, debts, effect
from una.engine import effects as fx
from una.engine.decks import coloured, wild, with_cards
from una.engine.state import Debt
from una.engine.variants import NUMBERED

FAMILY = "stack"


@frozen
class TurnedUp(Event):
    kind = "turned_up"
    seat: int
    cards: tuple[str, ...]
    amount: int


@effect(Trait.HURTS, Trait.TAKES_A_TURN, Trait.ADDS_UP, final=True)
def owe_turned(game: Game, step: Step) -> None:
    turned, found = game.turn_up(lambda face: face.kind.number is not None)
    amount = (found.kind.number or 0) if found else 0
    game.emit(TurnedUp(step.seat, game.shown(turned), amount))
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


def _add(rules: Rules, value: str) -> Rules:
    return evolve(with_cards(rules, CARDS), stacking=(*rules.stacking, stack_card_answers))


PACK = HouseRule("stack", 210, _add, needs=(NUMBERED,))
