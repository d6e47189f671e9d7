"""Ways of stacking debts and of laying pairs that several rule sets share."""

from una.engine.cards import Effects, Face, Trait
from una.engine.rules import Pairs
from una.engine.state import Debt


def same_family(face: Face, debt: Debt, colour: str | None) -> bool:
    return face.kind.family == debt.family


def at_least_as_high(face: Face, debt: Debt, colour: str | None) -> bool:
    return face.kind.family.startswith("+") and face.kind.value >= debt.value


def _twice_over(face: Face, copies: int) -> Effects:
    effects = face.kind.effects
    return (*effects, *(effect for effect in effects if Trait.FEIGNABLE not in effect.traits))


COLOURED_PAIRS = Pairs(_twice_over, most=2, black_too=False)
