"""Everything that a tournament stores. Field names are the stored format.

People are only ids, so a deleted account leaves no name here; a bot's id is negative. Times are
seconds on the tournament's own clock, which stands still in a pause and while the server is down.
"""

from dataclasses import dataclass, field
from typing import Any


@dataclass
class Deal:
    """One deal at one table, whether it was played or not. Serien and tables count from 0."""

    serie: int
    table: int
    at: float
    seats: list[int]
    withdrawn: list[int]
    # The round's number; 0 if none was dealt.
    round: int = 0
    # Indexes of `seats`, and the points that each seat has yielded to them.
    winners: list[int] = field(default_factory=list)
    yielded: list[int] = field(default_factory=list)
    struck: bool = False


@dataclass
class Serie:
    began: float
    tables: list[list[int]]


@dataclass
class Tournament:
    # Counts the tournaments of its room.
    number: int
    serien_planned: int
    deals_planned: int
    by_deputy: bool
    # In the order of checking in.
    people: list[int] = field(default_factory=list)
    withdrawn: list[int] = field(default_factory=list)
    # Those of the withdrawn who cannot check in again.
    removed: list[int] = field(default_factory=list)
    # From its start: when that was by the wall clock, and the room's rules at the time.
    started: float = 0
    settings: dict[str, Any] = field(default_factory=dict)
    serien: list[Serie] = field(default_factory=list)
    paused: bool = False
    # It is being ended early: no more is dealt.
    ending: bool = False
    over: bool = False
    # The tables of its last Serie are still in the room.
    has_tables: bool = False
