"""Several cards of one number go in one move."""

from attrs import evolve

from una.engine import Face, HouseRule
from una.engine.variants import NUMBERED, ONE_CARD_A_TURN


def _same_number(first: Face, other: Face) -> bool:
    return first.kind.number is not None and other.kind.number == first.kind.number


SAME_NUMBER = HouseRule(
    "gleiche",
    103,
    lambda rules, _: evolve(rules, together=_same_number),
    needs=(NUMBERED, ONE_CARD_A_TURN),
)
