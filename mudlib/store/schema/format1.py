"""Accounts, documents, results and their totals."""

MIGRATION = """
    CREATE TABLE accounts (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        key TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL,
        guest INTEGER NOT NULL,
        secret TEXT NOT NULL DEFAULT '',
        role TEXT NOT NULL DEFAULT 'player',
        banned INTEGER NOT NULL DEFAULT 0,
        muted INTEGER NOT NULL DEFAULT 0,
        settings TEXT NOT NULL DEFAULT '{}',
        token TEXT,
        seen REAL NOT NULL
    );
    CREATE INDEX accounts_by_token ON accounts (token) WHERE token IS NOT NULL;
    CREATE INDEX guests_by_age ON accounts (seen) WHERE guest;

    CREATE TABLE documents (
        kind TEXT NOT NULL,
        name TEXT NOT NULL,
        body TEXT NOT NULL,
        PRIMARY KEY (kind, name)
    );

    CREATE TABLE rounds (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        board TEXT NOT NULL,
        thing TEXT NOT NULL,
        played TEXT NOT NULL
    );
    CREATE TABLE results (
        round INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        board TEXT NOT NULL,
        played TEXT NOT NULL,
        account INTEGER,
        name TEXT NOT NULL,
        won INTEGER NOT NULL,
        points INTEGER NOT NULL,
        credit INTEGER NOT NULL,
        tallies TEXT NOT NULL,
        PRIMARY KEY (round, seat)
    ) WITHOUT ROWID;
    CREATE INDEX results_by_account ON results (account, board) WHERE account IS NOT NULL;
    CREATE TABLE yields (
        day TEXT NOT NULL,
        winner INTEGER NOT NULL,
        loser INTEGER NOT NULL,
        points INTEGER NOT NULL,
        PRIMARY KEY (day, winner, loser)
    ) WITHOUT ROWID;
    CREATE TABLE totals (
        board TEXT NOT NULL,
        account INTEGER NOT NULL,
        rounds INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        points INTEGER NOT NULL,
        credit INTEGER NOT NULL,
        best INTEGER NOT NULL,
        streak INTEGER NOT NULL,
        best_streak INTEGER NOT NULL,
        opponents TEXT NOT NULL,
        tallies TEXT NOT NULL,
        PRIMARY KEY (board, account)
    ) WITHOUT ROWID;
    CREATE INDEX totals_by_account ON totals (account);
    """
