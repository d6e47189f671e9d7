"""No Mercy: 168 cards, debts that stack by value, and elimination at 25 cards."""

from attrs import evolve, frozen

from una.engine import (
    Edition,
    Event,
    Game,
    Kind,
    Question,
    Rules,
    Step,
    Topic,
    Trait,
    decks,
    effect,
)
from una.engine import effects as fx
from una.engine.calling import CALL_WINDOW
from una.engine.decks import COLOURS, coloured, wild
from una.engine.policies import at_least_as_high
from una.engine.questions import ask
from una.engine.rules import Drawing, Opening, Scoring


@frozen
class Discarded(Event):
    kind = "discarded"
    seat: int
    cards: tuple[str, ...]

    def discarded(self) -> tuple[str, ...]:
        return self.cards


@effect(Trait.SHEDS_ITS_COLOUR)
def discard_colour(game: Game, step: Step) -> None:
    state = game.state
    hand = state.hands[step.seat]
    discarded = [card for card in hand if game.faces[card].colour == state.colour]
    if discarded:
        hand[:] = [card for card in hand if card not in discarded]
        state.discards[-1:-1] = discarded
        game.emit(Discarded(step.seat, game.shown(discarded)))
        game.shed(step.seat)


@effect(final=True)
def backfire(game: Game, step: Step) -> None:
    """Between two players, the debt comes round to the one who raised it."""
    if len(game.seats_in()) == 2:
        game.state.next_turn = step.seat


def _spin(game: Game, question: Question) -> None:
    fx.set_colour(game, question)
    victim, colour = int(question.notes[0]), question.answer
    game.state.turn = victim
    game.draw(victim, 0, "debt", lambda card: game.faces[card].colour == colour)


ROULETTE = Topic("roulette", "colour", fx.colour_options, _spin, fx.previous_colour, "default")


@effect(Trait.HURTS, Trait.TAKES_A_TURN, final=True, asks=(ROULETTE,))
def roulette(game: Game, step: Step) -> None:
    victim = game.after(step.seat)
    ask(game, ROULETTE, step.seat, [victim], notes=[str(victim)])


REVERSE_FOUR = evolve(
    decks.wild_draw_card(4),
    name="richtungswechsel +4",
    effects=(fx.turn_round, fx.owe.of(4), backfire, fx.wish),
)

EDITION = Edition(
    Rules(
        "nomercy",
        coloured(2, *decks.numbers(range(10)))
        + coloured(3, decks.DRAW_TWO, decks.SKIP, decks.REVERSE)
        + coloured(3, Kind("abwerfen", 20, (discard_colour,)))
        + coloured(2, decks.draw_card(4), evolve(decks.SKIP_ALL, points=20))
        + wild(8, REVERSE_FOUR, Kind("farbroulette", 50, (roulette,)))
        + wild(4, decks.wild_draw_card(6), decks.wild_draw_card(10)),
        (COLOURS,),
        CALL_WINDOW,
        seats=range(2, 7),
        opening=Opening(card="number"),
        drawing=Drawing(until_fit=True, forced_lay=True, hand_limit=25),
        stacking=(at_least_as_high,),
        scoring=Scoring(forfeit=250, usual_target=1000),
    ),
    rank=60,
    includes=("siebennull",),
)
