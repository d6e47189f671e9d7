"""No Mercy: 168 cards, debts that stack by value, and elimination at 25 cards."""

from attrs import evolve

from una.engine import Event, Game, Kind, Rules
from una.engine import effects as fx
from una.engine.questions import ask
from una.engine.registry import Topic, effect
from una.engine.rules import Drawing, Opening, Scoring
from una.engine.state import Question, Step
from una.rulesets import parts
from una.rulesets.parts import COLOURS, RuleSet, coloured, wild


@effect("discard_colour")
def discard_colour(game: Game, step: Step) -> None:
    state = game.state
    hand = state.hands[step.seat]
    discarded = [card for card in hand if game.faces[card].colour == state.colour]
    if discarded:
        hand[:] = [card for card in hand if card not in discarded]
        state.discards[-1:-1] = discarded
        game.emit(Event("discarded", step.seat, cards=game.shown(discarded)))
        game.shed(step.seat)


@effect("backfire", final=True)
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


@effect("roulette", final=True)
def roulette(game: Game, step: Step) -> None:
    victim = game.after(step.seat)
    ask(game, ROULETTE, step.seat, [victim], notes=[str(victim)])


REVERSE_FOUR = evolve(
    parts.wild_draw_card(4),
    name="richtungswechsel +4",
    effects=(fx.turn_round, fx.owe.of(4), backfire, fx.wish),
)
NUMBERS = [
    evolve(kind, effects={0: (fx.rotate,), 7: (fx.swap,)}.get(value, ()))
    for value, kind in enumerate(parts.numbers(range(10)))
]

NO_MERCY = RuleSet(
    Rules(
        "nomercy",
        coloured(2, *NUMBERS)
        + coloured(3, parts.DRAW_TWO, parts.SKIP, parts.REVERSE)
        + coloured(3, Kind("abwerfen", 20, (discard_colour,)))
        + coloured(2, parts.draw_card(4), evolve(parts.SKIP_ALL, points=20))
        + wild(8, REVERSE_FOUR, Kind("farbroulette", 50, (roulette,)))
        + wild(4, parts.wild_draw_card(6), parts.wild_draw_card(10)),
        (COLOURS,),
        parts.CALL_WINDOW,
        seats=range(2, 7),
        opening=Opening(card="number"),
        drawing=Drawing(until_fit=True, forced_lay=True, hand_limit=25),
        stacking=(parts.at_least_as_high,),
        scoring=Scoring(forfeit=250),
    ),
    match_target=1000,
)
