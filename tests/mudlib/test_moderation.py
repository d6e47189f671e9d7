import sqlite3
from contextlib import closing, contextmanager

import pytest

from mudlib.limits import Limits
from mudlib.people import housekeeping
from mudlib.store import files
from mudlib.store.letters import Letters
from mudlib.venue import Venue
from tests.harness import PASSWORD

DAY = 86400
ELSEWHERE = "127.0.0.9"


@pytest.fixture
def olga(mud):
    return mud.with_role("Olga", "admin")


@contextmanager
def locked(mud):
    with closing(sqlite3.connect(mud.folder / files.FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def stored(mud):
    return "\n".join(mud.db.connection.iterdump())


@pytest.mark.parametrize(
    ("typed", "seconds", "said"),
    [("10m", 600, "10 Minuten"), ("2H", 7200, "2 Stunden"), ("3 tage", 3 * DAY, "3 Tage")],
)
def test_a_ban_has_a_reason_and_an_end_over_a_restart(mud, olga, typed, seconds, said):
    anna = mud.login("Anna")
    olga.do(f"banne anna {typed} Zu laut")
    assert anna.closed and f"für {said}. Grund: Zu laut" in anna.read()
    assert olga.do("sperren") == f"Anna ist gesperrt, noch für {said}. Grund: Zu laut"
    mud.restart()
    mud.wait(seconds - 1)
    assert "gesperrt, noch für eine Minute. Grund: Zu laut" in mud.login("Anna").greeting
    mud.wait(2)
    assert "Hallo" in mud.login("Anna").greeting
    assert "Niemand" in mud.login("Olga").do("sperren")


def test_a_mute_ends_by_itself(mud, olga):
    anna = mud.login("Anna")
    olga.do("stumm anna 10m Spam")
    assert "Grund: Spam" in anna.read() and "Anna ist stumm" in olga.do("sperren")
    assert "stummgeschaltet" in anna.do("sag x")
    mud.wait(601)
    assert anna.do("sag x") == "Du sagst: x"


@pytest.mark.parametrize("duration", ["10", "0m", "2w", "-5m", "1.5h", "9" * 400 + "t", "²h"])
def test_a_mistyped_duration_bans_nobody_for_good(mud, olga, duration):
    anna = mud.login("Anna")
    assert "Eine Dauer" in olga.do(f"banne anna {duration}")
    assert not anna.closed and "Niemand" in olga.do("sperren")


@pytest.mark.parametrize("leaves", [lambda _: None, lambda c: c.drop(), lambda c: c.do("ende")])
def test_banning_a_guest_bars_newcomers_from_that_address_for_a_day(mud, olga, leaves):
    mud.login("Anna").drop()
    troll, friend = mud.connect(ELSEWHERE), mud.connect(ELSEWHERE)
    friend.do("gast")
    troll.do("gast Troll")
    leaves(troll)
    assert "für einen Tag" in olga.do("banne gast-troll")
    assert f"Gast-Troll ist mit der Adresse {ELSEWHERE} gesperrt" in olga.do("sperren")
    assert "Adresse gesperrt" in friend.do("neu")
    mud.restart()
    for line in ("gast", "gast Lieb", "neu"):
        assert "Adresse gesperrt" in mud.connect(ELSEWHERE).do(line)
    assert "Hallo" in mud.connect(ELSEWHERE).do("anna", PASSWORD)
    assert "Hallo" in mud.guest().greeting
    mud.wait(DAY)
    assert "Hallo" in mud.connect(ELSEWHERE).do("gast")


def test_a_guests_ban_can_be_lifted_after_the_guest_is_gone(mud, olga):
    name = mud.guest().name
    assert "darf sich wieder" in olga.do(f"banne {name} 2h", f"entbanne {name}")
    assert "Hallo" in mud.guest().greeting


def test_guests_and_registration_can_each_be_closed(open_mud):
    no_guests = open_mud(limits=Limits(guests=0))
    assert "geschlossen" in no_guests.connect().do("gast")
    assert "Hallo" in no_guests.login("Anna").greeting
    no_accounts = open_mud(limits=Limits(accounts_per_hour=0))
    assert "mit neu" not in no_accounts.connect().read().lower()
    assert "geschlossen" in no_accounts.connect().do("neu")
    assert "geschlossen" in no_accounts.guest().do("neu")


def test_admins_see_reports_at_once_and_at_login_until_they_are_done(mud, olga):
    anna = mud.login("Anna")
    olga.do("stumm anna")
    assert "Danke" in anna.do("melde Bernd pöbelt.")
    assert olga.read() == "Meldung 1 von Anna, gerade eben: Bernd pöbelt."
    mud.restart()
    assert "pöbelt" not in mud.login("Bernd").greeting + mud.login("Bernd").do("meldungen")
    olga = mud.login("Olga")
    assert "Bernd pöbelt." in olga.greeting
    assert "erledigt" in olga.do("erledigt 1") and "nicht offen" in olga.do("erledigt 1")
    assert "Meldung" not in mud.login("Olga").greeting


def test_reports_are_limited(open_mud):
    mud = open_mud(limits=Limits(reports_per_hour=12))
    assert "zu lang" in mud.guest().do("melde " + "x" * 501)
    assert [mud.guest().do(*["melde x"] * 11).count("Danke") for _ in range(2)] == [10, 2]
    mud.with_role("Olga", "admin")
    olga = mud.login("Olga")
    assert olga.greeting.count("Meldung ") == 6 and "7 ältere" in olga.greeting
    assert olga.do("erledigt 1-11") == "11 Meldungen sind erledigt."


def test_a_reset_password_ends_the_session_but_keeps_the_seat(mud, olga):
    anna, _ = mud.deal(2)
    password = olga.do("neupasswort anna").split()[-1]
    assert anna.closed
    assert mud.login("Anna", password).state["hand"] == anna.state["hand"]


@pytest.mark.parametrize(
    "line", ["lösche konto anna wirklich", "banne anna", "stumm anna", "neupasswort anna"]
)
def test_under_a_locked_database_an_admin_changes_nothing(mud, olga, line):
    anna, _ = mud.deal(2)
    before = stored(mud)
    with locked(mud):
        assert "nicht passiert" in olga.do(line)
    assert (anna.read(), anna.closed, stored(mud)) == ("", False, before)
    assert anna.do("sag da") == "Du sagst: da"


def test_imprint_and_privacy_text_can_be_read_before_and_after_login(open_mud):
    mud = open_mud(venue=Venue(imprint="Verein\nWeg 1\n", privacy="Nur das Nötigste."))
    visitor = mud.connect()
    assert "impressum, datenschutz" in visitor.read()
    assert "Verein\nWeg 1\n" in visitor.show("Impressum")
    assert "Nur das" in visitor.do("datenschutz")
    assert mud.guest().do("impressum", "datenschutz") == "Verein Weg 1 Nur das Nötigste."
    assert "kein Impressum" in open_mud().guest().do("impressum")


def test_deleting_ones_account_takes_the_password_and_leaves_no_name(mud, olga):
    anna, bernd = mud.seat(2)
    bernd.do("post anna geheim1", "austeilen", "aufgeben")
    anna.do(
        "post bernd geheim2", "beschreibung geheim3", "melde Fehler", "rufe geheim4", "aufgeben"
    )
    olga.do("stumm anna")
    assert "stimmt nicht" in anna.do("konto löschen", "falsch")
    assert "bleibt" in anna.do("konto loeschen", "")
    with locked(mud):
        assert "nicht passiert" in anna.do("konto loeschen", PASSWORD)
    assert "ist gelöscht" in anna.do("konto loeschen", PASSWORD) and anna.closed
    assert "geheim" not in bernd.do("rufe", "aufgeben")
    mud.wait(3600)
    assert "Anna" not in stored(mud) and "geheim" not in stored(mud)
    assert "von einem gelöschten Konto" in olga.do("meldungen")


def test_everything_is_forgotten_when_the_manual_says(mud, olga):
    troll = mud.connect(ELSEWHERE)
    troll.do("gast Troll", "melde Zettel", "post olga Brieflein")
    mud.connect().do("gast Flink")
    gone = mud.connect()
    gone.do("gast Fort")
    gone.drop()
    olga.do("banne gast-troll 2t")
    housekeeping.start(mud.world)
    days = {"Gast-Fort": 1, ELSEWHERE: 2, "Zettel": 90, "Brieflein": 180}
    began = mud.world.now()
    for trace, kept in days.items():
        mud.clock.shift_wall(began + kept * DAY - 2 * 3600 - mud.world.now())
        mud.wait(3601)
        assert trace in stored(mud)
        mud.wait(2 * 3601)
        assert trace not in stored(mud)
    assert "Gast-Flink" in stored(mud)


def test_shouts_and_guests_addresses_leave_memory_after_a_day(mud, olga):
    housekeeping.start(mud.world)
    mud.connect().do("gast Troll", "rufe Hallo", "ende")
    mud.wait(DAY + 3601)
    assert "niemand gerufen" in olga.do("rufe")
    assert "gibt es nicht" in olga.do("banne gast-troll")


def test_old_guests_are_cleared_in_slices(mud):
    with mud.db.transaction():
        for _ in range(400):
            mud.world.accounts.add_guest(mud.world.now() - 2 * DAY)

    def left():
        return mud.db.query("SELECT count(*) FROM accounts")[0][0]

    mud.guest()
    assert 401 - housekeeping.SLICE <= left() < 401
    mud.wait(1)
    assert left() == 1


def test_notes_are_told_once_at_the_next_login(mud):
    mud.login("Anna").drop()
    for number in range(12):
        Letters(mud.db).leave_note(1, f"Notiz {number}.", mud.world.now())
    greeting = mud.login("Anna").greeting
    assert greeting.count("Notiz") == 10 and greeting.endswith("Notiz 11.")
    assert "Notiz" not in mud.login("Anna").greeting


def test_deleting_ones_account_in_a_round_leaves_no_name_either(mud):
    anna, bernd = mud.deal(2)
    bernd.do("konto löschen", PASSWORD)
    mud.wait(1)
    assert anna.state["phase"] == "over"
    assert "Bernd" not in anna.do("beste", "beste woche", "beste staerke", "statistik")
    assert "Bernd" not in str(mud.results())


def test_a_mute_is_explained_at_login_and_lifted_only_once(mud, olga):
    mud.login("Bernd").do("ende")
    olga.do("stumm bernd 3h Lärm")
    mud.wait(3600)
    bernd = mud.login("Bernd")
    assert "stummgeschaltet, noch für 2 Stunden. Grund: Lärm" in bernd.greeting
    assert "gar nicht stumm" in olga.do("stumm bernd aus", "stumm bernd aus")
    assert bernd.read() == "Du darfst wieder reden."


def test_half_a_guests_name_gets_a_hint_and_bans_nobody(mud, olga):
    mud.connect().do("gast Gabi")
    assert "Meinst Du Gast-Gabi?" in olga.do("banne gabi")
    assert olga.do("sperren") == "Niemand ist gesperrt oder stumm."


def test_the_page_is_sent_what_must_not_go_unseen(mud, olga):
    mud.login("Anna").do("ende")
    olga.do("post anna Hallo", "eroeffne", "oeffentlich")
    anna = mud.browser(modules=("Page 1",))
    anna.do("anna", PASSWORD, "folge olga")
    olga.do("ansage Pause", "post anna Na?", "stumm anna", "rauswerfen anna")
    anna.read()
    notices = [
        said[2] for name, said in anna.messages if name == "Page.Said" and said[0] == "notice"
    ]
    starts = ("Du hast Post:", "Ansage", "Du hast Post von", "Ein Admin", "Olga weist")
    assert all(text.startswith(start) for text, start in zip(notices, starts, strict=True))
