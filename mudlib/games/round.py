"""A round: its number, its entrants and the game's state. Field names are the stored format."""

from dataclasses import dataclass, field
from typing import Any

from mudlib.games.game import Json, Result
from mudlib.games.records.recording import Trail


@dataclass
class Person:
    # A player's id; a bot's is negative.
    id: int
    name: str
    # A bot's level.
    bot: str = ""
    guest: bool = False


@dataclass
class Entrant(Person):
    """A place in the round and who plays it. It stays even after they have gone."""

    # Whom it was dealt to, if they have handed it on. A loss is theirs.
    giver: Person | None = None
    offered_to: int | None = None
    tallies: dict[str, int] = field(default_factory=dict)
    # Turns in a row whose time has run out.
    timeouts: int = 0
    stand_in: bool = False
    # They have no seat any more. Only a stand-in plays on for such a one.
    gone: bool = False
    # They were not there when the round ended, and find its result in a note.
    gets_note: bool = False


@dataclass
class Round:
    # What `Game.variant` makes its game of, whatever has since been chosen or built.
    terms: Json
    entrants: list[Entrant]
    state: Any
    # 0 if it goes on no list or was dealt before rounds had numbers.
    number: int = 0
    # Empty if it goes on no list.
    board: str = ""
    counted: bool = False
    # Only people with accounts were dealt in.
    accounts: bool = False
    own_board: str = ""
    result: Result | None = None
    # None if it has no seal and no record.
    trail: Trail | None = None

    @property
    def counts(self) -> bool:
        """Whether it is played for a list that people care about."""
        return self.counted or bool(self.own_board)
