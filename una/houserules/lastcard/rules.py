"""Not every card may be the last."""

from collections.abc import Callable

from attrs import evolve

from una.engine import Face, HouseRule
from una.engine.variants import NUMBERED

_MAY_BE_LAST: dict[str, Callable[[Face], bool]] = {
    "zahl": lambda face: face.kind.number is not None,
    "bunt": lambda face: face.colour is not None,
}

LAST_CARD = HouseRule(
    "schluss",
    106,
    lambda rules, value: evolve(rules, last_card=_MAY_BE_LAST[value]),
    needs=(NUMBERED,),
    values=tuple(_MAY_BE_LAST),
)
