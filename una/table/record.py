"""Everything a table stores. Field names are the stored format; see `MIGRATIONS`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from cattrs import Converter

from una.engine import Round
from una.table import version1

VERSION = 2
# Entry n turns a stored state of version n into one of version n + 1.
MIGRATIONS: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {1: version1.upgrade}


@dataclass
class Seat:
    # A person's is their player id; a bot's is negative.
    id: int
    name: str
    # A bot's level.
    bot: str = ""
    guest: bool = False
    fetched_by: int | None = None
    afk: bool = False


@dataclass
class Total:
    """One player's evening. It outlasts their seat."""

    name: str
    wins: int = 0
    points: int = 0
    minus: int = 0
    match: int = 0
    match_rounds: int = 0
    # Has been dealt in, and so has a say in what is played.
    regular: bool = True


@dataclass
class Entrant:
    """A hand of the round and who plays it. It stays even after they have gone."""

    id: int
    name: str
    bot: str = ""
    guest: bool = False
    began_with: int | None = None
    # The account that bears the loss, after it handed the seat to a bot or a guest.
    giver: Seat | None = None
    offered_to: int | None = None
    catches: int = 0
    caught: int = 0
    has_moved: bool = False
    gone: bool = False
    # Removed by a kick or the timer, and not by their own wish.
    removed: bool = False
    # Removed without having typed anything since the deal.
    unawares: bool = False
    # Had no link when the round ended, and finds its result in a note.
    gets_note: bool = False


@dataclass
class Deal:
    """The running round, or the last one until the seats change."""

    rules: str
    options: list[str]
    entrants: list[Entrant]
    # Empty if the round is not recorded.
    board: str
    counted: bool
    round: Round
    # Only people with accounts were dealt in.
    accounts: bool = False
    own_board: str = ""
    # The builder's own cards, as they were at the deal.
    cards: list[dict[str, Any]] = field(default_factory=list)


@dataclass
class Choice:
    """Rules that the players chose, in place of the builder's."""

    rules: str
    options: list[str]


@dataclass
class TableState:
    seats: list[Seat] = field(default_factory=list)
    totals: dict[int, Total] = field(default_factory=dict)
    rounds: int = 0
    # Who plays the running match, in seat order, whether or not they sit here now.
    match: list[int] = field(default_factory=list)
    invited: list[int] = field(default_factory=list)
    choice: Choice | None = None
    tempo: str | None = None
    turn_seconds: int | None = None
    # The deck between rounds, once someone has shuffled or cut it.
    deck: list[str] = field(default_factory=list)
    next_dealer: int | None = None
    # Per open motion, who is for it; and the rules to play if the match is called off.
    votes: dict[str, list[int]] = field(default_factory=dict)
    wish: Choice | None = None
    paused: bool = False
    deal: Deal | None = None


_converter = Converter(detailed_validation=False)


def dump(state: TableState) -> dict[str, Any]:
    """It holds `state` itself, so serialise it at once.

    orjson writes dataclasses as they are, which saves a twentieth of a move.
    """
    return {"version": VERSION, "table": state}


def load(stored: dict[str, Any] | None) -> TableState:
    if stored is None:
        return TableState()
    if stored["version"] > VERSION:
        raise ValueError(f"table state of version {stored['version']} is newer than this program")
    table = stored["table"]
    for version in range(stored["version"], VERSION):
        table = MIGRATIONS[version](table)
    return _converter.structure(table, TableState)
