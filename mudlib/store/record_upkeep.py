"""Erasing names from records, packing them and clearing old ones, in slices that stall nobody.

All of the work can be found in the database, so a crash only interrupts it.
"""

import bz2

from mudlib.clock import Clock, DelayedCall, cancel
from mudlib.store.database import Database, StorageError

PAUSE_SECONDS = 0.02
RETRY_SECONDS = 5
SLICE_RECORDS = 16
PACK_ENTRIES = 256
# Whole packs would leave a third of each database page empty.
PIECE_BYTES = 480
_DAY = 24 * 3600


class RecordUpkeep:
    def __init__(self, db: Database, clock: Clock, days: int, per_player: int) -> None:
        self._db, self._clock, self._days, self._per_player = db, clock, days, per_player
        self._next: DelayedCall | None = None

    def kept_since(self) -> float:
        return self._clock.seconds() - self._days * _DAY

    def begin(self, seconds: float = PAUSE_SECONDS) -> None:
        """Do whatever is due, soon."""
        if self._next is None or not self._next.active():
            self._next = self._clock.callLater(seconds, self._go_on)

    def stop(self) -> None:
        cancel(self._next)

    def forget(self, account: int) -> None:
        """For the transaction that deletes an account. No record shows its name from then on."""
        if self._db.query("SELECT 1 FROM record_people WHERE account = ? LIMIT 1", (account,)):
            self._db.write("REPLACE INTO record_erasures VALUES (?)", (account,))
            self.begin()

    def _go_on(self) -> None:
        try:
            with self._db.transaction():
                if self._erase_some() or self._pack_some() or self._clear_some():
                    self.begin()
        except StorageError:
            self.begin(RETRY_SECONDS)

    def _erase_some(self) -> bool:
        db = self._db
        for (account,) in db.query("SELECT account FROM record_erasures LIMIT 1"):
            query = "SELECT number, slot FROM record_people WHERE account = ? LIMIT ?"
            rows = db.query(query, (account, SLICE_RECORDS))
            for number, slot in rows:
                db.write(
                    "UPDATE record_people SET account = NULL, text = '' "
                    "WHERE number = ? AND slot = ?",
                    (number, slot),
                )
                self._drop_if_only_guests_were_in(number)
            db.note_erasure()
            if len(rows) < SLICE_RECORDS:
                db.write("DELETE FROM record_erasures WHERE account = ?", (account,))
            return True
        return False

    def _pack_some(self) -> bool:
        db = self._db
        for (number,) in db.query("SELECT number FROM records WHERE loose LIMIT 1"):
            query = "SELECT place, entry FROM record_entries WHERE number = ? ORDER BY 1 LIMIT ?"
            if rows := db.query(query, (number, PACK_ENTRIES)):
                pack = bz2.compress(b"[%s]" % b",".join(entry for _, entry in rows), 1)
                for at in range(0, len(pack), PIECE_BYTES):
                    piece = (number, rows[0][0], at // PIECE_BYTES, pack[at : at + PIECE_BYTES])
                    db.write("INSERT INTO record_packs VALUES (?, ?, ?, ?)", piece)
                query = "DELETE FROM record_entries WHERE number = ? AND place <= ?"
                db.write(query, (number, rows[-1][0]))
            if len(rows) < PACK_ENTRIES:
                db.write("UPDATE records SET loose = 0 WHERE number = ?", (number,))
                for player in self._players(number):
                    self._hold_to_the_limit(player)
                self._drop_if_only_guests_were_in(number)
            return True
        return False

    def _clear_some(self) -> bool:
        # Numbers rise with time, so only the lowest need a look.
        query = "SELECT number, began FROM records ORDER BY number LIMIT ?"
        since = self.kept_since()
        old = [row[0] for row in self._db.query(query, (SLICE_RECORDS,)) if row[1] < since]
        for number in old:
            self.drop(number)
        return bool(old)

    def _players(self, number: int) -> list[int]:
        query = "SELECT account FROM record_people WHERE number = ? AND +role = 'player'"
        return [account for (account,) in self._db.query(query, (number,)) if account is not None]

    def _hold_to_the_limit(self, player: int) -> None:
        """Their oldest stays for the others who were in it, so nobody can flood a record away."""
        db = self._db
        for number, slot in db.query(
            "SELECT number, slot FROM record_people WHERE account = ? AND role = 'player' "
            "ORDER BY number DESC LIMIT ? OFFSET ?",
            (player, SLICE_RECORDS, self._per_player),
        ):
            query = "UPDATE record_people SET role = 'mention' WHERE number = ? AND slot = ?"
            db.write(query, (number, slot))
            if not self._players(number):
                self.drop(number)

    def _drop_if_only_guests_were_in(self, number: int) -> None:
        query = "SELECT 1 FROM records WHERE number = ? AND NOT lasting AND outcome IS NOT NULL"
        if self._db.query(query, (number,)) and not self._players(number):
            self.drop(number)

    def drop(self, number: int) -> None:
        for table in ("records", "record_people", "record_entries", "record_packs"):
            self._db.write(f"DELETE FROM {table} WHERE number = ?", (number,))
