"""What reaches the disk when, what leaves it, and when the file is checked."""

import os
import signal
import sqlite3
from contextlib import closing
from random import Random
from string import ascii_lowercase

import pytest
from twisted.internet.defer import Deferred, maybeDeferred

from mudlib import Outcome, Score
from mudlib.store import disk, files, soundness
from mudlib.store.records import Person
from tests.harness import PASSWORD, world_with
from tests.rooms.friends import party
from una import cli

SOON = 2 * disk.SYNC_SECONDS + 1


def stored_bytes(mud):
    return b"".join(path.read_bytes() for path in mud.folder.glob(f"{files.FILE_NAME}*")).lower()


@pytest.fixture
def kept(open_mud):
    mud = open_mud(world_with())
    disk.Disk(mud.db, mud.clock, maybeDeferred).start()
    return mud


@pytest.mark.parametrize("seed", range(3))
def test_nothing_of_a_deleted_account_stays_in_the_files(kept, seed):
    rng, traces, clients = Random(seed), {}, {}

    def word():
        return "".join(rng.choices(ascii_lowercase, k=12))

    builder = kept.with_role("Olga", "builder")
    builder.do("n")
    for name in [word() for _ in range(90)]:
        clients[name] = kept.login(name)
        traces[name] = [name, kept.world.accounts.named(name).secret[-20:].lower()]
    names = list(clients)
    builder.do(f"mitglieder {' '.join(names[:9])}")
    in_file = [name.capitalize() for name in names[:20]]
    kept.world_file.write_text(
        world_with().replace("[rooms.hof]", f"[rooms.hof]\nmembers = {in_file}")
    )
    kept.with_role("Ada", "admin").do("neuladen")
    builder.do(*(f"mitglieder {name}" for name in names[5:20]))
    for _ in range(400):
        (name, other), text = rng.sample(names, 2), word()
        verb = rng.choice(["beschreibung", f"post {other}"])
        clients[name].do(f"{verb} {' '.join([text] * rng.randint(1, 25))}")
        traces[name].append(text)
    for pair in (names[:2], names[2:4]):
        for name in pair:
            clients[name].do("zocke")
        clients[name].do("austeilen", "aufgeben")
        for name in pair:
            clients[name].do("aufstehen")
    kept.wait(3600)
    for name in rng.sample(names, 45):
        assert name.encode() in stored_bytes(kept)
        clients[name].do("konto löschen", PASSWORD)
        kept.wait(SOON)
        content = stored_bytes(kept)
        assert [trace for trace in traces[name] if trace.encode() in content] == []


def test_rounds_and_records_hold_no_name_however_many_they_are(kept):
    rng, world = Random(1), kept.world
    names = ["".join(rng.choices(ascii_lowercase, k=rng.randint(8, 12))) for _ in range(12)]
    clients = [kept.login(name) for name in names]
    accounts = [world.accounts.named(name) for name in names]
    for _ in range(100):
        seated = rng.sample(accounts, rng.randint(2, 5))
        people = [Person("mention", one.id, f"{one.name}: Simsalabim") for one in seated]
        assert world.records.get(world.records.open("una", {}, people)).people == people
        outcomes = [Outcome(one.name, one.id, one is seated[0]) for one in seated]
        world.ledger.record(Score("una", outcomes), "tisch", world.now())
        assert world.leaderboards.last_rounds(None, 1)[0].outcomes == outcomes
    rows = str([kept.db.query(f"SELECT * FROM {table}") for table in ("results", "record_people")])
    assert [name for name in names if name in rows.lower()] == []
    for name, client in zip(names, clients, strict=True):
        client.do("konto löschen", PASSWORD)
        kept.wait(SOON)
        assert name.encode() not in stored_bytes(kept)


def test_the_log_is_emptied_as_soon_as_a_reader_lets_go(kept):
    anna = kept.login("Annegret")
    with closing(sqlite3.connect(kept.folder / files.FILE_NAME, isolation_level=None)) as reader:
        reader.executescript("BEGIN; SELECT * FROM accounts")
        assert "Das Konto Annegret verschwindet" in anna.do("konto löschen")
        anna.do(PASSWORD)
        kept.wait(SOON)
        assert b"annegret" in stored_bytes(kept) and not kept.db.failures
    kept.wait(SOON)
    assert b"annegret" not in stored_bytes(kept)
    assert (kept.folder / "mud.sqlite3-wal").stat().st_size == 0


def test_writes_are_synced_in_the_background_one_sync_at_a_time(mud, monkeypatch):
    anna, waiting, synced = mud.login("Anna"), [], []
    monkeypatch.setattr(os, "fsync", lambda handle: synced.append(os.fstat(handle).st_ino))

    def in_thread(work):
        waiting.append(Deferred().addCallback(lambda _: work()))
        return waiting[-1]

    disk.Disk(mud.db, mud.clock, in_thread).start()
    for _ in range(2):
        anna.do("glocke an")
        mud.wait(60)
        assert len(waiting) == 1
        waiting.pop().callback(None)
    mud.wait(60)
    assert not waiting and synced == [(mud.folder / "mud.sqlite3-wal").stat().st_ino] * 2


@pytest.mark.parametrize(
    ("lines", "write"),
    [
        (["passwort", PASSWORD, "ganz neu hier", "ganz neu hier"], "SET secret"),
        (["konto löschen", PASSWORD], "DELETE FROM accounts"),
        (["neupasswort bernd"], "SET secret"),
        (["banne bernd"], "INTO sanctions"),
        (["stumm bernd"], "INTO sanctions"),
        (["rechte bernd baumeister"], "SET role"),
        (["lösche konto bernd wirklich"], "DELETE FROM accounts"),
    ],
)
def test_what_guards_a_person_waits_for_the_disk(mud, lines, write):
    anna, _, statements = mud.with_role("Anna", "admin"), mud.login("Bernd"), []
    mud.db.connection.set_trace_callback(statements.append)
    anna.do(*lines)
    _, _, rest = "\n".join(statements).partition("synchronous = FULL")
    assert write in rest.partition("synchronous = 0")[0]
    assert mud.db.query("PRAGMA synchronous") == [(0,)]


def test_a_backup_that_is_told_to_end_leaves_nothing(mud, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "sync", lambda _: os.kill(os.getpid(), signal.SIGTERM))
    before = signal.signal(signal.SIGTERM, signal.SIG_DFL)
    try:
        with pytest.raises(SystemExit):
            cli.run(["backup", str(tmp_path / "copy"), "--data", str(mud.folder)])
    finally:
        signal.signal(signal.SIGTERM, before)
    assert [path.name for path in tmp_path.iterdir()] == [mud.folder.parent.name]


def test_a_backup_clears_the_draft_of_a_killed_one_but_not_of_a_running_one(mud, tmp_path):
    dead = tmp_path / ".una-draft-killed"
    dead.mkdir()
    (dead / files.FILE_NAME).write_text("half")
    with files._draft_of(tmp_path / "slow") as running:
        files.backup(mud.folder, tmp_path / "copy")
        assert running.exists() and not dead.exists()


@pytest.fixture
def checks(tmp_path, monkeypatch):
    """The thorough checks of a large file, after a server has closed it."""
    monkeypatch.setattr(soundness, "LARGE_BYTES", 0)
    files.connect(tmp_path, as_server=True).close()
    made, check = [], files.check

    def counting(path, *, thorough):
        made.extend([path] * thorough)
        return check(path, thorough=thorough)

    monkeypatch.setattr(files, "check", counting)
    return made


def test_a_large_file_that_was_closed_cleanly_is_not_checked_again(tmp_path, checks):
    for _ in range(2):
        with closing(files.connect(tmp_path, as_server=True)) as db:
            db.execute("DELETE FROM accounts")
        files.backup(tmp_path, tmp_path / "copy")
    assert not checks


@pytest.mark.parametrize("crashes", [False, True])
def test_a_large_file_is_checked_after_a_crash_or_a_change(tmp_path, checks, crashes):
    path = tmp_path / files.FILE_NAME
    changed = path.stat().st_mtime_ns
    if crashes:
        sqlite3.Connection.close(files.connect(tmp_path, as_server=True))
    with path.open("r+b") as file:
        file.seek(4096)
        file.write(b"\x55" * 4096)
    os.utime(path, ns=(changed, changed + (0 if crashes else 10**9)))
    with pytest.raises(files.DataError, match="damaged"):
        files.connect(tmp_path, as_server=True)


@pytest.mark.parametrize("by_admin", [False, True])
@pytest.mark.parametrize("moment", ["lobby", "round", "result", "gone", "empty room"])
def test_a_deleted_name_leaves_tables_and_notes_too(kept, moment, by_admin):
    admin, (gone, anna, bernd) = (
        kept.with_role("Olga", "admin"),
        party(kept, "Zyxquark", "Anna", "Zyx"),
    )
    gone.do("mische simsalabim")
    if moment != "lobby":
        gone.do("austeilen")
    if moment not in ("lobby", "round"):
        bernd.drop()
        kept.wait(60)
        anna.do("aufgeben"), gone.do("aufgeben")
        assert "Zyxquark" in kept.world.letters.of(kept.world.accounts.named("Zyx").id)[0].text
    if moment in ("gone", "empty room"):
        gone.do("raus")
    if moment == "empty room":
        anna.drop(), kept.wait(180)
    if by_admin:
        admin.do("lösche konto zyxquark wirklich")
    else:
        gone.do("konto löschen", PASSWORD)
    kept.wait(SOON)
    assert b"zyxquark" not in stored_bytes(kept) and b"simsalabim" not in stored_bytes(kept)
    for name in ("Anna", "Zyx"):
        back = kept.login(name)
        assert "Zyxquark" not in back.greeting + back.do("schau", "stand", "punkte", "verlauf")
