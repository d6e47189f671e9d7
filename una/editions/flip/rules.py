"""Flip: 112 cards with a light and a dark face."""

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
    Round,
    Rules,
    Step,
    Trait,
    debts,
    decks,
    effect,
)
from una.engine import effects as fx
from una.engine.calling import CALL_WINDOW
from una.engine.decks import COLOURS
from una.engine.questions import ask

DARK_COLOURS = ("pink", "tuerkis", "orange", "lila")
SIDES = ("hell", "dunkel")


@frozen
class Flipped(Event):
    kind = "flipped"
    mixes_hands = True
    renews_discards = True
    seat: int
    cards: tuple[str, ...]
    side: str


@effect(final=True, queues=(fx.wish,))
def flip(game: Game, step: Step) -> None:
    state = game.state
    state.discards.reverse()
    state.draw_pile.reverse()
    game.turn_to_side(1 - state.side)
    game.put_in_force(state.discards[-1])
    state.throwable = state.race = None
    game.emit(Flipped(step.seat, game.shown([state.in_force]), SIDES[state.side]))
    if state.colour is None:
        game.do_next(step.seat, fx.wish)


@effect(Trait.HURTS, Trait.TAKES_A_TURN, final=True, asks=(fx.COLOUR,))
def owe_until_colour(game: Game, step: Step) -> None:
    debts.add(game, step.seat, 0).until_colour = True
    # The wish decides the penalty, so even a last card asks for it.
    ask(game, fx.COLOUR, step.seat)


class TwoSides(Mechanic):
    def public(self, state: Round) -> dict[str, Any]:
        return {"side": SIDES[state.side]}


FLIP_CARD = Kind("flip", 20, (flip,), (flip,))
WILD = evolve(decks.WILD, points=40)
UNTIL_COLOUR = Kind("ziehen bis farbe", 60, (owe_until_colour, fx.dare), None)


def _side(colours: tuple[str, ...], draw: Kind, skip: Kind, wild_draw: Kind) -> list[Face]:
    kinds = [*decks.numbers(range(1, 10)), draw, decks.REVERSE, skip, FLIP_CARD]
    faces = [Face(colour, kind) for colour in colours for kind in kinds for _ in range(2)]
    return faces + [Face(None, WILD)] * 4 + [Face(None, wild_draw)] * 4


LIGHT = _side(COLOURS, decks.draw_card(1, 10), decks.SKIP, decks.wild_draw_card(2, dare=True))
DARK = _side(DARK_COLOURS, decks.draw_card(5), decks.SKIP_ALL, UNTIL_COLOUR)
# 43 and 112 share no factor, so every dark face is used once.
DECK = tuple(Card((face, DARK[(43 * index + 8) % 112])) for index, face in enumerate(LIGHT))

EDITION = Edition(
    Rules("flip", DECK, (COLOURS, DARK_COLOURS), CALL_WINDOW, mechanics=(TwoSides(),)),
    rank=50,
)
