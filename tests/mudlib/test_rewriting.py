"""A table that is written afresh keeps every row and rule, and nothing of what was deleted."""

import re
from contextlib import closing
from random import Random
from string import ascii_lowercase

import pytest

from mudlib.store import files, rewriting, schema
from mudlib.store.accounts import Accounts
from mudlib.store.database import Database

CHANGES = (
    "INSERT INTO accounts (key, name, guest, seen) VALUES (:word, :word, :small % 2, :n)",
    "UPDATE accounts SET key = :word, token = :word WHERE id = :n",
    "DELETE FROM accounts WHERE id = :n",
    "DELETE FROM accounts WHERE id = (SELECT max(id) FROM accounts)",
    "INSERT INTO letters (recipient, name, written, text) VALUES (:n, '', 0, :word)",
    "DELETE FROM letters WHERE recipient = :n",
    "INSERT INTO reports (name, written, text) VALUES ('', 0, :word)",
    "DELETE FROM reports WHERE id = (SELECT max(id) FROM reports)",
    "REPLACE INTO sanctions VALUES (:n, :small, :word, 0, '', '')",
    "INSERT INTO documents VALUES (:small, :n, :word) "
    "ON CONFLICT (kind, name) DO UPDATE SET body = excluded.body",
    "DELETE FROM documents WHERE name = :n",
    "INSERT OR IGNORE INTO record_people VALUES (:n, :small, 'player', :n, :word)",
    "UPDATE OR IGNORE record_people SET number = :small WHERE account = :n",
    "INSERT INTO back_rooms (id, code, host, hosted_since, type, settings) "
    "VALUES (:word, :word, :n, 0, '', '')",
)


def word(rng):
    return "".join(rng.choices(ascii_lowercase, k=12))


def opened(folder):
    folder.mkdir(exist_ok=True)
    db = Database(files.connect(folder, as_server=True))
    db.query("PRAGMA synchronous = OFF")
    return closing(db)


def rows(db):
    tables = (*rewriting.TABLES, "sqlite_sequence")
    found = {table: set(db.query(f"SELECT * FROM {table}")) for table in tables}
    found["documents"] = {row for row in found["documents"] if row[0] != "disk"}
    found["sqlite_sequence"] = {row for row in found["sqlite_sequence"] if row[0] != "afresh"}
    return found


def layout(db):
    definitions = db.query("SELECT name, sql FROM sqlite_master")
    return {name: re.sub(r"\s+", " ", (sql or "").replace('"', "")) for name, sql in definitions}


@pytest.mark.parametrize("seed", range(2))
def test_a_table_keeps_its_rows_whatever_changes_meanwhile(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(rewriting, "TABLES", dict.fromkeys(rewriting.TABLES, 5))
    rng = Random(seed)

    def change(count):
        for _ in range(count):
            values = {"word": word(rng), "n": rng.randrange(30), "small": rng.randrange(3)}
            query = rng.choices(CHANGES, [4 if "INTO" in one else 1 for one in CHANGES])[0]
            ids = {one.write(query, values) for one in (db, plain)}
            assert len(ids) == 1 or not re.search("INTO (accounts|letters|reports)", query)

    with opened(tmp_path / "a") as db, opened(tmp_path / "b") as plain:
        change(300)
        for _ in range(2):
            rewriting.owe(db)
            slices, upgrades = 0, rng.sample(range(60), 3)
            while rewriting.go_on(db):
                slices += 1
                change(rng.randrange(5))
                if slices in upgrades:
                    schema.migrate(db.connection, len(schema.MIGRATIONS))
                    assert layout(db) == layout(plain)
                assert rows(db) == rows(plain)
            assert slices > 4 * len(rewriting.TABLES)
        assert db.query("PRAGMA integrity_check") == [("ok",)]
        schema.migrate(db.connection, len(schema.MIGRATIONS))
        assert layout(db) == layout(plain)


def traces(db, folder, names):
    db.empty_log_after_erasure()
    content = b"".join(path.read_bytes() for path in folder.glob(f"{files.FILE_NAME}*"))
    return [name for name in names if name.encode() in content]


@pytest.mark.parametrize("are_guests", [False, True])
def test_no_copy_of_a_deleted_row_stays_in_a_table_of_many_slices(tmp_path, are_guests):
    rng = Random(1)
    with opened(tmp_path) as db:
        accounts, names = Accounts(db), [word(rng) for _ in range(1500)]
        rewriting.owe_if_due(db, 0)
        with db.transaction():
            ids = [
                (accounts.add_guest(0, name) if are_guests else accounts.register(name, "", 0)).id
                for name in names
            ]
            for account in rng.choices(ids, k=1500):
                accounts.set(account, "room", "x" * rng.randrange(300))
        gone = rng.sample(range(len(ids)), 200)

        def delete(places):
            # Stray copies are rare, so every row is made to leave one.
            db.query("PRAGMA secure_delete = OFF")
            for at in places:
                accounts.delete(ids[at])
            db.query("PRAGMA secure_delete = ON")
            assert traces(db, tmp_path, [names[at] for at in places])

        delete(gone[:100])
        if are_guests:
            rewriting.owe_if_due(db, rewriting.EVERY_SECONDS - 1)
            assert not rewriting.go_on(db)
            rewriting.owe_if_due(db, rewriting.EVERY_SECONDS)
        # These go while the table is half copied.
        assert all(rewriting.go_on(db) for _ in range(4))
        delete(gone[100:])
        rewriting.owe_if_due(db, 2 * rewriting.EVERY_SECONDS * are_guests)
        while rewriting.go_on(db):
            pass
        assert traces(db, tmp_path, names) == [n for at, n in enumerate(names) if at not in gone]
