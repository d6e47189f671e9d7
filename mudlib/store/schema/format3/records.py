"""Round numbers, and the records of rounds."""

SCRIPT = """
    -- A round is numbered when it begins, while `id` is the order in which rounds were rated.
    -- Those from before have no number, and go by their id.
    ALTER TABLE rounds ADD COLUMN number INTEGER;
    CREATE INDEX rounds_by_number ON rounds (number) WHERE number IS NOT NULL;
    CREATE TABLE round_numbers (last INTEGER NOT NULL);
    INSERT INTO round_numbers SELECT coalesce(max(seq), 0) FROM sqlite_sequence
        WHERE name = 'rounds';

    CREATE TABLE records (
        number INTEGER PRIMARY KEY,
        game TEXT NOT NULL,
        began REAL NOT NULL,
        -- Someone with an account was dealt in.
        lasting INTEGER NOT NULL,
        setup TEXT NOT NULL,
        -- NULL while the round runs.
        outcome TEXT,
        -- It is over, and some of its entries are not packed yet.
        loose INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX loose_records ON records (number) WHERE loose;

    -- All that a record says of people is here, where it can be erased.
    CREATE TABLE record_people (
        number INTEGER NOT NULL,
        slot INTEGER NOT NULL,
        role TEXT NOT NULL,
        account INTEGER,
        text TEXT NOT NULL,
        PRIMARY KEY (number, slot)
    ) WITHOUT ROWID;
    CREATE INDEX record_people_by_account ON record_people (account, role, number)
        WHERE account IS NOT NULL;
    -- Deleted accounts that records still name.
    CREATE TABLE record_erasures (account INTEGER PRIMARY KEY);

    CREATE TABLE record_entries (
        number INTEGER NOT NULL,
        place INTEGER NOT NULL,
        entry BLOB NOT NULL,
        PRIMARY KEY (number, place)
    ) WITHOUT ROWID;
    -- A run of entries from `place` on, as a JSON list, compressed with bzip2 and cut in pieces.
    CREATE TABLE record_packs (
        number INTEGER NOT NULL,
        place INTEGER NOT NULL,
        piece INTEGER NOT NULL,
        bytes BLOB NOT NULL,
        PRIMARY KEY (number, place, piece)
    ) WITHOUT ROWID;
"""
