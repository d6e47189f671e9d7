"""A rule set: a deck and one policy for each place where the rulebooks differ."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, Literal, TypeVar

from attrs import evolve, field, frozen

from una.engine.cards import Card, Effect, Effects, Face, Kind
from una.engine.hooks import AnyGame
from una.engine.mechanics import Calling, Mechanic
from una.engine.moves import VERBS, Move
from una.engine.refusals import Reason
from una.engine.state import Debt
from una.engine.topics import Topic

T = TypeVar("T")


class Collision(ValueError):
    """Two different parts of a rule set claim the same name."""

    def __init__(self, what: str, name: str) -> None:
        super().__init__(f"the {what} {name!r} is claimed twice")
        self.name = name


@frozen
class Opening:
    # Who deals: whoever asks to, always the last seat, or each seat in turn.
    dealer: Literal["asker", "last", "rotating"] = "asker"
    # The start card: any without effect, one that acts, or the first number.
    card: Literal["inert", "acts", "number"] = "acts"
    hand_size: int = 7
    # What the dealer may choose instead.
    hand_sizes: range = range(7, 8)
    # Whoever seats the players draws their order anew before each deal.
    draws_seats: bool = False


@frozen
class Drawing:
    # What may be laid after drawing: nothing, the drawn card, or any card.
    then: Literal["nothing", "drawn", "any"] = "drawn"
    until_fit: bool = False
    forced_lay: bool = False
    # Families of debts whose victim still gets their turn.
    keeps_turn: frozenset[str] = frozenset()
    hand_limit: int | None = None

    @property
    def has_passing(self) -> bool:
        return self.then != "nothing" and not self.forced_lay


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
class Pairs:
    """Equal cards laid at once."""

    # What so many copies of this face do.
    effects: Callable[[Face, int], Effects]
    most: int
    black_too: bool


@frozen
class Scoring:
    last_card_acts: bool = True
    # Booked for a seat that is out, instead of its hand.
    forfeit: int | None = None
    wild_finish_factor: int = 1
    # The losers collect minus points, instead of the winner collecting their sum.
    minus: bool = False
    # Where a match is being played, and where one goes to unless the players say otherwise.
    match_target: int | None = None
    usual_target: int = 500
    # A match that goes on until one is left: the seats that drop out after this finished round.
    knock_out: Callable[[AnyGame], list[int]] | None = None


def alone(seat: int, seats: int) -> tuple[int, ...]:
    return (seat,)


Stacking = Callable[[Face, Debt, str | None], bool]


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
    alternative_matching: Callable[[AnyGame, int, str], Reason | None] | None = None
    drawing: Drawing = Drawing()
    # A card answers a debt if any of these says so, given the colour in force.
    stacking: tuple[Stacking, ...] = ()
    bluffing: Bluffing = Bluffing()
    throwing: Throwing | None = None
    pairs: Pairs | None = None
    # Whether the second face may go in one move with the first, which fits.
    together: Callable[[Face, Face], bool] | None = None
    # Whether a hand may be emptied with this face.
    last_card: Callable[[Face], bool] | None = None
    # Hands of so many cards or fewer lie open.
    open_hands: int = 0
    # Players may be shown which of their cards fit.
    helps: bool = True
    team: Callable[[int, int], tuple[int, ...]] = alone
    scoring: Scoring = Scoring()
    mechanics: tuple[Mechanic, ...] = ()
    # Its words, once the catalogue has attached them. The engine never looks at them.
    wording: Any = None

    # Gathered from the deck and the mechanics, by name.
    faces: Mapping[str, Face] = field(init=False)
    effects: Mapping[str, Effect] = field(init=False)
    topics: Mapping[str, Topic] = field(init=False)
    own_moves: Mapping[str, Callable[[AnyGame, int, Move], None]] = field(init=False)

    @faces.default
    def _faces(self) -> dict[str, Face]:
        sides = zip(*(card.faces for card in self.deck), strict=True)
        return _by_name("card", ((face.name, face) for side in sides for face in side))

    @effects.default
    def _effects(self) -> dict[str, Effect]:
        listed = [mechanic.effects for mechanic in self.mechanics]
        for kind in self.kinds:
            listed += (kind.effects, kind.opening or (), kind.alternative or ())
        found = _with_queued(dict.fromkeys(effect for effects in listed for effect in effects))
        return _by_name("effect", ((effect.name, effect.of(0)) for effect in found))

    @topics.default
    def _topics(self) -> dict[str, Topic]:
        listed = [*(e.asks for e in self.effects.values()), *(m.topics for m in self.mechanics)]
        return _by_name("topic", ((topic.name, topic) for topics in listed for topic in topics))

    @own_moves.default
    def _own_moves(self) -> dict[str, Callable[[AnyGame, int, Move], None]]:
        moves = _by_name("move", (move for m in self.mechanics for move in m.moves.items()))
        if taken := moves.keys() & VERBS:
            raise Collision("move", taken.pop())
        return moves

    def __attrs_post_init__(self) -> None:
        _by_name("state key", ((key, m) for m in self.mechanics for key in m.keys))

    @property
    def kinds(self) -> list[Kind]:
        return list(dict.fromkeys(face.kind for face in self.faces.values()))

    @cached_property
    def sides(self) -> tuple[dict[str, Face], ...]:
        """For each side, the face that each card shows. Keeping it saves a twelfth of a move."""
        return tuple(
            {card.name: card.faces[side] for card in self.deck} for side in range(len(self.colours))
        )

    @property
    def card_names(self) -> tuple[str, ...]:
        return tuple(card.name for card in self.deck)

    @property
    def has_teams(self) -> bool:
        return self.team is not alone

    @property
    def is_match(self) -> bool:
        return self.scoring.match_target is not None or self.scoring.knock_out is not None

    def with_mechanic(self, mechanic: Mechanic) -> Rules:
        has_it = mechanic in self.mechanics
        return self if has_it else evolve(self, mechanics=(*self.mechanics, mechanic))


def _by_name(what: str, entries: Iterable[tuple[str, T]]) -> dict[str, T]:
    found: dict[str, T] = {}
    for name, entry in entries:
        if (first := found.setdefault(name, entry)) is not entry and first != entry:
            raise Collision(what, name)
    return found


def _with_queued(effects: Iterable[Effect]) -> Iterator[Effect]:
    for effect in effects:
        yield effect
        yield from _with_queued(effect.queues)
