"""What one seat, or an onlooker, can see of a round."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from una.engine import questions
from una.engine.calling import EARLY, OPEN
from una.engine.cards import Face
from una.engine.game import Game
from una.engine.rules import Rules
from una.engine.state import Question


class DebtView(NamedTuple):
    amount: int
    source: int
    until_colour: bool


class QuestionView(NamedTuple):
    topic: str
    about: str
    seat: int
    waiting: tuple[int, ...]
    # This seat's valid answers.
    options: tuple[str, ...]
    amount: int
    # How many of several choices are made already.
    chosen: int
    race: bool


class View(NamedTuple):
    rules: Rules
    seat: int | None
    hand: tuple[str, ...]
    # Per seat; None for a seat that is out.
    counts: tuple[int | None, ...]
    calls: tuple[str, ...]
    turn: int
    direction: int
    side: int
    top: Face
    in_force: Face
    colour: str | None
    debt: DebtView | None
    question: QuestionView | None
    # The card this seat has just drawn.
    drawn: str | None
    extras: dict[str, Any]
    # Per seat, the faces of a hand that lies open; None for one that does not.
    open_hands: tuple[tuple[str, ...] | None, ...]

    def face(self, card: str) -> Face:
        return self.rules.sides[self.side][card]

    @property
    def colours(self) -> tuple[str, ...]:
        return self.rules.colours[self.side]

    @property
    def seats_in(self) -> list[int]:
        return [seat for seat, count in enumerate(self.counts) if count is not None]


def _question_view(game: Game, question: Question, seat: int | None) -> QuestionView:
    topic = game.topic(question)
    return QuestionView(
        question.topic,
        topic.about,
        question.seat,
        tuple(question.waiting),
        () if seat is None else tuple(questions.options(game, seat)),
        question.amount,
        len(question.notes),
        topic.race,
    )


def open_hands(
    rules: Rules, side: int, hands: Sequence[Sequence[str]]
) -> tuple[tuple[str, ...] | None, ...]:
    faces, most = rules.sides[side], rules.open_hands
    return tuple([tuple(faces[c].name for c in h) if 0 < len(h) <= most else None for h in hands])


def view(game: Game, seat: int | None) -> View:
    state = game.state
    debt, question = state.debt, state.question
    counts = tuple(
        [
            len(hand) if booked is None else None
            for hand, booked in zip(state.hands, state.forfeits, strict=True)
        ]
    )
    calls = tuple([OPEN if call.state == EARLY else call.state for call in state.calls])
    extras: dict[str, Any] = {}
    for mechanic in game.rules.mechanics:
        extras |= mechanic.public(state)
    return View(
        game.rules,
        seat,
        () if seat is None else tuple(state.hands[seat]),
        counts,
        calls,
        state.turn,
        state.direction,
        state.side,
        game.faces[state.discards[-1]],
        game.faces[state.in_force],
        state.colour,
        DebtView(debt.amount, debt.source, debt.until_colour) if debt else None,
        None if question is None else _question_view(game, question, seat),
        state.drawn if seat == state.turn else None,
        extras,
        open_hands(game.rules, state.side, state.hands),
    )
