"""A world seen as single values under keys. A value is what one edit wins or loses as a whole.

| Key                           | Value                                |
| rooms or objects, ID          | True: it exists                      |
| rooms, ID, name               | also description and members         |
| rooms, ID, exits, WAY         | [target, spelling, whether hidden]   |
| rooms, ID, details, WORDS     | the text                             |
| objects, ID, KEY, ...         | as in the file; `room` is its home   |

Values are JSON data, and None stands for what is not there.
"""

import json
from collections.abc import Container, Iterator, Mapping
from hashlib import blake2b
from typing import Any

from mudlib.world.spec import ObjectSpec, RoomSpec, WorldSpec

ROOMS, OBJECTS = "rooms", "objects"

Key = tuple[str, ...]
# The first two parts of a key, which name a room or an object, and the rest.
Owner = tuple[str, ...]
Path = tuple[str, ...]
Edit = dict[Key, Any]


def plain(value: object) -> Any:
    """As it would come back from the database."""
    return json.loads(json.dumps(value, default=str))


def digest(value: object) -> str:
    text = json.dumps(value, default=str, sort_keys=True)
    return blake2b(text.encode(), digest_size=8).hexdigest()


def fields(spec: ObjectSpec) -> dict[str, Any]:
    document = spec.document()
    del document["id"]
    return {**document, "room": spec.room}


def leaves(value: object, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    """Everything in nested tables that is not a table itself."""
    if isinstance(value, dict):
        for name, entry in value.items():
            yield from leaves(entry, (*path, name))
    else:
        yield path, value


def leaf(table: object, path: Path) -> Any:
    for name in path:
        table = table.get(name) if isinstance(table, dict) else None
    return table


def with_leaf(table: Mapping[str, Any], path: Path, value: object) -> dict[str, Any]:
    """A copy with one value set or removed. A table that is left empty goes too."""
    name, rest = path[0], path[1:]
    if rest:
        inner = table.get(name)
        value = with_leaf(inner if isinstance(inner, dict) else {}, rest, value) or None
    return {key: entry for key, entry in {**table, name: value}.items() if entry is not None}


def exit_to(target: str, spelled: str, *, hidden: bool = False) -> list[Any]:
    return [target, spelled, hidden]


def room_value(room: RoomSpec, path: Path) -> Any:
    match path:
        case ():
            return True
        case ("name",):
            return room.name
        case ("description",):
            return room.description or None
        case ("members",):
            return None if room.members is None else list(room.members)
        case ("exits", way) if way in room.exits:
            return exit_to(room.exits[way], room.spelled(way), hidden=way in room.hidden)
        case ("details", words):
            return room.details.get(words)
    return None


def room_paths(room: RoomSpec) -> list[Path]:
    return [
        (),
        ("name",),
        ("description",),
        ("members",),
        *(("exits", way) for way in room.exits),
        *(("details", words) for words in room.details),
    ]


def ways_to(world: WorldSpec, room_ids: Container[str]) -> Iterator[tuple[Key, str]]:
    """Each exit that leads to one of these rooms, and to which."""
    for room_id, room in world.rooms.items():
        for way, target in room.exits.items():
            if target in room_ids:
                yield (ROOMS, room_id, "exits", way), target


def object_paths(spec: ObjectSpec) -> list[Path]:
    return [(), *(path for path, _ in leaves(fields(spec)))]


def _owner_in(world: WorldSpec, key: Key) -> RoomSpec | ObjectSpec | None:
    return world.rooms.get(key[1]) if key[0] == ROOMS else world.objects.get(key[1])


def value_in(world: WorldSpec, key: Key) -> Any:
    owner, path = _owner_in(world, key), key[2:]
    if owner is None:
        return None
    if isinstance(owner, RoomSpec):
        return room_value(owner, path)
    return plain(leaf(fields(owner), path)) if path else True


def fingerprint(world: WorldSpec, key: Key) -> str:
    """Differs once the file is edited at this key. Empty if it lacks the room or object."""
    owner = _owner_in(world, key)
    if owner is None:
        return ""
    if key[2:]:
        return digest(value_in(world, key))
    return digest(owner.document() if isinstance(owner, RoomSpec) else fields(owner))
