"""Where the rounds of each table's own board were played, which decides who may see it."""

from collections.abc import Callable

from mudlib.store.database import Database


class BoardRooms:
    def __init__(self, db: Database) -> None:
        self._db = db
        # By a thing's id, the room that its rounds belong to, if any. The world knows that.
        self.room_of: Callable[[str], str] = lambda _: ""

    def note(self, board: str, thing: str) -> None:
        if room := self.room_of(thing):
            self._db.write("INSERT OR IGNORE INTO board_rooms VALUES (?, ?)", (board, room))

    def of(self, board: str) -> list[str]:
        query = "SELECT room FROM board_rooms WHERE board = ?"
        return [room for (room,) in self._db.query(query, (board,))]

    def carry_over(self) -> None:
        """Once, after the upgrade to format 3: the rounds count as played where their table is."""
        if earlier := self._db.query("SELECT board, thing FROM board_things"):
            with self._db.transaction():
                for board, thing in earlier:
                    self.note(board, thing)
                self._db.write("DELETE FROM board_things")
