"""A checked description of a world, and what can be wrong with one."""

from functools import cached_property
from typing import Any

from attrs import Factory, field, frozen

from mudlib.text.charsets import fold

Place = tuple[str | int, ...]


@frozen
class ObjectSpec:
    id: str
    type: str
    room: str
    name: str = ""
    description: str = ""
    fixed: bool = False
    config: dict[str, Any] = Factory(dict)

    def document(self) -> dict[str, Any]:
        common = {"name": self.name, "description": self.description, "fixed": self.fixed}
        set_keys = {key: value for key, value in common.items() if value}
        return {"type": self.type, "id": self.id, **set_keys, **self.config}


@frozen
class RoomSpec:
    name: str
    description: str
    # From the folded name of each exit to the id of a room.
    exits: dict[str, str]
    # Keyed by the folded words that name a detail, joined with ", ".
    details: dict[str, str]
    objects: tuple[ObjectSpec, ...]
    # The accounts that may come in, as the builder wrote them. None lets everyone in.
    members: tuple[str, ...] | None = None
    # The exits that work but are not listed.
    hidden: frozenset[str] = frozenset()
    # How the builder wrote an exit that is no direction, where that is not its folded name.
    spellings: dict[str, str] = Factory(dict)

    @cached_property
    def member_keys(self) -> frozenset[str]:
        return frozenset(map(fold, self.members or ()))

    def spelled(self, way: str) -> str:
        return self.spellings.get(way, way)

    def document(self) -> dict[str, Any]:
        parts = {
            "exits": {self.spelled(way): target for way, target in self.exits.items()},
            "hidden": [self.spelled(way) for way in self.exits if way in self.hidden],
            "details": dict(self.details),
            "objects": [placed.document() for placed in self.objects],
        }
        members = {} if self.members is None else {"members": list(self.members)}
        filled = {key: value for key, value in parts.items() if value}
        return {"name": self.name, "description": self.description, **members, **filled}


@frozen
class Stamp:
    """Which in-game changes an exported file holds: one database's, up to a revision."""

    tag: str
    revision: int
    left_out: frozenset[int] = frozenset()

    def covers(self, revision: int) -> bool:
        return revision <= self.revision and revision not in self.left_out


@frozen
class WorldSpec:
    start: str
    rooms: dict[str, RoomSpec]
    stamp: Stamp | None = field(default=None, eq=False)

    @cached_property
    def objects(self) -> dict[str, ObjectSpec]:
        return {placed.id: placed for room in self.rooms.values() for placed in room.objects}

    def document(self) -> dict[str, Any]:
        """In the shape of a world file."""
        return {
            "start": self.start,
            "rooms": {k: room.document() for k, room in self.rooms.items()},
        }


@frozen
class Problem:
    """German, because builders read it in the game too."""

    place: Place
    message: str
    line: int | None = None

    def __str__(self) -> str:
        path = "".join(f"[{p + 1}]" if isinstance(p, int) else f".{p}" for p in self.place)[1:]
        where = ", ".join(filter(None, [f"Zeile {self.line}" if self.line else "", path]))
        return f"{where}: {self.message}" if where else self.message


class WorldError(Exception):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems

    @classmethod
    def of_file(cls, message: str, line: int | None = None) -> "WorldError":
        """A problem that no key is to blame for."""
        return cls([Problem((), message, line)])

    @property
    def reasons(self) -> str:
        """The messages without their places."""
        return " ".join(problem.message for problem in self.problems)
