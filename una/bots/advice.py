"""What the strong bot would do, and the fact that speaks for it. It knows only what a seat sees."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from una.bots.base import DECIDE
from una.bots.strong import StrongBot, Weights
from una.engine import Event, Face, Move, Trait, View
from una.engine.events import Drew, Laid
from una.engine.moves import ANSWER, CATCH, CHALLENGE, DRAW, LAY, PASS

_FEW_CARDS = 2


class Ground(NamedTuple):
    """A reason by its key, with whichever particulars it has."""

    key: str
    seat: int = 0
    amount: int = 0
    colour: str | None = None
    face: Face | None = None
    # What `amount` is measured against.
    other: int = 0


class Adviser(StrongBot):
    # The estimate ignores that players save their black cards. Below this it is seldom right
    # against any but the random bot, for which the strong one's threshold is tuned.
    weights = Weights(challenge_above=0.75)

    def __init__(self, seat: int) -> None:
        # Advice is never left to chance.
        super().__init__(seat, Random(0))
        self._in_force: str | None = None
        # Per seat, how often they drew on a colour since they last laid it.
        self._drew_on: defaultdict[int, Counter[str | None]] = defaultdict(Counter)

    def observe(self, view: View, events: Sequence[Event]) -> None:
        super().observe(view, events)
        for event in events:
            match event:
                case Drew(seat, cause="") if self._in_force is not None:
                    self._drew_on[seat][self._in_force] += 1
                case Laid(seat, cards):
                    del self._drew_on[seat][view.rules.faces[cards[0]].colour]
            if event.mixes_hands:
                self._drew_on.clear()
        self._in_force = view.colour

    def counsel(self, view: View, grouped: dict[str, list[Move]]) -> tuple[Move, Ground] | None:
        """The most urgent move of all."""
        for urge in sorted(grouped, key=lambda urge: urge == DECIDE):
            if (move := self.act(urge, view, grouped[urge])) is None:
                continue
            if urge == DECIDE:
                return move, self._ground(view, move, grouped[urge])
            return move, Ground(urge, move.target or 0 if urge == CATCH else self.seat)
        return None

    def objection(
        self, view: View, moves: Sequence[Move], made: Move
    ) -> tuple[Move, Ground] | None:
        """Another move than the one made, if a fact tells the two apart."""
        best = self.decide(view, moves)
        if best.verb == made.verb == LAY:
            ground = next(self._advantages(view, best, made), None)
        elif best.verb == made.verb == ANSWER and best.word in view.colours:
            ground = self._lacking(view, self._next(view), best.word, made.word)
        else:
            ground = Ground("fits") if best.verb == LAY and made.verb in (DRAW, PASS) else None
        return ground and (best, ground)

    def _ground(self, view: View, move: Move, moves: Sequence[Move]) -> Ground:
        key = self.reasoned(view, moves)[1]
        if view.question is not None:
            return self._answer_ground(view, move, key)
        if view.debt is not None and key != "last":
            source = view.debt.source
            if key == "pay" and any(other.verb == CHALLENGE for other in moves):
                key = "trust"
            return Ground(key, source, view.debt.amount, other=view.counts[source] or 0)
        if move.verb != LAY or key in ("last", "only"):
            return Ground(key)
        unseen = self._memory.unseen(view)
        others = [m for m in moves if m.verb == LAY and m != move._replace(call=False)]
        second = max(others, key=lambda other: self._worth(view, other, unseen))
        face = view.face(move.cards[-1])
        if ground := next(self._advantages(view, move, second), None):
            return ground
        if face.colour is None:
            return Ground("any")
        laid = sum(view.face(card).colour == face.colour for card in move.cards)
        if held := self._held(view, face.colour) - laid:
            return Ground("holds", amount=held, colour=face.colour)
        return Ground("rid", colour=face.colour)

    def _answer_ground(self, view: View, move: Move, key: str) -> Ground:
        if key == "wish":
            held = self._held(view, move.word)
            return self._lacking(view, self._next(view), move.word, None) or Ground(
                "wish" if held else "any", amount=held, colour=move.word
            )
        if key == "fewest" and move.word.isdecimal() and int(move.word) in self._rivals(view):
            return Ground(key, int(move.word), view.counts[int(move.word)] or 0)
        if key == "spare" and (colour := view.face(move.word).colour) is not None:
            return Ground(key, amount=self._held(view, colour), colour=colour)
        if key == "trade":
            fewest = min(view.counts[seat] or 0 for seat in self._rivals(view))
            return Ground(key, amount=fewest, other=len(view.hand))
        return Ground(key if key in ("keep", "share", "question") else "any")

    def _held(self, view: View, colour: str) -> int:
        return sum(view.face(card).colour == colour for card in view.hand)

    def _lacking(
        self, view: View, rival: int, colour: str | None, other: str | None
    ) -> Ground | None:
        drew = self._drew_on[rival]
        if rival in self._rivals(view) and drew[colour] > drew[other]:
            return Ground("lacks", rival, drew[colour], colour)
        return None

    def _advantages(self, view: View, best: Move, other: Move) -> Iterator[Ground]:
        """The facts that hold for one card and not for the other, the weightiest first."""
        face, other_face = view.face(best.cards[-1]), view.face(other.cards[-1])
        traits = face.kind.traits(alternative=best.alternative)
        other_traits = other_face.kind.traits(alternative=other.alternative)
        left, rival = len(view.hand) - 1, self._next(view, traits)
        gain = self._trade_gain(view, face, best)
        other_gain = self._trade_gain(view, other_face, other)
        if gain > max(other_gain, 0):
            yield Ground("trade", amount=left - gain, other=left)
        if other_gain < min(gain, 0):
            yield Ground("bad_trade", amount=left - other_gain, face=other_face, other=left)
        if (shed := self._shed(view, best)) > self._shed(view, other):
            yield Ground("sheds", amount=shed)
        count = view.counts[rival] or 0
        if Trait.HURTS in traits - other_traits and count <= _FEW_CARDS:
            yield Ground("close", rival, count)
        again = {Trait.TAKES_A_TURN, Trait.AGAIN_BETWEEN_TWO}
        if len(view.seats_in) == 2 and traits & again:
            follows = face.colour is not None and self._held(view, face.colour) > best.copies
            if follows and not other_traits & again:
                yield Ground("again", colour=face.colour)
        elif Trait.TAKES_A_TURN not in traits and face.colour and other_face.colour:
            yield from filter(None, [self._lacking(view, rival, face.colour, other_face.colour)])
        if other_face.colour is None and face.colour is not None:
            yield Ground("saves", face=other_face)

    def _shed(self, view: View, move: Move) -> int:
        face = view.face(move.card)
        sheds = Trait.SHEDS_ITS_COLOUR in face.kind.traits(alternative=move.alternative)
        return self._held(view, face.colour) if sheds and face.colour else len(move.cards)
