"""Which accounts the names on a room's list of members stand for."""

from collections.abc import Iterable

from mudlib.store.database import Database


class Members:
    def __init__(self, db: Database) -> None:
        self._db = db

    def is_confirmed(self, room: str, account: int) -> bool:
        query = "SELECT 1 FROM members WHERE account = ? AND room = ?"
        return bool(self._db.query(query, (account, room)))

    def confirm(self, room: str, account: int, revision: int | None = None) -> None:
        """`revision` is the builder's edit that named them."""
        self._db.write("INSERT OR IGNORE INTO members VALUES (?, ?, ?)", (account, room, revision))

    def take_back(self, revision: int) -> None:
        self._db.write("DELETE FROM members WHERE revision = ?", (revision,))

    def carry_over(self, listed: Iterable[tuple[str, str]]) -> None:
        """Once, after the upgrade to format 3: whom a room's folded name admitted until then."""
        db = self._db
        for (newest,) in db.query("SELECT newest_account FROM members_by_name"):
            with db.transaction():
                for room, key in listed:
                    db.write(
                        "INSERT OR IGNORE INTO members SELECT id, ?, NULL FROM accounts "
                        "WHERE key = ? AND id <= ? AND NOT guest",
                        (room, key, newest),
                    )
                db.write("DELETE FROM members_by_name")
