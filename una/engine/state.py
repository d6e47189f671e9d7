"""A round as plain data. Field names are part of the stored format."""

from dataclasses import dataclass, field
from typing import Any


@dataclass
class Step:
    """An effect waiting to run for a seat."""

    effect: str
    seat: int
    amount: int = 0


@dataclass
class Dare:
    """What a challenge of the last draw card would uncover."""

    seat: int
    dishonest: bool
    hand: list[str]


@dataclass
class Debt:
    """A draw penalty. Once the turn has passed, it faces the player on turn."""

    amount: int
    # Who added to it last, and the family and value of that card.
    source: int
    family: str
    value: int
    until_colour: bool = False
    bounced: bool = False
    dare: Dare | None = None


@dataclass
class Question:
    topic: str
    # Whose card raised it.
    seat: int
    waiting: list[int]
    # One entry per seat; empty where no answer was given.
    answers: list[str]
    amount: int = 0
    notes: list[str] = field(default_factory=list)

    @property
    def answer(self) -> str:
        """The answer to a question that asked one seat."""
        return next((answer for answer in self.answers if answer), "")


@dataclass
class Call:
    state: str = "none"
    # Identifies a timed window for as long as its time runs, even once the race is decided.
    window: int = 0
    # Who may not catch this call, or has paid for trying.
    barred: list[int] = field(default_factory=list)
    caught_by: int | None = None


@dataclass
class Race:
    """The last chance that someone's move took away, so that a refusal can name them."""

    winner: int
    card: str | None
    lost_turn: int | None


@dataclass
class Result:
    winners: list[int]
    # Per seat; None for winners, and for those who stayed in an unscored round.
    points: list[int | None]
    factor: int = 1


@dataclass
class Round:
    hands: list[list[str]]
    # The top of a pile is its last entry.
    draw_pile: list[str]
    dealer: int
    turn: int
    calls: list[Call]
    # The points booked for each seat that is out; None for those still in.
    forfeits: list[int | None]
    discards: list[str] = field(default_factory=list)
    direction: int = 1
    side: int = 0
    in_force: str = ""
    colour: str | None = None
    previous_colour: str | None = None
    debt: Debt | None = None
    question: Question | None = None
    queue: list[Step] = field(default_factory=list)
    # The turn passes once the queue has run: to `next_turn`, or else over `skips` seats.
    turn_over: bool = False
    skips: int = 0
    next_turn: int | None = None
    drawn: str | None = None
    # A colour named with the card, while questions that come before the wish are open.
    early_wish: str = ""
    throwable: str | None = None
    race: Race | None = None
    misfired: list[int] = field(default_factory=list)
    # Who has paid for a wrong throw on the top card.
    misthrown: list[int] = field(default_factory=list)
    # Turns in a row in which no card could move.
    stalls: int = 0
    # Counters that tell one wait from the next.
    serial: int = 0
    plays: int = 0
    windows: int = 0
    # How many turns each seat has had; empty in a round stored before they were counted.
    turns: list[int] = field(default_factory=list)
    # Leavers ended the round before everyone had had two turns.
    cut_short: bool = False
    # The winners, while their last card's effects still run.
    finishers: list[int] = field(default_factory=list)
    result: Result | None = None
    # Owned by the rule set's mechanics; JSON values only.
    extras: dict[str, Any] = field(default_factory=dict)
