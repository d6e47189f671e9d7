"""What players have reported to the admins, until one of these has dealt with it."""

from attrs import frozen

from mudlib.store.database import Database

KEPT_DAYS = 90


@frozen
class Report:
    id: int
    author: int | None
    # Empty once the author's account is deleted.
    name: str
    written: float
    text: str


class Reports:
    def __init__(self, db: Database) -> None:
        self._db = db

    def add(self, author: int, name: str, text: str, now: float) -> Report:
        query = "INSERT INTO reports (author, name, written, text) VALUES (?, ?, ?, ?)"
        return Report(self._db.write(query, (author, name, now, text)), author, name, now, text)

    def count(self, author: int | None = None) -> int:
        query = "SELECT count(*) FROM reports WHERE author IS coalesce(?, author)"
        return int(self._db.query(query, (author,))[0][0])

    def newest(self, most: int) -> list[Report]:
        """The oldest of them first."""
        rows = self._db.query("SELECT * FROM reports ORDER BY id DESC LIMIT ?", (most,))
        return [Report(*row) for row in reversed(rows)]

    def close(self, first: int, last: int) -> int:
        """Delete the reports with these numbers and those between, and return how many."""
        span = (first, last)
        [(count,)] = self._db.query("SELECT count(*) FROM reports WHERE id BETWEEN ? AND ?", span)
        self._db.write("DELETE FROM reports WHERE id BETWEEN ? AND ?", span)
        return int(count)

    def forget_old(self, now: float) -> None:
        self._db.write("DELETE FROM reports WHERE written < ?", (now - KEPT_DAYS * 86400,))
