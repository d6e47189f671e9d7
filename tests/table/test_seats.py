import re

import pytest

from tests.harness import NAMES, world_with

THREE = "rot 5, +4, rot +2, rot richtungswechsel | rot 1, rot 3 | blau 1, blau 2, blau 3"


def test_the_lobby_state_is_as_the_interface_says(mud):
    (anna,) = mud.seat(1)
    assert anna.state == {
        "rules": "una", "options": [], "phase": "lobby", "round": None,
        "players": [{"name": "Anna", "cards": 0, "call": "none", "away": False, "stand_in": False}],
        "turn": None, "direction": 1, "top": None, "colour": None, "debt": 0,
        "hand": [], "moves": [], "result": None, "you": "Anna", "seated": True,
        "totals": {"Anna": {"wins": 0, "points": 0, "match": 0}}, "paused": False,
        "seal": anna.do("siegel").split()[4],
    }  # fmt: skip


@pytest.mark.parametrize(
    ("line", "cards"),
    [("austeilen", 7), ("austeilen 5", 5), ("teile 9 aus", 9), ("uausteilen", 7), ("teile aus", 7)],
)
def test_dealing(mud, line, cards):
    anna, bernd, _ = mud.seat(3)
    assert "zählt für die ewige Bestenliste" in bernd.do(line)
    assert (anna.counts, anna.state["turn"]) == ([cards] * 3, "Clara")


def test_refused_deals_and_a_full_table(mud):
    assert "Nimm erst Platz: zocke" in mud.login("Olga").do("austeilen")
    (anna,) = mud.seat(1)
    assert "Du sitzt allein hier" in anna.do("austeilen")
    for name in NAMES[1:11]:
        answer = mud.login(name).do("zocke")
    assert "Der Tisch ist voll" in answer
    assert "5 bis 9 Karten" in anna.do("austeilen 4") and "5 bis 9 Karten" in anna.do(
        "austeilen 10"
    )


def test_shuffling_and_cutting_are_for_between_rounds(mud):
    anna, bernd = mud.seat(2)
    anna.do("mische", "hebe ab")
    assert bernd.read().endswith("Anna mischt. Anna hebt vom Stapel ab.")
    anna.do("austeilen")
    assert "nur zwischen den Runden" in anna.do("mischen")


def test_onlookers_follow_but_see_no_hands_and_can_look_away(table):
    anna, bernd, _ = table(THREE, "rot 2", "gruen 8")
    olga = anna.mud.login("Olga")
    anna.do("lege rot 5")
    bernd.do("ziehe")
    assert (
        olga.read()
        == "Anna legt eine rote 5 ab. Bernd ist dran. Bernd zieht eine Karte. Clara ist dran."
    )
    assert not re.search(
        "grün|blau|Hand", olga.do("karten", "hand", "stand", "verlauf", "passend", "tipp")
    )
    assert olga.state is None
    olga.do("wegsehen")
    anna.do("aufgeben", "sag Tschüss")
    assert olga.read() == "Anna sagt: Tschüss"


def test_seats_stay_between_rounds_and_latecomers_queue(table):
    anna, bernd = table("rot 5 | rot 1, rot 3", "rot 2")
    olga = anna.mud.login("Olga")
    assert "bei der nächsten bist Du dabei" in olga.do("zocke")
    assert (olga.state["hand"], len(olga.state["players"])) == ([], 2)
    anna.do("lege rot 5")
    assert "Nach einer Runde: Anna 1 Sieg 4 Punkte Bernd 0 Siege 0 Punkte Olga" in bernd.do("stand")
    assert bernd.state["phase"] == "over"
    assert "genau 2 Leute" in bernd.do("austeilen")
    olga.do("n")
    assert (bernd.state["phase"], len(bernd.state["players"])) == ("lobby", 2)


def test_a_leavers_cards_count_for_the_winner(table):
    anna, bernd, clara = table(THREE, "rot 2")
    assert "aufgeben" in clara.do("norden") and "besetzt" in clara.do("nimm spiel")
    clara.do("gib auf")
    assert (clara.state["hand"], clara.state["moves"], anna.state["turn"]) == ([], [], "Anna")
    bernd.do("ende")
    assert anna.state["result"] == {"winners": ["Anna"], "points": {"Bernd": 4, "Clara": 6}}


@pytest.mark.parametrize(
    ("card", "leaver", "turn"),
    [("rot 5", 0, "Bernd"), ("rot 5", 2, "Bernd"), ("rich", 0, "Clara"), ("rich", 1, "Clara")],
)
def test_a_bystander_leaving_keeps_the_turn(table, card, leaver, turn):
    clients = table(THREE, "rot 2")
    clients[0].do(f"lege {card}")
    clients[leaver].do("aufgeben")
    assert clients[0].state["turn"] == turn


def test_the_debt_of_a_leaver_lapses_but_one_they_caused_stands(table):
    anna, bernd, clara = table(THREE, "rot 2")
    anna.do("lege rot +2")
    bernd.do("aufgeben")
    assert (clara.state["turn"], clara.state["debt"]) == ("Clara", 0)
    anna, bernd, _ = table(THREE, "rot 2")
    anna.do("lege +4", "aufgeben")
    assert "also gilt Rot" in bernd.read()
    assert (bernd.state["turn"], bernd.state["debt"]) == ("Bernd", 4)


def test_a_dropped_link_keeps_the_seat_in_a_round_and_for_a_while_after_it(table):
    anna, bernd, clara = table(THREE, "rot 2")
    anna.do("lege +4")
    anna.drop()
    assert "offline" in bernd.do("stand")
    anna = bernd.mud.login("Anna")
    assert "Wünsche Dir eine Farbe" in anna.greeting and "Deine Hand (3)" in anna.greeting
    anna.do("aufgeben")
    clara.do("aufgeben", "zocke")
    bernd.drop()
    clara.mud.wait(599)
    assert [player["away"] for player in clara.state["players"]] == [True, False]
    clara.mud.wait(1)
    assert [player["name"] for player in clara.state["players"]] == ["Clara"]


def test_a_seated_guest_comes_back_with_a_code_even_after_a_restart(mud):
    guest = mud.guest()
    code = re.search(r"Code (\w+)", guest.do("zocke", "bot", "austeilen"))[1]
    hand = guest.state["hand"]
    mud.restart()
    assert "stimmt nicht" in mud.login(guest.name, "falsch").greeting
    assert mud.login(guest.name, code).state["hand"] == hand


def test_handing_over_gives_seat_hand_question_and_result(table):
    anna, bernd = table("+4, rot 5 | rot 1, rot 3", "rot 2")
    olga = anna.mud.login("Olga")
    anna.do("lege +4 una")
    assert "spielt schon" in anna.do("weitergeben bernd")
    anna.do("weitergeben an olga")
    assert "Übernehmen: zocke" in olga.read()
    olga.do("zocke")
    assert (olga.state["hand"], olga.state["players"][0]["call"], anna.state["hand"]) == (
        ["rot 5"],
        "called",
        [],
    )
    olga.do("wünsche rot")
    bernd.do("aufgeben")
    assert olga.state["result"]["winners"] == ["Olga"]
    assert "Der Hof" in anna.do("n")


def test_kicking_needs_two_minutes_of_holding_the_game_up(table):
    anna, bernd, clara = table(THREE, "rot 2")
    mud = anna.mud
    mud.wait(200)
    assert "wartet gerade nicht auf Bernd" in clara.do("kicke bernd")
    anna.do("lege rot 5")
    mud.wait(100)
    assert "noch 20 Sekunden" in clara.do("kicke bernd")
    bernd.do("sag Moment")
    mud.wait(19)
    assert "noch 1 Sekunde." in clara.do("kicke bernd")
    mud.wait(1)
    assert "Bernd wird wegen Untätigkeit" in clara.do("kicke bernd")


def test_the_idle_can_be_kicked_between_rounds(mud):
    anna, bernd = mud.seat(2)
    assert "noch 2 Minuten" in bernd.do("kicke anna")
    mud.wait(120)
    assert bernd.do("kicke anna") == "Du kickst Anna." and not anna.state["seated"]


def test_several_tables_in_a_room(open_mud):
    second = '[[rooms.stube.objects]]\ntype = "una"\n'
    second += 'name = "die lange Tafel"\nrules = "classic"\nfixed = true'
    mud = open_mud(world_with('name = "der Ecktisch"', more=second))
    anna, bernd, clara, olga = (mud.login(name) for name in ("Anna", "Bernd", "Clara", "Olga"))
    assert "zocke am Ecktisch oder zocke an der langen Tafel" in anna.do("zocke")
    anna.do("zocke an der langen Tafel")
    bernd.do("zocke am tisch 2")
    clara.do("zocke am ecktisch")
    assert "schon an der langen Tafel" in anna.do("zocke am ecktisch")
    olga.read()
    anna.do("austeilen")
    assert (bernd.state["rules"], clara.state["phase"], clara.read()) == ("classic", "lobby", "")
    assert olga.read().startswith("An der langen Tafel: Anna teilt aus")
    assert "Am Zug ist" in olga.do("stand an der tafel")
    assert "nicht wegtragen" in olga.do("nimm tafel")


def test_listing_tables_and_inviting(mud):
    (anna,) = mud.seat(1)
    olga = mud.login("Olga")
    assert olga.do("n", "tische").endswith("Das Una-Spiel süden Una, am Tisch: Anna")
    anna.do("lade olga ein")
    assert olga.read() == "Anna lädt Dich zu Una am Una-Spiel ein. Platz nehmen: folge Anna"
