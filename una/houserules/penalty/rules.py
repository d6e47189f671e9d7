"""What a forgotten call costs. Where it costs nothing, nobody calls."""

from enum import auto

from attrs import evolve, frozen

from una.engine import Game, HouseRule, Move, Reason, Refused, Rules
from una.engine.calling import CallOrBeCaught


class Why(Reason):
    NOBODY_CALLS = auto()


@frozen
class Silence(CallOrBeCaught):
    def hand_changed(self, game: Game, seat: int, *, laid: bool) -> None:
        pass

    def may_call(self, game: Game, seat: int) -> bool:
        return False

    def moves(self, game: Game, seat: int) -> list[Move]:
        return []

    def call(self, game: Game, seat: int) -> None:
        raise Refused(Why.NOBODY_CALLS)

    def catch(self, game: Game, seat: int, target: int | None) -> None:
        raise Refused(Why.NOBODY_CALLS)


def _costing(rules: Rules, value: str) -> Rules:
    calling = rules.calling if int(value) else Silence(rules.calling.word)
    return evolve(rules, calling=evolve(calling, penalty=int(value)))


PENALTY = HouseRule(
    "strafe",
    115,
    _costing,
    excludes={"0": ("vorrufen",)},
    values=(),
    numbers=range(11),
    example=4,
    own_value=lambda rules: str(rules.calling.penalty),
)
