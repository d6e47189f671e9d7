"""Making a move, whole or not at all."""

from copy import deepcopy
from dataclasses import fields

from una.engine import debts, laying, questions, turns
from una.engine.events import Event
from una.engine.game import Game
from una.engine.moves import (
    ANSWER,
    CALL,
    CATCH,
    CHALLENGE,
    DRAW,
    LAY,
    LEAVE,
    PASS,
    THROW,
    Move,
)
from una.engine.refusals import Refused, Why
from una.engine.state import Round


def apply(game: Game, seat: int, move: Move) -> list[Event]:
    """Make a move and return its events, or raise `Refused` having changed nothing."""
    state = game.state
    if state.result is not None or state.forfeits[seat] is not None:
        raise Refused(Why.NOT_PLAYING)
    game.begin_move()
    if move.then and game.rules.together is None:
        _lay_several(game, seat, move)
    else:
        _make(game, seat, move)
    return come_to_rest(game)


def _make(game: Game, seat: int, move: Move) -> None:
    state, calling = game.state, game.rules.calling
    if move.call:
        # Where the call comes before the card, it counts only if the card is accepted.
        before = state.calls[seat].state
        if calling.may_call(game, seat):
            calling.call(game, seat)
        try:
            _dispatch(game, seat, move)
        except Refused:
            state.calls[seat].state = before
            raise
    else:
        _dispatch(game, seat, move)
    turns.run(game)
    if move.riders:
        _answer_riders(game, seat, list(move.riders))
    if move.call and state.result is None and calling.may_call(game, seat):
        calling.call(game, seat)


def cards_due(game: Game) -> int:
    """How many cards the player on turn has yet to lay, one after the other."""
    return max((mechanic.cards_due(game.state) for mechanic in game.rules.mechanics), default=1)


def _lay_several(game: Game, seat: int, move: Move) -> None:
    state = game.state
    laying.require_turn(game, seat)
    if sum(part.copies for part in (move, *move.then)) > cards_due(game):
        raise Refused(Why.TOO_MANY_CARDS)
    before = deepcopy(state)
    _make(game, seat, move)
    for part in move.then:
        try:
            _make(game, seat, part)
        except Refused:
            for field in fields(Round):
                setattr(state, field.name, getattr(before, field.name))
            raise Refused(Why.LINE_BROKEN, card=part.card) from None


def _dispatch(game: Game, seat: int, move: Move) -> None:
    verb = move.verb
    if move.then and game.rules.together is not None:
        laying.lay_together(game, seat, move)
    elif verb in (LAY, THROW):
        laying.lay(game, seat, move)
    elif verb == DRAW:
        turns.draw(game, seat)
    elif verb == PASS:
        turns.pass_turn(game, seat)
    elif verb == ANSWER:
        questions.answer(game, seat, move.word)
    elif verb == CALL:
        game.rules.calling.call(game, seat)
    elif verb == CATCH:
        game.rules.calling.catch(game, seat, move.target)
    elif verb == CHALLENGE:
        laying.require_turn(game, seat)
        debts.challenge(game, seat)
    elif verb == LEAVE:
        leave(game, seat, move.word)
    elif verb in game.rules.own_moves:
        game.rules.own_moves[verb](game, seat, move)
    else:
        raise Refused(Why.NO_SUCH_MOVE)


def _answer_riders(game: Game, seat: int, riders: list[str]) -> None:
    while word := next((word for word in riders if word in questions.options(game, seat)), None):
        riders.remove(word)
        questions.answer(game, seat, word)
        turns.run(game)
    state = game.state
    colours = [word for word in riders if word in game.rules.colours[state.side]]
    if colours and any(step.seat == seat for step in state.queue):
        state.early_wish = colours[0]


def come_to_rest(game: Game) -> list[Event]:
    if not game.state.finishers and game.state.result is None:
        game.rules.calling.at_rest(game)
    return game.events


def leave(game: Game, seat: int, cause: str) -> None:
    state = game.state
    if seat in state.finishers:
        # The round is won already; only its last questions are outstanding.
        while (question := state.question) is not None:
            for asked in list(question.waiting):
                questions.answer_by_default(game, question, asked)
            turns.run(game)
        return
    question = state.question
    if question is not None and game.topic(question).on_leaving == "default_first":
        for member in game.team(seat):
            if member in question.waiting:
                questions.answer_by_default(game, question, member)
                questions.settle(game, question)
    game.remove(seat, cause)


def abort(game: Game, cause: str) -> list[Event]:
    game.begin_move()
    turns.abort(game, cause)
    return game.events
