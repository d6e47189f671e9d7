"""Bans and mutes. They outlast a restart, so their end is a date."""

from collections.abc import Iterable
from typing import Literal

from attrs import astuple, frozen

from mudlib.store.database import Database

# An address's mute is passed on to newcomers. It is apart from the person's, since it ends sooner.
Kind = Literal["ban", "mute", "address_mute"]
MUTES: tuple[Kind, ...] = ("mute", "address_mute")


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

    def leave_mute_at(self, address: str, account: int, at_most_until: float, name: str) -> None:
        """For someone who could shed it by coming anew: a guest, or an account that goes."""
        self._db.write(
            "REPLACE INTO sanctions SELECT account, 'address_mute', ?, min(until, ?), '', ? "
            "FROM sanctions WHERE account = ? AND kind = 'mute'",
            (name, at_most_until, address, account),
        )

    def lift(self, account: int, kinds: Iterable[Kind]) -> None:
        with self._db.transaction():
            for kind in kinds:
                query = "DELETE FROM sanctions WHERE account = ? AND kind = ?"
                self._db.write(query, (account, kind))

    def _in_force(self, now: float, condition: str, *values: object) -> list[Sanction]:
        query = f"SELECT * FROM sanctions WHERE until > ? AND {condition} ORDER BY until DESC"
        return [Sanction(*row) for row in self._db.query(query, (now, *values))]

    def in_force(self, now: float) -> list[Sanction]:
        """The longest first."""
        return self._in_force(now, "1")

    def ban_of(self, account: int, now: float) -> Sanction | None:
        return next(iter(self._in_force(now, "account = ? AND kind = 'ban'", account)), None)

    def on_address(self, address: str, kind: Kind, now: float) -> list[Sanction]:
        """The longest first."""
        return self._in_force(now, "address = ? AND kind = ?", address, kind)

    def forget_ended(self, now: float) -> None:
        self._db.write("DELETE FROM sanctions WHERE until <= ?", (now,))
