"""The devices that remember a person. Each holds a key, of which only a digest is stored."""

import secrets

from mudlib.store.accounts import digest
from mudlib.store.database import Database

KEPT_DAYS = 90
MOST_PER_PERSON = 10


class Devices:
    def __init__(self, db: Database) -> None:
        self._db = db

    def add(self, account: int, now: float) -> str:
        key = secrets.token_urlsafe(24)
        with self._db.transaction():
            self._db.write(
                "DELETE FROM devices WHERE digest IN (SELECT digest FROM devices "
                "WHERE account = ? ORDER BY used DESC LIMIT -1 OFFSET ?)",
                (account, MOST_PER_PERSON - 1),
            )
            self._db.write("INSERT INTO devices VALUES (?, ?, ?)", (digest(key), account, now))
        return key

    def owner(self, key: str, now: float) -> int | None:
        query = "SELECT account FROM devices WHERE digest = ? AND used > ?"
        rows = self._db.query(query, (digest(key), now - KEPT_DAYS * 86400))
        return rows[0][0] if rows else None

    def note_use(self, key: str, now: float) -> None:
        self._db.write("UPDATE devices SET used = ? WHERE digest = ?", (now, digest(key)))

    def forget(self, key: str) -> None:
        self._db.write("DELETE FROM devices WHERE digest = ?", (digest(key),))

    def forget_old(self, now: float) -> None:
        self._db.write("DELETE FROM devices WHERE used <= ?", (now - KEPT_DAYS * 86400,))
