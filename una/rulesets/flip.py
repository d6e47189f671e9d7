"""Flip: 112 cards with a light and a dark face."""

from typing import Any

from attrs import evolve

from una.engine import Card, Event, Face, Game, Kind, Round, Rules, debts
from una.engine import effects as fx
from una.engine.questions import ask
from una.engine.registry import effect
from una.engine.rules import Twist
from una.engine.state import Step
from una.rulesets import parts
from una.rulesets.parts import COLOURS, RuleSet

DARK_COLOURS = ("pink", "tuerkis", "orange", "lila")
SIDES = ("hell", "dunkel")


@effect("flip", final=True)
def flip(game: Game, step: Step) -> None:
    state = game.state
    state.discards.reverse()
    state.draw_pile.reverse()
    game.turn_to_side(1 - state.side)
    game.put_in_force(state.discards[-1])
    game.emit(
        Event("flipped", step.seat, cards=game.shown([state.in_force]), word=SIDES[state.side])
    )
    if state.colour is None:
        game.do_next(step.seat, fx.wish)


@effect("owe_until_colour", final=True)
def owe_until_colour(game: Game, step: Step) -> None:
    debts.add(game, step.seat, 0).until_colour = True
    # The wish decides the penalty, so even a last card asks for it.
    ask(game, fx.COLOUR, step.seat)


class TwoSides(Twist):
    def public(self, state: Round) -> dict[str, Any]:
        return {"side": SIDES[state.side]}


FLIP_CARD = Kind("flip", 20, (flip,), (flip,))
WILD = evolve(parts.WILD, points=40)
UNTIL_COLOUR = Kind("ziehen bis farbe", 60, (owe_until_colour, fx.dare), None)


def _side(colours: tuple[str, ...], draw: Kind, skip: Kind, wild_draw: Kind) -> list[Face]:
    kinds = [*parts.numbers(range(1, 10)), draw, parts.REVERSE, skip, FLIP_CARD]
    faces = [Face(colour, kind) for colour in colours for kind in kinds for _ in range(2)]
    return faces + [Face(None, WILD)] * 4 + [Face(None, wild_draw)] * 4


LIGHT = _side(COLOURS, parts.draw_card(1, 10), parts.SKIP, parts.wild_draw_card(2, dare=True))
DARK = _side(DARK_COLOURS, parts.draw_card(5), parts.SKIP_ALL, UNTIL_COLOUR)
# 43 and 112 share no factor, so every dark face is used once.
DECK = tuple(Card((face, DARK[(43 * index + 8) % 112])) for index, face in enumerate(LIGHT))

FLIP = RuleSet(
    Rules("flip", DECK, (COLOURS, DARK_COLOURS), parts.CALL_WINDOW, twist=TwoSides()),
    match_target=500,
    provisional=True,
)
