"""What a change is, and what comes of it: what happened, or why it may not.

A change is a generator. It raises `Denied` or yields `ALLOWED` before it alters anything, so the
check that refuses a line is also the one that decides whether to offer it.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from mudlib.games.game import AnyGame, Events, Json
from mudlib.games.records.seal import Seal
from mudlib.games.round import Person
from mudlib.store.ledger import Score
from mudlib.world.faults import Refusal


class Act(Enum):
    SAT_DOWN = auto()
    SPOILED_STAKES = auto()
    ASKED_TO_JOIN = auto()
    STOOD_UP = auto()
    WENT_AFK = auto()
    LEFT_TO_STAND_IN = auto()
    CAME_BACK = auto()
    FETCHED = auto()
    DISMISSED = auto()
    KICKED = auto()
    SEAT_LAPSED = auto()
    CALLED_AWAY = auto()
    BOTS_FOLLOWED = auto()
    GAVE_WAY = auto()
    OFFERED = auto()
    TOOK_OVER = auto()
    STOOD_IN = auto()
    TOOK_BACK = auto()
    ADMITTED = auto()
    SHUFFLED = auto()
    SHUFFLED_WITH = auto()
    CUT = auto()
    CHOSE_RULES = auto()
    CHOSE_OPTIONS = auto()
    WARNED_OF_THE_END = auto()
    CHOSE_TEMPO = auto()
    CHOSE_TIME = auto()
    CHOSE_PARTNER = auto()
    ASKED = auto()
    AGREED = auto()
    OBJECTED = auto()
    VOTE_LAPSED = auto()
    PAUSED = auto()
    RESUMED = auto()
    PAUSE_RAN_OUT = auto()
    CLOCK_SHORTENED = auto()
    MATCH_CANCELLED = auto()
    EVENING_LAPSED = auto()
    ROOM_CHOSE_RULES = auto()
    ROOM_CHOSE_CLOCK = auto()


class Deed(NamedTuple):
    act: Act
    # Who did it; None if it came about by itself.
    by: Person | None = None
    about: Sequence[Person] = ()
    # The game's words for a change of rules, or the motion of a vote.
    detail: str = ""
    # The people who must learn of it even if they are not there now.
    concerned: Sequence[int] = ()


class Stakes(Enum):
    COUNTED = auto()
    POSITION = auto()
    HOUSE_RULES = auto()
    BOT = auto()
    GUEST = auto()


class Dealt(NamedTuple):
    # None if nobody asked for it.
    by: Person | None
    dealer: Person
    stakes: Stakes
    left_out: Sequence[Person]
    # What its record is opened with, if it has one.
    sealed: tuple[Seal, Json] | None = None


class Played(NamedTuple):
    events: Events
    # It brought the round forward, and was no clock's doing.
    is_move: bool = False
    # For the record.
    entries: Sequence[Json] = ()


class Cause(StrEnum):
    """Why the host ends a round unscored."""

    AGREED = "agreed"
    DESERTED = "deserted"
    ABANDONED = "abandoned"
    IDLE = "idle"
    FAULT = "fault"
    OVERTIME = "overtime"
    # At a solo table: for good, or to go on later.
    GAVE_UP = "gave up"
    WALKED_OFF = "walked off"


class Ended(NamedTuple):
    score: Score | None


class Allowed(Enum):
    ALLOWED = auto()


ALLOWED = Allowed.ALLOWED
Happening = Deed | Dealt | Played | Ended
Change = Iterator[Happening | Allowed]


class Obstacle(Enum):
    NOT_SEATED = auto()
    ALREADY_SEATED = auto()
    ALREADY_AFK = auto()
    FULL = auto()
    ACCOUNTS_ONLY = auto()
    NEEDS_ACCOUNT = auto()
    GIVEN = auto()
    HELD = auto()
    NO_MORE_DEALS = auto()
    ROUND_RUNS = auto()
    NO_ROUND = auto()
    NOT_IN_ROUND = auto()
    NEWCOMER = auto()
    MATCH_RUNS = auto()
    NOTHING_TO_CANCEL = auto()
    LOCKED = auto()
    HEAD_COUNT = auto()
    TOO_MANY = auto()
    NO_PAIRS_YET = auto()
    TEAMS_FIXED = auto()
    BOT_PLAYS = auto()
    BOT_KICKED = auto()
    NOT_AWAITED = auto()
    NOT_IDLE = auto()
    EXCUSED = auto()
    STANDS_IN = auto()
    NOTHING_TO_GIVE = auto()
    WAS_IN_ROUND = auto()
    ALREADY_OFFERED = auto()
    ALREADY_VOTED = auto()
    PAUSED = auto()
    PAUSES_USED_UP = auto()
    NOT_PAUSED = auto()


class Denied(Exception):
    """The change may not be made."""

    def __init__(
        self,
        obstacle: Obstacle,
        about: Sequence[Person] = (),
        seconds: float = 0,
        game: AnyGame | None = None,
    ) -> None:
        super().__init__(obstacle)
        self.obstacle, self.about, self.seconds = obstacle, about, seconds
        # The game that it is about, unless that of the next round.
        self.game = game


def is_allowed(change: Change) -> bool:
    """The change is not made."""
    try:
        next(change)
    except (Denied, Refusal):
        return False
    return True
