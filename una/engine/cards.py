"""Cards are frozen data. A round refers to them by name only, so it can be stored as text."""

from attrs import Factory, evolve, field, frozen


@frozen
class Effect:
    """One small thing a card does. `name` is the key of a registered action."""

    name: str
    amount: int = 0

    def of(self, amount: int) -> "Effect":
        return evolve(self, amount=amount)


Effects = tuple[Effect, ...]


@frozen(cache_hash=True)
class Kind:
    name: str
    points: int
    effects: Effects = ()
    # What it does to the first player as a start card; None means another card is turned.
    opening: Effects | None = ()
    # A coloured card fits any coloured card with which it shares a symbol.
    symbols: frozenset[str] = Factory(lambda kind: frozenset({kind.name}), takes_self=True)
    number: int | None = None
    # Family and value in a stack of debts.
    family: str = ""
    value: int = 0
    # The card beneath stays in force.
    transparent: bool = False
    # The effects of its second way of being played, if it has one.
    alternative: Effects | None = None
    # A sign printed on the card; it is part of the name where an unmarked twin exists.
    mark: str = ""
    mark_in_name: bool = True
    # The key of its German entry, where that is not its name.
    shown_as: str = ""

    def does(self, effect: Effect) -> bool:
        return any(own.name == effect.name for own in self.effects)


@frozen(cache_hash=True)
class Face:
    colour: str | None
    kind: Kind
    second_colour: str | None = None
    name: str = field(init=False)

    @name.default
    def _name(self) -> str:
        mark = self.kind.mark if self.kind.mark_in_name else ""
        return " ".join(word for word in (self.colour, self.kind.name, mark) if word)


@frozen
class Card:
    faces: tuple[Face, ...]
    name: str = field(init=False)

    @name.default
    def _name(self) -> str:
        return "/".join(face.name for face in self.faces)
