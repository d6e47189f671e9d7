"""The seat belongs to the player, and the evening to those who are playing it."""

import re

import pytest

from tests.harness import NAMES, world_with
from tests.table.evenings import (
    MATCH,
    THREE,
    code_in,
    finish_with_bots,
    names,
    play_round,
    play_turns,
)

LESSON = world_with().replace('type = "una"', 'type = "una-lesson"')


def drop_and_return(client):
    client.drop()
    client.mud.wait(0.25)
    return client.mud.login(client.name)


def walk_out_and_back(client):
    client.do("norden", "sueden", "zocke")
    return client


def quit_and_return(client):
    client.do("ende")
    client = client.mud.login(client.name)
    client.do("zocke")
    return client


def restart(client):
    client.mud.restart()
    return client.mud.login(client.name)


@pytest.mark.parametrize("absence", [drop_and_return, walk_out_and_back, quit_and_return])
def test_the_leader_of_a_match_finds_everything_as_it_was(open_mud, absence):
    clients = open_mud().seat(2)
    clients[0].do("variante classic", "option ziel=5000")
    leader, _ = play_round(clients)
    before = leader.state
    leader = absence(leader)
    leader.do("austeilen")
    for field in ("rules", "options", "totals"):
        assert leader.state[field] == before[field]
    assert (names(leader), leader.state["phase"]) == (["Anna", "Bernd"], "playing")


@pytest.mark.parametrize("absence", [drop_and_return, restart])
def test_alone_with_bots_a_dropped_link_costs_nothing(mud, absence):
    anna = mud.login("Anna")
    anna.do("zocke", "variante classic", "option ziel=5000", "bot", "bot stark", "austeilen")
    finish_with_bots([anna])
    before = anna.state
    assert absence(anna).state == before


@pytest.mark.parametrize("table", ["", MATCH])
def test_a_seat_waits_ten_minutes_between_rounds(open_mud, table):
    mud = open_mud(world_with(table))
    anna, bernd, _ = clients = mud.seat(3)
    play_round(clients)
    bernd.drop()
    mud.wait(599)
    assert [player["away"] for player in anna.state["players"]] == [False, True, False]
    mud.wait(1)
    assert names(anna) == ["Anna", "Clara"]


def test_outside_a_match_a_deal_leaves_out_whoever_is_away(mud):
    anna, bernd, _ = mud.seat(3)
    bernd.drop()
    assert "Bernd setzt aus" in anna.do("austeilen")
    assert names(anna) == ["Anna", "Clara"]
    assert mud.login("Bernd").state["hand"] == []


def test_totals_are_kept_until_the_table_has_stood_empty_for_ten_minutes(mud):
    winner, loser = play_round(mud.seat(2))
    own = winner.state["totals"][winner.name]
    assert own == {"wins": 1, "points": winner.state["result"]["points"][loser.name], "match": 0}
    winner.do("aufgeben")
    mud.wait(3600)
    winner.do("zocke")
    assert winner.state["totals"][winner.name] == own
    loser.do("aufgeben")
    winner.do("aufgeben")
    mud.wait(599)
    winner.do("zocke")
    assert winner.state["totals"][winner.name] == own
    winner.do("aufgeben")
    mud.wait(600)
    winner.do("zocke")
    assert winner.state["totals"] == {winner.name: {"wins": 0, "points": 0, "match": 0}}


@pytest.mark.parametrize("absence", [drop_and_return, walk_out_and_back, quit_and_return, restart])
def test_the_lesson_goes_on_where_it_was(open_mud, absence):
    anna = open_mud(LESSON).login("Anna")
    text = anna.show("zocke")
    for _ in range(5):
        text = anna.show(re.findall(r"Tippe: (.+)", text)[-1])
    before, line = anna.state, re.findall(r"Tippe: (.+)", text)[-1]
    anna = absence(anna)
    assert anna.state == before
    said = " ".join(anna.raw.decode(errors="replace").split())
    assert f"Tippe: {line}" in said.split("Deine Lektion geht weiter")[1]


@pytest.mark.parametrize("later", [0, 3600])
@pytest.mark.parametrize("guest", [False, True])
def test_whoever_won_while_offline_is_told_once(mud, later, guest):
    (bernd,) = mud.seat(1)
    winner = mud.guest() if guest else mud.login("Clara")
    seated = winner.do("zocke", "austeilen")
    password = [code_in(seated)] if guest else []
    play_turns([winner, bernd])
    winner.drop()
    bernd.do("aufgeben")
    mud.wait(later)
    winner = mud.login(winner.name, *password)
    assert winner.greeting.count("Du gewinnst") == 1


@pytest.mark.parametrize("absence", [drop_and_return, restart])
def test_a_result_that_went_into_a_dead_link_is_shown_again(mud, absence):
    anna, bernd = mud.deal(2)
    bernd.do("aufgeben")
    assert "Du gewinnst" in absence(anna).greeting


def test_a_browser_comes_back_to_its_room_and_a_fresh_login_to_the_first(mud):
    browser = mud.browser()
    browser.do("neu", "Anna", "geheim123", "geheim123", "norden")
    token = browser.latest("token")
    browser.drop()
    again = mud.browser(token)
    assert "Der Hof" in again.read()
    again.drop()
    assert "Die Stube" in mud.login("Anna").greeting


def test_a_newcomer_has_no_say_before_their_first_round(mud):
    anna, bernd = play_round(mud.seat(2))
    olga = mud.login("Olga")
    olga.do("zocke")
    for line in ("austeilen", "bot", "variante flip", "option ziel"):
        assert "sobald Du eine Runde mitgespielt hast" in olga.do(line), line
    play_round([anna, bernd, olga])
    assert "Du wählst Flip" in olga.do("variante flip")


def test_a_newcomer_has_a_say_once_the_others_are_gone(mud):
    for client in play_round(mud.seat(2)):
        client.drop()
    assert "Du teilst aus" in mud.guest().do("zocke", "bot", "austeilen")


@pytest.mark.parametrize("table", ["", MATCH])
def test_after_a_round_each_is_told_their_own_next_step(open_mud, table):
    stayer, newcomer = "beginnt mit: austeilen", "Bei der nächsten Runde bist Du dabei."
    anna, bernd = open_mud(world_with(table)).deal(2)
    play_turns([anna, bernd])
    olga = anna.mud.login("Olga")
    assert "zocke" not in olga.do("zocke", "ziehe")
    assert bernd.do("aufgeben").endswith("Mit zocke nimmst Du Platz.")
    assert anna.read().endswith(stayer) and anna.do("stand").endswith(stayer)
    assert olga.read().endswith(newcomer) and olga.do("zocke").endswith(newcomer)


def test_an_invitation_opens_a_running_match(open_mud):
    mud = open_mud(world_with(MATCH))
    anna, _ = play_round(mud.seat(2))
    olga, oskar = mud.login("Olga"), mud.login("Oskar")
    olga.do("zocke")
    oskar.do("zocke", "einladen olga")
    assert "einladen Olga" in anna.read()
    anna.do("einladen oskar", "austeilen")
    assert f"{anna.name} holt Dich in die Partie." in oskar.read()
    assert sorted(names(anna)) == ["Anna", "Bernd", "Oskar"]


def test_whoever_would_spoil_a_counted_round_is_announced(mud):
    anna, _ = mud.seat(2)
    mud.login("Olga").do("zocke")
    assert "Übungsrunde" not in anna.read()
    guest = mud.guest()
    guest.do("zocke")
    assert f"Mit {guest.name} wird die nächste Runde zur Übungsrunde" in anna.read()


def test_bots_leave_with_whoever_fetched_them(mud):
    anna, bernd = mud.seat(2)
    anna.do("bot", "bot")
    bernd.do("bot")
    anna.do("norden")
    assert names(bernd) == ["Bernd", "Bot-Dora"]


@pytest.mark.parametrize("running", [False, True])
def test_a_bot_gives_way_to_a_person(mud, running):
    anna, olga = mud.login("Anna"), mud.login("Olga")
    anna.do(*["bot"] * 9, *(["austeilen"] if running else []))
    assert "Du setzt Dich" in olga.do("zocke")
    anna.do("abbrechen", "austeilen")
    assert (len(names(olga)), len(olga.state["hand"])) == (10, 7)
    anna.do("abbrechen")
    olga.do("abbrechen")
    anna.do("bot weg alle")
    assert names(anna) == ["Anna", "Olga"]


def test_people_do_not_give_way(mud):
    mud.seat(10)
    assert "Der Tisch ist voll" in mud.login(NAMES[10]).do("zocke")


def test_afk_sits_out_from_the_next_deal_and_zocke_returns(mud):
    anna, bernd, _ = clients = mud.seat(3)
    play_round(clients)
    totals = anna.state["totals"]
    anna.do("austeilen")
    bernd.do("afk")
    assert len(bernd.state["hand"]) == 7 and "schon aus" in bernd.do("afk")
    for client in clients:
        client.do("abbrechen")
    anna.do("austeilen")
    assert (names(anna), anna.state["totals"]) == (["Anna", "Clara"], totals)
    assert "Du spielst wieder mit" in bernd.do("zocke")
    for client in clients:
        client.do("abbrechen")
    anna.do("austeilen")
    assert names(anna) == ["Anna", "Bernd", "Clara"]


def test_afk_keeps_the_seat_for_ten_minutes_against_a_kick_too(mud):
    anna, bernd = mud.seat(2)
    bernd.do("afk")
    mud.wait(599)
    assert "hält niemanden auf" in anna.do("kicke bernd")
    assert [player["away"] for player in anna.state["players"]] == [False, True]
    mud.wait(1)
    assert (names(anna), bernd.state["seated"]) == (["Anna"], False)


def test_a_guest_who_registers_keeps_seat_and_totals(mud):
    (anna,) = mud.seat(1)
    guest = mud.guest()
    guest.do("zocke")
    play_round([anna, guest])
    own = anna.state["totals"][guest.name]
    guest.do("neu", "Clara", "geheim123", "geheim123")
    assert (names(anna), anna.state["totals"]["Clara"]) == (["Anna", "Clara"], own)
    assert "zählt für die ewige Bestenliste" in guest.do("austeilen")


def test_an_onlooker_who_watches_gets_the_state_without_cards(table):
    anna, *_ = table(THREE, "rot 2")
    olga = anna.mud.login("Olga")
    olga.do("zusehen")
    anna.do("lege rot 5")
    assert olga.state == anna.state | {"hand": [], "moves": [], "you": "Olga", "seated": False}


def test_an_article_is_not_taken_for_a_name(table):
    hands = "rot 5, blau 1, gelb 1 | rot 1, rot 3 | blau 4, blau 2 | gruen 1, gruen 2"
    anna, bernd, clara, dieter = table(hands, "rot 2", rules="teams")
    onlooker = anna.mud.login("Dietmar")
    anna.do("gib die blaue 1 weiter", "gib die blaue 1 weiter")
    for client in (bernd, clara, dieter):
        client.do(client.state["moves"][-1])
    assert sorted(anna.state["hand"]) == ["blau 2", "gelb 1", "rot 5"]
    anna.do("gib die gelbe 1 weiter")
    assert "Platz" not in onlooker.read()
