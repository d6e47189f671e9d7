"""The builders' changes in the database: one document each, so that an edit writes only its own."""

import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from attrs import asdict, evolve

from mudlib.building import first_format
from mudlib.building.changes import Change, Changes, Updates, revised
from mudlib.building.keys import OBJECTS, ROOMS, Key
from mudlib.building.validation import normal_room_value
from mudlib.store.database import Database
from mudlib.store.files import DataError
from mudlib.world.spec import WorldError, WorldSpec

_CHANGE = "overlay"
_COUNTER = ("world", "revision")
_FIRST_FORMAT = ("world", "overlay")


@contextmanager
def _reading(kind: str, name: str) -> Iterator[None]:
    # Going on without it would take away rooms and tables, and so end their rounds for good.
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError, WorldError) as error:
        raise DataError(
            f"the builders' in-game changes (the overlay) cannot be read: in the database's table "
            f"documents, the row of kind {kind} and name {name} is damaged ({error}). "
            "It was left untouched; restore a backup, or repair or delete that row."
        ) from error


def _checked(key: Key, change: Change) -> tuple[Key, Change]:
    section, name, *path = key
    if section not in (ROOMS, OBJECTS) or not isinstance(name, str):
        raise ValueError("it names neither a room nor an object")
    if section == OBJECTS:
        if path == ["room"] and not isinstance(change.value, str | None):
            raise ValueError("it names no room")
        return key, change
    normal_path, value = normal_room_value(tuple(path), change.value)
    return (section, name, *normal_path), evolve(change, value=value)


def _structured(stored: dict[str, Any]) -> Change:
    earlier = tuple((int(revision), value) for revision, value in stored["earlier"])
    return Change(stored["value"], stored["over"], int(stored["revision"]), stored["by"], earlier)


class Overlay:
    def __init__(self, db: Database) -> None:
        self._db = db
        with _reading(*_COUNTER):
            counter = db.load(*_COUNTER) or {"tag": "", "revision": 0}
            # Tells this database's revisions from another's in the stamp of an export.
            self.tag: str = counter["tag"]
            self.revision = int(counter["revision"])
        # What counts already, but still has to go into the database with the next write.
        self._backlog: Updates = {}
        self._has_first_format = False

    def load(self, file: WorldSpec) -> Changes:
        """Writes nothing. Raises DataError."""
        with _reading(*_FIRST_FORMAT):
            if (patch := self._db.load(*_FIRST_FORMAT)) is not None:
                converted = first_format.changes_in(patch, file)
                self._backlog = dict(_checked(key, change) for key, change in converted.items())
                self._has_first_format = True
                revisions = [change.revision for change in converted.values()]
                self.revision = max([self.revision, *revisions])
        stored = []
        for name in self._db.names(_CHANGE):
            with _reading(_CHANGE, name):
                change = _structured(self._db.load(_CHANGE, name))
                stored.append(_checked(tuple(json.loads(name)), change))
        stored.sort(key=lambda entry: entry[1].revision)
        return revised({}, self._backlog | dict(stored))

    def owe(self, updates: Updates) -> None:
        self._backlog |= updates

    @contextmanager
    def saving(self, updates: Updates, revision: int) -> Iterator[None]:
        """Store the updates, in one transaction with whatever the block writes."""
        db, tag = self._db, self.tag or secrets.token_hex(4)
        with db.transaction():
            for key, change in (self._backlog | updates).items():
                db.save(_CHANGE, json.dumps(key), change and asdict(change, recurse=False))
            db.save(*_COUNTER, {"tag": tag, "revision": revision})
            if self._has_first_format:
                db.save(*_FIRST_FORMAT, None)
            yield
        self.tag, self.revision = tag, revision
        self._backlog, self._has_first_format = {}, False

    def save(self, updates: Updates) -> None:
        if updates or self._backlog or self._has_first_format:
            with self.saving(updates, self.revision):
                pass
