"""Back rooms that last, clubs, tournaments and seasons. Open rooms keep their codes."""

import json
import sqlite3
from contextlib import suppress

SCRIPT = """
    CREATE TABLE back_rooms (
        id TEXT PRIMARY KEY,
        code TEXT NOT NULL,
        -- NULL once the host's account is gone, until someone inherits the room.
        host INTEGER,
        hosted_since REAL NOT NULL,
        type TEXT NOT NULL,
        settings TEXT NOT NULL,
        -- How many stand in it. 0 while it sleeps.
        tables INTEGER NOT NULL DEFAULT 1,
        public INTEGER NOT NULL DEFAULT 0,
        knocking INTEGER NOT NULL DEFAULT 0,
        met INTEGER NOT NULL DEFAULT 0,
        visited REAL NOT NULL DEFAULT 0,
        club TEXT NOT NULL DEFAULT '',
        board TEXT NOT NULL DEFAULT '',
        notice TEXT NOT NULL DEFAULT '',
        notice_by INTEGER,
        -- Local time, without a zone.
        date TEXT NOT NULL DEFAULT '',
        weekly INTEGER NOT NULL DEFAULT 0,
        expires REAL NOT NULL DEFAULT 0
    ) WITHOUT ROWID;
    CREATE UNIQUE INDEX back_rooms_by_code ON back_rooms (replace(code, '-', ''));
    CREATE INDEX back_rooms_by_host ON back_rooms (host, hosted_since) WHERE host IS NOT NULL;
    CREATE INDEX back_rooms_by_author ON back_rooms (notice_by) WHERE notice_by IS NOT NULL;
    CREATE INDEX back_rooms_by_sleep ON back_rooms (tables, expires);

    -- In the order in which they were first let in.
    CREATE TABLE back_room_people (
        room TEXT NOT NULL,
        account INTEGER NOT NULL,
        standing TEXT NOT NULL,
        UNIQUE (room, account)
    );
    CREATE INDEX back_room_people_by_account ON back_room_people (account);

    CREATE TABLE tournaments (
        room TEXT NOT NULL,
        number INTEGER NOT NULL,
        -- The seconds for which it has been under way.
        clock REAL NOT NULL DEFAULT 0,
        body TEXT NOT NULL,
        PRIMARY KEY (room, number)
    );
    CREATE TABLE tournament_deals (
        room TEXT NOT NULL,
        tournament INTEGER NOT NULL,
        place INTEGER NOT NULL,
        body TEXT NOT NULL,
        PRIMARY KEY (room, tournament, place)
    ) WITHOUT ROWID;
    CREATE TRIGGER tournaments_forget AFTER DELETE ON tournaments BEGIN
        DELETE FROM tournament_deals WHERE room = old.room AND tournament = old.number;
    END;

    CREATE TABLE season_scores (
        board TEXT NOT NULL,
        year INTEGER NOT NULL,
        account INTEGER NOT NULL,
        tournament TEXT NOT NULL,
        score REAL NOT NULL,
        PRIMARY KEY (board, year, account, tournament)
    ) WITHOUT ROWID;
    CREATE INDEX season_scores_by_account ON season_scores (account);

    -- Those of clubs that are no more, until their rows are deleted.
    CREATE TABLE ended_boards (board TEXT PRIMARY KEY) WITHOUT ROWID;

    CREATE TRIGGER back_rooms_forget AFTER DELETE ON accounts BEGIN
        DELETE FROM back_room_people WHERE account = old.id;
        DELETE FROM season_scores WHERE account = old.id;
        UPDATE back_rooms SET host = NULL WHERE host = old.id;
        UPDATE back_rooms SET notice = '', notice_by = NULL WHERE notice_by = old.id;
    END;
"""


def _take_over(db: sqlite3.Connection, room_id: str, body: bytes) -> None:
    old = json.loads(body)
    admitted, barred = old.get("admitted", []), old.get("barred", [])
    db.execute(
        "INSERT INTO back_rooms (id, code, host, hosted_since, type, settings, public, knocking, "
        # A host could have several. The one opened last is the one that they are led to.
        "met) VALUES (?, ?, (SELECT id FROM accounts WHERE id = ?), "
        "(SELECT -rowid FROM documents WHERE kind = 'back_room' AND name = ?), ?, ?, ?, ?, ?)",
        (
            *(room_id, old["code"], old["host"], room_id, old["type"], json.dumps(old["config"])),
            *(old.get("public", False), bool(barred), len(admitted) + len(barred) > 1),
        ),
    )
    for standing, accounts in (("welcome", admitted), ("barred", barred)):
        db.executemany(
            "INSERT OR IGNORE INTO back_room_people SELECT ?, id, ? FROM accounts WHERE id = ?",
            ((room_id, standing, account) for account in accounts),
        )


def finish(db: sqlite3.Connection) -> None:
    query = "SELECT name, CAST(body AS BLOB) FROM documents WHERE kind = 'back_room'"
    for room_id, body in db.execute(query).fetchall():
        # The release passed over a damaged one too.
        with suppress(ValueError, KeyError, TypeError, AttributeError):
            _take_over(db, room_id, body)
    db.execute("DELETE FROM documents WHERE kind = 'back_room'")
