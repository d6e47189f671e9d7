"""Ways of calling the last card, and of catching those who do not."""

from abc import abstractmethod
from typing import Final

from attrs import frozen

from una.engine.events import Caught
from una.engine.game import Game
from una.engine.moves import Event, Refused, Wait
from una.engine.registry import TOPICS
from una.engine.state import Call

NONE: Final = "none"
OPEN: Final = "open"
CALLED: Final = "called"
FORGOTTEN: Final = "forgotten"
# Can call, but the timed window has not begun. Others see it as open.
EARLY: Final = "early"

PENALTY: Final = 2


class Calling:
    """The policy's named places. `word` is what is called."""

    word: str
    catchable = FORGOTTEN
    before_card = False
    timed = False

    @abstractmethod
    def hand_changed(self, game: Game, seat: int, *, laid: bool) -> None:
        """The hand has other cards, or another owner; `laid` if its owner played from it."""

    def acted(self, game: Game, seat: int, *, laid: bool) -> None:
        """`seat` is about to lay, throw in or draw."""

    def at_rest(self, game: Game) -> None:
        """A move has run its course."""

    def waits(self, game: Game) -> list[Wait]:
        return []

    def is_live(self, game: Game) -> bool:
        """A quick look at whether anyone could call or be caught."""
        for call in game.state.calls:
            if call.state != NONE:
                return True
        return self.before_card

    def may_call(self, game: Game, seat: int) -> bool:
        return game.state.calls[seat].state in (OPEN, EARLY)

    def caller_for(self, game: Game, seat: int) -> int | None:
        """The seat whose call `seat` can make now: its own, or a partner's."""
        if self.may_call(game, seat):
            return seat
        for member in game.team(seat):
            if member != seat and self.may_call(game, member):
                return member
        return None

    def call(self, game: Game, seat: int) -> None:
        caller = self.caller_for(game, seat)
        if caller is None:
            own = game.state.calls[seat]
            if own.caught_by is not None:
                raise Refused("quicker", own.caught_by)
            reasons = {CALLED: "already_called", FORGOTTEN: "call_too_late"}
            single = len(game.state.hands[seat]) == 1
            raise Refused(reasons.get(own.state, "call_needless" if single else "call_too_early"))
        game.state.calls[caller].state = CALLED
        game.emit(Event("called", seat, caller))

    def targets(self, game: Game, seat: int) -> list[int]:
        return [
            target
            for target, call in enumerate(game.state.calls)
            if call.state == self.catchable and target != seat and seat not in call.barred
        ]

    def catch(self, game: Game, seat: int, target: int | None) -> None:
        if target == seat:
            raise Refused("catch_self")
        if target is not None and target in self.targets(game, seat):
            game.emit(Caught("caught", seat, target))
            game.draw(target, PENALTY, "penalty")
            game.state.calls[target] = Call(caught_by=seat)
        elif target is not None and game.state.calls[target].caught_by is not None:
            raise Refused("quicker", game.state.calls[target].caught_by)
        else:
            self.catch_wrongly(game, seat, target)

    def catch_wrongly(self, game: Game, seat: int, target: int | None) -> None:
        if target is None:
            raise Refused("catch_nobody")
        reasons = {OPEN: "catch_in_time", CALLED: "catch_called"}
        single = len(game.state.hands[target]) == 1
        fallback = "catch_safe" if single else "catch_many"
        raise Refused(reasons.get(game.state.calls[target].state, fallback), target)


@frozen
class UntilNextMove(Calling):
    """Call after coming to one card, before someone else moves. A wrong catch costs."""

    word: str

    def hand_changed(self, game: Game, seat: int, *, laid: bool) -> None:
        game.state.calls[seat] = Call(OPEN if len(game.state.hands[seat]) == 1 else NONE)

    def acted(self, game: Game, seat: int, *, laid: bool) -> None:
        for other, call in enumerate(game.state.calls):
            if call.state == OPEN and other != seat:
                call.state = FORGOTTEN

    def catch_wrongly(self, game: Game, seat: int, target: int | None) -> None:
        if target is not None and game.state.calls[target].state == CALLED:
            game.emit(Event("caught_wrongly", seat, target))
            game.draw(seat, PENALTY, "penalty")
        else:
            Calling.catch_wrongly(self, game, seat, target)


@frozen
class InWindow(Calling):
    """Call and catch race each other in a short timed window."""

    word: str
    catchable = OPEN
    timed = True

    def hand_changed(self, game: Game, seat: int, *, laid: bool) -> None:
        calls = game.state.calls
        if len(game.state.hands[seat]) == 1:
            calls[seat] = Call(EARLY)
        elif calls[seat].state != NONE or calls[seat].caught_by is not None:
            calls[seat] = Call()

    def at_rest(self, game: Game) -> None:
        state = game.state
        if state.question is not None and TOPICS[state.question.topic].delays_call_windows:
            return
        for seat, call in enumerate(state.calls):
            if call.state == EARLY:
                state.windows += 1
                state.calls[seat] = Call(
                    OPEN, state.windows, [s for s in state.misfired if s != seat]
                )
                state.misfired = [seat] if seat in state.misfired else []
                game.emit(Event("window", seat))

    def waits(self, game: Game) -> list[Wait]:
        calls = enumerate(game.state.calls)
        return [Wait("call", call.window, (seat,)) for seat, call in calls if call.state == OPEN]

    def catch_wrongly(self, game: Game, seat: int, target: int | None) -> None:
        state = game.state
        if target is not None and state.calls[target].state == OPEN:
            raise Refused("catch_used_up")
        if seat not in state.misfired:
            state.misfired.append(seat)
        called = target is not None and state.calls[target].state == CALLED
        game.emit(Event("misfired", seat, target if called else None))
