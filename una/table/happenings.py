"""What a change returns: what happened, or why it may not. The words are found elsewhere."""

from collections.abc import Sequence
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from mudlib import Score
from una.engine import Event, Game, Rules
from una.table.record import Deal, Seat


class Act(Enum):
    SAT_DOWN = auto()
    SPOILED_STAKES = auto()
    STOOD_UP = auto()
    WENT_AFK = auto()
    CAME_BACK = auto()
    FETCHED = auto()
    DISMISSED = auto()
    KICKED = auto()
    SEAT_LAPSED = auto()
    BOTS_FOLLOWED = auto()
    GAVE_WAY = auto()
    OFFERED = auto()
    TOOK_OVER = auto()
    ADMITTED = auto()
    SHUFFLED = auto()
    CUT = auto()
    CHOSE_RULES = auto()
    CHOSE_OPTIONS = auto()
    CHOSE_TEMPO = auto()
    CHOSE_TIME = auto()
    CHOSE_PARTNER = auto()
    ASKED_FOR_PAUSE = auto()
    ASKED_TO_CANCEL = auto()
    OBJECTED = auto()
    VOTES_LAPSED = auto()
    PAUSED = auto()
    RESUMED = auto()
    PAUSE_RAN_OUT = auto()
    MATCH_CANCELLED = auto()
    MATCH_WAITS = auto()
    WALKOVER = auto()
    EVENING_LAPSED = auto()


class Deed(NamedTuple):
    act: Act
    # Who did it; None if it came about by itself.
    by: Seat | None = None
    about: Sequence[Seat] = ()
    # What the catalogue calls a change of options.
    detail: str = ""
    # The people who must learn of it even if they have no link now.
    concerned: Sequence[int] = ()


class Stakes(Enum):
    COUNTED = auto()
    POSITION = auto()
    HOUSE_RULES = auto()
    BOT = auto()
    GUEST = auto()


class Dealt(NamedTuple):
    by: Seat
    dealer: Seat
    stakes: Stakes
    left_out: Sequence[Seat]


class Cause(StrEnum):
    """Why the table ends a round unscored."""

    AGREED = "agreed"
    DESERTED = "deserted"
    ABANDONED = "abandoned"
    IDLE = "idle"
    FAULT = "fault"


class Ending(NamedTuple):
    # Empty if the round has winners.
    cause: str
    score: Score | None
    too_early: bool
    # The match's points by name, best first, and its winners if it is over.
    match: Sequence[tuple[str, int]]
    champions: Sequence[str]


class Played(NamedTuple):
    deal: Deal
    game: Game
    events: Sequence[Event]
    # Whether play now waits for a new decision.
    prompt: bool
    # Whether anyone has lost their seat by it.
    unseats: bool = False
    ending: Ending | None = None


Happening = Deed | Dealt | Played


class No(Enum):
    NOT_SEATED = auto()
    ALREADY_SEATED = auto()
    ALREADY_AFK = auto()
    FULL = auto()
    ACCOUNTS_ONLY = auto()
    NEEDS_ACCOUNT = auto()
    ROUND_RUNS = auto()
    NO_ROUND = auto()
    NOT_IN_ROUND = auto()
    NEWCOMER = auto()
    MATCH_RUNS = auto()
    NOTHING_TO_CANCEL = auto()
    LOCKED = auto()
    MISSING = auto()
    MATCH_WAITS = auto()
    HEAD_COUNT = auto()
    TOO_MANY = auto()
    NO_PAIRS_YET = auto()
    TEAMS_FIXED = auto()
    BOT_PLAYS = auto()
    BOT_KICKED = auto()
    NOT_AWAITED = auto()
    NOT_IDLE = auto()
    EXCUSED = auto()
    NO_CARDS_TO_GIVE = auto()
    WAS_IN_ROUND = auto()
    ALREADY_OFFERED = auto()
    ALREADY_VOTED = auto()
    PAUSED = auto()
    NOT_PAUSED = auto()


class Denied(Exception):
    """The change may not be made."""

    def __init__(
        self, reason: No, about: Sequence[Seat] = (), amount: float = 0, rules: Rules | None = None
    ) -> None:
        super().__init__(reason)
        self.reason, self.about, self.amount = reason, about, amount
        # The rules that it is about, unless those of the next round.
        self.rules = rules
