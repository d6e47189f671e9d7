"""Rounds that are unrated or not kept for good, and the rooms that a board belongs to."""

SCRIPT = """
    ALTER TABLE results ADD COLUMN rated INTEGER NOT NULL DEFAULT 1;

    CREATE TABLE fleeting (
        place INTEGER PRIMARY KEY,
        round INTEGER NOT NULL UNIQUE,
        owner INTEGER NOT NULL
    );
    CREATE INDEX fleeting_by_owner ON fleeting (owner);

    CREATE TABLE board_rooms (
        board TEXT NOT NULL,
        room TEXT NOT NULL,
        PRIMARY KEY (board, room)
    ) WITHOUT ROWID;
    -- Has rows until the server has read the world file, which a migration cannot.
    CREATE TABLE board_things AS SELECT DISTINCT board, thing FROM rounds WHERE copy_of IS NOT NULL;
"""
