"""The reasons for which a move is refused."""

from enum import StrEnum, auto


class Reason(StrEnum):
    """An edition or house rule with reasons of its own lists them in a subclass."""


class Why(Reason):
    NOT_PLAYING = auto()
    NO_SUCH_MOVE = auto()
    NO_SUCH_WAIT = auto()
    SEAT_COUNT = auto()
    HAND_SIZE = auto()
    NOT_YOUR_TURN = auto()
    QUICKER = auto()

    NOT_IN_HAND = auto()
    NO_MATCH = auto()
    NO_ALTERNATIVE = auto()
    DEBT_OPEN = auto()
    ONLY_DRAWN = auto()
    BLUFF = auto()
    NO_PAIR = auto()
    TOO_MANY_CARDS = auto()
    LINE_BROKEN = auto()
    BOUNCED_ONCE = auto()
    NOT_TOGETHER = auto()
    NOT_AS_LAST_CARD = auto()

    NO_THROWING = auto()
    NOTHING_TO_THROW_ON = auto()
    NOT_IDENTICAL = auto()

    ALREADY_DRAWN = auto()
    NO_PASSING = auto()
    DRAW_FIRST = auto()
    NO_DARE = auto()

    NO_QUESTION = auto()
    QUESTION_OPEN = auto()
    NOT_ASKED = auto()
    ANSWERED = auto()
    BAD_ANSWER = auto()

    ALREADY_CALLED = auto()
    CALL_TOO_LATE = auto()
    CALL_NEEDLESS = auto()
    CALL_TOO_EARLY = auto()
    CATCH_SELF = auto()
    CATCH_PARTNER = auto()
    CATCH_NOBODY = auto()
    CATCH_IN_TIME = auto()
    CATCH_CALLED = auto()
    CATCH_SAFE = auto()
    CATCH_MANY = auto()
    CATCH_USED_UP = auto()
    CATCH_AGAIN = auto()


class Refused(Exception):
    """The move changed nothing. `other` is the seat that the reason is about, `card` the card."""

    def __init__(self, reason: Reason, other: int | None = None, card: str = "") -> None:
        super().__init__(reason)
        self.reason, self.other, self.card = reason, other, card
