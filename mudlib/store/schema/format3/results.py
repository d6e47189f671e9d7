"""Results without names, rounds that are unrated or not kept for good, and a board's rooms."""

SCRIPT = """
    ALTER TABLE results ADD COLUMN rated INTEGER NOT NULL DEFAULT 1;

    -- People's names leave the table. An UPDATE would leave copies in the unused parts of pages.
    CREATE TEMP TABLE nameless AS
    SELECT round, seat, board, played, account, CASE WHEN account IS NULL THEN name ELSE '' END,
        won, points, credit, tallies, team, mu, sigma, streak, best_streak, best, stale, rated
    FROM results;
    DROP INDEX results_by_account;
    DELETE FROM results;
    INSERT INTO results SELECT * FROM nameless;
    DROP TABLE nameless;
    CREATE INDEX results_by_account ON results (account, board) WHERE account IS NOT NULL;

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
