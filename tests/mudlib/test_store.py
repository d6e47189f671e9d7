import os
import re
import shutil
import sqlite3
from contextlib import closing

import pytest

from mudlib.store import files, schema
from mudlib.store.database import StorageError, UnreadableDocument
from tests import manual
from una import cli


def snapshot(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def make_newer(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")


def scramble(path):
    content = bytearray(path.read_bytes())
    content[4096:12288] = b"\x55" * 8192
    path.write_bytes(content)


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (make_newer, "newer version"),
        (scramble, "damaged"),
        (lambda path: path.write_bytes(b"not a database" * 100), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:10000]), "damaged"),
        (lambda path: path.write_bytes(b""), "damaged"),
    ],
)
def test_a_newer_or_damaged_file_is_refused_and_left_untouched(tmp_path, harm, cause):
    files.connect(tmp_path, as_server=True).close()
    harm(tmp_path / files.FILE_NAME)
    before = snapshot(tmp_path)
    with pytest.raises(files.DataError, match=cause):
        files.connect(tmp_path, as_server=True)
    assert snapshot(tmp_path) == before


def test_migrations_keep_the_data_and_a_failed_one_changes_nothing(mud, monkeypatch):
    mud.login("Anna")
    released, step = schema.MIGRATIONS, "ALTER TABLE accounts ADD COLUMN motto TEXT DEFAULT 'x'"
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, step, "SELECT nonsense"))
    with pytest.raises(files.DataError):
        mud.restart()
    assert files.check(mud.folder / files.FILE_NAME, thorough=True) == len(released)
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, step))
    mud.restart()
    assert mud.db.query("SELECT name, motto FROM accounts") == [("Anna", "x")]
    assert mud.db.query("PRAGMA user_version") == [(len(released) + 1,)]


def test_a_second_server_on_one_folder_is_refused(tmp_path):
    with files.lock(tmp_path), pytest.raises(files.DataError, match="already running"):
        files.lock(tmp_path)


def test_a_backup_of_a_running_round_can_be_restored(mud, tmp_path):
    _, bernd = mud.deal(2)
    state = bernd.state
    files.backup(mud.folder, tmp_path / "backup")
    bernd.do("ziehe")
    with pytest.raises(files.DataError, match="already holds"):
        files.restore(tmp_path / "backup", mud.folder)
    with pytest.raises(files.DataError, match="live database"):
        files.backup(mud.folder, mud.folder / files.FILE_NAME)
    mud.folder = tmp_path / "restored"
    files.restore(tmp_path / "backup", mud.folder)
    mud.restart()
    mud.login("Anna")
    assert mud.login("Bernd").state == state


@pytest.mark.parametrize("body", ["'{\"seats\": ['", "CAST(x'22ff22' AS TEXT)"])
def test_an_unparsable_document_is_named_and_is_no_failure_of_the_database(mud, body):
    mud.db.write(f"INSERT INTO documents VALUES ('note', 'b', {body})")
    mud.db.save("note", "a", [1])
    with pytest.raises(UnreadableDocument, match="note 'b'"):
        mud.db.load("note", "b")
    assert mud.db.names("note") == ["a", "b"] and mud.db.failures == 0


def test_the_database_knows_whether_it_can_store(mud):
    with closing(sqlite3.connect(mud.folder / files.FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert not mud.db.can_store() and mud.db.failures == 1
    assert mud.db.can_store() and mud.db.names("probe") == []


def test_only_a_change_that_is_stored_ends_a_failure(mud, log):
    [(pages,)] = mud.db.query("PRAGMA page_count")
    mud.db.query(f"PRAGMA max_page_count = {pages}")
    for _ in range(3):
        with pytest.raises(StorageError), mud.db.transaction():
            mud.db.save("note", "a", "small")
            mud.db.save("note", "b", "large" * 100_000)
        with mud.db.transaction():
            mud.db.save("note", "none", None)
        mud.db.save("note", "none", None)
    assert log.text.count("refuses writes") == 1 and "accepts writes" not in log.text
    mud.db.save("note", "a", "small")
    assert log.text.count("accepts writes again") == 1


@pytest.mark.parametrize("replaced_by_a_backup", [False, True])
def test_the_log_of_a_database_that_was_moved_away_is_refused(mud, tmp_path, replaced_by_a_backup):
    folder = tmp_path / "killed"
    folder.mkdir()
    if replaced_by_a_backup:
        files.backup(mud.folder, folder / files.FILE_NAME)
    mud.login("Anna")
    shutil.copy(mud.folder / "mud.sqlite3-wal", folder)
    before = snapshot(folder)
    with pytest.raises(files.DataError, match=r"mud\.sqlite3-wal is left over"):
        files.connect(folder, as_server=True)
    assert snapshot(folder) == before
    shutil.copy(mud.folder / files.FILE_NAME, folder)
    with closing(files.connect(folder, as_server=True)) as db:
        assert db.execute("SELECT name FROM accounts").fetchall() == [("Anna",)]


@pytest.mark.parametrize("journal", ["WAL", "DELETE"])
def test_a_locked_database_is_called_locked(tmp_path, monkeypatch, journal):
    monkeypatch.setattr(files, "OPEN_WAIT_SECONDS", 0)
    with closing(files.connect(tmp_path, as_server=True)) as other:
        other.executescript(f"PRAGMA journal_mode = {journal}; PRAGMA locking_mode = EXCLUSIVE")
        other.executescript("BEGIN EXCLUSIVE; DELETE FROM accounts")
        with pytest.raises(files.DataError, match="locked by another program"):
            files.connect(tmp_path, as_server=True)
        with pytest.raises(files.DataError, match="locked by another program"):
            files.backup(tmp_path, tmp_path / "copy")
    assert not list(tmp_path.glob("*copy*"))


@pytest.mark.parametrize("granted", [0, os.R_OK])
def test_missing_permissions_are_named(tmp_path, monkeypatch, granted):
    files.connect(tmp_path, as_server=True).close()
    # Real modes would not hold back a test that runs as root.
    monkeypatch.setattr(os, "access", lambda path, wanted: wanted & granted == wanted)
    with pytest.raises(files.DataError, match=r"no permission to read and write .*mud\.sqlite3"):
        files.connect(tmp_path, as_server=True)


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("world.toml", "is not a backup"),
        ("other.sqlite3", "is not a backup"),
        ("data/server.lock", "live database"),
        ("data/mud.sqlite3-wal", "live database"),
        ("data", "is a folder"),
        (".", "is a folder"),
        ("backups/", "is a folder"),
        ("nowhere/copy", "No such file or directory"),
    ],
)
def test_a_backup_replaces_nothing_but_a_backup(mud, monkeypatch, capsys, target, cause):
    home = mud.folder.parent
    monkeypatch.chdir(home)
    shutil.copy(mud.folder / files.FILE_NAME, "other.sqlite3")
    before = {path: path.is_file() and path.read_bytes() for path in home.iterdir()}
    assert cli.run(["backup", target, "--data", "data"]) == 1
    assert cause in capsys.readouterr().err
    assert {path: path.is_file() and path.read_bytes() for path in home.iterdir()} == before


def test_a_backup_replaces_an_earlier_one_and_spares_its_neighbours(mud, tmp_path):
    target, neighbour = tmp_path / "copy", tmp_path / "copy.new"
    target.touch()
    neighbour.write_text("mine")
    files.backup(mud.folder, target)
    mud.login("Anna")
    files.backup(mud.folder, target)
    with closing(sqlite3.connect(target)) as db:
        assert db.execute("SELECT name FROM accounts").fetchall() == [("Anna",)]
    assert neighbour.read_text() == "mine"


def test_no_statement_needs_more_than_sqlite_3_24():
    newer = re.compile(
        r"\b(iif|unixepoch|concat|string_agg|FILTER |OVER )\(|NULLS (FIRST|LAST)|RETURNING"
        r"|(DROP|RENAME) COLUMN|\) STRICT|sqlite_schema|VACUUM INTO| ->> |\bjsonb?(_\w+)?\("
    )
    sources = [path for name in ("mudlib", "una") for path in (manual.ROOT / name).rglob("*.py")]
    assert sources and not [path for path in sources if newer.search(path.read_text())]
