"""The data folder: creating, checking, migrating, locking, backing up and restoring its file."""

import fcntl
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import IO

from twisted.logger import Logger

from mudlib.store import schema, soundness
from mudlib.store.disk import sync

log = Logger()

FILE_NAME = "mud.sqlite3"
LOCK_NAME = "server.lock"
# How long opening waits for another program to let go of the file.
OPEN_WAIT_SECONDS = 5.0
_DRAFT_PREFIX = ".una-draft-"
_PAGES_PER_STEP = 1024
_LOG_BYTES_KEPT = 4 << 20


class DataError(Exception):
    """The data folder cannot be used; the message is for the operator."""


def lock(folder: Path) -> IO[bytes]:
    """Claim the folder for one server, until the returned file is closed or the process ends."""
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        handle = (folder / LOCK_NAME).open("ab")
    except OSError as error:
        raise DataError(f"cannot use {folder} as the data folder: {error.strerror}") from error
    try:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        handle.close()
        raise DataError(f"another server is already running on the data folder {folder}") from None
    return handle


def _log_of(path: Path) -> Path:
    return Path(f"{path}-wal")


def _has_log(path: Path) -> bool:
    return _log_of(path).exists() and _log_of(path).stat().st_size > 0


def _damaged(path: Path, verdict: object) -> DataError:
    return DataError(f"{path} is damaged ({verdict}). It was left untouched; restore a backup.")


@contextmanager
def _naming_the_cause(doing: str, path: Path) -> Iterator[None]:
    """Turn what goes wrong with the database at `path` into a message for the operator."""
    try:
        yield
    except OSError as error:
        raise DataError(f"cannot {doing}: {error.strerror}") from error
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise _damaged(path, error) from error
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise DataError(f"{path} is locked by another program; try again after it") from error
        raise DataError(f"cannot {doing}: {error}") from error


def _require_access(path: Path, *, writing: bool) -> None:
    # SQLite would only say "unable to open", or quietly open the file for reading.
    for file in (path, _log_of(path), Path(f"{path}-shm")):
        if file.exists() and not os.access(file, os.R_OK | os.W_OK if writing else os.R_OK):
            doing = "read and write" if writing else "read"
            raise DataError(f"this user has no permission to {doing} {file}")


def _read_only(path: Path) -> sqlite3.Connection:
    # Without a write-ahead log there is no writer, and `immutable` leaves no files behind.
    mode = "mode=ro" if _log_of(path).exists() else "immutable=1"
    return sqlite3.connect(f"{path.resolve().as_uri()}?{mode}", OPEN_WAIT_SECONDS, uri=True)


def check(path: Path, *, thorough: bool) -> int:
    """The schema version of a file that this program can open. Never writes to it."""
    with _naming_the_cause(f"read {path}", path):
        _require_access(path, writing=False)
        with closing(_read_only(path)) as db:
            (application,) = db.execute("PRAGMA application_id").fetchone()
            version: int = db.execute("PRAGMA user_version").fetchone()[0]
            verdict = db.execute("PRAGMA quick_check(1)").fetchone()[0] if thorough else "ok"
    if verdict != "ok":
        raise _damaged(path, verdict)
    if application != schema.APPLICATION_ID:
        raise _damaged(path, "it is empty, or belongs to another program")
    if version > len(schema.MIGRATIONS):
        raise DataError(
            f"{path} was written by a newer version (format {version}; this one reads up to "
            f"{len(schema.MIGRATIONS)}). It was left untouched; upgrade the server."
        )
    return version


def _is_backup(path: Path) -> bool:
    """Whether the header is ours, and no server has switched the file to a write-ahead log."""
    with path.open("rb") as file:
        header = file.read(72)
    return header[68:] == schema.APPLICATION_ID.to_bytes(4) and header[18] == 1


def _refuse_foreign_log(path: Path) -> None:
    # SQLite would replay it into whatever file has the name now.
    if _has_log(path) and (not path.exists() or _is_backup(path)):
        raise DataError(
            f"{_log_of(path)} is left over from a database that is no longer there, and holds "
            f"its latest changes. Put that {FILE_NAME} back, or move this file to where it went."
        )


@contextmanager
def _holding(folder: Path, how: int = fcntl.LOCK_EX) -> Iterator[None]:
    handle = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
    try:
        fcntl.flock(handle, how)
        yield
    finally:
        os.close(handle)


def _clear_dead_drafts(folder: Path) -> None:
    """What a killed process has left. A draft that is being written is locked."""
    for draft in folder.glob(f"{_DRAFT_PREFIX}*/{FILE_NAME}"):
        with suppress(OSError), _holding(draft.parent, fcntl.LOCK_EX | fcntl.LOCK_NB):
            shutil.rmtree(draft.parent)


@contextmanager
def _draft_of(path: Path) -> Iterator[Path]:
    """Built aside and renamed, so that a file of this name is never half written."""
    _clear_dead_drafts(path.parent)
    with tempfile.TemporaryDirectory(prefix=_DRAFT_PREFIX, dir=path.parent) as name:
        draft = Path(name) / FILE_NAME
        with _holding(draft.parent):
            draft.touch(0o600)
            yield draft
            sync(draft)
            os.replace(draft, path)
    # A folder that takes files need not be readable.
    with suppress(PermissionError):
        sync(path.parent)


def _create(path: Path) -> None:
    with _draft_of(path) as draft, closing(sqlite3.connect(draft, isolation_level=None)) as db:
        db.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
        schema.migrate(db, 0)


def existing_file(folder: Path) -> Path:
    path = folder / FILE_NAME
    with _naming_the_cause(f"read {path}", path):
        if not path.is_file():
            raise DataError(f"there is no {FILE_NAME} in {folder}; is --data right?")
    return path


def connect(folder: Path, *, as_server: bool) -> sqlite3.Connection:
    """Only the server, which holds the lock, creates and migrates the file.

    A tool may find it in any older format, with an older server still running on it.
    """
    path = folder / FILE_NAME
    with _naming_the_cause(f"open the database in {folder}", path), ExitStack() as on_failure:
        _require_access(path, writing=as_server)
        if as_server:
            _refuse_foreign_log(path)
            if not path.exists():
                _create(path)
        version = check(existing_file(folder), thorough=False)
        is_old = version < len(schema.MIGRATIONS)
        if as_server and (is_old or _has_log(path) or not soundness.is_known(path)):
            check(path, thorough=True)
        db = sqlite3.connect(
            path, OPEN_WAIT_SECONDS, isolation_level=None, factory=soundness.Connection
        )
        on_failure.callback(db.close)
        db.execute("PRAGMA journal_mode = WAL")
        # A commit then survives the process being killed; `Disk` sees to power cuts.
        db.execute("PRAGMA synchronous = NORMAL")
        # Play stands still during a checkpoint, so they are kept small. Made in a thread, they
        # let the log grow until emptying it took longer still.
        db.execute("PRAGMA wal_autocheckpoint = 250")
        # What belonged to a deleted account must not linger in free pages.
        db.execute("PRAGMA secure_delete = ON")
        # The log grows while another program reads, and would keep that size.
        db.execute(f"PRAGMA journal_size_limit = {_LOG_BYTES_KEPT}")
        if as_server and is_old:
            log.info("upgrading {path} from format {version}", path=path, version=version)
            schema.migrate(db, version)
            # The log has grown by all that was rewritten, and would keep that size.
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        if as_server:
            db.vouch_for(path)
        on_failure.pop_all()
    return db


def _copy(source: Path, target: Path) -> None:
    with _draft_of(target) as draft:
        # A live file can gain a writer at any moment, so it is read with locking.
        with (
            closing(sqlite3.connect(source, OPEN_WAIT_SECONDS, isolation_level=None)) as original,
            closing(sqlite3.connect(draft)) as copy,
        ):
            # `backup` would wait for ever for a lock; a read gives up.
            original.executescript("BEGIN; SELECT 1 FROM sqlite_master")
            # In steps, since Python handles a signal only between them.
            original.backup(copy, pages=_PAGES_PER_STEP, progress=lambda *_: None)
            copy.execute("PRAGMA journal_mode = DELETE")
            (verdict,) = copy.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise _damaged(source, verdict)


def _refuse_to_replace(target: Path, folder: Path) -> None:
    if target.is_dir():
        raise DataError(f"{target} is a folder; name a file, such as {target / 'una.sqlite3'}")
    place = target.resolve().parent
    if target.name.startswith((FILE_NAME, LOCK_NAME)) and (
        place == folder.resolve() or (place / LOCK_NAME).exists()
    ):
        raise DataError(f"{target} would overwrite the live database; choose another name")
    # An empty file, as from mktemp, has nothing to lose.
    if target.exists() and not (
        target.is_file() and (target.stat().st_size == 0 or _is_backup(target))
    ):
        raise DataError(f"{target} exists and is not a backup; it was left untouched")


def backup(folder: Path, target: Path) -> None:
    source = existing_file(folder)
    check(source, thorough=False)
    with _naming_the_cause(f"write {target}", source):
        _refuse_to_replace(target, folder)
        _copy(source, target)


def restore(source: Path, folder: Path) -> None:
    with _naming_the_cause(f"restore {source} into {folder}", source):
        if not source.is_file():
            raise DataError(f"there is no backup file {source}")
        check(source, thorough=True)
        with lock(folder):
            if held := sorted(path.name for path in folder.glob(f"{FILE_NAME}*")):
                raise DataError(
                    f"{folder} already holds a database; move {', '.join(held)} away first"
                )
            _copy(source, folder / FILE_NAME)
