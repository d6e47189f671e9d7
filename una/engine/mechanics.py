"""The named places in which a rule with state or moves of its own takes part in a round."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from attrs import define

from una.engine.cards import Effects, Face
from una.engine.events import Event
from una.engine.moves import Move
from una.engine.refusals import Reason
from una.engine.state import Round
from una.engine.topics import Topic

if TYPE_CHECKING:
    from una.engine.game import Game


@define
class Play:
    """A card on its way through the pipeline. A mechanic may change what it will do."""

    seat: int
    face: Face
    copies: int
    alternative: bool
    effects: Effects
    ends_turn: bool = True


class Mechanic:
    # What it keeps in `Round.extras`, as JSON values.
    keys: ClassVar[tuple[str, ...]] = ()
    # What it queues and asks, beyond what the deck's cards do.
    effects: ClassVar[Effects] = ()
    topics: ClassVar[tuple[Topic, ...]] = ()
    # Moves of its own, by verb. They are never listed among the legal ones.
    moves: ClassVar[Mapping[str, Callable[[Game, int, Move], None]]] = {}
    lengthens_turns: ClassVar[bool] = False

    def setup(self, game: Game) -> None:
        """The cards are dealt and the start card lies."""

    def laid(self, game: Game, play: Play) -> None:
        """A card has moved and its effects are about to be queued."""

    def drew(self, game: Game, seat: int, count: int, cause: str) -> None:
        """Someone drew, for whatever reason."""

    def left(self, game: Game, seat: int) -> None:
        """A seat is out."""

    def turn_began(self, game: Game) -> None:
        """The turn has passed."""

    def interject(self, game: Game) -> bool:
        """Nothing is queued or asked. Return True after doing something."""
        return False

    def against_drawing(self, game: Game) -> Reason | None:
        """Why the player on turn has to lay."""
        return None

    def against_passing(self, game: Game) -> Reason | None:
        return None

    def give_up_turn(self, game: Game) -> int:
        """The player on turn draws. Return a penalty to draw instead of the usual, or 0."""
        return 0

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
