"""Applying a move, listing legal moves, and saying what is awaited."""

from copy import deepcopy
from dataclasses import fields

from una.engine import debts, laying, questions, turns
from una.engine.calling import OPEN
from una.engine.events import Event, TimedOut, WindowClosed
from una.engine.game import Game
from una.engine.moves import (
    AHEAD,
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
    Wait,
)
from una.engine.refusals import Refused, Why
from una.engine.state import Call, Round

TIMEOUTS_ALLOWED = 3

_DRAW, _PASS, _CALL, _CHALLENGE = Move(DRAW), Move(PASS), Move(CALL), Move(CHALLENGE)


def apply(game: Game, seat: int, move: Move) -> list[Event]:
    """Make a move and return its events, or raise `Refused` having changed nothing."""
    state = game.state
    if state.result is not None or state.forfeits[seat] is not None:
        raise Refused(Why.NOT_PLAYING)
    game.begin_move()
    if move.then:
        _lay_several(game, seat, move)
    else:
        _make(game, seat, move)
    if state.timeouts[seat] and (not game.events or game.events[0].is_move):
        state.timeouts[seat] = 0
    return _come_to_rest(game)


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
    if verb in (LAY, THROW):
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
        _leave(game, seat, move.word)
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


def _come_to_rest(game: Game) -> list[Event]:
    state, calling = game.state, game.rules.calling
    if calling.is_live(game) and not state.finishers and state.result is None:
        calling.at_rest(game)
    return game.events


def _leave(game: Game, seat: int, cause: str) -> None:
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


def legal_moves(game: Game, seat: int) -> list[Move]:
    """Every move worth making now, judged only by what this seat can see."""
    state, rules = game.state, game.rules
    if state.result is not None or state.forfeits[seat] is not None:
        return []
    moves: list[Move] = []
    on_turn = state.turn == seat and state.question is None
    if on_turn:
        lays = rules.lays
        for card in laying.playable(game, seat):
            moves.append(lays[card])
            if rules.pairs is not None and (most := laying.most_copies(game, seat, card)) > 1:
                moves += [Move(LAY, card, copies) for copies in range(2, most + 1)]
        if rules.alternative_matching is not None:
            moves += _alternative_lays(game, seat)
    elif state.question is not None:
        moves += [Move(ANSWER, word=word) for word in questions.options(game, seat)]
    if state.throwable is not None:
        moves += _throws(game, seat, state.throwable, moves)
    if on_turn:
        if turns.against_drawing(game) is None:
            moves.append(_DRAW)
        if state.drawn is not None:
            moves.append(_PASS)
        if state.debt is not None and state.debt.dare is not None:
            moves.append(_CHALLENGE)
    if rules.calling.is_live(game):
        if (caller := rules.calling.caller_for(game, seat)) is not None:
            is_ahead = rules.calling.ahead and len(state.hands[caller]) > 1
            moves.append(Move(CALL, word=AHEAD) if is_ahead else _CALL)
        moves += [Move(CATCH, target=target) for target in rules.calling.targets(game, seat)]
    return moves


def _throws(game: Game, seat: int, throwable: str, listed: list[Move]) -> list[Move]:
    hand = game.state.hands[seat]
    if len(game.rules.sides) > 1:
        cards = [card for card in dict.fromkeys(hand) if game.looks_like(card, throwable)]
    elif throwable in hand:
        cards = [throwable]
    else:
        return []
    return [
        Move(THROW, card, copies)
        for card in cards
        if game.rules.lays[card] not in listed and laying.against_throw(game, seat, card) is None
        for copies in range(1, laying.most_copies(game, seat, card) + 1)
    ]


def _alternative_lays(game: Game, seat: int) -> list[Move]:
    return [
        Move(LAY, card, alternative=True)
        for card in dict.fromkeys(game.state.hands[seat])
        if game.faces[card].kind.alternative is not None
        and laying.against_card(game, seat, card, alternative=True) is None
    ]


def awaited(game: Game) -> list[Wait]:
    """First the decision that play is waiting for, then the open windows."""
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
    return waits + game.rules.calling.waits(game)


def expire(game: Game, timer: str, serial: int) -> list[Event]:
    """A wait has run out of time. One that is no longer open is refused."""
    state = game.state
    wait = next((w for w in awaited(game) if (w.timer, w.serial) == (timer, serial)), None)
    if wait is None:
        raise Refused(Why.NO_SUCH_WAIT)
    game.begin_move()
    if timer == "throw_in":
        state.throwable = None
    elif timer == "call":
        _close_window(game, serial)
    else:
        _time_out(game, wait)
    return _come_to_rest(game)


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
    for seat in wait.seats:
        if wait.timer == "turn" and game.is_in(seat) and state.question is question:
            state.timeouts[seat] += 1
            game.emit(TimedOut(seat, state.timeouts[seat]))
            if state.timeouts[seat] >= TIMEOUTS_ALLOWED and seat not in state.finishers:
                _leave(game, seat, "timeout")
    if question is not None:
        if state.question is question:
            for seat in filter(game.is_in, list(question.waiting)):
                questions.answer_by_default(game, question, seat)
    elif game.is_in(state.turn):
        _take_turn_by_default(game, state.turn)
    turns.run(game)
    # Whatever else the same card asks of the absent player gets its default too.
    while (
        (question := state.question) is not None
        and len(wait.seats) == 1
        and question.waiting == [question.seat] == list(wait.seats)
    ):
        questions.answer_by_default(game, question, question.seat)
        turns.run(game)


def _take_turn_by_default(game: Game, seat: int) -> None:
    state = game.state
    if state.drawn is None and turns.against_drawing(game) is not None:
        laying.lay(game, seat, legal_moves(game, seat)[0])
        return
    if state.drawn is None:
        turns.draw(game, seat)
    state.turn_over = True


def abort(game: Game, cause: str) -> list[Event]:
    game.begin_move()
    turns.abort(game, cause)
    return game.events


def is_race(game: Game) -> bool:
    """Whether a question is open that everyone must answer at once, without being prompted."""
    question = game.state.question
    return question is not None and game.topic(question).race
