"""The bot that plays at random, which the others build on."""

from collections.abc import Sequence
from random import Random

from una.engine import Event, Move, View
from una.engine.moves import ANSWER, CALL, CATCH, CHALLENGE, LAY, THROW

# Whatever play is waiting for, as opposed to a call, catch or throw that nobody waits for.
DECIDE = "decide"


def urges(moves: Sequence[Move]) -> dict[str, list[Move]]:
    """Legal moves grouped by what kind of reaction they are."""
    grouped: dict[str, list[Move]] = {}
    for move in moves:
        urge = move.verb if move.verb in (CALL, CATCH, THROW) else DECIDE
        grouped.setdefault(urge, []).append(move)
    return grouped


class Bot:
    # How often it misses its own call, misses someone's silence, and slaps a feigned 9.
    forgets = 0.0
    overlooks = 0.0
    falls_for_feints = 0.0

    def __init__(self, seat: int, rng: Random) -> None:
        self.seat, self.rng = seat, rng
        self.impulse: Move | None = None

    def observe(self, view: View, events: Sequence[Event]) -> None:
        """`view` is the one after the events."""
        for event in events:
            if event.kind == "laid":
                self.impulse = None
            elif event.kind == "feint" and event.word and self.is_fooled():
                self.impulse = Move("slap")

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
            team = view.rules.team(self.seat, len(view.counts))
            rivals = [move for move in moves if move.target not in team]
            return rivals[0] if rivals and self.rng.random() >= self.overlooks else None
        # A call that comes before the card is made together with it.
        is_due = not view.rules.calling.before_card
        return moves[0] if is_due and self.rng.random() >= self.forgets else None

    def _with_call(self, view: View, move: Move) -> Move:
        leaves_one = move.card and len(view.hand) - move.twice == 2
        if leaves_one and view.rules.calling.before_card and self.rng.random() >= self.forgets:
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
