"""What a round waits for, and what happens when the time for it runs out."""

from una.engine import laying, questions, turns
from una.engine.applying import come_to_rest
from una.engine.calling import OPEN
from una.engine.events import Event, TimedOut, WindowClosed
from una.engine.game import Game
from una.engine.legal import legal_moves
from una.engine.moves import Wait
from una.engine.refusals import Refused, Why
from una.engine.state import Call


def awaited(game: Game) -> list[Wait]:
    """First the decision that play is waiting for, then windows and mechanics' timers."""
    state, throwing = game.state, game.rules.throwing
    if state.result is not None:
        return []
    question = state.question
    if question is None:
        waits = [Wait("turn", state.serial, (state.turn,))]
        if throwing is not None and throwing.timed and state.throwable is not None:
            waits.append(Wait("throw_in", state.plays, ()))
    else:
        topic = game.topic(question)
        waits = [Wait(topic.timer, state.serial, tuple(question.waiting), race=topic.race)]
    waits += game.rules.calling.waits(game)
    return waits + [wait for mechanic in game.rules.mechanics for wait in mechanic.waits(state)]


def expire(game: Game, timer: str, serial: int) -> list[Event]:
    """A wait has run out of time. One that is no longer open is refused."""
    state = game.state
    wait = next((w for w in awaited(game) if (w.timer, w.serial) == (timer, serial)), None)
    if wait is None:
        raise Refused(Why.NO_SUCH_WAIT)
    game.begin_move()
    if owner := next((m for m in game.rules.mechanics if wait in m.waits(state)), None):
        owner.expired(game, wait)
    elif timer == "throw_in":
        state.throwable = None
    elif timer == "call":
        _close_window(game, serial)
    else:
        _time_out(game, wait)
    return come_to_rest(game)


def _close_window(game: Game, window: int) -> None:
    calls = game.state.calls
    seat = next(seat for seat, call in enumerate(calls) if call.window == window)
    if calls[seat].state == OPEN:
        calls[seat] = Call()
        game.emit(WindowClosed(seat))
    else:
        calls[seat].window = 0


def _time_out(game: Game, wait: Wait) -> None:
    state, question = game.state, game.state.question
    for seat in filter(game.is_in, wait.seats) if wait.timer == "turn" else ():
        game.emit(TimedOut(seat))
    if question is None:
        _take_turn_by_default(game, state.turn)
    else:
        for seat in filter(game.is_in, list(question.waiting)):
            questions.answer_by_default(game, question, seat)
    _run_by_default(game, wait.seats)


def _run_by_default(game: Game, absent: tuple[int, ...]) -> None:
    """Whatever else the same card asks of a single absent player gets its default too."""
    turns.run(game)
    while (question := game.state.question) and question.waiting == [question.seat] == [*absent]:
        questions.answer_by_default(game, question, question.seat)
        turns.run(game)


def _take_turn_by_default(game: Game, seat: int) -> None:
    state = game.state
    while state.drawn is None and turns.against_drawing(game) is not None:
        laying.lay(game, seat, legal_moves(game, seat)[0])
        if state.turn_over:
            return
        # The turn takes several cards.
        _run_by_default(game, (seat,))
        if state.result is not None or not laying.has_turn(game, seat):
            return
    if state.drawn is None:
        turns.draw(game, seat)
    state.turn_over = True


def is_race(game: Game) -> bool:
    """Whether a question is open that everyone must answer at once, without being prompted."""
    question = game.state.question
    return question is not None and game.topic(question).race
