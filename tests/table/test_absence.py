"""A dropped link costs nothing, and wins nothing for anyone else."""

from random import Random

import pytest

from tests.harness import play_out, world_with
from tests.rooms.friends import party
from tests.table.evenings import MATCH, finish_with_bots, names, page_of, play_round, play_turns


def stand_ins(client):
    return [player["name"] for player in client.state["players"] if player["stand_in"]]


def match_points(client):
    return {name: total["match"] for name, total in client.state["totals"].items()}


def test_the_stand_in_comes_after_twenty_seconds_and_goes_when_its_person_returns(mud):
    anna, bernd = mud.deal(2)
    bernd.drop()
    mud.wait(19)
    assert stand_ins(anna) == []
    mud.wait(1)
    assert stand_ins(anna) == ["Bernd"] and "wird vertreten" in anna.do("stand")
    bernd = mud.login("Bernd")
    assert stand_ins(anna) == [] and "Du spielst wieder selbst." in bernd.greeting


def test_nobody_cancels_behind_the_back_of_the_absent(open_mud):
    mud = open_mud(world_with(MATCH))
    leader, other = play_round(mud.seat(2))
    points = match_points(other)
    leader.drop()
    assert "beenden die laufende Partie" in other.do("option karten=5")
    other.do("option karten=5", "abbrechen")
    assert match_points(other) == points and points[leader.name] > 0
    other.do("austeilen", "abbrechen")
    assert other.state["phase"] == "playing"
    assert "Alle wollen abbrechen" not in mud.login(leader.name).greeting


def test_kicking_the_absent_leader_leaves_the_round_to_the_stand_in(table):
    anna, bernd = table("rot 5 | blau 1, blau 2, gelb 3", "rot 2")
    anna.drop()
    bernd.mud.wait(130)
    bernd.do("kicke anna")
    assert bernd.state["result"]["winners"] == ["Anna"]


def test_one_player_cannot_shorten_the_clock_over_anothers_slow_tempo(mud):
    anna, bernd = mud.seat(2)
    anna.do("tempo gemuetlich")
    slow = bernd.do("zeit")
    bernd.do("zeit 10", "tempo normal")
    assert bernd.do("zeit") == slow and "Bernd möchte" in anna.read()
    bernd.do("zeit 10")
    anna.do("zeit 10")
    assert "10 Sekunden" in bernd.do("zeit")


def test_typing_nothing_dodges_no_bad_hand(open_mud):
    mud = open_mud(world_with('rules = "classic"'))
    anna, _ = mud.deal(2)
    finish_with_bots([anna])
    assert [row[:2] for row in mud.results()] == [("classic", "Anna"), ("classic", "Bernd")]
    assert "Warte auf andere." in anna.do("stand")


def test_a_loss_after_handing_over_is_the_givers(mud):
    anna, bernd = mud.deal(2)
    play_turns([anna, bernd])
    spare = mud.login("Zweitkonto")
    anna.do("weitergeben zweitkonto")
    spare.do("zocke", "aufgeben")
    assert [row[1:3] for row in mud.results()] == [("Anna", 0), ("Bernd", 1)]


def test_showing_the_leader_out_wins_nothing(mud):
    host, _ = party(mud, "Anna", "Bernd")
    host.do("austeilen")
    assert "Du gewinnst" not in host.do("rauswerfen bernd")
    assert host.state["phase"] == "playing" and stand_ins(host) == ["Bernd"]


def test_a_pause_starts_once_the_silent_browser_is_noticed(mud):
    anna, bernd = mud.seat(2)
    phone = mud.browser()
    phone.do("gast", "zocke")
    anna.do("austeilen", "pause")
    phone.answers_pings = False
    bernd.do("pause")
    assert not anna.state["paused"]
    mud.wait(10.1)
    assert phone.closed
    phone.drop()
    assert anna.state["paused"]


def test_a_lone_host_keeps_seat_rules_and_room_while_in_a_messenger(mud):
    (host,) = party(mud, "Anna")
    host.do("variante flip")
    code = host.state["code"]
    host.drop()
    mud.wait(300)
    friend = mud.login("Bernd")
    friend.do(f"folge {code}")
    host = mud.login("Anna")
    assert (names(host), host.state["rules"]) == (["Anna", "Bernd"], "flip")
    assert "Anna (Gastgeber)" in friend.do("stand")


def test_the_final_standings_stay_whoever_comes_and_goes_until_the_next_deal(open_mud):
    mud = open_mud(world_with('rules = "classic"\noptions = ["ziel=50"]'))
    clients = mud.seat(3)
    while "die Partie!" not in clients[0].do("stand"):
        winner, *_ = play_round(clients)
    final = match_points(winner)
    assert final[winner.name] >= 50
    newcomer = mud.login("Olga")
    newcomer.do("zocke")
    for client in (winner, newcomer):
        rows = page_of(client)["result"]["rows"]
        assert {row[0]: int(row[-1]) for row in rows if row[-1]} == final
    winner.do("austeilen")
    assert set(match_points(winner).values()) == {0}


def test_a_match_neither_waits_for_nor_asks_those_who_have_gone(mud):
    anna, bernd, clara, dieter = party(mud, "Anna", "Bernd", "Clara", "Dieter")
    anna.do("variante classic", "option ziel=5000")
    play_round([anna, bernd, clara, dieter])
    points = match_points(anna)
    clara.do("aufgeben")
    anna.do("rauswerfen dieter", "austeilen")
    assert names(anna) == ["Anna", "Bernd"]
    for client in (anna, bernd):
        client.do("abbrechen")
    assert anna.state["phase"] == "over"
    clara.do("zocke")
    anna.do("austeilen")
    assert "Clara" in names(anna) and match_points(anna) == points


def test_whoever_waits_at_a_match_is_told_the_truth_and_the_players_are_asked(open_mud):
    mud = open_mud(world_with(MATCH))
    anna, _ = mud.deal(2)
    answer = mud.login("Olga").do("zocke")
    assert "wenn sie endet oder man Dich aufnimmt" in answer and "nächsten" not in answer
    assert "einladen Olga" in anna.read()


def test_one_person_and_a_bot_shut_nobody_out(open_mud):
    mud = open_mud(world_with(MATCH))
    (anna,) = mud.seat(1)
    anna.do("zeit 600", "austeilen mit bots")
    olga = mud.login("Olga")
    assert "bei der nächsten bist Du dabei" in olga.do("zocke")
    finish_with_bots([anna])
    anna.do("austeilen")
    assert "Olga" in names(anna)


def test_a_knock_out_match_loses_one_a_round_and_its_seats_are_drawn(open_mud):
    mud = open_mud(world_with('rules = "classic"\noptions = ["ko", "losen"]'))
    playing, orders = mud.seat(4), []
    while "die Partie!" not in playing[0].do("stand"):
        assert "Ausgelost ist die Reihenfolge" in playing[0].do("austeilen")
        orders.append(names(playing[0]))
        assert sorted(orders[-1]) == sorted(client.name for client in playing)
        play_out(playing, Random(1))
        playing = [c for c in playing if "Du bist ausgeschieden" not in c.do("stand")]
    assert [len(order) for order in orders] == [4, 3, 2]
    assert any(order != sorted(order) for order in orders)


def test_a_missed_round_costs_the_average_of_a_match_of_minus_points(mud):
    clients = party(mud, "Anna", "Bernd", "Clara")
    clients[0].do("variante darmstadt", "option ziel=5000")
    play_round(clients)
    anna, bernd, _ = clients
    before = match_points(anna)
    anna.do("rauswerfen clara", "hereinlassen clara")
    play_round([anna, bernd])
    after = match_points(anna)
    average = (after["Anna"] + after["Bernd"] + before["Clara"]) / 5
    assert after["Clara"] == before["Clara"] + round(average) > before["Clara"]
    assert "verpasste Runde" in anna.do("regel punkte")


@pytest.mark.parametrize("rules", ["classic", "darmstadt"])
def test_ending_a_match_without_its_leader_concedes_it(open_mud, rules):
    mud = open_mud(world_with(f'rules = "{rules}"\noptions = ["ziel=5000"]'))
    leader, *others = play_round(mud.seat(3))
    points = match_points(leader)
    leader.do("aufgeben")
    others[0].do("abbrechen")
    assert f"{leader.name} lag vorn" in others[1].do("abbrechen")
    assert f"{leader.name} gewinnt die Partie!" in others[0].do("stand")
    assert match_points(others[0]) == points


def test_giving_up_at_once_is_no_free_deal_in_a_match(open_mud):
    anna, bernd = open_mud(world_with(MATCH)).deal(2)
    bernd.do("aufgeben")
    lost = anna.state["result"]["points"]["Bernd"]
    bernd.do("zocke", "austeilen")
    assert match_points(anna) == {"Anna": 0, "Bernd": -lost} and lost > 0


def test_giving_up_at_once_knocks_out_and_promises_no_next_round(open_mud):
    anna, bernd, clara = open_mud(world_with('rules = "classic"\noptions = ["ko"]')).deal(3)
    assert "nächsten" not in clara.do("aufgeben", "zocke")
    bernd.do("aufgeben")
    assert "Du gewinnst die Partie!" in anna.read() and "ausgeschieden" in anna.do("stand")


def test_a_giver_who_sits_there_is_asked_before_the_round_is_cancelled(mud):
    anna, bernd = mud.deal(2)
    anna.do("weitergeben bot", "zocke")
    assert "Zustimmen muss noch Anna." in bernd.do("abbrechen")
    assert "Nur für Anna zählt sie nach dem Ausstieg als verloren." in anna.do("abbrechen")


@pytest.mark.parametrize(("count", "is_warned"), [(3, True), (2, False)])
def test_whoever_could_be_kicked_out_is_warned_first(mud, count, is_warned):
    _, bernd, *_ = mud.deal(count)
    mud.wait(104)
    assert bernd.read() == ""
    mud.wait(1)
    assert ("In 15 Sekunden dürfen die anderen Dich hinauswerfen." in bernd.read()) == is_warned
    mud.wait(60)
    assert bernd.read() == ""
