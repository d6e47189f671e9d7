"""Accounts. A guest has one too, which lasts until they leave for good."""

import hashlib
import hmac
import json
import secrets
from collections.abc import Iterable
from typing import Any, Literal

from attrs import frozen

from mudlib.store import rewriting
from mudlib.store.database import Database
from mudlib.text.charsets import fold

ROLES = ("player", "builder", "admin")
# How long a browser can come back without a password, and an absent guest is kept.
RETURN_SECONDS = 24 * 3600
# The latter, once they have played with another person.
MET_SECONDS = 30 * RETURN_SECONDS

Field = Literal["code", "secret", "role", "settings", "seen", "room"]

_MUTE = "SELECT until FROM sanctions WHERE account = accounts.id AND kind = 'mute'"
_COLUMNS = (
    f"id, name, guest, secret, role, seen, room, coalesce(({_MUTE}), 0), settings, "
    "code, coalesce(chosen, ''), met"
)


@frozen
class Account:
    id: int
    name: str
    guest: bool
    # A password hash, or the digest of a code that a guest got before format 3.
    secret: str
    role: str
    # When they were last known to be there.
    seen: float
    # Where a browser finds itself when it comes back.
    room: str
    # Infinite for a mute without end, and 0 without one.
    muted_until: float
    settings: dict[str, Any]
    # A guest's code, and the name that they chose, which a namesake may have taken since.
    code: str
    chosen: str
    met: bool

    @property
    def kept_seconds(self) -> float:
        """How long a guest is kept while away."""
        return MET_SECONDS if self.met else RETURN_SECONDS

    def has_code(self, typed: str) -> bool:
        known, given = (self.secret, self.code and digest(self.code)), digest(typed.lower())
        return self.guest and any(hmac.compare_digest(one, given) for one in known)


def digest(random_text: str) -> str:
    """For codes and tokens that the server made up; passwords need a slow hash."""
    return hashlib.sha256(random_text.encode(errors="replace")).hexdigest()


class Accounts:
    def __init__(self, db: Database) -> None:
        self._db = db

    def _all(self, condition: str, *values: object) -> list[Account]:
        found = []
        for row in self._db.query(f"SELECT {_COLUMNS} FROM accounts WHERE {condition}", values):
            fields: list[Any] = [*row[:2], bool(row[2]), *row[3:8], json.loads(row[8]), *row[9:]]
            found.append(Account(*fields))
        return found

    def _find(self, condition: str, *values: object) -> Account | None:
        return next(iter(self._all(condition, *values)), None)

    def named(self, name: str) -> Account | None:
        return self._find("key = ?", fold(name))

    def namesakes(self, name: str) -> list[Account]:
        """Whoever has this name, and the guests who had it before."""
        return self._all("key = ?", fold(name)) + self._all(
            "chosen_key = ? AND key != chosen_key", fold(name)
        )

    def by_id(self, account: int) -> Account | None:
        return self._find("id = ?", account)

    def existing(self, account: int) -> Account:
        if (found := self.by_id(account)) is None:
            raise LookupError(f"there is no account {account}")
        return found

    def by_token(self, token: str) -> Account | None:
        stored = digest(token)
        return self._find("token = ?", stored) or self._find("earlier_token = ?", stored)

    def admins(self) -> list[int]:
        return [row[0] for row in self._db.query("SELECT id FROM accounts WHERE role = 'admin'")]

    def register(self, name: str, secret: str, now: float) -> Account:
        query = "INSERT INTO accounts (key, name, guest, secret, seen) VALUES (?, ?, 0, ?, ?)"
        return self.existing(self._db.write(query, (fold(name), name, secret, now)))

    def add_guest(self, now: float, name: str = "") -> Account:
        """An earlier guest of this name is left with their number."""
        with self._db.transaction():
            query = "INSERT INTO accounts (key, name, guest, seen) VALUES ('', '', 1, ?)"
            account = self._db.write(query, (now,))
            self.give_name(account, name)
        return self.existing(account)

    def give_name(self, guest: int, name: str) -> None:
        with self._db.transaction():
            if name:
                if earlier := self.named(name):
                    self._rename(earlier.id)
                query = "UPDATE accounts SET chosen = ?, chosen_key = ? WHERE id = ?"
                self._db.write(query, (name, fold(name), guest))
            self._rename(guest, name)

    def promote(self, guest: int, name: str, secret: str) -> Account:
        """A guest's account becomes a lasting one, with the same id."""
        with self._db.transaction():
            self._rename(guest, name)
            self._db.write(
                "UPDATE accounts SET guest = 0, secret = ?, code = '', chosen = NULL, "
                "chosen_key = NULL WHERE id = ?",
                (secret, guest),
            )
            # An account is remembered only if it asks to be.
            self._forget_devices(guest)
            # One that has an address would keep the name beyond the account's deletion.
            query = "UPDATE sanctions SET name = ? WHERE account = ? AND address = ''"
            self._db.write(query, (name, guest))
        return self.existing(guest)

    def _rename(self, account: int, name: str = "") -> None:
        # Chosen names have no digits and ids are never reused, so a numbered name is unique.
        name = name or f"Gast{account}"
        query = "UPDATE accounts SET key = ?, name = ? WHERE id = ?"
        self._db.write(query, (fold(name), name, account))

    def set(self, account: int, field: Field, value: object) -> None:
        stored = json.dumps(value, ensure_ascii=False) if field == "settings" else value
        self._db.write(f"UPDATE accounts SET {field} = ? WHERE id = ?", (stored, account))

    def set_password(self, account: int, secret: str, device: str = "", code: str = "") -> None:
        """Or a guest's `code`. It ends every way of coming back without it, but this `device`."""
        with self._db.durably(), self._db.transaction():
            self.set(account, "secret", secret)
            self.set(account, "code", code)
            self.end_tokens(account)
            self._forget_devices(account, device)

    def _forget_devices(self, account: int, but: str = "") -> None:
        query = "DELETE FROM devices WHERE account = ? AND digest != ?"
        self._db.write(query, (account, digest(but)))

    def new_token(self, account: int, used: str = "") -> str:
        """Only the new token and the one that was just `used` are good from now on."""
        token = secrets.token_urlsafe(24)
        self._set_tokens(account, digest(token), digest(used) if used else None)
        return token

    def end_tokens(self, account: int) -> None:
        self._set_tokens(account, None, None)

    def _set_tokens(self, account: int, newest: str | None, earlier: str | None) -> None:
        query = "UPDATE accounts SET token = ?, earlier_token = ? WHERE id = ?"
        self._db.write(query, (newest, earlier, account))

    def met(self, people: Iterable[int]) -> None:
        """They play together, so the guests among them are kept longer. Bots' ids are negative."""
        if len(humans := {person for person in people if person > 0}) > 1:
            for person in humans:
                query = "UPDATE accounts SET met = 1 WHERE id = ? AND guest AND NOT met"
                self._db.write(query, (person,))

    def lapsed_guests(self, now: float, skip: int, most: int) -> list[int]:
        """Those who have been away for longer than they are kept."""
        part = "SELECT id FROM accounts WHERE guest AND met = ? AND seen < ?"
        values = (False, now - RETURN_SECONDS, True, now - MET_SECONDS, most, skip)
        rows = self._db.query(f"{part} UNION ALL {part} LIMIT ? OFFSET ?", values)
        return [row[0] for row in rows]

    def delete(self, account: int) -> None:
        """All but its results. A guest's letters and reports stay, as does what hit an address."""
        with self._db.transaction():
            if self._db.query("SELECT 1 FROM accounts WHERE id = ? AND NOT guest", (account,)):
                self._db.write("DELETE FROM letters WHERE author = ?", (account,))
                self._db.write("UPDATE reports SET name = '' WHERE author = ?", (account,))
                rewriting.owe(self._db)
            self._db.write("DELETE FROM letters WHERE recipient = ?", (account,))
            self._db.write("DELETE FROM sanctions WHERE account = ? AND address = ''", (account,))
            self._db.write("DELETE FROM devices WHERE account = ?", (account,))
            self._db.write("DELETE FROM members WHERE account = ?", (account,))
            self._db.write("DELETE FROM accounts WHERE id = ?", (account,))
        self._db.note_erasure()
