"""What builders changed in the game, as a patch that lies over the world file.

The patch has `rooms` and `objects`, each by id. It holds only the keys that were changed, so
later edits of other keys in the file still come through. None removes a key, room or object.
A room with `dug`, and an object with `room`, was made in the game.
"""

from collections.abc import Mapping
from typing import Any

from twisted.logger import Logger

from mudlib.store.database import Database
from mudlib.world.spec import WorldError, WorldSpec
from mudlib.world.things import Thing
from mudlib.world.validation import validate

log = Logger()

Patch = dict[str, Any]


def load(db: Database) -> Patch:
    return db.load("world", "overlay") or {}


def save(db: Database, overlay: Patch) -> None:
    db.save("world", "overlay", overlay)


def combine(older: Patch, newer: Patch) -> Patch:
    """One patch that does what the two do."""
    combined = dict(older)
    for key, value in newer.items():
        both = isinstance(value, dict) and isinstance(older.get(key), dict)
        combined[key] = combine(older[key], value) if both else value
    return combined


def _patched(document: Patch, patch: Patch) -> Patch:
    result = dict(document)
    for key, value in patch.items():
        if value is None:
            result.pop(key, None)
        elif isinstance(value, dict):
            old = document.get(key)
            result[key] = _patched(old if isinstance(old, dict) else {}, value)
        else:
            result[key] = value
    return result


def _merged_document(base: WorldSpec, overlay: Patch) -> Patch:
    rooms = _patched(base.document()["rooms"], overlay.get("rooms", {}))
    rooms.setdefault(base.start, base.rooms[base.start].document())
    rooms = {
        key: room for key, room in rooms.items() if room.pop("dug", False) or key in base.rooms
    }
    for room in rooms.values():
        room["objects"] = []
        room["exits"] = {way: to for way, to in room.get("exits", {}).items() if to in rooms}
    objects = {key: {**spec.document(), "room": spec.room} for key, spec in base.objects.items()}
    for key, placed in _patched(objects, overlay.get("objects", {})).items():
        if (room_id := placed.pop("room", None)) in rooms:
            rooms[room_id]["objects"].append({**placed, "id": key})
    return {"start": base.start, "rooms": rooms}


def merge(base: WorldSpec, overlay: Patch, types: Mapping[str, type[Thing]]) -> WorldSpec:
    """Changes to what the file no longer has are passed over, and kept in case it returns."""
    return validate(_merged_document(base, overlay), types) if overlay else base


def usable(base: WorldSpec, overlay: Patch, types: Mapping[str, type[Thing]]) -> Patch:
    """The overlay without changes to objects that no longer go with the file or the program."""
    try:
        merge(base, overlay, types)
    except WorldError as error:
        rooms = _merged_document(base, overlay)["rooms"]
        objects = dict(overlay.get("objects", {}))
        for problem in error.problems:
            if problem.place[2:3] != ("objects",):
                raise
            thing = rooms[problem.place[1]]["objects"][problem.place[3]]["id"]
            objects.pop(thing, None)
            log.warn("passing over in-game changes to {id}: {why}", id=thing, why=problem.message)
        return {**overlay, "objects": objects}
    return overlay
