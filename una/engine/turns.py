"""Drawing, passing, running the queue, passing the turn and ending the round."""

from una.engine import debts, laying, questions
from una.engine.events import Ended, Passed, Skipped
from una.engine.game import Game
from una.engine.moves import LAY, Move
from una.engine.refusals import Reason, Refused, Why
from una.engine.state import Race, Result


def against_drawing(game: Game) -> Reason | None:
    if game.state.drawn is not None:
        return Why.ALREADY_DRAWN
    for mechanic in game.rules.mechanics:
        if reason := mechanic.against_drawing(game):
            return reason
    return None


def draw(game: Game, seat: int) -> None:
    state, rules = game.state, game.rules
    laying.require_turn(game, seat)
    if reason := against_drawing(game):
        raise Refused(reason)
    rules.calling.acted(game, seat, laid=False)
    state.serial += 1
    state.race = None
    if rules.throwing is not None and rules.throwing.ends_on_draw:
        state.race = Race(seat, state.throwable, None)
        state.throwable = None
    if state.debt is not None:
        debts.pay(game, state.debt)
    elif penalty := sum(mechanic.give_up_turn(game) for mechanic in rules.mechanics):
        game.draw(seat, penalty, "penalty")
        state.turn_over = True
    else:
        _draw_by_choice(game, seat)


def _draw_by_choice(game: Game, seat: int) -> None:
    state, drawing = game.state, game.rules.drawing

    def fits(card: str) -> bool:
        return laying.against_card(game, seat, card) is None

    drawn = game.draw(seat, 0, "", fits) if drawing.until_fit else game.draw(seat, 1, "")
    if not drawn:
        state.stalls += 1
        if state.stalls >= len(game.holders()):
            abort(game, "stalled")
    if not drawn or drawing.then == "nothing" or not game.is_in(seat):
        state.turn_over = True
    elif not drawing.forced_lay:
        # Even a card that does not fit waits for `pass`, or the others would know.
        state.drawn = drawn[-1]
    elif fits(drawn[-1]):
        laying.play(game, seat, Move(LAY, drawn[-1]), thrown=False)
        if game.rules.calling.before_card:
            # There was no moment in which to call before this card.
            game.rules.calling.hand_changed(game, seat, laid=False)
    else:
        state.turn_over = True


def pass_turn(game: Game, seat: int) -> None:
    if not game.rules.drawing.has_passing:
        raise Refused(Why.NO_PASSING)
    laying.require_turn(game, seat)
    for mechanic in game.rules.mechanics:
        if reason := mechanic.against_passing(game):
            raise Refused(reason)
    if game.state.drawn is None:
        raise Refused(Why.DRAW_FIRST)
    game.emit(Passed(seat))
    game.state.turn_over = True


def run(game: Game) -> None:
    """Carry on until someone has to decide something, or the round is over."""
    state, rules = game.state, game.rules
    while state.result is None:
        if state.question is not None:
            if not questions.settle(game, state.question):
                return
        elif state.queue:
            step = state.queue.pop(0)
            effect = rules.effects[step.effect]
            if not state.finishers or (effect.final and rules.scoring.last_card_acts):
                effect.run(game, step)
        elif state.finishers:
            _finish(game)
        elif rules.mechanics and any(mechanic.interject(game) for mechanic in rules.mechanics):
            continue
        elif state.turn_over:
            _advance(game)
        elif state.debt is not None and not debts.answerable(game, state.debt):
            debts.pay(game, state.debt)
        else:
            return


def _advance(game: Game) -> None:
    state = game.state
    seat = state.turn
    _count_turn(game, seat)
    if state.next_turn is not None and game.is_in(state.next_turn):
        seat = state.next_turn
    else:
        if state.next_turn is not None:
            state.debt = None
        if state.skips:
            for _ in range(min(state.skips, len(game.seats_in()) - 1)):
                seat = game.after(seat)
                _count_turn(game, seat)
                game.emit(Skipped(seat))
        seat = game.after(seat)
    # A seat without cards gets no turn, but a debt still reaches it.
    while state.debt is None and not state.hands[seat]:
        seat = game.after(seat)
    state.turn = seat
    state.turn_over = False
    state.skips = 0
    state.next_turn = state.drawn = None
    state.serial += 1
    for mechanic in game.rules.mechanics:
        mechanic.turn_began(game)


def _count_turn(game: Game, seat: int) -> None:
    if game.state.turns:
        game.state.turns[seat] += 1


def _finish(game: Game) -> None:
    state, scoring = game.state, game.rules.scoring
    winners = state.finishers
    debt, state.debt = state.debt, None
    if debt is not None and scoring.last_card_acts:
        victim = game.after(state.turn) if state.next_turn is None else state.next_turn
        debts.collect(game, victim, debt, debt.amount)
    went_out_wild = not state.hands[winners[0]] and game.faces[state.discards[-1]].colour is None
    factor = scoring.wild_finish_factor if went_out_wild else 1
    points = [
        None if seat in winners else factor * (game.hand_value(seat) if booked is None else booked)
        for seat, booked in enumerate(state.forfeits)
    ]
    state.result = Result(list(winners), points, factor)
    game.emit(Ended())


def abort(game: Game, cause: str) -> None:
    """End the round unscored. Those who had left keep what was booked for them."""
    state = game.state
    state.question = state.debt = None
    state.queue.clear()
    state.result = Result([], list(state.forfeits))
    game.emit(Ended(cause))
