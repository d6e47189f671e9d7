"""The least that a move must cost: commit a changing 3 KB row, then write to four sockets."""

import sqlite3
from itertools import count

from bare import serve
from twisted.protocols.basic import LineOnlyReceiver

ROW_BYTES, SENT_BYTES, SEATS = 3000, 150, 4
# As in mudlib/store/files.py.
PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = NORMAL",
    "wal_autocheckpoint = 250",
    "secure_delete = ON",
)

db = sqlite3.connect("floor.sqlite3", isolation_level=None)
tables, serials = [[]], count()


class Seat(LineOnlyReceiver):
    def connectionMade(self):
        self.transport.setTcpNoDelay(True)
        if len(tables[-1]) == SEATS:
            tables.append([])
        self.table, self.name = tables[-1], str(len(tables))
        self.table.append(self)
        self.sendLine(b"ready")

    def lineReceived(self, line):
        db.execute(
            "INSERT INTO documents VALUES ('thing', ?, ?) "
            "ON CONFLICT (kind, name) DO UPDATE SET body = excluded.body",
            (self.name, f"{next(serials):010}" * (ROW_BYTES // 10)),
        )
        for seat in self.table:
            seat.sendLine(b"x" * (SENT_BYTES - 2))


if __name__ == "__main__":
    for pragma in PRAGMAS:
        db.execute(f"PRAGMA {pragma}")
    db.execute("CREATE TABLE documents (kind TEXT, name TEXT, body TEXT, PRIMARY KEY (kind, name))")
    serve(Seat)
