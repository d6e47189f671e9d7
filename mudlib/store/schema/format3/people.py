"""What belongs to a person and not to a name: memberships, devices and a guest's code."""

SCRIPT = """
    CREATE TABLE members (
        account INTEGER NOT NULL,
        room TEXT NOT NULL,
        revision INTEGER,
        PRIMARY KEY (account, room)
    ) WITHOUT ROWID;
    -- Has a row until the server has read the world file, which a migration cannot.
    CREATE TABLE members_by_name (newest_account INTEGER NOT NULL);
    INSERT INTO members_by_name SELECT id FROM accounts ORDER BY id DESC LIMIT 1;

    CREATE TABLE devices (
        digest TEXT PRIMARY KEY,
        account INTEGER NOT NULL,
        used REAL NOT NULL
    ) WITHOUT ROWID;
    CREATE INDEX devices_by_account ON devices (account, used);
    CREATE INDEX devices_by_age ON devices (used);

    -- For guests: their code; whether they have played with another person; and the name that
    -- they chose, also folded, which stays theirs when a namesake comes.
    ALTER TABLE accounts ADD COLUMN code TEXT NOT NULL DEFAULT '';
    ALTER TABLE accounts ADD COLUMN met INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE accounts ADD COLUMN chosen TEXT;
    ALTER TABLE accounts ADD COLUMN chosen_key TEXT;
    UPDATE accounts SET chosen = name, chosen_key = key WHERE guest AND key LIKE 'gast-%';
    CREATE INDEX guests_by_chosen_name ON accounts (chosen_key) WHERE chosen_key IS NOT NULL;
    DROP INDEX guests_by_age;
    CREATE INDEX guests_by_age ON accounts (met, seen) WHERE guest;
"""
