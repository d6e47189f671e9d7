"""What goes into the engine, and what it waits for."""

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
VERBS: Final = (LAY, THROW, DRAW, PASS, ANSWER, CHALLENGE, CALL, CATCH, LEAVE)

# The `word` of a listed call that would come ahead of its card, though it need not.
AHEAD: Final = "ahead"


class Move(NamedTuple):
    verb: str
    card: str = ""
    copies: int = 1
    alternative: bool = False
    # An answer, or the cause of leaving. Seats are answered as their number in text.
    word: str = ""
    target: int | None = None
    # Answers and a call that ride on the same line as a card.
    riders: tuple[str, ...] = ()
    call: bool = False
    # Further cards of the same turn. Either all are laid or none.
    then: tuple["Move", ...] = ()

    @property
    def cards(self) -> list[str]:
        """All that it lays, from the bottom up."""
        return [part.card for part in (self, *self.then) if part.card for _ in range(part.copies)]


class Wait(NamedTuple):
    """Something a timer may end. `timer` names the table setting that says how long it lasts."""

    timer: str
    serial: int
    seats: tuple[int, ...]
    # Its timer runs, but nobody is shown it.
    silent: bool = False
    race: bool = False
    # How long it lasts where the rules say so themselves, whatever the table's settings.
    seconds: float | None = None
