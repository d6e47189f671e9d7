"""Sparing a large file the check at start, if a server closed it and nothing has touched it."""

import sqlite3
from contextlib import suppress
from pathlib import Path

NOTE_NAME = "closed-cleanly"
# A smaller file is checked in about a fifth of a second, so it always is.
LARGE_BYTES = 16 << 20


def _fingerprint(path: Path) -> bytes:
    status = path.stat()
    return b"%d %d\n" % (status.st_size, status.st_mtime_ns)


def is_known(path: Path) -> bool:
    with suppress(OSError):
        return path.with_name(NOTE_NAME).read_bytes() == _fingerprint(path)
    return False


class Connection(sqlite3.Connection):
    _vouched: Path | None = None

    def vouch_for(self, path: Path) -> None:
        """The file is sound now. Only `close` says so again, so a crash leaves no note."""
        path.with_name(NOTE_NAME).unlink(missing_ok=True)
        self._vouched = path

    def close(self) -> None:
        super().close()
        path, self._vouched = self._vouched, None
        # Without the note, the next start is only slower.
        with suppress(OSError):
            if path is not None and path.stat().st_size >= LARGE_BYTES:
                path.with_name(NOTE_NAME).write_bytes(_fingerprint(path))
