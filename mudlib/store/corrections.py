"""What a strike leaves to do, in slices so short that play goes on.

The work is marked in the database, so a crash only interrupts it.
"""

from mudlib.clock import Clock, DelayedCall
from mudlib.store import pruning
from mudlib.store.database import Database, StorageError
from mudlib.store.form import FORM, FORM_VALUES, Form, Seat, forms_after

SLICE_ROWS = 64
PAUSE_SECONDS = 0.02
RETRY_SECONDS = 5


def carry(db: Database, board: str, round_id: int, account: int, form: Form) -> None:
    """Make `form` what the account has after that round: its next one begins with it."""
    [(following,)] = db.query(
        "SELECT min(round) FROM results WHERE account = ? AND board = ? AND round > ?",
        (account, board, round_id),
    )
    if following is None:
        db.write(
            f"UPDATE totals SET ({FORM}) = ({FORM_VALUES}) WHERE board = ? AND account = ?",
            (*form, board, account),
        )
    else:
        # The plus keeps SQLite from searching all rounds of the account.
        db.write(
            f"UPDATE results SET stale = 1, ({FORM}) = ({FORM_VALUES}) "
            f"WHERE round = ? AND +account = ? AND ({FORM}) != ({FORM_VALUES})",
            (*form, following, account, *form),
        )


class Corrections:
    def __init__(self, db: Database, clock: Clock) -> None:
        self._db, self._clock = db, clock
        self._next: DelayedCall | None = None
        if self.pending():
            self._later(PAUSE_SECONDS)

    def pending(self) -> bool:
        query = "SELECT 1 FROM erasures UNION ALL SELECT 1 FROM results WHERE stale LIMIT 1"
        return bool(self._db.query(query))

    def _later(self, seconds: float) -> None:
        if self._next is None or not self._next.active():
            self._next = self._clock.callLater(seconds, self._go_on)

    def _go_on(self) -> None:
        try:
            with self._db.transaction():
                if erasing := self._db.query("SELECT account FROM erasures LIMIT 1"):
                    self.erase(erasing[0][0])
                    self._later(PAUSE_SECONDS)
                else:
                    self.rate_again()
        except StorageError:
            self._later(RETRY_SECONDS)

    def rate_again(self) -> None:
        """One slice of the stale rounds. The oldest goes first, as it may make later ones stale."""
        db, done = self._db, 0
        while oldest := db.query("SELECT round FROM results WHERE stale ORDER BY round LIMIT 1"):
            if done >= SLICE_ROWS:
                self._later(PAUSE_SECONDS)
                return
            [(round_id,)] = oldest
            rows = db.query(
                f"SELECT board, account, team, won, credit, rated, {FORM} FROM results "
                "WHERE round = ? ORDER BY seat",
                (round_id,),
            )
            seats = [Seat._make((*row[1:5], Form(*row[6:]), row[5])) for row in rows]
            for account, form in forms_after(seats).items():
                carry(db, rows[0][0], round_id, account, form)
            db.write("UPDATE results SET stale = 0 WHERE round = ?", (round_id,))
            done += len(rows)

    def erase(self, account: int) -> None:
        """One slice of what is stored about an account, beyond its totals."""
        db, left = self._db, SLICE_ROWS
        for columns, table, *changes in _TRACES:
            query = f"SELECT account, {columns} FROM {table} WHERE account = ? LIMIT ?"
            for key in db.query(query, (account, left)):
                for change in changes:
                    db.write(change, key)
                if table == "results":
                    pruning.drop_if_deserted(db, key[1])
                left -= 1
        db.note_erasure()
        if left:
            db.write("DELETE FROM erasures WHERE account = ?", (account,))
        else:
            db.write("REPLACE INTO erasures VALUES (?)", (account,))
            self._later(PAUSE_SECONDS)


# Per table: what tells an account's rows apart, and what becomes of each.
_TRACES = (
    (
        "round, seat",
        "results",
        "UPDATE results SET account = NULL WHERE +account = ? AND round = ? AND seat = ?",
    ),
    (
        "board, period",
        "periods",
        "DELETE FROM periods WHERE account = ? AND board = ? AND period = ?",
    ),
    (
        "board, other",
        "meetings",
        "DELETE FROM meetings WHERE account = ? AND board = ? AND other = ?",
        "DELETE FROM meetings WHERE other = ? AND board = ? AND account = ?",
    ),
)
