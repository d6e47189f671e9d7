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

Field = Literal["secret", "role", "banned", "muted", "settings", "token", "seen", "room"]

_MUTE = "SELECT until FROM sanctions WHERE account = accounts.id AND kind = 'mute'"
_BAN = "SELECT 1 FROM sanctions WHERE account = accounts.id AND kind = 'ban'"
_COLUMNS = f"id, name, guest, secret, role, seen, room, coalesce(({_MUTE}), 0), settings, ({_BAN})"


@frozen
class Account:
    id: int
    name: str
    guest: bool
    # A password hash, or the digest of a guest's code.
    secret: str
    role: str
    # When they were last known to be there.
    seen: float
    # Where a browser finds itself when it comes back.
    room: str
    # Infinite for a mute without end, and 0 without one.
    muted_until: float
    settings: dict[str, Any]
    banned: bool = False

    @property
    def muted(self) -> bool:
        return bool(self.muted_until)


def digest(random_text: str) -> str:
    """For codes and tokens that the server made up; passwords need a slow hash."""
    return hashlib.sha256(random_text.encode()).hexdigest()


class Accounts:
    def __init__(self, db: Database) -> None:
        self._db = db

    def _find(self, condition: str, *values: object) -> Account | None:
        for row in self._db.query(f"SELECT {_COLUMNS} FROM accounts WHERE {condition}", values):
            id_, name, guest, secret, role, seen, room, muted_until, settings, banned = row
            chosen = json.loads(settings)
            return Account(
                id_, name, bool(guest), secret, role, seen, room, muted_until, chosen, bool(banned)
            )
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
        return Account(account, name, False, secret, ROLES[0], now, "", 0, {})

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
        return Account(account, name, True, "", ROLES[0], now, "", 0, {})

    def set(self, account: int, field: Field, value: object) -> None:
        if field in ("banned", "muted"):
            key = (account, {"banned": "ban", "muted": "mute"}[field])
            self._db.write("DELETE FROM sanctions WHERE account = ? AND kind = ?", key)
            if value:
                self._db.write("INSERT INTO sanctions VALUES (?, ?, '', 9e999, '', '')", key)
            return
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

    def end_tokens(self, account: int) -> None:
        query = "UPDATE accounts SET token = NULL, earlier_token = NULL WHERE id = ?"
        self._db.write(query, (account,))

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
