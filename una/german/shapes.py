"""What a rule set can show on a drawn table, where a terminal has only its sentences."""

from typing import Literal, NamedTuple, Self

Look = Literal[
    "alarm", "call", "catch", "turnover", "hit", "out", "skip", "swap", "turn", "wish", "word"
]
# `spoken` is for what the felt shows anyway, such as a team by its colour.
Shape = Literal["charged", "spent", "chain", "pile", "gauge", "spoken"]


class Moment(NamedTuple):
    """Seen and heard for a second, at a seat or else in the middle."""

    look: Look
    seat: int | None = None
    text: str = ""


class Passing(NamedTuple):
    """Cards on their way to another seat, or else to a pile at the side."""

    giver: int
    taker: int | None
    cards: int = 1


class Exhibit(NamedTuple):
    """It stays until it has been read. Those of one move are joined."""

    title: str = ""
    cards: tuple[str, ...] = ()
    # Seats, each with a number.
    tally: tuple[tuple[int, int], ...] = ()
    text: str = ""


Sight = Moment | Passing | Exhibit


class Token(str):
    """A seat's or the table's note that the felt draws; everywhere else it is its words."""

    __slots__ = ("drawing",)
    drawing: dict[str, str | int]

    def __new__(
        cls, words: str, shape: Shape, text: str = "", colour: str | None = None, amount: int = 0
    ) -> Self:
        token = super().__new__(cls, words)
        token.drawing = {"shape": shape, "spoken": words, "text": text, "amount": amount}
        if colour:
            token.drawing["colour"] = colour
        return token
