"""Flex: 104 cards, many with a second use that spends the player's power card."""

from collections.abc import Iterable, Sequence
from enum import auto
from typing import Any

from attrs import evolve, frozen

from una.engine import (
    Card,
    Edition,
    Effect,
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
    Why,
    decks,
    effect,
)
from una.engine import effects as fx
from una.engine.calling import CALL_WINDOW
from una.engine.decks import COLOURS, coloured, wild
from una.engine.rules import Bluffing, Opening, holds_colour

MARKED = {"rot": (2, 4, 6, 8), "gruen": (2, 4, 6, 8), "gelb": (1, 3, 5, 7), "blau": (1, 3, 5, 7)}


class WhyNotFlex(Reason):
    NO_POWER = auto()
    NO_FLEX_MATCH = auto()


@frozen
class PowerTurned(Event):
    kind = "power"
    seat: int
    active: bool


@frozen
class PowersTurned(Event):
    kind = "powers_turned"
    seat: int


@frozen
class PowersRenewed(Event):
    kind = "powers_renewed"


def _turn_over(game: Game, seats: Iterable[int]) -> None:
    power = game.state.extras["power"]
    for seat in seats:
        power[seat] = not power[seat]


@effect()
def turn_own_power(game: Game, step: Step) -> None:
    _turn_over(game, [step.seat])
    game.emit(PowerTurned(step.seat, game.state.extras["power"][step.seat]))


@effect()
def turn_all_power(game: Game, step: Step) -> None:
    _turn_over(game, game.seats_in())
    game.emit(PowersTurned(step.seat))


class PowerCards(Mechanic):
    keys = ("power",)
    effects = (turn_own_power,)

    def setup(self, game: Game) -> None:
        game.state.extras["power"] = [True] * len(game.state.hands)

    def laid(self, game: Game, play: Play) -> None:
        if play.alternative:
            play.effects = (turn_own_power, *play.effects)

    def interject(self, game: Game) -> bool:
        if any(game.state.extras["power"][seat] for seat in game.seats_in()):
            return False
        self.setup(game)
        game.emit(PowersRenewed())
        return True

    def public(self, state: Round) -> dict[str, Any]:
        return {"power": list(state.extras["power"])}


def against_flexing(game: Game, seat: int, card: str) -> Reason | None:
    if not game.state.extras["power"][seat]:
        return WhyNotFlex.NO_POWER
    if (second_colour := game.faces[card].second_colour) is not None:
        return None if second_colour == game.state.colour else WhyNotFlex.NO_FLEX_MATCH
    return None if game.fits(card) else Why.NO_MATCH


def holds_colour_or_wild(rest: Sequence[Face], colour: str | None) -> bool:
    return holds_colour(rest, colour) or any(face.colour is None for face in rest)


def _flex(kind: Kind, *effects: Effect) -> Kind:
    return evolve(kind, alternative=effects, mark="flexkarte")


def _numbers(colour: str, value: int) -> tuple[Card, Card]:
    regular = decks.number(value)
    second_colour = COLOURS[(COLOURS.index(colour) + (value - 1) % 3 + 1) % 4]
    flexible = Face(colour, _flex(regular), second_colour)
    if value in MARKED[colour]:
        regular = evolve(regular, effects=(turn_own_power,), mark="wende", mark_in_name=False)
    return Card((Face(colour, regular),)), Card((flexible,))


DECK = (
    tuple(card for colour in COLOURS for value in range(1, 9) for card in _numbers(colour, value))
    + coloured(
        1,
        decks.DRAW_TWO,
        _flex(decks.DRAW_TWO, fx.all_draw.of(1)),
        decks.SKIP,
        _flex(decks.SKIP, fx.again),
        decks.REVERSE,
        _flex(decks.REVERSE, fx.turn_round, fx.skip.of(1)),
    )
    + wild(
        4,
        Kind("gezielt +2", 50, (fx.wish,), alternative=(fx.aim.of(2), fx.wish)),
        Kind("alle +2", 50, (fx.wish,), alternative=(fx.all_draw.of(2), fx.wish)),
        evolve(decks.WILD_FOUR, name="gezielt +4", alternative=(fx.aim.of(4), fx.wish)),
        Kind("alle wenden", 50, (turn_all_power, fx.wish)),
    )
)

EDITION = Edition(
    Rules(
        "flex",
        DECK,
        (COLOURS,),
        CALL_WINDOW,
        seats=range(2, 9),
        opening=Opening(card="number"),
        alternative_matching=against_flexing,
        bluffing=Bluffing(holds_colour_or_wild),
        mechanics=(PowerCards(),),
    ),
    rank=70,
)
