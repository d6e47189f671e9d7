"""Accounts. A guest has one too, which lasts until they leave for good."""

import hashlib
import json
import secrets
from typing import Any, Literal

from attrs import frozen

from mudlib.store.database import Database
from mudlib.text.charsets import fold

ROLES = ("player", "builder", "admin")
# How long a browser can come back without a password, and an absent guest is kept.
RETURN_SECONDS = 24 * 3600

Field = Literal["secret", "role", "banned", "muted", "settings", "token", "seen"]


@frozen
class Account:
    id: int
    name: str
    guest: bool
    # A password hash, or the digest of a guest's code.
    secret: str
    role: str
    banned: bool
    muted: bool
    settings: dict[str, Any]


def digest(random_text: str) -> str:
    """For codes and tokens that the server made up; passwords need a slow hash."""
    return hashlib.sha256(random_text.encode()).hexdigest()


class Accounts:
    def __init__(self, db: Database) -> None:
        self._db = db

    def _find(self, condition: str, *values: object) -> Account | None:
        columns = "id, name, guest, secret, role, banned, muted, settings"
        for row in self._db.query(f"SELECT {columns} FROM accounts WHERE {condition}", values):
            id_, name, guest, secret, role, banned, muted, settings = row
            flags = (bool(banned), bool(muted))
            return Account(id_, name, bool(guest), secret, role, *flags, json.loads(settings))
        return None

    def named(self, name: str) -> Account | None:
        return self._find("key = ?", fold(name))

    def by_id(self, account: int) -> Account | None:
        return self._find("id = ?", account)

    def by_token(self, token: str, now: float) -> Account | None:
        return self._find("token = ? AND seen > ?", digest(token), now - RETURN_SECONDS)

    def register(self, name: str, secret: str, now: float) -> Account:
        account = self._db.write(
            "INSERT INTO accounts (key, name, guest, secret, seen) VALUES (?, ?, 0, ?, ?)",
            (fold(name), name, secret, now),
        )
        return Account(account, name, False, secret, ROLES[0], False, False, {})

    def add_guest(self, now: float) -> Account:
        # Registered names have no digits and ids are never reused, so the name is unique.
        with self._db.transaction():
            account = self._db.write(
                "INSERT INTO accounts (key, name, guest, seen) VALUES ('', '', 1, ?)", (now,)
            )
            name = f"Gast{account}"
            self._db.write(
                "UPDATE accounts SET key = ?, name = ? WHERE id = ?", (fold(name), name, account)
            )
        return Account(account, name, True, "", ROLES[0], False, False, {})

    def set(self, account: int, field: Field, value: object) -> None:
        stored = json.dumps(value) if field == "settings" else value
        self._db.write(f"UPDATE accounts SET {field} = ? WHERE id = ?", (stored, account))

    def set_password(self, account: int, secret: str) -> None:
        """A new password also ends every way of coming back without it."""
        self._db.write(
            "UPDATE accounts SET secret = ?, token = NULL WHERE id = ?", (secret, account)
        )

    def new_token(self, account: int) -> str:
        token = secrets.token_urlsafe(24)
        self.set(account, "token", digest(token))
        return token

    def stale_guests(self, now: float) -> list[int]:
        query = "SELECT id FROM accounts WHERE guest AND seen < ?"
        return [row[0] for row in self._db.query(query, (now - RETURN_SECONDS,))]

    def delete(self, account: int) -> None:
        """Others keep their results; this account's rows lose their name."""
        with self._db.transaction():
            self._db.write(
                "UPDATE results SET account = NULL, name = '' WHERE account = ?", (account,)
            )
            self._db.write("DELETE FROM totals WHERE account = ?", (account,))
            self._db.write("DELETE FROM accounts WHERE id = ?", (account,))
