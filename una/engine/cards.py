"""Cards are frozen data. A round refers to them by name only, so it can be stored as text."""

from __future__ import annotations

from collections.abc import Callable
from enum import StrEnum, auto
from typing import Any

from attrs import Factory, evolve, field, frozen

from una.engine.hooks import AnyGame
from una.engine.state import Step
from una.engine.topics import Topic


class Trait(StrEnum):
    """What bots, policies and wording know of an effect that they have never heard of."""

    # Someone else draws or is held up; the next player even loses their turn.
    HURTS = auto()
    TAKES_A_TURN = auto()
    TURNS_DIRECTION = auto()
    AGAIN_BETWEEN_TWO = auto()
    # Its player gets the hand of someone they choose, if they like, or of their neighbour.
    TRADES = auto()
    OPTIONAL = auto()
    ROTATES = auto()
    SHEDS_ITS_COLOUR = auto()
    CAN_BE_A_BLUFF = auto()
    # It is done by the time an equal card could be thrown on it.
    ADDS_UP = auto()
    # It counts even on a card whose action does not.
    UNCONDITIONAL = auto()
    # Players may pretend to lay it, so the real one must look no different.
    FEIGNABLE = auto()


@frozen
class Effect:
    """One small thing a card does. A stored round holds its name, so keep that."""

    name: str
    run: Callable[[AnyGame, Step], None]
    traits: frozenset[Trait] = frozenset()
    # It is still carried out for a winning card.
    final: bool = False
    # The questions that it can lead to, and the effects that it can queue.
    asks: tuple[Topic, ...] = ()
    queues: tuple[Effect, ...] = ()
    amount: int = 0

    def of(self, amount: int) -> Effect:
        return evolve(self, amount=amount)


def effect(
    *traits: Trait,
    final: bool = False,
    asks: tuple[Topic, ...] = (),
    queues: tuple[Effect, ...] = (),
) -> Callable[[Callable[[AnyGame, Step], None]], Effect]:
    """Make an effect of a function, under the function's name."""
    return lambda run: Effect(run.__name__, run, frozenset(traits), final, asks, queues)


Effects = tuple[Effect, ...]


@frozen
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
    # It answers any debt, whatever the rules say of stacking.
    parries: bool = False
    # The card beneath stays in force.
    transparent: bool = False
    # The effects of its second way of being played, if it has one.
    alternative: Effects | None = None
    # A sign printed on the card; it is part of the name where an unmarked twin exists.
    mark: str = ""
    mark_in_name: bool = True
    # Its words, once the catalogue has attached them. The engine never looks at them.
    wording: Any = None

    def does(self, effect: Effect) -> bool:
        return any(own.name == effect.name for own in self.effects)

    def traits(self, *, alternative: bool = False) -> frozenset[Trait]:
        effects = (self.alternative or ()) if alternative else self.effects
        return frozenset().union(*(effect.traits for effect in effects))


# Its words are looked up by it, so keeping the hash saves a twentieth of a move.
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
