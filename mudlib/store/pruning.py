"""Which rounds are not stored for good. Their sums stay; only the single rows go."""

from collections.abc import Sequence

from mudlib.store.database import Database

# An account's rounds on one board and day. Nobody plays more by hand.
LASTING_PER_DAY = 300
# Of the other rounds, and those without any account, the newest stay.
FLEETING_PER_PERSON, FLEETING_IN_ALL = 100, 50_000


def _drop(db: Database, round_id: int) -> None:
    db.write("DELETE FROM results WHERE round = ?", (round_id,))
    db.write("DELETE FROM rounds WHERE id = ?", (round_id,))
    db.write("DELETE FROM fleeting WHERE round = ?", (round_id,))


def drop_if_deserted(db: Database, round_id: int) -> None:
    """After someone was erased from it."""
    if not db.query("SELECT 1 FROM results WHERE round = ? AND +account IS NOT NULL", (round_id,)):
        _drop(db, round_id)


def note(db: Database, round_id: int, board: str, day: str, people: Sequence[int]) -> None:
    """A round has been stored and added to the sums of the period `day`."""
    for person in people:
        if db.query(
            "SELECT 1 FROM periods JOIN accounts ON id = account "
            "WHERE board = ? AND period = ? AND account = ? AND NOT guest AND rounds <= ?",
            (board, day, person, LASTING_PER_DAY),
        ):
            return
    owner = min(people, default=0)
    place = db.write("INSERT INTO fleeting (round, owner) VALUES (?, ?)", (round_id, owner))
    own = "SELECT round FROM fleeting WHERE owner = ? ORDER BY place DESC LIMIT -1 OFFSET ?"
    oldest = "SELECT round FROM fleeting WHERE place <= ?"
    for (surplus,) in [
        *db.query(own, (owner, FLEETING_PER_PERSON)),
        *db.query(oldest, (place - FLEETING_IN_ALL,)),
    ]:
        _drop(db, surplus)
