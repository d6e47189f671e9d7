"""Letters that wait for an account, and the server's own notes to a player."""

import re
from collections.abc import Sequence

from attrs import frozen

from mudlib.store.database import Database
from mudlib.store.leaderboards import NAMELESS

KEPT_DAYS = 180
# Read letters beyond this many make room for new ones.
KEPT_READ = 30
KEPT_NOTES = 10


@frozen
class Letter:
    id: int
    # None for a note from the server.
    author: int | None
    name: str
    written: float
    text: str
    unread: bool


class Letters:
    def __init__(self, db: Database) -> None:
        self._db = db

    def send(self, recipient: int, author: int | None, name: str, text: str, now: float) -> None:
        with self._db.transaction():
            self._db.write(
                "INSERT INTO letters (recipient, author, name, written, text) "
                "SELECT id, ?, ?, ?, ? FROM accounts WHERE id = ?",
                (author, name, now, text, recipient),
            )
            self._keep_newest(recipient, "NOT unread", KEPT_READ)

    def leave_note(self, recipient: int, text: str, now: float) -> None:
        """A sentence that the player, guest or not, reads once at their next login."""
        with self._db.transaction():
            self.send(recipient, None, "", text, now)
            self._keep_newest(recipient, "author IS NULL", KEPT_NOTES)

    def _keep_newest(self, recipient: int, condition: str, count: int) -> None:
        self._db.write(
            "DELETE FROM letters WHERE id IN (SELECT id FROM letters "
            f"WHERE recipient = ? AND {condition} ORDER BY id DESC LIMIT -1 OFFSET ?)",
            (recipient, count),
        )

    def of(self, recipient: int) -> list[Letter]:
        """Notes included, the oldest first."""
        columns = "id, author, name, written, text, unread"
        query = f"SELECT {columns} FROM letters WHERE recipient = ? ORDER BY id"
        return [Letter(*row) for row in self._db.query(query, (recipient,))]

    def mark_read(self, letters: Sequence[int]) -> None:
        if letters:
            marks = ", ".join("?" * len(letters))
            self._db.write(f"UPDATE letters SET unread = 0 WHERE id IN ({marks})", letters)

    def delete_from(self, author: int, recipient: int) -> None:
        query = "DELETE FROM letters WHERE recipient = ? AND author = ?"
        self._db.write(query, (recipient, author))

    def unname_in_notes(self, name: str) -> None:
        whole = re.compile(rf"(?<![\w-]){re.escape(name)}(?![\w-])")
        query = "SELECT id, text FROM letters WHERE author IS NULL AND instr(text, ?)"
        for note, text in self._db.query(query, (name,)):
            self._db.write(
                "UPDATE letters SET text = ? WHERE id = ?", (whole.sub(NAMELESS, text), note)
            )

    def delete_read(self, recipient: int) -> None:
        self._db.write("DELETE FROM letters WHERE recipient = ? AND NOT unread", (recipient,))

    def delete_notes(self, recipient: int) -> None:
        self._db.write("DELETE FROM letters WHERE recipient = ? AND author IS NULL", (recipient,))

    def forget_old(self, now: float, most: int) -> bool:
        """Returns whether more may be left."""
        query = "SELECT id FROM letters WHERE written < ? LIMIT ?"
        old = self._db.query(query, (now - KEPT_DAYS * 86400, most))
        if old:
            with self._db.transaction():
                for key in old:
                    self._db.write("DELETE FROM letters WHERE id = ?", key)
        return len(old) == most
