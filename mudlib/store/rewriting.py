"""Writing tables afresh, in slices that stall nobody, to be rid of deleted rows.

SQLite overwrites a deleted row. But when it moves rows between pages, copies can stay in the
unused middle of a page, and they go only when the whole page is freed.

So a table is copied to `afresh` in the order of its key, while triggers keep the copied part true.
Then the two change places, and the old one is emptied as `spent`. All of that can be read from the
file, so a crash only interrupts it.
"""

import re
import sqlite3

from mudlib.store.database import Database

# Where names and people's words are, and how many rows make a slice.
TABLES = {
    "accounts": 200,
    "letters": 200,
    "reports": 200,
    "sanctions": 200,
    "back_rooms": 200,
    "documents": 50,
    "record_people": 1000,
}
# Guests come and go all day, so their rows wait for a pass this often.
EVERY_SECONDS = 24 * 3600
_OWED, _LAST = ("disk", "rewrite"), ("disk", "rewritten")
# Two indexes cannot share a name, so with each pass this comes or goes.
_OTHER = "_afresh"
_MIRRORS = {"INSERT": ("new",), "UPDATE": ("old", "new"), "DELETE": ("old",)}


def owe(db: Database) -> None:
    """The table at hand may have been copied with the row, so it comes again."""
    owed = db.load(*_OWED) or []
    db.save(*_OWED, [*owed[:1], *dict.fromkeys([*owed[1:], *TABLES])])


def owe_if_due(db: Database, now: float) -> None:
    if (last := db.load(*_LAST)) is None or not last <= now < last + EVERY_SECONDS:
        with db.transaction():
            db.save(*_LAST, now)
            if last is not None:
                owe(db)


def go_on(db: Database) -> bool:
    """One slice, once the names have left the records. Returns whether there was one."""
    if not (owed := db.load(*_OWED)) or db.query("SELECT 1 FROM record_erasures"):
        return False
    table, rows = owed[0], TABLES[owed[0]]
    query = "SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk"
    key = [column for (column,) in db.query(query, (table,))]
    with db.transaction():
        if not _parts(db, "spent", "table"):
            if not _parts(db, "afresh", "table"):
                _begin(db, table, key)
            if not _copy_some(db, table, key, rows):
                _change_places(db, table)
        elif not _empty_some(db, key, rows):
            db.write("DROP TABLE spent")
            db.save(*_OWED, owed[1:] or None)
            db.note_erasure()
    return True


def abandon(db: sqlite3.Connection) -> None:
    """Leave the schema as the migrations know it. What is owed stays owed."""
    for event in _MIRRORS:
        db.execute(f"DROP TRIGGER IF EXISTS afresh_{event}")
    for table in ("afresh", "spent"):
        db.execute(f"DROP TABLE IF EXISTS {table}")
    query = "SELECT name, sql FROM sqlite_master WHERE type = 'index' AND name GLOB ?"
    for name, sql in db.execute(query, (f"*{_OTHER}",)).fetchall():
        db.execute(f"DROP INDEX {name}")
        db.execute(sql.replace(_OTHER, "", 1))


def _parts(db: Database, table: str, kind: str) -> dict[str, str]:
    query = "SELECT name, sql FROM sqlite_master WHERE tbl_name = ? AND type = ? AND sql NOT NULL"
    return dict(db.query(query, (table, kind)))


def _last_copied(key: list[str]) -> str:
    return f"SELECT {', '.join(key)} FROM afresh ORDER BY {' DESC, '.join(key)} DESC LIMIT 1"


def _begin(db: Database, table: str, key: list[str]) -> None:
    db.write(_parts(db, table, "table")[table].replace(table, "afresh", 1))
    for name, sql in _parts(db, table, "index").items():
        other = name.removesuffix(_OTHER) if name.endswith(_OTHER) else name + _OTHER
        db.write(re.sub(rf"{name}\s+ON \S+", f"{other} ON afresh", sql, count=1))
    columns = ", ".join(key)
    for event, rows in _MIRRORS.items():
        same = [f"({columns}) = ({', '.join(f'{row}.{one}' for one in key)})" for row in rows]
        steps = [f"DELETE FROM afresh WHERE {row};" for row in same]
        if "new" in rows:
            is_copied = f"({columns}) < ({_last_copied(key)})"
            steps += [f"INSERT INTO afresh SELECT * FROM {table} WHERE {same[-1]} AND {is_copied};"]
        body = " ".join(steps)
        db.write(f"CREATE TRIGGER afresh_{event} AFTER {event} ON {table} BEGIN {body} END")


def _copy_some(db: Database, table: str, key: list[str], rows: int) -> bool:
    """Returns whether more may be left."""
    columns, last = ", ".join(key), db.query(_last_copied(key))
    later = f"WHERE ({columns}) > ({', '.join('?' * len(key))})" if last else ""
    query = f"INSERT INTO afresh SELECT * FROM {table} {later} ORDER BY {columns} LIMIT {rows}"
    db.write(query, last[0] if last else ())
    return db.query("SELECT changes()") == [(rows,)]


def _change_places(db: Database, table: str) -> None:
    triggers = _parts(db, table, "trigger")
    for name in triggers:
        db.write(f"DROP TRIGGER {name}")
    # No id is ever given twice, not even that of the newest row once it is deleted.
    db.write("DELETE FROM sqlite_sequence WHERE name = 'afresh'")
    db.write("UPDATE sqlite_sequence SET name = 'afresh' WHERE name = ?", (table,))
    # Or other tables' triggers would follow the old one.
    db.query("PRAGMA legacy_alter_table = ON")
    db.write(f"ALTER TABLE {table} RENAME TO spent")
    db.write(f"ALTER TABLE afresh RENAME TO {table}")
    for name, sql in triggers.items():
        if not name.startswith("afresh_"):
            db.write(sql)


def _empty_some(db: Database, key: list[str], rows: int) -> bool:
    """Returns whether more may be left."""
    columns = ", ".join(key)
    first = f"SELECT {columns} FROM spent ORDER BY {columns} LIMIT 1 OFFSET {rows}"
    for bound in db.query(first):
        db.write(f"DELETE FROM spent WHERE ({columns}) < ({', '.join('?' * len(key))})", bound)
        return True
    return False
