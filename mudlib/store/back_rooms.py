"""Back rooms and their people. No query grows with the number of rooms."""

import json
from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from attrs import astuple, field, fields, frozen

from mudlib.store.database import Database

DAY = 86400
# How long after the last visit a room is kept.
DAYS_ALONE, DAYS_MET, DAYS_CLUB = 1, 60, 366
CLUBS_LISTED = 20


class Standing(StrEnum):
    """What someone is to a room. In a club, an account that is not barred is a member."""

    WELCOME = "welcome"
    OFFICER = "officer"
    BARRED = "barred"
    BARRED_BY_DEPUTY = "barred by deputy"

    @property
    def is_bar(self) -> bool:
        return self in (Standing.BARRED, Standing.BARRED_BY_DEPUTY)


@frozen
class Record:
    id: str
    code: str
    host: int | None
    hosted_since: float
    # The type of its tables, and their `config`.
    type: str
    settings: dict[str, Any]
    # 0 while it sleeps.
    tables: int = 1
    public: bool = field(default=False, converter=bool)
    knocking: bool = field(default=False, converter=bool)
    # Two people have been there together.
    met: bool = field(default=False, converter=bool)
    visited: float = 0
    club: str = ""
    board: str = ""
    notice: str = ""
    notice_by: int | None = None
    date: str = ""
    weekly: bool = field(default=False, converter=bool)

    @property
    def days_kept(self) -> int:
        return DAYS_CLUB if self.club else DAYS_MET if self.met else DAYS_ALONE


_NAMES = [one.name for one in fields(Record)]
_COLUMNS = ", ".join(_NAMES)
_SETTINGS = _NAMES.index("settings")
_KEPT = "(tables OR expires > ?)"
_NOT_BARRED = "standing IN ('welcome', 'officer')"


class RoomStore:
    def __init__(self, db: Database) -> None:
        self._db = db

    def _find(self, condition: str, *values: object) -> list[Record]:
        rows = [
            *map(list, self._db.query(f"SELECT {_COLUMNS} FROM back_rooms {condition}", values))
        ]
        for row in rows:
            row[_SETTINGS] = json.loads(row[_SETTINGS])
        return [Record(*row) for row in rows]

    def _first(self, condition: str, *values: object) -> Record | None:
        return next(iter(self._find(f"WHERE {condition} LIMIT 1", *values)), None)

    def by_id(self, room: str, now: float) -> Record | None:
        return self._first(f"id = ? AND {_KEPT}", room, now)

    def by_code(self, key: str, now: float) -> Record | None:
        """`key` is the code without its hyphens."""
        return self._first(f"replace(code, '-', '') = ? AND {_KEPT}", key, now)

    def hosted_by(self, account: int, now: float) -> Record | None:
        """The one that they have had longest; further ones were inherited."""
        return self._first(f"host = ? AND {_KEPT} ORDER BY hosted_since", account, now)

    def awake(self) -> list[Record]:
        return self._find("WHERE tables > 0")

    def clubs_of(self, account: int, now: float) -> list[Record]:
        """The most recently visited first. A deputy's bar ends no membership."""
        rooms = "SELECT room FROM back_room_people WHERE account = ? AND standing != 'barred'"
        order = f"ORDER BY tables > 0 DESC, visited DESC LIMIT {CLUBS_LISTED}"
        return self._find(f"WHERE id IN ({rooms}) AND club != '' AND {_KEPT} {order}", account, now)

    def add(self, record: Record) -> None:
        values = [*astuple(record, recurse=False)]
        values[_SETTINGS] = json.dumps(record.settings)
        marks = ", ".join("?" * len(values))
        self._db.write(f"INSERT INTO back_rooms ({_COLUMNS}) VALUES ({marks})", values)

    def change(self, room: str, **changes: object) -> None:
        """Only these fields, since deleting an account may have changed others."""
        if "settings" in changes:
            changes["settings"] = json.dumps(changes["settings"])
        columns = ", ".join(f"{name} = ?" for name in changes)
        self._db.write(f"UPDATE back_rooms SET {columns} WHERE id = ?", (*changes.values(), room))

    def people(self, room: str) -> dict[int, Standing]:
        """By account, the first to have come first."""
        query = "SELECT account, standing FROM back_room_people WHERE room = ? ORDER BY rowid"
        return {account: Standing(word) for account, word in self._db.query(query, (room,))}

    def visitors(self, room: str) -> list[tuple[int, str, bool, Standing]]:
        """Id, name, whether they are a guest, and standing; the first to have come first."""
        rows = self._db.query(
            "SELECT id, name, guest, standing FROM back_room_people JOIN accounts ON id = account "
            "WHERE back_room_people.room = ? ORDER BY back_room_people.rowid",
            (room,),
        )
        return [(id_, name, bool(guest), Standing(word)) for id_, name, guest, word in rows]

    def welcomes(self, room: str, account: int) -> bool:
        query = f"SELECT 1 FROM back_room_people WHERE room = ? AND account = ? AND {_NOT_BARRED}"
        return bool(self._db.query(query, (room, account)))

    def set_standing(self, room: str, account: int, standing: Standing) -> None:
        self._db.write(
            "INSERT INTO back_room_people VALUES (?, ?, ?) "
            "ON CONFLICT (room, account) DO UPDATE SET standing = excluded.standing",
            (room, account, standing.value),
        )

    def forget(self, room: str, accounts: Sequence[int]) -> None:
        for account in accounts:
            query = "DELETE FROM back_room_people WHERE room = ? AND account = ?"
            self._db.write(query, (room, account))

    def end_board(self, board: str) -> None:
        self._db.write("INSERT OR IGNORE INTO ended_boards SELECT ? WHERE ? != ''", (board, board))

    def clear_expired(self, now: float, most: int) -> bool:
        """One slice of deleting what is kept no longer. Returns whether there was any."""
        db = self._db
        query = "SELECT id, board FROM back_rooms WHERE tables = 0 AND expires <= ? LIMIT ?"
        expired = db.query(query, (now, most))
        ended = [] if expired else db.query("SELECT board FROM ended_boards LIMIT 1")
        if not (expired or ended):
            return False
        with db.transaction():
            for room, board in expired:
                self.end_board(board)
                db.write("DELETE FROM back_room_people WHERE room = ?", (room,))
                db.write("DELETE FROM tournaments WHERE room = ?", (room,))
                db.write("DELETE FROM back_rooms WHERE id = ?", (room,))
            for (board,) in ended:
                self._clear_board(board, most)
        return True

    def _clear_board(self, board: str, most: int) -> None:
        """Its rounds are copies of those on a public board, which stay."""
        db = self._db
        if not (found := db.query("SELECT account FROM totals WHERE board = ? LIMIT 1", (board,))):
            db.write("DELETE FROM season_scores WHERE board = ?", (board,))
            db.write("DELETE FROM ended_boards WHERE board = ?", (board,))
            return
        key = (board, found[0][0])
        query = "SELECT round FROM results WHERE board = ? AND account = ? LIMIT ?"
        rounds = db.query(query, (*key, most))
        for number in rounds:
            db.write("DELETE FROM results WHERE round = ?", number)
            db.write("DELETE FROM rounds WHERE id = ?", number)
        if len(rounds) < most:
            for table in ("totals", "periods", "meetings"):
                db.write(f"DELETE FROM {table} WHERE board = ? AND account = ?", key)
