"""What moves do not wait for: getting writes onto the disk, and deleted data off it."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from twisted.internet.defer import Deferred
from twisted.logger import Logger
from twisted.python.failure import Failure

from mudlib.clock import Clock
from mudlib.store import rewriting
from mudlib.store.database import Database, StorageError, UnreadableDocument

log = Logger()

SYNC_SECONDS = 2
BREAK_SECONDS = 0.02


def sync(path: Path) -> None:
    """Not for an open database, whose locks would go with the handle. Its log has none."""
    handle = os.open(path, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


class Disk:
    """Looks after the write-ahead log. An idle server leaves the disk alone."""

    def __init__(
        self, db: Database, clock: Clock, in_thread: Callable[[Callable[[], Any]], Deferred[Any]]
    ) -> None:
        self._db, self._clock, self._in_thread = db, clock, in_thread
        self._log_file = Path(f"{db.query('PRAGMA database_list')[0][2]}-wal")
        self._synced_changes = 0

    def start(self) -> None:
        # A crash may have come between a deletion and the emptying of the log.
        self._db.note_erasure()
        self._look()
        self._rewrite()

    def _rewrite(self) -> None:
        seconds: float = SYNC_SECONDS
        try:
            with suppress(StorageError, UnreadableDocument):
                rewriting.owe_if_due(self._db, self._clock.seconds())
                if rewriting.go_on(self._db):
                    seconds = BREAK_SECONDS
        finally:
            self._clock.callLater(seconds, self._rewrite)

    def _look(self) -> None:
        changes = self._db.connection.total_changes
        if changes == self._synced_changes:
            self._finish()
        else:
            self._synced_changes = changes
            synced = self._in_thread(lambda: sync(self._log_file))
            synced.addErrback(self._warn).addCallback(self._finish)

    def _warn(self, failure: Failure) -> None:
        log.warn("cannot sync {path}: {why}", path=self._log_file, why=failure.getErrorMessage())

    def _finish(self, _: object = None) -> None:
        self._clock.callLater(SYNC_SECONDS, self._look)
        # After the sync, which leaves the checkpoint less to wait for.
        self._db.empty_log_after_erasure()
