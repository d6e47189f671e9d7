"""The bot that plays at random, which the others build on."""

from collections.abc import Sequence
from random import Random

from una.engine import Event, Move, View
from una.engine.events import Laid
from una.engine.moves import AHEAD, ANSWER, CALL, CATCH, CHALLENGE, LAY, THROW

# Whatever play is waiting for, as opposed to a call, catch or throw that nobody waits for.
DECIDE = "decide"


def urges(moves: Sequence[Move]) -> dict[str, list[Move]]:
    """Legal moves grouped by what kind of reaction they are."""
    grouped: dict[str, list[Move]] = {}
    for move in moves:
        urge = move.verb if move.verb in (CALL, CATCH, THROW) else DECIDE
        # A call that may come ahead of the card is made together with it.
        if move.word != AHEAD:
            grouped.setdefault(urge, []).append(move)
    return grouped


class Bot:
    # How often it misses its own call, misses someone's silence, and falls for a feint.
    forgets = 0.0
    overlooks = 0.0
    falls_for_feints = 0.0

    # Whether `observe` is of any use where nobody feigns. Skipping it saves a sixth of a
    # simulated move.
    remembers = False

    def __init__(self, seat: int, rng: Random) -> None:
        self.seat, self.rng = seat, rng
        # A mistake that it is about to make, although no such move is listed.
        self.impulse: Move | None = None
        self._was_tempted = False

    def observe(self, view: View, events: Sequence[Event]) -> None:
        """`view` is the one after the events."""
        for event in events:
            if isinstance(event, Laid):
                self.impulse, self._was_tempted = None, False
            # Only the first feint on a card can work, or repeating one would pay without end.
            for mechanic in () if self._was_tempted else view.rules.mechanics:
                if mistake := mechanic.temptation(self.seat, event):
                    self._was_tempted = True
                    self.impulse = mistake if self.is_fooled() else None

    def take_impulse(self) -> Move | None:
        impulse, self.impulse = self.impulse, None
        return impulse

    def act(self, urge: str, view: View, moves: Sequence[Move]) -> Move | None:
        """One of the moves of this urge, or None to let the chance go by."""
        if urge == DECIDE:
            return self._with_call(view, self.decide(view, moves))
        if urge == THROW:
            return self._with_call(view, moves[0]) if self.wants_to_throw(view, moves[0]) else None
        if urge == CATCH:
            return moves[0] if self.rng.random() >= self.overlooks else None
        # A call that comes before the card is made together with it.
        is_due = not view.rules.calling.before_card
        return moves[0] if is_due and self.rng.random() >= self.forgets else None

    def _with_call(self, view: View, move: Move) -> Move:
        leaves_one = move.card and len(view.hand) - len(move.cards) == 1
        calling = view.rules.calling
        if (
            leaves_one
            and (calling.before_card or calling.ahead)
            and self.rng.random() >= self.forgets
        ):
            return move._replace(call=True)
        return move

    def is_fooled(self) -> bool:
        return self.rng.random() < self.falls_for_feints

    def wants_to_throw(self, view: View, move: Move) -> bool:
        return True

    def decide(self, view: View, moves: Sequence[Move]) -> Move:
        if choices := [move for move in moves if move.verb in (LAY, ANSWER)]:
            # Each card in the hand has the same chance, so a pair counts twice.
            copies = [view.hand.count(move.card) or 1 for move in choices]
            return self.rng.choices(choices, copies)[0]
        return next(move for move in moves if move.verb != CHALLENGE)
