"""A rule set: a deck and one policy for each place where the rulebooks differ."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from attrs import Factory, define, frozen

from una.engine.cards import Card, Effects, Face
from una.engine.moves import LAY, Move

if TYPE_CHECKING:
    from una.engine.calling import Calling
    from una.engine.game import Game
    from una.engine.state import Debt, Round


@define
class Play:
    """A card on its way through the pipeline. A twist may change what it will do."""

    seat: int
    face: Face
    alternative: bool
    effects: Effects
    ends_turn: bool = True


class Twist:
    """Named places for a rule set with state of its own, which it keeps in `Round.extras`."""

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

    def must_lay(self, game: Game) -> bool:
        """Whether the player on turn is forbidden to draw."""
        return False

    def give_up_turn(self, game: Game) -> int:
        """The player on turn draws. Return a penalty to draw instead of the usual, or 0."""
        return 0

    def public(self, state: Round) -> dict[str, Any]:
        """What everyone may see of the extra state."""
        return {}

    def held_cards(self, state: Round) -> list[str]:
        """Cards that are in no hand and on neither pile."""
        return []


@frozen
class Opening:
    # Who deals: whoever asks to, always the last seat, or each seat in turn.
    dealer: Literal["asker", "last", "rotating"] = "asker"
    # The start card: any without effect, one that acts, or the first number.
    card: Literal["inert", "acts", "number"] = "acts"
    hand_size: int = 7
    hand_sizes: range = range(7, 8)


@frozen
class Drawing:
    # What may be laid after drawing: nothing, the drawn card, or any card.
    then: Literal["nothing", "drawn", "any"] = "drawn"
    until_fit: bool = False
    forced_lay: bool = False
    # Families of debts whose victim still gets their turn.
    keeps_turn: frozenset[str] = frozenset()
    hand_limit: int | None = None


def holds_colour(rest: Sequence[Face], colour: str | None) -> bool:
    return colour is not None and any(face.colour == colour for face in rest)


@frozen
class Bluffing:
    dishonest: Callable[[Sequence[Face], str | None], bool] = holds_colour
    forbidden: bool = False


@frozen
class Throwing:
    cards: Literal["all", "coloured", "numbers"]
    timed: bool = False
    ends_on_draw: bool = False
    # The card in force counts, be it the start card or covered by a transparent one.
    on_card_in_force: bool = False
    wrong_cost: int = 0

    def allows(self, face: Face) -> bool:
        if self.cards == "numbers":
            return face.kind.number is not None
        return self.cards == "all" or face.colour is not None


@frozen
class Scoring:
    last_card_acts: bool = True
    # Booked for a seat that is out, instead of its hand.
    forfeit: int | None = None
    wild_finish_factor: int = 1
    # The losers collect minus points, instead of the winner collecting their sum.
    minus: bool = False
    match_target: int | None = None


def alone(seat: int, seats: int) -> tuple[int, ...]:
    return (seat,)


Stacking = Callable[[Face, "Debt", str | None], bool]


@frozen(eq=False)
class Rules:
    name: str
    deck: tuple[Card, ...]
    # The colours of each side.
    colours: tuple[tuple[str, ...], ...]
    calling: Calling
    seats: Sequence[int] = range(2, 11)
    options: tuple[str, ...] = ()
    turn_seconds: float = 60
    opening: Opening = Opening()
    # The reason against playing a card in its second way, if there is one.
    alternative_matching: Callable[[Game, int, str], str | None] | None = None
    drawing: Drawing = Drawing()
    # A card answers a debt if any of these says so, given the colour in force.
    stacking: tuple[Stacking, ...] = ()
    bluffing: Bluffing = Bluffing()
    throwing: Throwing | None = None
    # The effects of two equal cards laid at once, or None where that is not allowed.
    pairs: Callable[[Face], Effects | None] | None = None
    team: Callable[[int, int], tuple[int, ...]] = alone
    scoring: Scoring = Scoring()
    twist: Twist = Factory(Twist)
    own_moves: Mapping[str, Callable[[Game, int, Move], None]] = Factory(dict)

    @cached_property
    def sides(self) -> tuple[dict[str, Face], ...]:
        """For each side, the face that each card shows."""
        return tuple(
            {card.name: card.faces[side] for card in self.deck} for side in range(len(self.colours))
        )

    @cached_property
    def faces(self) -> dict[str, Face]:
        return {face.name: face for side in self.sides for face in side.values()}

    @cached_property
    def counters(self) -> tuple[Face, ...]:
        """The faces that could answer some debt."""
        return tuple(face for face in self.faces.values() if face.kind.family)

    @cached_property
    def lays(self) -> dict[str, Move]:
        """The plain move for each card, made once since they are listed so often."""
        return {card.name: Move(LAY, card.name) for card in self.deck}

    @cached_property
    def card_names(self) -> tuple[str, ...]:
        return tuple(card.name for card in self.deck)

    @property
    def has_teams(self) -> bool:
        return self.team is not alone
