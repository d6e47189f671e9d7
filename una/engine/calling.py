"""Ways of calling the last card, and of catching those who do not."""

from typing import ClassVar, Final

from attrs import frozen

from una.engine import laying
from una.engine.events import Called, Caught, CaughtWrongly, Misfired, WindowOpened
from una.engine.game import Game
from una.engine.mechanics import Calling
from una.engine.moves import AHEAD, CALL, CATCH, Move, Wait
from una.engine.refusals import Refused, Why
from una.engine.state import Call

NONE: Final = "none"
OPEN: Final = "open"
CALLED: Final = "called"
FORGOTTEN: Final = "forgotten"
# Can call, but the timed window has not begun. Others see it as open.
EARLY: Final = "early"

# What a slip costs, such as a wrong catch. A forgotten call costs `Calling.penalty`.
PENALTY: Final = 2


@frozen
class CallOrBeCaught(Calling):
    """What all ways of calling share. They differ in when a call opens, and when it lapses."""

    catchable: ClassVar[str] = FORGOTTEN

    def acted(self, game: Game, seat: int, *, laid: bool) -> None:
        pass

    def at_rest(self, game: Game) -> None:
        pass

    def waits(self, game: Game) -> list[Wait]:
        return []

    def moves(self, game: Game, seat: int) -> list[Move]:
        moves = [Move(CATCH, target=target) for target in self.targets(game, seat)]
        if (caller := self.caller_for(game, seat)) is not None:
            is_ahead = self.ahead and len(game.state.hands[caller]) > 1
            moves.insert(0, Move(CALL, word=AHEAD if is_ahead else ""))
        return moves

    def is_covered(self, game: Game, seat: int, *, laid: bool) -> bool:
        """Whether a call made ahead covers the card that has just been laid."""
        state = game.state
        return laid and state.calls[seat].state == CALLED and len(state.hands[seat]) == 1

    def may_call(self, game: Game, seat: int) -> bool:
        call = game.state.calls[seat].state
        if self.ahead and call == NONE:
            return len(game.state.hands[seat]) == 2 and laying.has_turn(game, seat)
        return call in (OPEN, EARLY)

    def caller_for(self, game: Game, seat: int) -> int | None:
        if self.may_call(game, seat):
            return seat
        for member in game.team(seat):
            if game.state.calls[member].state in (OPEN, EARLY):
                return member
        return None

    def call(self, game: Game, seat: int) -> None:
        caller = self.caller_for(game, seat)
        if caller is None:
            own = game.state.calls[seat]
            if own.caught_by is not None:
                raise Refused(Why.QUICKER, own.caught_by)
            reasons = {CALLED: Why.ALREADY_CALLED, FORGOTTEN: Why.CALL_TOO_LATE}
            single = len(game.state.hands[seat]) == 1
            fallback = Why.CALL_NEEDLESS if single else Why.CALL_TOO_EARLY
            raise Refused(reasons.get(own.state, fallback))
        game.state.calls[caller].state = CALLED
        game.emit(Called(seat, caller))

    def targets(self, game: Game, seat: int) -> list[int]:
        return [
            target
            for target, call in enumerate(game.state.calls)
            if call.state == self.catchable
            and seat not in call.barred
            and target not in game.team(seat)
        ]

    def catch(self, game: Game, seat: int, target: int | None) -> None:
        calls = game.state.calls
        if target in game.team(seat):
            raise Refused(Why.CATCH_SELF if target == seat else Why.CATCH_PARTNER, target)
        if target is not None and target in self.targets(game, seat):
            window = calls[target].window
            game.emit(Caught(seat, target))
            game.draw(target, self.penalty, "penalty")
            calls[target] = Call(window=window, caught_by=seat)
        elif target is not None and calls[target].caught_by is not None:
            raise Refused(Why.QUICKER, calls[target].caught_by)
        else:
            self.catch_wrongly(game, seat, target)

    def catch_wrongly(self, game: Game, seat: int, target: int | None) -> None:
        if target is None:
            raise Refused(Why.CATCH_NOBODY)
        if len(game.state.hands[target]) != 1:
            raise Refused(Why.CATCH_MANY, target)
        reasons = {OPEN: Why.CATCH_IN_TIME, CALLED: Why.CATCH_CALLED}
        raise Refused(reasons.get(game.state.calls[target].state, Why.CATCH_SAFE), target)


@frozen
class UntilNextMove(CallOrBeCaught):
    """Call after coming to one card, before someone else moves. A wrong catch costs, once."""

    def hand_changed(self, game: Game, seat: int, *, laid: bool) -> None:
        if not self.is_covered(game, seat, laid=laid):
            game.state.calls[seat] = Call(OPEN if len(game.state.hands[seat]) == 1 else NONE)

    def acted(self, game: Game, seat: int, *, laid: bool) -> None:
        for other, call in enumerate(game.state.calls):
            if call.state == OPEN and other != seat:
                call.state = FORGOTTEN

    def catch_wrongly(self, game: Game, seat: int, target: int | None) -> None:
        if target is not None and len(game.state.hands[target]) == 1:
            call = game.state.calls[target]
            if call.state == CALLED and seat not in call.barred:
                call.barred.append(seat)
                game.emit(CaughtWrongly(seat, target))
                game.draw(seat, PENALTY, "penalty")
                return
        CallOrBeCaught.catch_wrongly(self, game, seat, target)


@frozen
class InWindow(CallOrBeCaught):
    """Call and catch race each other in a short timed window."""

    catchable = OPEN
    timed = True

    def hand_changed(self, game: Game, seat: int, *, laid: bool) -> None:
        calls = game.state.calls
        if len(game.state.hands[seat]) == 1:
            if not self.is_covered(game, seat, laid=laid):
                calls[seat] = Call(EARLY)
        elif calls[seat].state != NONE or calls[seat].caught_by is not None:
            calls[seat] = Call()

    def at_rest(self, game: Game) -> None:
        state = game.state
        if state.question is not None and game.topic(state.question).delays_call_windows:
            return
        for seat, call in enumerate(state.calls):
            if call.state == EARLY:
                # Whoever could not have caught in this window still has one to sit out.
                team = game.team(seat)
                state.windows += 1
                barred = [other for other in state.misfired if other not in team]
                state.calls[seat] = Call(OPEN, state.windows, barred)
                state.misfired = [other for other in state.misfired if other in team]
                game.emit(WindowOpened(seat))

    def waits(self, game: Game) -> list[Wait]:
        return [
            Wait("call", call.window, (seat,), silent=call.state != OPEN)
            for seat, call in enumerate(game.state.calls)
            if call.window
        ]

    def catch_wrongly(self, game: Game, seat: int, target: int | None) -> None:
        state = game.state
        for other, call in enumerate(state.calls):
            if call.window and target in (other, None) and other not in game.team(seat):
                if call.state == OPEN:
                    raise Refused(Why.CATCH_USED_UP)
                # A fair race was lost, which costs nothing.
                if call.caught_by is not None:
                    raise Refused(Why.QUICKER, call.caught_by)
                raise Refused(Why.CATCH_CALLED, other)
        if seat in state.misfired:
            raise Refused(Why.CATCH_AGAIN)
        state.misfired.append(seat)
        called = target is not None and state.calls[target].state == CALLED
        game.emit(Misfired(seat, target if called else None))


CALL_WINDOW = InWindow("uno")
