"""A Reverse in the colour in force sends a debt back, and a Skip passes it on."""

from attrs import evolve, frozen

from una.engine import Event, Face, Game, HouseRule, Mechanic, Play, Rules, Step, effect
from una.engine import effects as fx
from una.engine.decks import REVERSE, SKIP
from una.engine.state import Debt
from una.engine.variants import COLOURED


@frozen
class PassedOn(Event):
    kind = "passed_on"
    seat: int
    victim: int


@effect(final=True)
def pass_on(game: Game, step: Step) -> None:
    if (debt := game.state.debt) is not None:
        debt.source, debt.dare = step.seat, None
        game.emit(PassedOn(step.seat, game.after(step.seat)))


# The debt decides who is next, so nobody else is skipped and nobody plays twice.
_AGAINST_A_DEBT = {REVERSE.name: (fx.turn_round, fx.bounce), SKIP.name: (pass_on,)}


def counters(face: Face, debt: Debt, colour: str | None) -> bool:
    return face.kind.name in _AGAINST_A_DEBT and face.colour == colour


class Countering(Mechanic):
    effects = (fx.turn_round, fx.bounce, pass_on)

    def laid(self, game: Game, play: Play) -> None:
        if game.state.debt is not None:
            play.effects = _AGAINST_A_DEBT.get(play.face.kind.name, play.effects)


def _add(rules: Rules, value: str) -> Rules:
    return evolve(rules, stacking=(*rules.stacking, counters)).with_mechanic(Countering())


COUNTER = HouseRule("kontern", 230, _add, needs=(COLOURED,))
