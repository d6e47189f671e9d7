import sqlite3
from contextlib import closing

import pytest

from mudlib.store import files, schema
from mudlib.store.database import UnreadableDocument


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
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, f"{step}; SELECT nonsense"))
    with pytest.raises(files.DataError):
        mud.restart()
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
