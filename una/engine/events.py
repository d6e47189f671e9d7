"""What comes out of the engine: one class per event. `cards` are always names of faces."""

from typing import ClassVar, Literal, Self

from attrs import evolve, frozen

Manner = Literal["", "thrown", "alternative"]


@frozen
class Event:
    kind: ClassVar[str]
    # False for what a player can do at any time without bringing the round forward.
    is_move: ClassVar[bool] = True
    # For those who count cards: hands have changed unseen; the discards are back in play.
    mixes_hands: ClassVar[bool] = False
    renews_discards: ClassVar[bool] = False

    def seen_by(self, seat: int | None) -> Self:
        return self

    def discarded(self) -> tuple[str, ...]:
        """The cards that it puts on the discard pile for all to see."""
        return ()


@frozen
class Secret(Event):
    """Only its witnesses see its cards."""

    seat: int
    cards: tuple[str, ...]

    @property
    def witnesses(self) -> tuple[int, ...]:
        return (self.seat,)

    def seen_by(self, seat: int | None) -> Self:
        return self if seat in self.witnesses else evolve(self, cards=())


@frozen
class Opened(Event):
    kind = "opened"
    cards: tuple[str, ...]

    def discarded(self) -> tuple[str, ...]:
        return self.cards


@frozen
class Laid(Event):
    kind = "laid"
    seat: int
    cards: tuple[str, ...]
    copies: int
    manner: Manner

    def discarded(self) -> tuple[str, ...]:
        return self.cards * self.copies


@frozen
class Misthrown(Secret):
    kind = "misthrown"


@frozen
class Drew(Secret):
    kind = "drew"
    count: int
    # Empty if it was the player's own choice; else "debt", "penalty", or a mechanic's own.
    cause: str


@frozen
class NewHand(Secret):
    kind = "new_hand"


@frozen
class Gave(Secret):
    kind = "gave"
    mixes_hands: ClassVar[bool] = True
    taker: int

    @property
    def witnesses(self) -> tuple[int, ...]:
        return (self.seat, self.taker)


@frozen
class Passed(Event):
    kind = "passed"
    seat: int


@frozen
class Skipped(Event):
    kind = "skipped"
    seat: int


@frozen
class Reversed(Event):
    kind = "reversed"
    seat: int


@frozen
class Again(Event):
    kind = "again"
    seat: int


@frozen
class Wished(Event):
    kind = "wished"
    # None if whoever had to wish has left.
    seat: int | None
    colour: str


@frozen
class Answered(Event):
    """One of several who were asked has answered; what they said stays hidden."""

    kind = "answered"
    seat: int
    topic: str


@frozen
class Swapped(Event):
    kind = "swapped"
    mixes_hands = True
    seat: int
    other: int


@frozen
class Kept(Event):
    kind = "kept"
    seat: int


@frozen
class Rotated(Event):
    kind = "rotated"
    mixes_hands = True
    seat: int


@frozen
class Aimed(Event):
    kind = "aimed"
    seat: int
    target: int


@frozen
class Bounced(Event):
    kind = "bounced"
    seat: int
    back_to: int


@frozen
class Parried(Event):
    kind = "parried"
    seat: int


@frozen
class Peeked(Event):
    kind = "peeked"
    seat: int
    target: int


@frozen
class Reshuffled(Event):
    kind = "reshuffled"
    renews_discards = True


@frozen
class Exhausted(Event):
    kind = "exhausted"
    seat: int


@frozen
class Called(Event):
    kind = "called"
    seat: int
    # Their own seat, or their partner's.
    on_behalf_of: int


@frozen
class WindowOpened(Event):
    kind = "window"
    seat: int


@frozen
class WindowClosed(Event):
    kind = "window_closed"
    seat: int


@frozen
class Caught(Event):
    kind = "caught"
    seat: int
    target: int


@frozen
class CaughtWrongly(Event):
    kind = "caught_wrongly"
    seat: int
    target: int


@frozen
class Misfired(Event):
    """A catch while no window was open."""

    kind = "misfired"
    is_move = False
    seat: int
    # The target, if they had called.
    caller: int | None


@frozen
class Revealed(Secret):
    kind = "revealed"
    challenger: int

    @property
    def witnesses(self) -> tuple[int, ...]:
        return (self.challenger,)


@frozen
class Challenged(Event):
    kind = "challenged"
    seat: int
    accused: int
    verdict: Literal["right", "wrong", "gone"]


@frozen
class TimedOut(Event):
    kind = "timed_out"
    seat: int


@frozen
class Left(Event):
    kind = "left"
    seat: int
    # "limit" or "team", or else the word of the move that left.
    cause: str


@frozen
class Ended(Event):
    kind = "ended"
    # Empty if the round was won.
    cause: str = ""
