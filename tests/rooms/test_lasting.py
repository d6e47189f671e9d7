"""A back room sleeps, wakes and is kept; and what one visitor can hold of them."""

import json
import sqlite3
import weakref
from random import Random

import pytest
from attrs import evolve

from mudlib.games.rooms import codes
from mudlib.games.rooms.directory import CHECK_SECONDS, TIDY_SECONDS, BackRooms
from mudlib.limits import Limits
from mudlib.store import schema
from tests.harness import PASSWORD, play_out
from tests.rooms.friends import club, code_of, go_home, guest_from, party, room_of, seated


def limited(**limits):
    return evolve(Limits().without_rates(), **limits)


def test_next_week_it_has_the_same_code_rules_and_people(mud):
    anna, bernd, clara = party(mud, "Anna", "Bernd", "Clara")
    code = anna.state["code"]
    anna.do("variante classic", "option siebennull", "rauswerfen clara")
    go_home(mud, anna, bernd, days=7)
    mud.restart()
    assert len(mud.world.part(BackRooms)) == 0
    anna, bernd, clara = map(mud.login, ("Anna", "Bernd", "Clara"))
    bernd.do(f"folge {code}")
    assert (bernd.state["rules"], bernd.state["options"]) == ("classic", ["siebennull"])
    assert "hinausgewiesen" in clara.do(f"folge {code}")
    assert code in anna.do("eroeffne") and seated(anna) == ["Bernd", "Anna"]


@pytest.mark.parametrize(
    ("start", "names", "days"),
    [(party, ["Anna"], 1), (party, ["Anna", "Bernd"], 60), (club, ["Anna"], 366)],
)
def test_it_is_kept_from_the_last_visit_and_then_leaves_nothing(mud, start, names, days):
    anna, *friends = start(mud, *names)
    code, room_id = anna.state["code"], anna.latest("Room.Info")["id"]
    for _ in range(2):
        go_home(mud, anna, *friends, days=days - 0.1)
        assert code in anna.do(f"folge {code}")
    go_home(mud, anna, days=days)
    assert "oder nicht mehr" in anna.do(f"folge {code}")
    mud.wait(TIDY_SECONDS + 1)
    assert room_id not in "".join(mud.db.connection.iterdump())
    assert code not in anna.do("eroeffne")


def test_being_turned_away_is_no_visit(mud):
    anna, bernd = party(mud, "Anna", "Bernd")
    code = anna.state["code"]
    anna.do("rauswerfen bernd")
    go_home(mud, anna, days=59)
    bernd.do(f"folge {code}")
    go_home(mud, days=1)
    assert "oder nicht mehr" in anna.do(f"folge {code}")


def test_a_page_that_comes_back_wakes_its_room(mud):
    page = mud.browser()
    page.do("neu", "Anna", PASSWORD, PASSWORD, "eroeffne")
    token, name = page.latest("token"), room_of(page)
    page.drop()
    go_home(mud)
    assert room_of(mud.browser(token)) == name


def test_a_dead_link_says_so_at_the_door_but_cannot_be_tried_through(mud):
    (anna,), door = party(mud, "Anna"), mud.browser(address="192.0.2.1")

    def said_of(code):
        door.send("Page.Link", code)
        return door.latest("Page.Link")

    code = anna.state["code"]
    assert said_of(code) == "" and "nicht mehr" in said_of("kaputt")
    anna.do("code neu")
    assert all("nicht mehr" in said_of(code) for _ in range(200))
    answers = [said_of(f"apfel-tiger-mond-{number}") for number in range(100, 300)]
    assert sum(map(bool, answers)) == Limits().wrong_codes_per_address - 1


def test_sixty_pupils_open_tables_and_mistype_codes(open_mud):
    mud, rng = open_mud(limits=Limits()), Random(1)
    teacher = guest_from(mud, "198.51.100.1")
    teacher.do("eroeffne")
    code, pupils = code_of(teacher), [guest_from(mud, "192.0.2.1") for _ in range(59)]
    assert all("Der Code" in pupil.do("eroeffne") for pupil in pupils)
    for pupil in pupils:
        pupil.do(f"folge x{code}", f"folge {code[:-1]}", f"folge {codes.new_code()}")
        mud.wait(rng.random())
    assert all("Du setzt Dich" in pupil.do(f"folge {code}") for pupil in pupils)


def test_a_typo_is_pointed_out(mud):
    assert "Soll „tieger“ vielleicht „tiger“ heißen?" in mud.guest().do(
        "folge apfel tieger mond 482"
    )


def test_codes_cannot_be_tried_through(mud):
    anna, bernd = party(mud, "Anna", "Bernd")
    code, numbers, told = anna.state["code"], iter(range(100, 1000)), 0
    for _ in range(6):
        guesser = guest_from(mud, "192.0.2.1")
        guesses = (f"folge apfel-tiger-mond-{next(numbers)}" for _ in range(40))
        told += guesser.do(*guesses).count("kein Hinterzimmer")
        assert "Von Dir kamen zu viele" in guesser.do(f"folge {code}")
    assert told == Limits().wrong_codes_per_address
    assert "Von Deiner Adresse kamen zu viele" in guest_from(mud, "192.0.2.1").do(f"folge {code}")
    assert "Du setzt Dich" in bernd.do("raus", f"folge {code}")
    assert "Du setzt Dich" in guest_from(mud, "192.0.2.2").do(f"folge {code}")


def test_only_rooms_with_people_in_them_turn_anyone_away(open_mud):
    mud = open_mud(limits=limited(back_rooms=3, back_rooms_per_address=2))
    guests = [guest_from(mud, f"192.0.2.{n}") for n in (1, 1, 1, 2, 3)]
    answers = [guest.do("eroeffne") for guest in guests]
    assert ["Der Code" in answer for answer in answers] == [True, True, False, True, False]
    assert "Deiner Adresse" in answers[2] and "belegt" in answers[4]
    code = code_of(guests[0])
    guests[0].do("raus")
    assert "Der Code" in guests[2].do("eroeffne")
    guests[3].do("raus")
    assert code in guests[4].do(f"folge {code}")


def test_guests_who_deal_and_hang_up_hold_nothing_and_end_nobodys_round(open_mud):
    mud = open_mud(limits=limited(back_rooms=6, back_rooms_per_address=4, back_rooms_per_day=10))
    anna, bernd = party(mud, "Anna", "Bernd")
    anna.do("austeilen")
    hand = anna.state["hand"]
    anna.drop(), bernd.drop()
    answers = []
    for number in range(24):
        guest = guest_from(mud, f"2001:db8:0:{number % 2}{number:02x}::1")
        answers.append(
            guest.do("eroeffne", "bot", "austeilen") if number < 20 else guest.do("eroeffne")
        )
        guest.drop()
        assert len(mud.world.part(BackRooms)) <= 6
    assert ["Der Code" in answer for answer in answers] == [True] * 20 + [False] * 4
    assert "Der Code" in guest_from(mud, "192.0.2.1").do("eroeffne")
    assert mud.login("Anna").state["hand"] == hand


def test_closing_back_rooms_to_new_ones_keeps_the_links(open_mud):
    mud = open_mud()
    (anna,) = party(mud, "Anna")
    code = anna.state["code"]
    go_home(mud, anna)
    mud.world.limits = limited(back_rooms=0)
    assert "geschlossen" in mud.guest().do("eroeffne") and code in mud.guest().do(f"folge {code}")


def test_waking_and_starting_read_no_other_room(mud):
    (anna,) = party(mud, "Anna")
    code = anna.state["code"]

    def steps():
        go_home(mud, anna)
        counted = []
        mud.db.connection.set_progress_handler(lambda: counted.append(1), 10)
        mud.world.part(BackRooms).store.awake()
        anna.do(f"folge {code}", "raus", "eroeffne", "beste", "verein")
        mud.db.connection.set_progress_handler(None, 0)
        return len(counted)

    among_none = steps()
    mud.db.write(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 3000) "
        "INSERT INTO back_rooms (id, code, host, hosted_since, type, settings, tables, expires) "
        "SELECT 'Raum#' || i, 'code-' || i, i + 9, 0, 'una', '{}', 0, 9e99 FROM n"
    )
    assert steps() < 1.2 * among_none


def test_rooms_that_are_open_at_the_upgrade_keep_code_host_and_bars(monkeypatch):
    db = sqlite3.connect(":memory:", isolation_level=None)
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS[:2])
        schema.migrate(db, 0)
    for name in "abc":
        db.execute("INSERT INTO accounts (key, name, guest, seen) VALUES (?, ?, 0, 0)", name * 2)
    room = {"code": "a-b-c-1", "host": 2, "host_name": "b", "type": "una", "config": {}}
    bodies = [json.dumps(room | {"admitted": [2, 1, 77], "barred": [3]}), "{kaputt", "[]"]
    db.executemany("INSERT INTO documents VALUES ('back_room', ?, ?)", enumerate(bodies))
    schema.migrate(db, 2)
    query = "SELECT code, host, tables, met, knocking FROM back_rooms"
    assert db.execute(query).fetchall() == [("a-b-c-1", 2, 1, 1, 1)]
    people = db.execute("SELECT account, standing FROM back_room_people ORDER BY rowid").fetchall()
    assert people == [(2, "welcome"), (1, "welcome"), (3, "barred")]


def test_an_empty_room_lets_go_of_its_round_and_has_it_again_for_who_returns(mud):
    anna, bernd = party(mud, "Anna", "Bernd")
    anna.do("austeilen", "ziehe")
    before = anna.state
    [table] = mud.world.player(mud.world.accounts.named("Anna").id).room.tables
    kept = weakref.ref(table.host.sitting.running.state.state)
    for client in (anna, bernd):
        client.drop()
    mud.wait(3 * CHECK_SECONDS)
    assert kept() is None
    # A limit asks this of every empty room at once.
    assert table.has_people and "evening" not in vars(table.host.sitting)
    anna, bernd = mud.login("Anna"), mud.login("Bernd")
    assert anna.state == before
    play_out([anna, bernd], Random(1))
    assert anna.state["result"]["winners"]
