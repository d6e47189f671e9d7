"""Reading and writing the open database. Every write is all or nothing."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import Any

import orjson
from twisted.logger import Logger

log = Logger()

# Long enough for a command-line tool's write, short enough that play hardly notices.
LOCK_WAIT_MS = 250


class StorageError(Exception):
    """The disk is full or the database locked. Nothing was written."""


class UnreadableDocument(ValueError):
    """A stored document is not JSON. It stays as it is until it is saved over."""


class Database:
    def __init__(self, connection: sqlite3.Connection, lock_wait_ms: int = LOCK_WAIT_MS) -> None:
        self.connection = connection
        self._lock_wait_ms = lock_wait_ms
        self._failing = self._has_erased = False
        self._changes_before = 0
        # Statements refused since the start.
        self.failures = 0
        self._wait_for_locks(lock_wait_ms)

    def _wait_for_locks(self, milliseconds: int) -> None:
        self.connection.execute(f"PRAGMA busy_timeout = {milliseconds}")

    def query(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        try:
            return self.connection.execute(sql, values).fetchall()
        except sqlite3.OperationalError as error:
            raise self._failure(error) from error

    def write(self, sql: str, values: Sequence[object] = ()) -> int:
        """Run one statement and return the id of the row it inserted."""
        if self._failing and not self.connection.in_transaction:
            self._changes_before = self.connection.total_changes
        try:
            cursor = self.connection.execute(sql, values)
        except sqlite3.OperationalError as error:
            raise self._failure(error) from error
        # A transaction that changes nothing succeeds on a full disk too.
        is_proof = self._failing and self.connection.total_changes > self._changes_before
        if is_proof and not self.connection.in_transaction:
            self._failing = False
            self._wait_for_locks(self._lock_wait_ms)
            log.info("the database accepts writes again")
        return cursor.lastrowid or 0

    def _failure(self, error: sqlite3.Error) -> StorageError:
        self.failures += 1
        if not self._failing:
            # Waiting again for each refused move would stall everyone.
            self._failing = True
            self._wait_for_locks(0)
            log.warn("the database refuses writes: {error}", error=str(error))
        return StorageError(str(error))

    def transaction(self) -> AbstractContextManager[None]:
        return nullcontext() if self.connection.in_transaction else _Transaction(self)

    @contextmanager
    def durably(self) -> Iterator[None]:
        """What the block commits is on the disk at once. It cannot begin inside a transaction."""
        [(usual,)] = self.query("PRAGMA synchronous")
        self.query("PRAGMA synchronous = FULL")
        try:
            yield
        finally:
            self.query(f"PRAGMA synchronous = {usual}")

    def note_erasure(self) -> None:
        """Personal data was deleted, and the write-ahead log still has the pages that held it."""
        self._has_erased = True

    def empty_log_after_erasure(self) -> None:
        """Never waits: while another program reads, it is left for the next call."""
        if self._has_erased:
            self._wait_for_locks(0)
            with suppress(sqlite3.OperationalError):
                checkpoint = self.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                self._has_erased = bool(checkpoint.fetchone()[0])
            self._wait_for_locks(0 if self._failing else self._lock_wait_ms)

    def load(self, kind: str, name: str) -> Any:
        """A stored JSON document, or None."""
        # As bytes, so that broken UTF-8 is the document's fault and not the database's.
        query = "SELECT CAST(body AS BLOB) FROM documents WHERE kind = ? AND name = ?"
        rows = self.query(query, (kind, name))
        try:
            return orjson.loads(rows[0][0]) if rows else None
        except orjson.JSONDecodeError as error:
            raise UnreadableDocument(f"the stored {kind} {name!r} is not JSON: {error}") from error

    def names(self, kind: str) -> list[str]:
        """The names of all stored documents of a kind, sorted."""
        query = "SELECT name FROM documents WHERE kind = ? ORDER BY name"
        return [name for (name,) in self.query(query, (kind,))]

    def save(self, kind: str, name: str, document: object) -> None:
        """Store a JSON document; None removes it."""
        if document is None:
            self.write("DELETE FROM documents WHERE kind = ? AND name = ?", (kind, name))
        else:
            self.write(
                "INSERT INTO documents VALUES (?, ?, ?) "
                "ON CONFLICT (kind, name) DO UPDATE SET body = excluded.body",
                (kind, name, orjson.dumps(document, option=orjson.OPT_NON_STR_KEYS).decode()),
            )

    def can_store(self) -> bool:
        """Finds out by writing, since nothing else reveals a full disk."""
        try:
            with self.transaction():
                self.save("probe", "", True)
                self.save("probe", "", None)
        except StorageError:
            return False
        return True

    def close(self) -> None:
        self.connection.close()


class _Transaction:
    def __init__(self, db: Database) -> None:
        self._db = db

    def __enter__(self) -> None:
        self._db.write("BEGIN IMMEDIATE")

    def __exit__(self, kind: object, *_: object) -> None:
        try:
            if kind is None:
                self._db.write("COMMIT")
        finally:
            if self._db.connection.in_transaction:
                with suppress(sqlite3.Error):
                    self._db.connection.execute("ROLLBACK")
