"""Writing tables afresh after an account was deleted.

SQLite overwrites a deleted row. But when it moves rows between pages, copies can stay in the
unused middle of a page, and they go only when the whole page is freed.
"""

from mudlib.store.database import Database

# Where names and people's words are.
TABLES = (
    "accounts",
    "letters",
    "reports",
    "sanctions",
    "documents",
    "record_people",
    "back_rooms",
)
# Play stands still meanwhile, for up to about a tenth of a second.
MOST_ROWS = 20_000
_OWED = ("disk", "rewrite")


def owe(db: Database) -> None:
    """Stored, so that a crash only delays it."""
    db.save(*_OWED, TABLES)


def rewrite_next(db: Database) -> bool:
    """One table, once the names have left the records. Returns whether there was one."""
    owed = db.load(*_OWED)
    if not owed or db.query("SELECT 1 FROM record_erasures"):
        return False
    with db.transaction():
        if owed[0] in TABLES and not db.query(f"SELECT 1 FROM {owed[0]} LIMIT {MOST_ROWS}, 1"):
            _rewrite(db, owed[0])
        db.save(*_OWED, owed[1:] or None)
    db.note_erasure()
    return True


def _rewrite(db: Database, table: str) -> None:
    query = "SELECT name, sql FROM sqlite_master WHERE type = 'trigger' AND tbl_name = ?"
    triggers = db.query(query, (table,))
    for name, _ in triggers:
        db.write(f"DROP TRIGGER {name}")
    db.write(f"CREATE TEMP TABLE aside AS SELECT * FROM {table}")
    db.write(f"DELETE FROM {table}")
    db.write(f"INSERT INTO {table} SELECT * FROM aside")
    db.write("DROP TABLE aside")
    for _, definition in triggers:
        db.write(definition)
