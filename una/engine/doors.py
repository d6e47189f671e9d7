"""Applying a move, listing legal moves, and saying what is awaited."""

from una.engine import debts, laying, questions, turns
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
    Event,
    Move,
    Refused,
    Wait,
)
from una.engine.registry import TOPICS
from una.engine.state import Call

TIMEOUTS_ALLOWED = 3

_DRAW, _PASS, _CALL, _CHALLENGE = Move(DRAW), Move(PASS), Move(CALL), Move(CHALLENGE)


def apply(game: Game, seat: int, move: Move) -> list[Event]:
    """Make a move and return its events, or raise `Refused` having changed nothing."""
    state, calling = game.state, game.rules.calling
    if state.result is not None or state.forfeits[seat] is not None:
        raise Refused("not_playing")
    game.begin_move()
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
    state.timeouts[seat] = 0
    turns.run(game)
    if move.riders:
        _answer_riders(game, seat, list(move.riders))
    if move.call and state.result is None and calling.may_call(game, seat):
        calling.call(game, seat)
    return _come_to_rest(game)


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
        raise Refused("no_such_move")


def _answer_riders(game: Game, seat: int, riders: list[str]) -> None:
    while word := next((word for word in riders if word in questions.options(game, seat)), None):
        riders.remove(word)
        questions.answer(game, seat, word)
        turns.run(game)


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
    if (
        question
        and seat in question.waiting
        and TOPICS[question.topic].on_leaving == "default_first"
    ):
        questions.answer_by_default(game, question, seat)
        questions.settle(game, question)
    game.remove(seat, cause)


def legal_moves(game: Game, seat: int) -> list[Move]:
    """Every move worth making now, judged only by what this seat can see."""
    state, rules = game.state, game.rules
    if state.result is not None or state.forfeits[seat] is not None:
        return []
    hand = state.hands[seat]
    moves: list[Move] = []
    on_turn = state.turn == seat and state.question is None
    if on_turn:
        lays = rules.lays
        for card in laying.playable(game, seat):
            moves.append(lays[card])
            if rules.pairs is not None and laying.may_pair(game, seat, card):
                moves.append(Move(LAY, card, twice=True))
        if rules.alternative_matching is not None:
            moves += _alternative_lays(game, seat)
    elif state.question is not None:
        moves += [Move(ANSWER, word=word) for word in questions.options(game, seat)]
    thrown = state.throwable
    if (
        thrown is not None
        and thrown in hand
        and Move(LAY, thrown) not in moves
        and laying.against_throw(game, seat, thrown) is None
    ):
        moves.append(Move(THROW, thrown))
        if laying.may_pair(game, seat, thrown):
            moves.append(Move(THROW, thrown, twice=True))
    if on_turn:
        if turns.against_drawing(game) is None:
            moves.append(_DRAW)
        if state.drawn is not None:
            moves.append(_PASS)
        if state.debt is not None and state.debt.dare is not None:
            moves.append(_CHALLENGE)
    if rules.calling.is_live(game):
        if rules.calling.caller_for(game, seat) is not None:
            moves.append(_CALL)
        moves += [Move(CATCH, target=target) for target in rules.calling.targets(game, seat)]
    return moves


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
        waits = [Wait(TOPICS[question.topic].timer, state.serial, tuple(question.waiting))]
    return waits + game.rules.calling.waits(game)


def expire(game: Game, timer: str, serial: int) -> list[Event]:
    """A wait has run out of time. One that is no longer open is refused."""
    state = game.state
    wait = next((w for w in awaited(game) if (w.timer, w.serial) == (timer, serial)), None)
    if wait is None:
        raise Refused("no_such_wait")
    game.begin_move()
    if timer == "throw_in":
        state.throwable = None
    elif timer == "call":
        state.calls[wait.seats[0]] = Call()
        game.emit(Event("window_closed", wait.seats[0]))
    else:
        _time_out(game, wait)
    return _come_to_rest(game)


def _time_out(game: Game, wait: Wait) -> None:
    state, question = game.state, game.state.question
    for seat in wait.seats:
        if wait.timer == "turn" and game.is_in(seat) and state.question is question:
            state.timeouts[seat] += 1
            game.emit(Event("timed_out", seat, amount=state.timeouts[seat]))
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
    if game.rules.twist.must_lay(game):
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
    return game.state.result is None and awaited(game)[0].race
