"""Those who are checked in but not there: dropped, elsewhere, or logging in again."""

import json

import pytest

from mudlib.games.tournaments.course import STILL_THERE_FOR
from tests.harness import PASSWORD
from tests.rooms.friends import room_of
from tests.tournaments.evening import announced, finish_round, started, state_of


@pytest.mark.parametrize("serie", [1, 2])
def test_a_link_that_drops_shortly_before_a_serie_costs_no_seat(mud, serie):
    anna, bernd, clara = people = announced(mud, 3, "2 1")
    if serie == 2:
        anna.do("turnier start"), finish_round(people), anna.do("turnier pause")
    clara.drop(), mud.wait(STILL_THERE_FOR - 1)
    anna.do(*["turnier start"] if serie == 1 else ["turnier weiter"] * 2)
    assert sorted(*state_of(anna)["tables"]) == ["Anna", "Bernd", "Clara"]
    clara = mud.login("Clara")
    assert clara.state["hand"] and "ohne Dich" not in clara.greeting
    assert not any(player["stand_in"] for player in anna.state["players"])
    clara.drop()
    assert finish_round([anna, bernd])["winners"]


def test_a_restart_is_a_dropped_link_for_all(mud):
    announced(mud, 3), mud.restart()
    anna = mud.login("Anna")
    anna.do("turnier start")
    assert sorted(*state_of(anna)["tables"]) == ["Anna", "Bernd", "Clara"]


def test_whoever_misses_a_serie_reads_so_on_the_page(mud):
    anna, _, clara = announced(mud, 3)
    clara.drop(), mud.wait(STILL_THERE_FOR), anna.do("turnier start")
    page = mud.browser(modules=("Una 1", "Page 1"))
    page.do("Clara", PASSWORD), page.send("Page.Room")
    assert "Serie 1 ohne Dich begonnen" in page.latest("Page.Said")[2]
    assert "Diese Serie hat ohne Dich begonnen" in json.dumps(page.latest("Page.Room"))


def test_whoever_is_checked_in_logs_in_to_its_room_while_it_runs(mud):
    anna, _ = started(mud, 2)
    for name, line in (("Clara", "turnier ja"), ("Dieter", "turnier")):
        mud.login(name).do(f"folge {anna.state['code']} zusehen", line)
    room = room_of(anna)
    mud.restart()
    clara = mud.login("Clara")
    assert room_of(clara) == room != room_of(mud.login("Dieter"))
    assert "ab der nächsten Serie dabei" in clara.greeting


@pytest.mark.parametrize("is_welcome", [True, False])
def test_whoever_is_elsewhere_is_told_the_way_back_unless_the_code_is_new(mud, is_welcome):
    anna, bernd, clara = announced(mud, 3, "2 1")
    clara.do("raus"), anna.do("code" if is_welcome else "code neu", "turnier start")
    way = f"folge {anna.state['code']}"
    assert (f"Serie 1 ohne Dich begonnen. Zurück: {way}" in clara.read()) == is_welcome
    finish_round([anna, bernd])
    assert (f"Serie 2 von 2 beginnt in 60 Sekunden. Zurück: {way}" in clara.read()) == is_welcome
    clara.drop()
    assert (room_of(mud.login("Clara")) == room_of(anna)) == is_welcome


def test_withdrawing_for_the_end_of_a_round_dodges_no_minus_points(mud):
    anna, bernd, clara = started(mud, 3, "1 2", "variante classic")
    assert "ihr Minus aber schon" in clara.do("turnier nein")
    result = finish_round([anna, bernd])
    clara.do("turnier ja")
    minus = {row["name"]: row["minus"] for row in state_of(anna)["standings"]}
    assert minus["Clara"] == result["points"]["Clara"] > 0
