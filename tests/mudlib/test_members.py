"""A listed name admits only the account that a builder named, or that someone inside let in."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from mudlib.store import files, schema
from mudlib.world import knocking
from tests.harness import CHEAP_HASHER, PASSWORD, Mud, world_with

KNOCKS = "Du klopfst an"


def club_of(*names):
    return world_with().replace("[rooms.hof]", f"[rooms.hof]\nmembers = {list(names)}")


@pytest.fixture
def club(open_mud):
    return open_mud(club_of("Anna", "Bernd"))


def test_whoever_takes_a_listed_name_must_be_let_in(club):
    anna, bernd = club.login("Anna"), club.login("Bernd", confirmed=False)
    anna.do("n")
    assert KNOCKS in bernd.do("n")
    assert "Bernd klopft an. Öffnen: einlassen Bernd" in anna.read()
    assert "Vor der Tür: Bernd. Tippe: einlassen Bernd" in anna.do("einlassen")
    assert "Du öffnest Bernd die Tür" in anna.do("einlassen bernd")
    assert "Die Tür geht auf. Der Hof" in bernd.read()
    club.restart()
    assert "Der Hof" in club.login("Bernd").do("n")


def test_nobody_else_can_be_let_in_and_nobody_outside_opens(club):
    anna, bernd, olga = club.login("Anna"), club.login("Bernd", confirmed=False), club.login("Olga")
    bernd.do("n")
    assert "klopft niemand" in anna.do("einlassen bernd") + bernd.do("einlassen bernd")
    assert "Bernd klopft an" in anna.do("n")
    assert "geschlossene Gesellschaft" in olga.do("n") and anna.read() == ""
    assert "Vor der Tür: Bernd." in anna.do("einlassen olga")
    club.wait(knocking.KNOCK_SECONDS)
    assert "klopft niemand" in anna.do("einlassen bernd")
    assert KNOCKS in bernd.do("n")


def test_knocking_cannot_flood_those_inside_or_pull_anyone_from_a_seat(club):
    anna, bernd = club.login("Anna"), club.login("Bernd", confirmed=False)
    anna.do("n")
    bernd.do(*["n"] * 20, "zocke")
    assert anna.read().count("klopft an") == 1
    anna.do("einlassen bernd")
    assert "Der Hof steht Dir offen" in bernd.read()
    assert club.world.player_named("Bernd").room.id == "stube"


def test_a_builder_confirms_a_name_and_can_take_that_back(club):
    olga, bernd = club.with_role("Olga", "builder"), club.login("Bernd", confirmed=False)
    assert "Noch nicht bestätigt: Bernd." in olga.do("n", "mitglieder")
    assert "bestätigt" not in olga.do("mitglieder bernd")
    assert "Der Hof" in bernd.do("n", "s")
    olga.do("rückgängig")
    assert KNOCKS in bernd.do("n")


def test_deleting_a_member_is_all_or_nothing(club):
    anna = club.login("Anna")
    statements = []
    club.db.connection.set_trace_callback(statements.append)
    anna.do("konto löschen", PASSWORD)
    deleting = "\n".join(statements).split("BEGIN")[1].split("COMMIT")[0]
    assert "DELETE FROM accounts" in deleting and "'overlay'" in deleting


def test_a_member_who_deletes_their_account_is_not_shown_out(club):
    anna, bernd = club.login("Anna"), club.login("Bernd")
    anna.do("n")
    bernd.do("n")
    seen = anna.do("konto löschen", PASSWORD) + bernd.read()
    assert "Anna geht nach Hause" in seen and "hinausbegleitet" not in seen


def test_members_from_before_the_upgrade_stay_members(tmp_path, monkeypatch):
    (tmp_path / "data").mkdir()
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS[:2])
        files.connect(tmp_path / "data", as_server=True).close()
    with closing(sqlite3.connect(tmp_path / "data" / files.FILE_NAME)) as db, db:
        query = "INSERT INTO accounts (key, name, guest, secret, seen) VALUES (?, ?, 0, ?, 0)"
        db.executemany(
            query, [(n.lower(), n, CHEAP_HASHER.hash(PASSWORD)) for n in ("Anna", "Eva")]
        )
    with Mud(tmp_path, club_of("anna", "Bernd")) as mud:
        mud.login("Bernd", confirmed=False)
        mud.world_file.write_text(club_of("anna", "Bernd", "Eva"))
        mud.restart()
        assert "Der Hof" in mud.login("Anna").do("n")
        assert KNOCKS in mud.login("Bernd").do("n") and KNOCKS in mud.login("Eva").do("n")


@pytest.mark.parametrize("seed", range(6))
def test_no_account_gets_in_that_nobody_vouched_for(club, seed):
    rng, names, vouched, entries = Random(seed), ["Anna", "Bernd", "Clara"], set(), 0
    for _ in range(120):
        name = rng.choice(names)
        olga, visitor = club.with_role("Olga", "admin"), club.login(name, confirmed=False)
        person = club.world.accounts.named(name).id
        olga.do("springe hof")
        match rng.choice(["delete", "delete", "name", "open", "file", "build", "build", "restart"]):
            case "delete":
                visitor.do("konto löschen", PASSWORD)
                visitor = club.login(name, confirmed=False)
                person = club.world.accounts.named(name).id
            case "name":
                olga.do(f"mitglieder {name}")
                vouched.add(person)
            case "open":
                visitor.do("n")
                olga.do(f"einlassen {name}")
                vouched.add(person)
            case "file":
                club.world_file.write_text(club_of(*rng.sample(names, rng.randint(1, 3))))
                olga.do("neuladen")
            case "build":
                edits = ["verwerfe hof", "rückgängig", "weltspeichern", f"mitglieder {name} weg"]
                olga.do(rng.choice(edits))
            case "restart":
                club.restart()
                visitor = club.login(name)
        visitor.do("s", "n")
        if club.world.player(person).room.id == "hof":
            entries += 1
            assert person in vouched
    assert entries > 10
