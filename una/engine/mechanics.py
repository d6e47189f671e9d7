"""The named places in which a rule with state or moves of its own takes part in a round."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from attrs import define, frozen

from una.engine.cards import Effects, Face
from una.engine.events import Event
from una.engine.hooks import AnyGame
from una.engine.moves import Move, Wait
from una.engine.refusals import Reason
from una.engine.state import Round
from una.engine.topics import Topic


@define
class Play:
    """A card on its way through the pipeline. A mechanic may change what it will do."""

    seat: int
    face: Face
    copies: int
    alternative: bool
    effects: Effects
    ends_turn: bool = True


@frozen
class Calling(ABC):
    """How the last card is called, and how those who do not are caught."""

    word: str
    # A call may also come on one's own turn, ahead of the last card but one.
    ahead: bool = False
    # What a forgotten call costs. With 0, nobody calls.
    penalty: int = 2

    # It has to come ahead of the card.
    before_card: ClassVar[bool] = False
    timed: ClassVar[bool] = False

    @abstractmethod
    def hand_changed(self, game: AnyGame, seat: int, *, laid: bool) -> None:
        """The hand has other cards, or another owner; `laid` if its owner played from it."""

    @abstractmethod
    def acted(self, game: AnyGame, seat: int, *, laid: bool) -> None:
        """`seat` is about to lay, throw in or draw."""

    @abstractmethod
    def at_rest(self, game: AnyGame) -> None:
        """A move has run its course."""

    @abstractmethod
    def waits(self, game: AnyGame) -> list[Wait]:
        """The windows that are open."""

    @abstractmethod
    def may_call(self, game: AnyGame, seat: int) -> bool:
        """Whether `seat` can make its own call now."""

    @abstractmethod
    def caller_for(self, game: AnyGame, seat: int) -> int | None:
        """The seat whose call `seat` can make now: its own, or a partner's."""

    @abstractmethod
    def moves(self, game: AnyGame, seat: int) -> list[Move]:
        """The calls and catches that `seat` can make now."""

    @abstractmethod
    def call(self, game: AnyGame, seat: int) -> None: ...

    @abstractmethod
    def catch(self, game: AnyGame, seat: int, target: int | None) -> None: ...


class Mechanic:
    # What it keeps in `Round.extras`, as JSON values.
    keys: ClassVar[tuple[str, ...]] = ()
    # What it queues and asks, beyond what the deck's cards do.
    effects: ClassVar[Effects] = ()
    topics: ClassVar[tuple[Topic, ...]] = ()
    # Moves of its own, by verb. They are never listed among the legal ones.
    moves: ClassVar[Mapping[str, Callable[[AnyGame, int, Move], None]]] = {}
    lengthens_turns: ClassVar[bool] = False

    def setup(self, game: AnyGame) -> None:
        """The cards are dealt and the start card lies."""

    def laid(self, game: AnyGame, play: Play) -> None:
        """A card has moved and its effects are about to be queued."""

    def drew(self, game: AnyGame, seat: int, count: int, cause: str) -> None:
        """Someone drew, for whatever reason."""

    def left(self, game: AnyGame, seat: int) -> None:
        """A seat is out."""

    def turn_began(self, game: AnyGame) -> None:
        """The turn has passed."""

    def interject(self, game: AnyGame) -> bool:
        """Nothing is queued or asked. Return True after doing something."""
        return False

    def against_drawing(self, game: AnyGame) -> Reason | None:
        """Why the player on turn has to lay."""
        return None

    def against_passing(self, game: AnyGame) -> Reason | None:
        return None

    def give_up_turn(self, game: AnyGame) -> int:
        """The player on turn draws. Return a penalty to draw instead of the usual, or 0."""
        return 0

    def waits(self, state: Round) -> list[Wait]:
        """Timers of its own, which bring their `seconds`."""
        return []

    def expired(self, game: AnyGame, wait: Wait) -> None:
        """One of its `waits` has run out."""

    def cards_due(self, state: Round) -> int:
        """How many more cards the player on turn has to lay."""
        return 1

    def temptation(self, seat: int, event: Event) -> Move | None:
        """The mistake that a careless player in this seat would make on seeing the event."""
        return None

    def public(self, state: Round) -> dict[str, Any]:
        """What everyone may see of its state."""
        return {}

    def held_cards(self, state: Round) -> list[str]:
        """Cards that are in no hand and on neither pile."""
        return []
