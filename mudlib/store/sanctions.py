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
    # Where it stands for a guest or a deleted account. Then it outlives the account.
    address: str = ""


class Sanctions:
    def __init__(self, db: Database) -> None:
        self._db = db

    def impose(self, sanction: Sanction) -> None:
        """Replaces an earlier one of the same kind."""
        self._db.write("REPLACE INTO sanctions VALUES (?, ?, ?, ?, ?, ?)", astuple(sanction))

    def leave_mute_at(self, address: str, account: int, at_most_until: float) -> None:
        """For an account that deletes itself."""
        self._db.write(
            "UPDATE sanctions SET address = ?, name = '', reason = '', until = min(until, ?) "
            "WHERE account = ? AND kind = 'mute'",
            (address, at_most_until, account),
        )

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

    def on_address(self, address: str, kind: Kind, now: float) -> Sanction | None:
        return next(iter(self._in_force(now, "address = ? AND kind = ?", address, kind)), None)

    def forget_ended(self, now: float) -> None:
        self._db.write("DELETE FROM sanctions WHERE until <= ?", (now,))
