"""What goes into the engine and what comes out: moves, events, refusals and waits."""

from enum import StrEnum, auto
from typing import Final, NamedTuple

LAY: Final = "lay"
THROW: Final = "throw"
DRAW: Final = "draw"
PASS: Final = "pass"
ANSWER: Final = "answer"
CHALLENGE: Final = "challenge"
CALL: Final = "call"
CATCH: Final = "catch"
LEAVE: Final = "leave"


class Move(NamedTuple):
    verb: str
    card: str = ""
    twice: bool = False
    alternative: bool = False
    # An answer, or the cause of leaving. Seats are answered as their number in text.
    word: str = ""
    target: int | None = None
    # Answers and a call that ride on the same line as a card.
    riders: tuple[str, ...] = ()
    call: bool = False


class Event(NamedTuple):
    kind: str
    seat: int | None = None
    other: int | None = None
    # Names of faces.
    cards: tuple[str, ...] = ()
    amount: int = 0
    word: str = ""
    # Who may see `cards`; None means everyone.
    secret: tuple[int, ...] | None = None

    @property
    def is_move(self) -> bool:
        return self.kind not in ("feint", "misfired")

    def seen_by(self, seat: int | None) -> "Event":
        if self.secret is None or seat in self.secret:
            return self
        return self._replace(cards=())


class Wait(NamedTuple):
    """Something a timer may end. `timer` names the table setting that says how long it lasts."""

    timer: str
    serial: int
    seats: tuple[int, ...]
    # Its timer runs, but nobody is shown it.
    silent: bool = False

    @property
    def race(self) -> bool:
        return self.timer == "slap"


class Why(StrEnum):
    NO_QUESTION = auto()


class Refused(Exception):
    """The move changed nothing. `other` is the seat the reason is about."""

    def __init__(self, reason: str, other: int | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.other = other
