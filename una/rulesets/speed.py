"""Speed: Classic plus 16 cards that raise how many cards a turn must lay."""

from typing import Any

from attrs import evolve

from una.engine import Card, Event, Face, Game, Kind, Round
from una.engine import effects as fx
from una.engine.registry import effect
from una.engine.rules import Play, Twist
from una.engine.state import Step
from una.rulesets import classic, parts
from una.rulesets.parts import RuleSet, wild

MARKED = {"gelb": (1, 2, 3), "rot": (3, 4, 5), "blau": (5, 6, 7), "gruen": (7, 8, 9)}


@effect("faster")
def faster(game: Game, step: Step) -> None:
    game.state.extras["speed"] += step.amount
    game.emit(Event("speed", step.seat, amount=game.state.extras["speed"]))


class Quota(Twist):
    """`quota` is the speed this turn began with, `laid` the cards it has laid."""

    def setup(self, game: Game) -> None:
        game.state.extras.update(speed=1, quota=1, laid=0)

    def turn_began(self, game: Game) -> None:
        game.state.extras.update(quota=game.state.extras["speed"], laid=0)

    def laid(self, game: Game, play: Play) -> None:
        extras = game.state.extras
        extras["laid"] += 1
        if extras["laid"] < extras["quota"] and game.state.hands[play.seat]:
            play.ends_turn = False
            play.effects = tuple(e for e in play.effects if e.name in (faster.name, fx.wish.name))

    def give_up_turn(self, game: Game) -> int:
        extras = game.state.extras
        quota: int = extras["quota"]
        if quota == 1:
            return 0
        extras["speed"] = 1
        game.emit(Event("too_fast", game.state.turn, amount=quota))
        return quota

    def public(self, state: Round) -> dict[str, Any]:
        extras = state.extras
        return {"speed": extras["speed"], "to_lay": max(extras["quota"] - extras["laid"], 0)}


def _marked(value: int) -> Kind:
    return evolve(parts.number(value), effects=(faster.of(1),), opening=None, mark="speed")


CARDS = tuple(
    Card((Face(colour, _marked(value)),)) for colour, values in MARKED.items() for value in values
) + wild(4, Kind("speedjoker", 50, (faster.of(2), fx.wish), None))

SPEED = RuleSet(
    evolve(classic.RULES, name="speed", deck=classic.DECK + CARDS, twist=Quota()),
    match_target=500,
    provisional=True,
)
