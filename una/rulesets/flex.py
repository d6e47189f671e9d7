"""Flex: 104 cards, many with a second use that spends the player's power card."""

from collections.abc import Iterable, Sequence
from typing import Any

from attrs import evolve

from una.engine import Card, Effect, Event, Face, Game, Kind, Round, Rules
from una.engine import effects as fx
from una.engine.registry import effect
from una.engine.rules import Bluffing, Opening, Play, Twist, holds_colour
from una.engine.state import Step
from una.rulesets import parts
from una.rulesets.parts import COLOURS, RuleSet, coloured, wild

MARKED = {"rot": (2, 4, 6, 8), "gruen": (2, 4, 6, 8), "gelb": (1, 3, 5, 7), "blau": (1, 3, 5, 7)}


def _turn_over(game: Game, seats: Iterable[int]) -> None:
    power = game.state.extras["power"]
    for seat in seats:
        power[seat] = not power[seat]


@effect("turn_own_power")
def turn_own_power(game: Game, step: Step) -> None:
    _turn_over(game, [step.seat])
    game.emit(Event("power", step.seat, amount=game.state.extras["power"][step.seat]))


@effect("turn_all_power")
def turn_all_power(game: Game, step: Step) -> None:
    _turn_over(game, game.seats_in())
    game.emit(Event("powers_turned", step.seat))


@effect("all_draw", final=True)
def all_draw(game: Game, step: Step) -> None:
    for seat in game.others(step.seat):
        game.draw(seat, step.amount, "debt")


class PowerCards(Twist):
    def setup(self, game: Game) -> None:
        game.state.extras["power"] = [True] * len(game.state.hands)

    def laid(self, game: Game, play: Play) -> None:
        if play.alternative:
            play.effects = (turn_own_power, *play.effects)

    def interject(self, game: Game) -> bool:
        if any(game.state.extras["power"][seat] for seat in game.seats_in()):
            return False
        self.setup(game)
        game.emit(Event("powers_renewed"))
        return True

    def public(self, state: Round) -> dict[str, Any]:
        return {"power": list(state.extras["power"])}


def against_flexing(game: Game, seat: int, card: str) -> str | None:
    if not game.state.extras["power"][seat]:
        return "no_power"
    if (second_colour := game.faces[card].second_colour) is not None:
        return None if second_colour == game.state.colour else "no_flex_match"
    return None if card in game.fitting() else "no_match"


def holds_colour_or_wild(rest: Sequence[Face], colour: str | None) -> bool:
    return holds_colour(rest, colour) or any(face.colour is None for face in rest)


def _flex(kind: Kind, *effects: Effect) -> Kind:
    return evolve(kind, alternative=effects, mark="flexkarte")


def _numbers(colour: str, value: int) -> tuple[Card, Card]:
    regular = parts.number(value)
    second_colour = COLOURS[(COLOURS.index(colour) + (value - 1) % 3 + 1) % 4]
    flexible = Face(colour, _flex(regular), second_colour)
    if value in MARKED[colour]:
        regular = evolve(regular, effects=(turn_own_power,), mark="wende", mark_in_name=False)
    return Card((Face(colour, regular),)), Card((flexible,))


DECK = (
    tuple(card for colour in COLOURS for value in range(1, 9) for card in _numbers(colour, value))
    + coloured(
        1,
        parts.DRAW_TWO,
        _flex(parts.DRAW_TWO, all_draw.of(1)),
        parts.SKIP,
        _flex(parts.SKIP, fx.again),
        parts.REVERSE,
        _flex(parts.REVERSE, fx.turn_round, fx.skip.of(1)),
    )
    + wild(
        4,
        Kind("gezielt +2", 50, (fx.wish,), alternative=(fx.aim.of(2), fx.wish)),
        Kind("alle +2", 50, (fx.wish,), alternative=(all_draw.of(2), fx.wish)),
        evolve(parts.WILD_FOUR, name="gezielt +4", alternative=(fx.aim.of(4), fx.wish)),
        Kind("alle wenden", 50, (turn_all_power, fx.wish)),
    )
)

FLEX = RuleSet(
    Rules(
        "flex",
        DECK,
        (COLOURS,),
        parts.CALL_WINDOW,
        seats=range(2, 9),
        opening=Opening(card="number"),
        alternative_matching=against_flexing,
        bluffing=Bluffing(holds_colour_or_wild),
        twist=PowerCards(),
    ),
    match_target=500,
    provisional=True,
)
