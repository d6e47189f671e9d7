"""A named back room: members, Vorstand, notice, letter, date and lists."""

import json
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from icalendar import Calendar

from mudlib import Outcome, Score
from mudlib.games.rooms import dates, people
from mudlib.games.rooms.directory import TIDY_SECONDS
from mudlib.store.seasons import Seasons
from tests.harness import PASSWORD
from tests.rooms.friends import DAY, club, go_home, party, room_of, seated

BERLIN = ZoneInfo("Europe/Berlin")


@pytest.fixture(autouse=True)
def in_berlin(monkeypatch):
    """The fake clock starts on Friday, 15 January 2027, at 13:00 there."""
    monkeypatch.setattr(dates, "get_localzone", lambda: BERLIN)


def board_of(mud):
    return mud.world.player_named("Anna").room.board


def win(mud, winner, loser, points):
    ids = [mud.world.accounts.named(name).id for name in (winner, loser)]
    outcomes = [Outcome(winner, ids[0], True), Outcome(loser, ids[1], False, points)]
    mud.world.ledger.record(Score("una", outcomes, also=board_of(mud)), "tisch", mud.world.now())


def sheet(browser, *name):
    browser.send("Page.Sheet", name)
    return browser.latest("Page.Sheet")


def test_members_need_no_code_and_guests_only_visit(mud):
    (anna, bernd), guest = club(mud, "Anna", "Bernd"), mud.guest()
    guest.do(f"folge {anna.state['code']}")
    assert "2 Mitglieder: Anna und Bernd. Du bist zu Gast." in guest.do("verein")
    bernd.do("raus"), guest.do("raus"), anna.do("code neu")
    go_home(mud, anna, days=300)
    assert "Dorthin: folge Grüne Neun" in bernd.do("verein")
    bernd.do("folge gruene  NEUN")
    assert (room_of(bernd), seated(bernd)) == ("Grüne Neun", ["Bernd"])
    assert guest.do("folge Grüne Neun") == guest.do("folge Rote Acht")


def test_only_a_host_with_an_account_founds_one(mud):
    host, bernd = mud.guest(), mud.login("Bernd")
    assert "mit einem Konto" in host.do("eroeffne", "verein Skat")
    assert "Das bestimmt hier" in bernd.do(f"folge {host.state['code']}", "verein Skat")
    assert "ist gegründet" in host.do("neu", "Anna", PASSWORD, PASSWORD, "verein Skat")


@pytest.mark.parametrize(
    "name", ["ab", "x" * 41, "Admin: Hallo", "Скат", "apfel tiger mond 482", "aus"]
)
def test_names_that_will_not_do(mud, name):
    (anna,) = party(mud, "Anna")
    assert "Name" in anna.do(f"verein {name}") and "kein Verein" in anna.do("verein")


def test_two_clubs_may_share_a_name(mud):
    (anna, clara), (bernd,) = club(mud, "Anna", "Clara"), club(mud, "Bernd")
    answer = clara.do(f"folge {bernd.state['code']}", "raus", "folge grüne neun")
    assert f"folge {anna.state['code']}" in answer and "mehreren Vereinen" in answer


def test_the_vorstand_has_the_hosts_powers_and_inherits(mud):
    anna, bernd, clara = club(mud, "Anna", "Bernd", "Clara")
    code = anna.state["code"]
    assert bernd.do("aushang Hallo") == "Das bestimmt hier der Vorstand."
    assert "Erst muss jemand im Vorstand" in anna.do("verein austreten")
    anna.do("vorstand clara")
    assert "hängt" in clara.do("aushang Hallo")
    assert "lässt sich nicht hinausweisen" in clara.do("rauswerfen anna")
    assert "bis zum eigenen Austritt" in clara.do("vorstand anna aus")
    anna.do("verein austreten")
    assert "Vorstand: Clara (Gastgeber). 2 Mitglieder" in bernd.do("verein")
    assert "keinem Verein" in anna.do("verein") and code not in anna.do("eroeffne")
    assert code in clara.do("raus", "eroeffne")


def test_a_deleted_host_leaves_the_club_to_the_others_and_no_words(mud):
    anna, bernd, clara = club(mud, "Anna", "Bernd", "Clara")
    anna.do("vorstand clara", "aushang Geheimrezept")
    go_home(mud, anna, bernd, clara)
    mud.with_role("Olga", "admin").do("lösche konto anna wirklich")
    assert "Geheimrezept" not in "".join(mud.db.connection.iterdump())
    assert "keinem Verein" in mud.login("Anna").do("verein")
    assert "Clara (Gastgeber)" in bernd.do("folge grüne neun", "verein")


def test_a_deputy_bars_a_member_only_for_the_evening(mud):
    anna, bernd, clara = club(mud, "Anna", "Bernd", "Clara")
    anna.do("raus")
    assert "oeffentlich" not in bernd.do("zimmer") and "Vorstand" in bernd.do("oeffentlich")
    assert "bleibt Mitglied" in bernd.do("rauswerfen clara")
    assert "beim nächsten Treffen" in clara.read() and "Grüne Neun" in clara.do("verein")
    assert "Für heute" in clara.do("folge grüne neun") and room_of(clara) == "Die Stube"
    go_home(mud, bernd)
    assert "Du setzt Dich" in clara.do("folge grüne neun")


def test_a_flood_of_guests_displaces_no_member(mud, monkeypatch):
    monkeypatch.setattr(people, "PEOPLE_KEPT", 3)
    anna, bernd = club(mud, "Anna", "Bernd")
    follow = f"folge {anna.state['code']}"
    bernd.do("raus")
    assert all("Du setzt Dich" in mud.guest().do(follow, "raus") for _ in range(4))
    mud.login("Clara").do(follow)
    assert "kein Platz" in mud.login("Dieter").do(follow)
    assert "Anna, Bernd und Clara" in anna.do("verein")


def test_the_notice_greets_whoever_comes_unless_they_ignore_its_author(mud):
    anna, bernd, clara = club(mud, "Anna", "Bernd", "Clara")
    clara.do("ignoriere anna")
    assert "zu lang" in anna.do(f"aushang {'x' * 501}")
    anna.do("aushang Bringt Kekse mit!")
    assert "Aushang von Anna: Bringt Kekse mit!" in bernd.do("raus", "folge verein")
    assert "Kekse" not in clara.read() + clara.do("raus", "folge verein", "aushang", "verein")
    assert "Es hängt nichts aus" in anna.do("aushang aus", "aushang")


def test_one_letter_reaches_all_members(mud):
    anna, bernd, clara, dieter = club(mud, "Anna", "Bernd", "Clara", "Dieter")
    anna.do("rauswerfen dieter"), clara.do("ende")
    assert anna.do("rundbrief Freitag fällt aus.") == "Dein Rundbrief geht an 2 Mitglieder."
    assert all("Freitag fällt aus." in one.do("post") for one in (bernd, mud.login("Clara")))
    assert "Freitag" not in dieter.do("post")
    assert "am Tag gehen nicht" in anna.do(*["rundbrief Noch was."] * 3)
    assert bernd.do("post").count("Noch was.") == 2


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (
            "freitag 20:00",
            "jeden Freitag um 20:00 Uhr (Zeitzone Europe/Berlin), das nächste Mal heute.",
        ),
        (
            "jeden Fr. um 9 Uhr",
            "um 09:00 Uhr (Zeitzone Europe/Berlin), das nächste Mal am 22.01.2027",
        ),
        ("montags 19.30", "jeden Montag um 19:30"),
        ("nächsten Sonntag 15:00", "am Sonntag, 17.01.2027, um 15:00"),
        ("morgen 20h", "am Samstag, 16.01.2027, um 20:00"),
        ("24.12. 15:30", "am Freitag, 24.12.2027, um 15:30"),
        ("Montag, 3.1., 18:00", "am Montag, 03.01.2028, um 18:00"),
        ("2027-02-01 18:00", "am Montag, 01.02.2027, um 18:00"),
        ("1.1.2027 18:00", "schon vorbei"),
        ("30.2. 18:00", "gibt es im Kalender nicht"),
        ("1.1.2099 18:00", "So weit im Voraus"),
        ("freitag 24:00", "Nenne Tag und Uhrzeit"),
        ("freitag", "Nenne Tag und Uhrzeit"),
    ],
)
def test_dates_as_people_type_them(mud, typed, expected):
    (anna,) = club(mud, "Anna")
    assert expected in anna.do(f"termin {typed}")


def test_members_are_reminded_at_login_and_summer_time_moves_nothing(mud):
    anna, bernd = club(mud, "Anna", "Bernd")
    anna.do("termin freitag 20:00")
    go_home(mud, anna, bernd, days=74)
    bernd.drop()
    reminder = "„Grüne Neun“ trifft sich jeden Freitag um 20:00 Uhr (Zeitzone Europe/Berlin), das"
    assert f"{reminder} nächste Mal am 02.04.2027. Dorthin: folge" in mud.login("Bernd").greeting
    anna.do("eroeffne", "termin morgen 20:00")
    mud.clock.shift_wall(2 * DAY)
    assert "trifft sich" not in mud.login("Bernd").greeting


def test_the_page_offers_the_date_as_a_calendar_file(mud):
    page = mud.browser(modules=("Una 1", "Page 1"))
    page.do("neu", "Anna", PASSWORD, PASSWORD, "eroeffne", "verein Kreuz & Pik", "termin fr 20:00")
    (file,) = (part for part in sheet(page, "verein")["parts"] if part["is"] == "Download")
    calendar = Calendar.from_ical(file["text"])
    (event,) = calendar.events
    assert (event["summary"], event["rrule"]["freq"]) == ("Kreuz & Pik", ["WEEKLY"])
    assert event.start == datetime(2027, 1, 15, 19, tzinfo=UTC)
    assert [zone["tzid"] for zone in calendar.timezones] == ["Europe/Berlin"]
    assert page.state["code"] not in file["text"]


def test_its_list_is_for_those_who_have_been_let_in(mud):
    (anna, bernd), olga = club(mud, "Anna", "Bernd"), mud.with_role("Olga", "admin")
    win(mud, "Bernd", "Anna", 7)
    bernd.do("raus")
    for member in (anna, bernd):
        assert "„Grüne Neun“: Platz Name Punkte Siege Runden 1. Bernd 7" in member.do(
            "beste verein"
        )
        assert "Grüne Neun 1 1" in member.do("statistik bernd")
    assert "für diese Woche" in anna.do("beste woche verein")
    assert "verein#" not in anna.do("beste", "statistik", "bilanz bernd")
    lines = ("beste", "beste verein", "beste saison", "statistik bernd", "runden", "beste verei")
    assert not [word for word in ("Neun", "erein#") if word in olga.do(*lines)]
    assert "gibt es nicht" in olga.do(f"beste {board_of(mud)}")


def test_the_season_adds_each_members_best_ten_tournaments_of_the_year(mud):
    anna, _, _ = club(mud, "Anna", "Bernd", "Clara")
    assert "noch kein Turnier" in anna.do("beste saison")
    seasons, board = Seasons(mud.db), board_of(mud)
    a, b, c = (mud.world.accounts.named(name).id for name in ("Anna", "Bernd", "Clara"))
    seasons.enter(board, 2026, "alt", {b: 99})
    for number in range(1, 13):
        seasons.enter(board, 2027, str(number), {a: number, c: 50})
    seasons.enter(board, 2027, "12", {a: 12, b: 1.5})
    anna.do("rauswerfen clara")
    assert "1. Anna 75 12 (Du) 2. Bernd 1,5 1 Es zählen" in anna.do("beste saison")
    assert "Platz 1: Bernd, Wertung 99, 1 Turnier." in anna.do("grafik aus", "beste saison 2026")


def test_the_season_is_a_sheet_for_members_anywhere(mud):
    page = mud.browser(modules=("Una 1", "Page 1"))
    page.do("neu", "Anna", PASSWORD, PASSWORD, "eroeffne", "verein Grüne Neun")
    Seasons(mud.db).enter(board_of(mud), 2026, "1", {mud.world.accounts.named("Anna").id: 1.5})
    page.do("raus", "beste saison 2026")
    assert '"1,5"' in json.dumps(sheet(page, *page.latest("Page.Open")))
    assert "noch kein Turnier" in json.dumps(sheet(page, "saison"))
    assert "Aufbewahrt sind" in json.dumps(sheet(page, "saison", "x"))


def test_a_dissolved_club_leaves_the_room_and_the_public_lists(mud):
    anna, bernd = club(mud, "Anna", "Bernd")
    board, code = board_of(mud), anna.state["code"]
    for _ in range(30):
        win(mud, "Bernd", "Anna", 1)
    anna.do("vorstand bernd", "aushang Kekse")
    assert "nur Anna" in bernd.do("verein aufloesen wirklich")
    assert "nicht zurücknehmen" in anna.do("verein auflösen")
    anna.do("verein auflösen wirklich")
    mud.wait(TIDY_SECONDS)
    stored = "".join(mud.db.connection.iterdump())
    assert [word for word in (board, "Neun", "Kekse", "officer") if word in stored] == []
    assert code in anna.do("code") and "1. Bernd 30 30 30" in anna.do("beste")


def test_every_sheet_is_only_for_those_inside(mud):
    anna, _ = club(mud, "Anna", "Bernd")
    anna.do("aushang Kekse", "termin fr 20:00", "oeffentlich")
    page = mud.browser(modules=("Una 1", "Page 1"))
    seen = page.do("gast", "tische", "wer", "finger anna")
    for name in ("zimmer", "verein", "einladen"):
        seen += json.dumps(sheet(page, name), ensure_ascii=False)
    for request in ("Page.Room", "Page.Me"):
        page.send(request)
        seen += json.dumps(page.latest(request), ensure_ascii=False)
    assert "folge Anna" in seen
    assert [word for word in ("Neun", "Kekse", "Freitag", anna.state["code"]) if word in seen] == []
