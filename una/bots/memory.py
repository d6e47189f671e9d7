"""What a seat can infer about the other hands from the events it has seen."""

from collections import Counter
from collections.abc import Sequence

from una.engine import Event, Face, View
from una.engine.events import Challenged, Drew, Laid, Passed

# For one hidden card: the colours and symbols it cannot have. None stands for black.
Lacks = frozenset[str | None]
_UNKNOWN: Lacks = frozenset()


class Memory:
    def __init__(self) -> None:
        self._cards: dict[int, list[Lacks]] = {}
        self._discarded: Counter[str] = Counter()
        self._before: View | None = None
        self.challengers: set[int] = set()
        # The colour in force before the last card.
        self._asked_for: str | None = None

    def observe(self, view: View, events: Sequence[Event]) -> None:
        before = self._before or view
        for event in events:
            self._discarded.update(event.discarded())
            match event:
                case Laid(seat, laid):
                    self._remove_card(seat, view.rules.faces[laid[0]])
                    self._asked_for = before.colour
                case Passed(seat) | Drew(seat, cause=""):
                    self._could_not_follow(seat, before)
                case Challenged(seat):
                    self.challengers.add(seat)
            if event.mixes_hands:
                self._cards.clear()
            if event.renews_discards:
                self._discarded.clear()
        for seat, count in enumerate(view.counts):
            cards = self._cards.setdefault(seat, [])
            cards += [_UNKNOWN] * ((count or 0) - len(cards))
            del cards[count or 0 :]
        self._before = view

    def _could_not_follow(self, seat: int, view: View) -> None:
        lacks = {view.colour, None, *(view.in_force.kind.symbols if view.in_force.colour else ())}
        self._cards[seat] = [card | lacks for card in self._cards.get(seat, ())]

    def _remove_card(self, seat: int, face: Face) -> None:
        cards = self._cards.get(seat, [])
        possible = [c for c in cards if face.colour not in c and c.isdisjoint(face.kind.symbols)]
        if possible:
            cards.remove(max(possible, key=len))
        else:
            # They held back a card that fitted, so nothing is known after all.
            cards.clear()

    def unseen(self, view: View) -> list[tuple[Face, int]]:
        counts = Counter(view.face(card).name for card in view.rules.card_names)
        counts.subtract(view.face(card).name for card in view.hand)
        counts.subtract(self._discarded)
        return [(view.rules.faces[name], count) for name, count in counts.items() if count > 0]

    def chance_to_follow(
        self,
        unseen: Sequence[tuple[Face, int]],
        seat: int,
        colour: str | None,
        symbols: frozenset[str] = frozenset(),
        *,
        black: bool = True,
    ) -> float:
        none_fits = 1.0
        for lacks, copies in Counter(self._cards.get(seat, ())).items():
            total = fitting = 0
            for face, count in unseen:
                if face.colour not in lacks and lacks.isdisjoint(face.kind.symbols):
                    total += count
                    if face.colour is None:
                        fitting += count * black
                    elif face.colour == colour or not symbols.isdisjoint(face.kind.symbols):
                        fitting += count
            none_fits *= (1 - fitting / max(total, 1)) ** copies
        return 1 - none_fits

    def chance_of_bluff(self, view: View, seat: int) -> float:
        if self._asked_for is None:
            return 0
        return self.chance_to_follow(self.unseen(view), seat, self._asked_for, black=False)
