"""Format 3, in one module per subject. Each has a `SCRIPT`, and may go on in `finish`."""

import sqlite3
from types import ModuleType

from mudlib.store.schema.format3 import back_rooms, lists, networks, people, records, results

_PARTS: tuple[ModuleType, ...] = (
    networks,
    records,
    lists,
    back_rooms,
    people,
    results,
)


def _finish(db: sqlite3.Connection) -> None:
    for part in _PARTS:
        if finish := getattr(part, "finish", None):
            finish(db)


MIGRATION = ("".join(part.SCRIPT for part in _PARTS), _finish)
