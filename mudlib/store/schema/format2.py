"""Bans and mutes with an end and a reason, letters, reports, and a browser's way back."""

MIGRATION = """
    ALTER TABLE accounts ADD COLUMN room TEXT NOT NULL DEFAULT '';
    ALTER TABLE accounts ADD COLUMN earlier_token TEXT;
    CREATE INDEX accounts_by_earlier_token ON accounts (earlier_token)
        WHERE earlier_token IS NOT NULL;

    CREATE TABLE sanctions (
        account INTEGER NOT NULL,
        kind TEXT NOT NULL,
        name TEXT NOT NULL,
        until REAL NOT NULL,
        reason TEXT NOT NULL DEFAULT '',
        address TEXT NOT NULL DEFAULT '',
        PRIMARY KEY (account, kind)
    );
    CREATE INDEX sanctions_by_address ON sanctions (address);
    -- 9e999 is infinity. The two old columns stay unused, since older SQLites cannot drop one.
    INSERT INTO sanctions (account, kind, name, until)
        SELECT id, 'ban', name, 9e999 FROM accounts WHERE banned
        UNION ALL SELECT id, 'mute', name, 9e999 FROM accounts WHERE muted;
    UPDATE accounts SET banned = 0, muted = 0 WHERE banned OR muted;

    CREATE TABLE letters (
        id INTEGER PRIMARY KEY,
        recipient INTEGER NOT NULL,
        author INTEGER,
        name TEXT NOT NULL,
        written REAL NOT NULL,
        text TEXT NOT NULL,
        unread INTEGER NOT NULL DEFAULT 1
    );
    CREATE INDEX letters_by_recipient ON letters (recipient);
    CREATE INDEX letters_by_author ON letters (author);
    CREATE INDEX letters_by_age ON letters (written);

    CREATE TABLE reports (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        author INTEGER,
        name TEXT NOT NULL,
        written REAL NOT NULL,
        text TEXT NOT NULL
    );
    CREATE INDEX reports_by_author ON reports (author);
"""
