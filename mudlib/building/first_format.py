"""Reading the overlay of data format 1: one patch, which always won over the file.

It has `rooms` and `objects`, each by id, with the keys that were changed. None removes a key,
room or object. A room with `dug`, and an object with `room`, was made in the game.
"""

from collections.abc import Iterator
from typing import Any

from mudlib.building.changes import Change
from mudlib.building.keys import OBJECTS, ROOMS, Edit, Key, exit_to, fingerprint, leaves, ways_to
from mudlib.world.spec import WorldSpec


def _room_edit(room_id: str, patch: dict[str, Any], file: WorldSpec) -> Edit:
    owner, in_file = (ROOMS, room_id), file.rooms.get(room_id)
    edit: Edit = {}
    for path, value in leaves(patch):
        if path == ("dug",):
            edit[owner] = True
        elif path[0] == "exits" and value is not None:
            way = path[1]
            edit[*owner, *path] = exit_to(value, in_file.spelled(way) if in_file else way)
        else:
            edit[*owner, *path] = value
    return edit


def _edits(patch: dict[str, Any], file: WorldSpec) -> Iterator[Edit]:
    rooms = patch.get(ROOMS, {})
    removed = {room_id for room_id, room in rooms.items() if room is None} - {file.start}
    for thing_id, thing in patch.get(OBJECTS, {}).items():
        owner = (OBJECTS, thing_id)
        if thing is None:
            yield {owner: None}
        elif thing.get("room") not in removed:
            made: Edit = {owner: True} if "room" in thing else {}
            yield made | {(*owner, *path): value for path, value in leaves(thing)}
    for room_id in sorted(removed & file.rooms.keys()):
        things = [(OBJECTS, placed.id) for placed in file.rooms[room_id].objects]
        ways = [way for way, _ in ways_to(file, (room_id,))]
        yield dict.fromkeys([(ROOMS, room_id), *things, *ways])
    for room_id, room in rooms.items():
        if room is not None:
            yield _room_edit(room_id, room, file)


def changes_in(patch: dict[str, Any], file: WorldSpec) -> dict[Key, Change]:
    """They count as made just now, over the file as it is."""
    changes = {}
    for revision, edit in enumerate(_edits(patch, file), 1):
        for key, value in edit.items():
            over = fingerprint(file, key)
            made = edit.get(key[:2]) is True
            # An exit that went with a room stays part of that removal.
            if value is not None or (key not in changes and (over or not made)):
                changes[key] = Change(value, over if over or made else None, revision)
    return changes
