"""Speed: Classic plus 16 cards that raise how many cards a turn must lay."""

from enum import auto
from typing import Any

from attrs import evolve, frozen

from una.engine import (
    Card,
    Edition,
    Event,
    Face,
    Game,
    Kind,
    Mechanic,
    Play,
    Reason,
    Round,
    Rules,
    Step,
    Trait,
    decks,
    effect,
)
from una.engine import effects as fx
from una.engine.calling import CALL_WINDOW

MARKED = {"gelb": (1, 2, 3), "rot": (3, 4, 5), "blau": (5, 6, 7), "gruen": (7, 8, 9)}


class Why(Reason):
    KEEP_UP = auto()


@frozen
class SpedUp(Event):
    kind = "speed"
    seat: int
    speed: int


@frozen
class TooFast(Event):
    kind = "too_fast"
    seat: int
    quota: int


@effect(Trait.UNCONDITIONAL)
def faster(game: Game, step: Step) -> None:
    game.state.extras["speed"] += step.amount
    game.emit(SpedUp(step.seat, game.state.extras["speed"]))


class Quota(Mechanic):
    """`quota` is the speed this turn began with, `laid` the cards it has laid."""

    keys = ("speed", "quota", "laid")
    lengthens_turns = True

    def setup(self, game: Game) -> None:
        game.state.extras.update(speed=1, quota=1, laid=0)

    def turn_began(self, game: Game) -> None:
        game.state.extras.update(quota=game.state.extras["speed"], laid=0)

    def cards_due(self, state: Round) -> int:
        # Where debts stack, the one card that answers is the whole turn.
        due: int = state.extras["quota"] - state.extras["laid"]
        return max(due, 0) if state.debt is None else min(max(due, 0), 1)

    def laid(self, game: Game, play: Play) -> None:
        is_last = play.copies >= self.cards_due(game.state) or not game.state.hands[play.seat]
        game.state.extras["laid"] += play.copies
        if not is_last:
            play.ends_turn = False
            play.effects = tuple(e for e in play.effects if Trait.UNCONDITIONAL in e.traits)

    def against_passing(self, game: Game) -> Reason | None:
        return Why.KEEP_UP if game.state.extras["quota"] > 1 and game.state.debt is None else None

    def give_up_turn(self, game: Game) -> int:
        extras = game.state.extras
        quota: int = extras["quota"]
        if quota == 1:
            return 0
        extras["speed"] = 1
        game.emit(TooFast(game.state.turn, quota))
        return quota

    def public(self, state: Round) -> dict[str, Any]:
        extras = state.extras
        return {"speed": extras["speed"], "to_lay": max(extras["quota"] - extras["laid"], 0)}


def _marked(value: int) -> Kind:
    return evolve(decks.number(value), effects=(faster.of(1),), opening=None, mark="speed")


CARDS = tuple(
    Card((Face(colour, _marked(value)),)) for colour, values in MARKED.items() for value in values
) + decks.wild(4, Kind("speedjoker", 50, (faster.of(2), fx.wish), None))

EDITION = Edition(
    Rules("speed", decks.STANDARD + CARDS, (decks.COLOURS,), CALL_WINDOW, mechanics=(Quota(),)),
    rank=40,
)
