"""Edits that reach further than one key, and the checks that every edit passes."""

from collections.abc import Mapping
from typing import Any

from mudlib.building.changes import Change, Updates
from mudlib.building.keys import (
    OBJECTS,
    ROOMS,
    Edit,
    Key,
    fields,
    leaf,
    leaves,
    object_paths,
    plain,
    room_paths,
    value_in,
)
from mudlib.building.merging import Merged
from mudlib.building.steps import Step
from mudlib.building.validation import OPEN_START, normal_room_value
from mudlib.world.spec import WorldError
from mudlib.world.verbs import Refusal

# In an edit, in place of a value: drop the change at this key.
AS_IN_FILE = object()


def _dropped(merged: Merged, section: str, name: str) -> Edit:
    return {(section, name, *path): AS_IN_FILE for path in merged.changes.get((section, name), ())}


def _leads_to(value: Any, room_id: str) -> bool:
    return value is not None and value[0] == room_id


def references_to(merged: Merged, room_id: str) -> list[Key]:
    """The exits that lead to a room and the objects whose home it is, whether it exists or not."""
    ways = [key for key in merged.ways_in(room_id) if _leads_to(merged.value(key), room_id)]
    things: list[Key] = [(OBJECTS, thing_id) for thing_id in merged.furniture(room_id)]
    return ways + [
        key for key in things if merged.value(key) and merged.value((*key, "room")) == room_id
    ]


def setting(merged: Merged, thing_id: str, name: str, value: object) -> Edit:
    """A table is laid over the present one, and None removes all of it."""
    if value is None:
        present = fields(merged.objects[thing_id]).get(name)
        values = {path: None for path, _ in leaves(present, (name,))}
    else:
        values = dict(leaves(value, (name,)))
    # The builder sees the thing without changes that do not fit it, and goes on from there.
    unfit = _dropped(merged, OBJECTS, thing_id) if thing_id in merged.misfits else {}
    return unfit | {(OBJECTS, thing_id, *path): entry for path, entry in values.items()}


def removal(merged: Merged, section: str, name: str) -> Edit:
    """Key by key, so that taking it back needs nothing that the file may lose meanwhile."""
    paths = list(merged.changes.get((section, name), ()))
    if section == ROOMS and name in merged.rooms:
        paths += room_paths(merged.rooms[name])
    elif section == OBJECTS and name in merged.objects:
        paths += object_paths(merged.objects[name])
    edit: Edit = dict.fromkeys((section, name, *path) for path in paths)
    if section == ROOMS:
        for key in references_to(merged, name):
            edit |= removal(merged, *key) if key[0] == OBJECTS else {key: None}
    return edit


def discarding(merged: Merged, name: str) -> Edit:
    """Back to the file for a room and its things, or else for the object with this id."""
    edit = _dropped(merged, ROOMS, name)
    for thing_id in merged.furniture(name):
        in_file = merged.file.objects.get(thing_id)
        if name in (in_file and in_file.room, merged.value((OBJECTS, thing_id, "room"))):
            edit |= _dropped(merged, OBJECTS, thing_id)
    existence = merged.change_at((ROOMS, name))
    for key in merged.ways_in(name):
        if change := merged.change_at(key):
            leads_nowhere = name not in merged.file.rooms and _leads_to(change.value, name)
            went_with_it = existence is not None and change.revision == existence.revision
            if leads_nowhere or went_with_it:
                edit[key] = AS_IN_FILE
    return edit if edit or name in merged.rooms else _dropped(merged, OBJECTS, name)


def built_upon(merged: Merged, step: Step) -> bool:
    """Whether taking a step back would also undo what was done since, in the game or the file."""
    if any(merged.value(key) != value for key, value in step.after.items()):
        return True
    for key, value in step.before.items():
        if not key[2:] and value is None:
            beyond = removal(merged, *key).keys() - step.before.keys()
            if any(merged.value(other) is not None for other in beyond):
                return True
    return False


def _leads_to_removed_room(merged: Merged, edit: Edit, key: Key) -> bool:
    """Going back in one room does not bring back its way to another that has been removed."""
    if key[:3] != (ROOMS, key[1], "exits"):
        return False
    way = value_in(merged.file, key) if edit[key] is AS_IN_FILE else edit[key]
    target = (ROOMS, way[0]) if way else None
    return bool(target and target not in edit and merged.is_removed(target))


def checked(merged: Merged, edit: Edit) -> Edit:
    """The edit in normal form. Raises Refusal if it would not make a valid world."""
    normal: Edit = {}
    for key, value in edit.items():
        if _leads_to_removed_room(merged, edit, key):
            if merged.value(key) is None:
                continue
            value = None
        if key[0] == ROOMS and value is not AS_IN_FILE:
            try:
                path, value = normal_room_value(key[2:], value)
            except WorldError as error:
                raise Refusal(error.reasons) from error
            key = (*key[:2], *path)
            if key == (ROOMS, merged.file.start, "members") and value is not None:
                raise Refusal(OPEN_START)
        normal[key] = value
    return normal | _checked_objects(merged, {k: v for k, v in edit.items() if k[0] == OBJECTS})


def _checked_objects(merged: Merged, edit: Mapping[Key, Any]) -> Edit:
    trial: Updates = {
        key: None if value is AS_IN_FILE else Change(value, None, 0) for key, value in edit.items()
    }
    objects, misfits = merged.try_objects(trial)
    if misfits:
        raise Refusal(" ".join(misfits.values()))
    normal: Edit = {}
    for key, typed in edit.items():
        spec = objects[key[1]]
        if spec is not None and key[2:] and typed is not None and typed is not AS_IN_FILE:
            value = leaf(fields(spec), key[2:])
            # A type's normal form is its own affair, and need not be data that can be stored.
            is_usable = plain(value) == value and (value is not None or not typed)
            normal[key] = value if is_usable else typed
    return normal
