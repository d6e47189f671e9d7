"""The data folder: creating, checking, migrating, locking, backing up and restoring its file."""

import fcntl
import os
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path
from typing import IO

from mudlib.store import schema

FILE_NAME = "mud.sqlite3"
LOCK_NAME = "server.lock"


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


def _read_only(path: Path) -> sqlite3.Connection:
    # Without a write-ahead log there is no writer, and `immutable` leaves no files behind.
    has_log = Path(f"{path}-wal").exists()
    mode = "mode=ro" if has_log else "immutable=1"
    return sqlite3.connect(f"{path.resolve().as_uri()}?{mode}", uri=True)


def check(path: Path, *, thorough: bool) -> int:
    """The schema version of a file that this program can open. Never writes to it."""
    try:
        with closing(_read_only(path)) as db:
            (application,) = db.execute("PRAGMA application_id").fetchone()
            version: int = db.execute("PRAGMA user_version").fetchone()[0]
            verdict = db.execute("PRAGMA quick_check(1)").fetchone()[0] if thorough else "ok"
    except sqlite3.Error as error:
        application, version, verdict = None, 0, str(error)
    if verdict == "ok" and application != schema.APPLICATION_ID:
        verdict = "it is empty, or belongs to another program"
    if verdict != "ok":
        raise DataError(f"{path} is damaged ({verdict}). It was left untouched; restore a backup.")
    if version > len(schema.MIGRATIONS):
        raise DataError(
            f"{path} was written by a newer version (format {version}; this one reads up to "
            f"{len(schema.MIGRATIONS)}). It was left untouched; upgrade the server."
        )
    return version


def _migrate(db: sqlite3.Connection, version: int) -> None:
    for number, migration in enumerate(schema.MIGRATIONS[version:], version + 1):
        script, finish = (migration, None) if isinstance(migration, str) else migration
        db.executescript(f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number};")
        if finish is not None:
            finish(db)
        db.execute("COMMIT")


def _fresh_draft(path: Path) -> Path:
    draft = Path(f"{path}.new")
    draft.unlink(missing_ok=True)
    draft.touch(mode=0o600)
    return draft


def _create(path: Path) -> None:
    # Built aside and renamed, so that a file of this name is either whole or damaged.
    draft = _fresh_draft(path)
    with closing(sqlite3.connect(draft, isolation_level=None)) as db:
        db.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
        _migrate(db, 0)
    draft.replace(path)


def existing_file(folder: Path) -> Path:
    path = folder / FILE_NAME
    if not path.is_file():
        raise DataError(f"there is no {FILE_NAME} in {folder}; is --data right?")
    return path


def connect(folder: Path, *, as_server: bool) -> sqlite3.Connection:
    """Only the server, which holds the lock, creates and migrates the file."""
    try:
        if as_server and not (folder / FILE_NAME).exists():
            _create(folder / FILE_NAME)
        path = existing_file(folder)
        version = check(path, thorough=as_server)
        if not as_server and version < len(schema.MIGRATIONS):
            raise DataError(f"{path} has an older format; start the server once to upgrade it")
        db = sqlite3.connect(path, isolation_level=None)
        with ExitStack() as on_failure:
            on_failure.callback(db.close)
            db.execute("PRAGMA journal_mode = WAL")
            # A commit then survives the process being killed; only a power cut can undo it.
            db.execute("PRAGMA synchronous = NORMAL")
            # Play stands still during a checkpoint, so they are kept small.
            db.execute("PRAGMA wal_autocheckpoint = 250")
            _migrate(db, version)
            on_failure.pop_all()
    except (sqlite3.Error, OSError) as error:
        raise DataError(f"cannot open the database in {folder}: {error}") from error
    return db


def _copy(source: Path, target: Path) -> None:
    try:
        draft = _fresh_draft(target)
        # A live file can gain a writer at any moment, so it is read with locking.
        with closing(sqlite3.connect(source)) as original, closing(sqlite3.connect(draft)) as copy:
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        check(draft, thorough=True)
        with draft.open("rb") as written:
            os.fsync(written.fileno())
        draft.replace(target)
    except (sqlite3.Error, OSError) as error:
        raise DataError(f"cannot write {target}: {error}") from error


def backup(folder: Path, target: Path) -> None:
    source = existing_file(folder)
    check(source, thorough=False)
    if target.resolve().parent == folder.resolve() and target.name.startswith(FILE_NAME):
        raise DataError(f"{target} would overwrite the live database; choose another name")
    _copy(source, target)


def restore(source: Path, folder: Path) -> None:
    if not source.is_file():
        raise DataError(f"there is no backup file {source}")
    check(source, thorough=True)
    with lock(folder):
        if any(folder.glob(f"{FILE_NAME}*")):
            raise DataError(f"{folder} already holds a database; move that folder away first")
        _copy(source, folder / FILE_NAME)
