"""Asking one seat or several, and settling the question once enough have answered."""

from collections.abc import Iterable

from una.engine.events import Answered
from una.engine.game import Game
from una.engine.refusals import Refused, Why
from una.engine.state import Question
from una.engine.topics import Topic


def ask(
    game: Game,
    topic: Topic,
    seat: int,
    asked: Iterable[int] | None = None,
    *,
    amount: int = 0,
    notes: Iterable[str] = (),
) -> None:
    """Open a question raised by `seat`, which is also who is asked unless `asked` says so."""
    state = game.state
    waiting = [seat] if asked is None else list(asked)
    answers = [""] * len(state.hands)
    state.question = Question(topic.name, seat, waiting, answers, amount, list(notes))
    state.serial += 1


def options(game: Game, seat: int) -> list[str]:
    question = game.state.question
    if question is None or seat not in question.waiting:
        return []
    return game.topic(question).options(game, seat, question)


def answer(game: Game, seat: int, word: str) -> None:
    question = game.state.question
    if question is None:
        raise Refused(Why.NO_QUESTION)
    if seat not in question.waiting:
        raise Refused(Why.ANSWERED if question.answers[seat] else Why.NOT_ASKED)
    if word not in options(game, seat):
        raise Refused(Why.BAD_ANSWER)
    if len(question.waiting) > 1 or any(question.answers):
        game.emit(Answered(seat, question.topic))
    _record(question, seat, word)


def answer_by_default(game: Game, question: Question, seat: int) -> None:
    valid = options(game, seat)
    _record(question, seat, game.topic(question).default(game, valid) if valid else "")


def _record(question: Question, seat: int, word: str) -> None:
    question.waiting.remove(seat)
    question.answers[seat] = word


def settle(game: Game, question: Question) -> bool:
    """Resolve the question if it is ready, first excusing those who cannot answer."""
    topic = game.topic(question)
    for seat in list(question.waiting):
        if game.is_in(seat):
            if not topic.options(game, seat, question):
                _record(question, seat, "")
        elif topic.on_leaving == "lapse":
            _record(question, seat, "")
        else:
            answer_by_default(game, question, seat)
    if len(question.waiting) > (1 if topic.race else 0):
        return False
    game.state.question = None
    game.state.serial += 1
    topic.resolve(game, question)
    return True
