"""Everything that a host stores. Field names are the stored format."""

from dataclasses import dataclass, field

from cattrs import Converter

from mudlib.games.game import Json
from mudlib.games.records.seal import Seal
from mudlib.games.round import Person, Round

# Versions 1 and 2 were the card table's own, and it upgrades them.
VERSION = 3


@dataclass
class Seat(Person):
    fetched_by: int | None = None
    afk: bool = False
    # They have asked for the slow tempo.
    slow: bool = False
    # Other rules that they would end the match for.
    wish: Json | None = None


@dataclass
class Total:
    """One player's evening. It outlasts their seat."""

    name: str
    wins: int = 0
    points: int = 0
    minus: int = 0
    # Has been dealt in, and so has a say in what is played.
    regular: bool = True


@dataclass
class Member:
    points: int = 0
    rounds: int = 0
    out: bool = False


@dataclass
class Match:
    goal: str
    minus: bool
    # In seat order, whether or not they sit here now.
    members: dict[int, Member] = field(default_factory=dict)
    # Once it has any, it is over, and stays only to be read.
    champions: list[int] = field(default_factory=list)

    @property
    def has_begun(self) -> bool:
        return any(member != Member() for member in self.members.values())


@dataclass
class Vote:
    backers: list[int]
    # What is to be played instead, or the shorter clock.
    wish: Json | None = None


@dataclass
class Evening:
    seats: list[Seat] = field(default_factory=list)
    totals: dict[int, Total] = field(default_factory=dict)
    rounds: int = 0
    match: Match | None = None
    invited: list[int] = field(default_factory=list)
    # What the players chose in place of the builder's rules, tempo and turn time.
    choice: Json | None = None
    tempo: str | None = None
    turn_seconds: int | None = None
    # The game's own wishes for the next deal.
    wishes: Json = field(default_factory=dict)
    next_dealer: int | None = None
    votes: dict[str, Vote] = field(default_factory=dict)
    paused: bool = False
    # The running round, or the last one until seats or rules change.
    round: Round | None = None
    # The next deal's, between rounds. An evening that has nothing else is an empty one.
    seal: Seal | None = field(default=None, compare=False)


_converter = Converter(detailed_validation=False)


def dump(evening: Evening) -> Json:
    """It holds `evening` itself, so serialise it at once.

    orjson writes dataclasses as they are, which saves a sixteenth of a move.
    """
    return {"version": VERSION, "table": evening}


def load(stored: Json | None) -> Evening:
    if stored is None:
        return Evening()
    if stored["version"] != VERSION:
        raise ValueError(f"this program cannot read a table of version {stored['version']}")
    return _converter.structure(stored["table"], Evening)
