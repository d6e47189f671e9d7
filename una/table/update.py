"""What a client that draws the table is given after each commit."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from mudlib import Message, Thing
from una.engine import Event, Move, Rules
from una.german.scene import Scene


class SeatInfo(NamedTuple):
    name: str
    # A bot's level; empty for a person.
    bot: str
    away: bool
    afk: bool
    # Not dealt in before the running round or match is over.
    waiting: bool


class Lobby(NamedTuple):
    locked: bool
    tempo: str
    turn_seconds: float
    seats: Sequence[SeatInfo]
    # Whether this viewer may deal, fetch bots and change rules.
    may_decide: bool
    bots_allowed: bool
    in_match: bool
    # Why the next round would be practice; empty if it counts.
    practice_reason: str
    # Per open motion, who is for it.
    votes: Mapping[str, Sequence[str]]


class Instruction(NamedTuple):
    """What the teacher says in the lesson. After the last step no move is expected."""

    heading: str
    text: str
    expected: Move | None


class Update(NamedTuple):
    thing: Thing
    rules: Rules
    # This viewer's `Una.State`, but not always with `hand` and `moves`.
    state: Mapping[str, Any]
    # None in the lobby.
    scene: Scene | None
    # With every hidden card: filter them with `seen_by`.
    events: Sequence[Event]
    seated: bool
    timers: Sequence[Mapping[str, Any]]
    # The same for all viewers of one commit, to keep what they have in common.
    shared: dict[str, Any]
    lobby: Callable[[], Lobby | None]
    # What this viewer has just read of it, without the prompt and the result.
    told: Sequence[Message] = ()
    # When the round is over: what there is to say beyond who won against whom.
    result_lines: Sequence[Message] = ()
    # Per open motion, who is for it.
    votes: Mapping[str, Sequence[str]] = {}
    instruction: Instruction | None = None
    # The seat that has just feigned a move, and the plain sentence.
    feint: tuple[int, str] | None = None
