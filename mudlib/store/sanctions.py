"""Bans and mutes. They outlast a restart, so their end is a date."""

from typing import Literal

from attrs import astuple, frozen

from mudlib.store.database import Database

Kind = Literal["ban", "mute"]


@frozen
class Sanction:
    account: int
    kind: Kind
    name: str
    # Infinite if it has no end.
    until: float
    reason: str = ""
    # A banned guest's address. Such a ban outlives the guest.
    address: str = ""


class Sanctions:
    def __init__(self, db: Database) -> None:
        self._db = db

    def impose(self, sanction: Sanction) -> None:
        """Replaces an earlier one of the same kind."""
        self._db.write("REPLACE INTO sanctions VALUES (?, ?, ?, ?, ?, ?)", astuple(sanction))

    def lift(self, account: int, kind: Kind) -> None:
        self._db.write("DELETE FROM sanctions WHERE account = ? AND kind = ?", (account, kind))

    def _in_force(self, now: float, condition: str, *values: object) -> list[Sanction]:
        query = f"SELECT * FROM sanctions WHERE until > ? AND {condition} ORDER BY until DESC"
        return [Sanction(*row) for row in self._db.query(query, (now, *values))]

    def in_force(self, now: float) -> list[Sanction]:
        """The longest first."""
        return self._in_force(now, "1")

    def ban_of(self, account: int, now: float) -> Sanction | None:
        return next(iter(self._in_force(now, "account = ? AND kind = 'ban'", account)), None)

    def ban_on(self, address: str, now: float) -> Sanction | None:
        return next(iter(self._in_force(now, "address = ?", address)), None)

    def forget_ended(self, now: float) -> None:
        self._db.write("DELETE FROM sanctions WHERE until <= ?", (now,))
