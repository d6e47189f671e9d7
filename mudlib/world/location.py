"""A room as it is built, without those who are in it, and the ways between rooms."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar
from zlib import crc32

from mudlib.text.hints import prose
from mudlib.text.messages import Message
from mudlib.world.exits import DIRECTIONS, shown_exit
from mudlib.world.naming import without_articles
from mudlib.world.spec import RoomSpec

AnyLocation = TypeVar("AnyLocation", bound="Location")


class Location:
    # Made on demand, and no part of what builders build.
    temporary = False

    def __init__(self, room_id: str, spec: RoomSpec) -> None:
        self.id = room_id
        # Mapping clients want a number that stays the same.
        self.number = crc32(room_id.encode()) >> 1
        self.spec = spec

    @property
    def name(self) -> str:
        return self.spec.name

    def description(self) -> list[Message]:
        return [prose(self.spec.description)] if self.spec.description else []

    @property
    def entrance(self) -> str:
        """The line that leads here from anywhere, if there is one."""
        return ""

    @property
    def ways(self) -> Mapping[str, str]:
        """Where each exit leads, hidden ones too."""
        return self.spec.exits

    @property
    def exits(self) -> Mapping[str, str]:
        """Where each listed exit leads."""
        hidden = self.spec.hidden
        if not hidden:
            return self.ways
        return {way: target for way, target in self.ways.items() if way not in hidden}

    def shown(self, way: str) -> str:
        """An exit as players read it."""
        return shown_exit(way) if way in DIRECTIONS else self.spec.spelled(way)

    @property
    def closed(self) -> bool:
        return self.spec.members is not None

    def detail(self, words: Sequence[str]) -> str | None:
        phrase = without_articles(words)
        details = self.spec.details.items()
        return next((text for names, text in details if phrase in names.split(", ")), None)


def routes(
    start: AnyLocation,
    rooms: Mapping[str, AnyLocation],
    is_open: Callable[[AnyLocation], bool],
    limit: int | None,
) -> dict[AnyLocation, list[str]]:
    found: dict[AnyLocation, list[str]] = {start: []}
    frontier = deque([start])
    while frontier:
        here = frontier.popleft()
        for way, target in here.exits.items():
            if limit is not None and len(found) >= limit:
                return found
            there = rooms[target]
            if there not in found and is_open(there):
                found[there] = [*found[here], here.shown(way)]
                frontier.append(there)
    return found
