"""The building blocks of a sentence about an event, as one listener hears it."""

from collections.abc import Sequence

from mudlib import listing
from una.engine import Face, Rules
from una.german.cardwords import phrase, sort_key, spoken


class Voice:
    __slots__ = ("_listener", "asked_about", "brief", "names", "rules")

    def __init__(
        self, rules: Rules, names: Sequence[str], listener: int | None, *, brief: bool = False
    ) -> None:
        self.rules, self.names, self._listener, self.brief = rules, names, listener, brief
        # The seats for which the sentences so far would have come out differently.
        self.asked_about: set[int] = set()

    @property
    def listener(self) -> int | None:
        self.asked_about.update(range(len(self.names)))
        return self._listener

    def is_you(self, seat: int) -> bool:
        self.asked_about.add(seat)
        return seat == self._listener

    def pick(self, seat: int, own: str, other: str = "{}") -> str:
        return own if self.is_you(seat) else other.format(self.names[seat])

    def does(self, seat: int, second_person: str, third_person: str) -> str:
        if self.is_you(seat):
            return f"Du {second_person}"
        return f"{self.names[seat]} {third_person}"

    def together(self, seats: Sequence[int], second_person: str, third_person: str) -> str:
        """`Du und Anna, Ihr gewinnt`, `Anna und Bernd gewinnen`."""
        others = [self.names[seat] for seat in seats if not self.is_you(seat)]
        if len(others) == len(seats):
            return f"{listing(others)} {third_person}"
        return f"{listing(['Du', *others])}, Ihr {second_person}"

    def acc(self, seat: int) -> str:
        return self.pick(seat, "Dich")

    def dat(self, seat: int) -> str:
        return self.pick(seat, "Dir")

    def faces(self, cards: Sequence[str]) -> list[Face]:
        return [self.rules.faces[name] for name in cards]

    def listed(self, cards: Sequence[str], *, sort: bool = True) -> str:
        faces = sorted(self.faces(cards), key=sort_key) if sort else self.faces(cards)
        return ", ".join(map(spoken, faces))

    def one_card(self, cards: Sequence[str]) -> str:
        """In the accusative; a card that the listener may not see is just a card."""
        return phrase(self.rules.faces[cards[0]]) if cards else "eine Karte"
