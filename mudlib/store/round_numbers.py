"""Every round gets the next number, whether it has a record, a result or both."""

from mudlib.store.database import Database


def next_number(db: Database) -> int:
    with db.transaction():
        db.write("UPDATE round_numbers SET last = last + 1")
        [(number,)] = db.query("SELECT last FROM round_numbers")
    return int(number)
