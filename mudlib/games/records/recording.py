"""What a game supplies to have its rounds recorded, and what a recorded round carries along."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol

from mudlib.games.records.seal import Shuffles
from mudlib.store.records import Json, Records
from mudlib.text.hints import Offer
from mudlib.text.messages import Message

# Votes and empty gestures can be repeated at will, and must not crowd out the moves.
MOST_ASIDES = 1000


class Action(NamedTuple):
    kind: Literal["deal", "move", "leave", "timeout", "abort"]
    place: int = 0
    # The move, whether the leaver was kicked, the wait, or the cause.
    detail: Any = None


class Recorder(Protocol):
    """One round's. Its JSON goes by places, and never holds a name."""

    def entry(self, action: Action) -> Json:
        """The game has just done that. An entry has a `kind`."""

    def outcome(self) -> Json: ...

    def history(
        self, records: Records, number: int, place: int | None, count: int
    ) -> Sequence[Message]:
        """The last lines of the round, as that place or an onlooker has seen it."""

    def looking_back(self, number: int) -> Sequence[Offer]:
        """For those who were in the finished round."""


@dataclass
class Trail:
    """Field names are a stored format. The secret and the shares are in the record."""

    seal: str
    key: str
    # On the wall clock, and the seconds from then to the last entry.
    began: float = 0
    at: float = 0
    # How many there have been.
    shuffles: int = 0
    entries: int = 0
    asides: int = 0

    def has_room_for_aside(self) -> bool:
        self.asides += 1
        return self.asides <= MOST_ASIDES


class Recording(NamedTuple):
    trail: Trail
    shuffles: Shuffles
    recorder: Recorder

    def entries(self, action: Action) -> list[Json]:
        made = self.shuffles.kept()
        self.trail.shuffles += len(made)
        made.append(self.recorder.entry(action))
        return made
