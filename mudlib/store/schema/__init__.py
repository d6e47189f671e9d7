"""The schema, as migrations. The module `formatN` takes a file from format N - 1 to N.

Never edit one that was released.
"""

import sqlite3
from collections.abc import Callable, Iterator

from mudlib.store import rewriting
from mudlib.store.schema import format1, format2, format3

APPLICATION_ID = 0x556E614D

# A script, or a script and a function that goes on in the same transaction.
Migration = str | tuple[str, Callable[[sqlite3.Connection], None]]

MIGRATIONS: tuple[Migration, ...] = (format1.MIGRATION, format2.MIGRATION, format3.MIGRATION)


def _statements(script: str) -> Iterator[str]:
    # `executescript` would commit what came before it.
    statement = ""
    for piece in script.split(";"):
        statement += f"{piece};"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""


def migrate(db: sqlite3.Connection, version: int) -> None:
    """In one transaction: after a failure, the version that wrote the file can still open it."""
    db.execute("BEGIN IMMEDIATE")
    rewriting.abandon(db)
    for migration in MIGRATIONS[version:]:
        script, finish = (migration, None) if isinstance(migration, str) else migration
        for statement in _statements(script):
            db.execute(statement)
        if finish is not None:
            finish(db)
    db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
    db.execute("COMMIT")
