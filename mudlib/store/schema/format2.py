"""Sanctions, letters and reports; teams, ratings, periods and head-to-head records."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import groupby
from operator import itemgetter
from typing import Any

from mudlib.store.form import Form, Seat, forms_after
from mudlib.store.periods import periods_of

_PEOPLE = """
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

_RECORDS = """
    -- A round on a second board is stored again, under the next number.
    ALTER TABLE rounds ADD COLUMN copy_of INTEGER;
    ALTER TABLE totals ADD COLUMN mu REAL NOT NULL DEFAULT 0;
    ALTER TABLE totals ADD COLUMN sigma REAL NOT NULL DEFAULT 100;

    DROP INDEX results_by_account;
    ALTER TABLE results RENAME TO unrated;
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
        team INTEGER,
        -- The player's form before this round.
        mu REAL NOT NULL,
        sigma REAL NOT NULL,
        streak INTEGER NOT NULL,
        best_streak INTEGER NOT NULL,
        best INTEGER NOT NULL,
        -- That form has changed, and the round has not been rated again yet.
        stale INTEGER NOT NULL,
        PRIMARY KEY (round, seat)
    ) WITHOUT ROWID;

    CREATE TABLE periods (
        board TEXT NOT NULL,
        period TEXT NOT NULL,
        account INTEGER NOT NULL,
        rounds INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        points INTEGER NOT NULL,
        credit INTEGER NOT NULL,
        PRIMARY KEY (board, period, account)
    ) WITHOUT ROWID;

    -- Two players have a row each. `rounds` are all that they shared, `partnered` among them.
    CREATE TABLE meetings (
        account INTEGER NOT NULL,
        board TEXT NOT NULL,
        other INTEGER NOT NULL,
        rounds INTEGER NOT NULL,
        beat INTEGER NOT NULL,
        partnered INTEGER NOT NULL,
        PRIMARY KEY (account, board, other)
    ) WITHOUT ROWID;

    -- Things that have recorded a round.
    CREATE TABLE games (thing TEXT PRIMARY KEY) WITHOUT ROWID;
    INSERT INTO games SELECT DISTINCT thing FROM rounds;

    -- Accounts whose results are being removed.
    CREATE TABLE erasures (account INTEGER PRIMARY KEY);
"""

_SUMS = (
    "DROP TABLE unrated",
    "CREATE INDEX results_by_account ON results (account, board) WHERE account IS NOT NULL",
    "CREATE INDEX stale_results ON results (round) WHERE stale",
    """
    INSERT INTO periods
    SELECT board, period, account, count(*), sum(won), sum(points), sum(credit)
    FROM results CROSS JOIN days ON day = date(played, 'localtime')
    WHERE +account IS NOT NULL GROUP BY 1, 2, 3
    """,
    "DROP TABLE days",
    "CREATE INDEX periods_by_account ON periods (account)",
    """
    INSERT INTO meetings
    SELECT own.account, own.board, other.account, count(*), sum(own.won > other.won),
        total(own.team = other.team)
    FROM results own JOIN results other USING (round)
    WHERE +own.account != other.account AND round IN (SELECT round FROM results WHERE won)
    GROUP BY 1, 2, 3
    """,
)


def _teams(won: Sequence[bool]) -> Sequence[int | None]:
    """Format 1 kept no teams. Its only ones sat opposite each other and won together."""
    half, odd = divmod(len(won), 2)
    if half > 1 and not odd and sum(won) == 2 and won[:half] == won[half:]:
        return [*range(half)] * 2
    return [None] * len(won)


def _rated(
    db: sqlite3.Connection, forms: dict[str, dict[int, Form]]
) -> Iterator[tuple[object, ...]]:
    newcomer = Form()
    for _, group in groupby(
        db.execute("SELECT * FROM unrated ORDER BY round, seat"), itemgetter(0)
    ):
        rows: list[Any] = list(group)
        known = forms[rows[0][2]]
        teams = _teams([row[6] for row in rows])
        seats = [
            Seat(account, team, won, credit, known.get(account, newcomer))
            for (*_, account, _, won, _, credit, _), team in zip(rows, teams, strict=True)
        ]
        for row, seat in zip(rows, seats, strict=True):
            yield (*row, seat.team, *seat.before, False)
        known.update(forms_after(seats))


def _fill(db: sqlite3.Connection) -> None:
    forms: dict[str, dict[int, Form]] = defaultdict(dict)
    db.executemany(f"INSERT INTO results VALUES ({', '.join('?' * 17)})", _rated(db, forms))
    for board, known in forms.items():
        db.executemany(
            "UPDATE totals SET mu = ?, sigma = ? WHERE board = ? AND account = ?",
            ((form.mu, form.sigma, board, account) for account, form in known.items()),
        )
    db.execute("CREATE TABLE days (day TEXT, period TEXT, PRIMARY KEY (day, period))")
    for (day,) in db.execute("SELECT DISTINCT date(played, 'localtime') FROM rounds").fetchall():
        periods = periods_of(date.fromisoformat(day)).values()
        db.executemany("INSERT INTO days VALUES (?, ?)", ((day, period) for period in periods))
    for statement in _SUMS:
        db.execute(statement)


MIGRATION = (_PEOPLE + _RECORDS, _fill)
