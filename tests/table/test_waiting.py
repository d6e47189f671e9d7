"""Nobody can hang a game: deserted rounds, pauses, cancelling, and the time that one is given."""

import pytest

from tests.harness import world_with
from tests.table.evenings import MATCH, THREE, code_in, locked, play_round


@pytest.mark.parametrize("lines", [(), ("pause",)])
@pytest.mark.parametrize("table", ["", MATCH])
def test_a_deserted_practice_round_makes_way_after_the_kick_time(open_mud, table, lines):
    mud = open_mud(world_with(table))
    guest, olga = mud.guest(), mud.login("Olga")
    guest.do("bot", "austeilen", *lines)
    guest.drop()
    mud.wait(30)
    answer = olga.do("zocke")
    assert "endet sie in 90 Sekunden ohne Wertung" in answer and "eroeffne" in answer
    mud.wait(89)
    assert olga.state["phase"] == "playing"
    mud.wait(1)
    assert "Du teilst aus" in olga.do("bot", "austeilen") and mud.results() == []


def test_a_round_deserted_long_ago_makes_way_at_once(mud):
    guest = mud.guest()
    guest.do("bot", "austeilen")
    guest.drop()
    mud.wait(200)
    assert "Du teilst aus" in mud.guest().do("zocke", "bot", "austeilen")


def test_a_deserted_counted_round_waits_five_times_as_long(mud):
    clients, olga = mud.deal(2), mud.login("Olga")
    olga.do("zocke")
    for client in clients:
        client.drop()
    assert "endet sie in 10 Minuten" in olga.read()
    mud.wait(599)
    assert olga.state["phase"] == "playing"
    mud.wait(1)
    assert (olga.state["phase"], mud.results()) == ("over", [])
    assert "ohne Wertung" in mud.login("Anna").greeting


def test_a_deserted_round_that_nobody_wants_or_that_someone_returns_to_goes_on(mud):
    guest, olga = mud.guest(), mud.login("Olga")
    code = code_in(guest.do("bot", "austeilen"))
    guest.drop()
    mud.wait(1000)
    guest = mud.login(guest.name, code)
    guest.drop()
    olga.do("zocke")
    mud.wait(119)
    guest = mud.login(guest.name, code)
    mud.wait(10)
    assert guest.state["phase"] == "playing"


def test_one_person_cannot_hold_a_table_by_never_dealing(mud):
    anna, bernd = play_round(mud.seat(2))
    bernd.do("aufgeben")
    olga = mud.login("Olga")
    olga.do("zocke")
    for _ in range(30):
        anna.do("sag Gleich", "mische")
        mud.wait(60)
    assert "Du teilst aus" in olga.do("austeilen")


def test_a_newcomer_can_kick_whoever_holds_the_table_idly(mud):
    anna, bernd = play_round(mud.seat(2))
    bernd.do("aufgeben")
    olga = mud.login("Olga")
    olga.do("zocke")
    mud.wait(120)
    assert "Du teilst aus" in olga.do(f"kicke {anna.name}", "bot", "austeilen")


def test_one_person_cannot_hold_a_table_by_pausing(mud):
    anna, olga = mud.login("Anna"), mud.login("Olga")
    anna.do("bot", "austeilen")
    olga.do("zocke")
    for _ in range(31):
        answer = anna.do("weiter", "pause", "ich legt eine rote 9 ab.")
        mud.wait(60)
    assert "schon 30 Minuten Pause" in answer
    while olga.state["phase"] == "playing":
        anna.do("pause", "ich legt eine rote 9 ab.")
        mud.wait(60)
    assert "Du teilst aus" in olga.do("bot", "austeilen")


def test_a_pause_takes_everyone_stops_the_clock_and_ends_by_anyone(table):
    anna, bernd, clara = table(THREE, "rot 2", rules="classic")
    mud = anna.mud
    mud.wait(20)
    assert "Zustimmen müssen noch Bernd und Clara" in anna.do("pause")
    anna.do("pause", "pause")
    bernd.do("pause")
    assert not anna.state["paused"]
    clara.do("pause")
    mud.wait(500)
    assert anna.state["paused"] and "Pause" in bernd.do("kicke anna")
    assert "wer mitspielt" in mud.login("Olga").do("zocke", "weiter")
    clara.do("weiter")
    assert "Clara beendet die Pause" in anna.read()
    assert "noch nicht lange genug" in bernd.do("kicke anna")
    mud.wait(39)
    assert (anna.state["paused"], anna.state["turn"]) == (False, "Anna")
    mud.wait(1)
    assert anna.state["turn"] == "Bernd"


def test_a_pause_stops_the_bots_for_ten_minutes_at_most(mud):
    anna = mud.login("Anna")
    anna.do("bot", "austeilen", "pause")
    mud.wait(599)
    assert (anna.counts, anna.state["paused"]) == ([7, 7], True)
    mud.wait(10)
    assert anna.counts != [7, 7] and "Die Pause ist vorbei" in anna.read()


def test_a_pause_outlasts_a_restart_and_ends_with_a_move(table):
    anna, bernd, clara = table(THREE, "rot 2")
    clara.drop()
    anna.do("pause")
    bernd.do("pause")
    anna.mud.restart()
    anna = anna.mud.login("Anna")
    assert "Gerade ist Pause" in anna.greeting
    anna.do("lege rot 5")
    assert not anna.state["paused"]


def test_cancelling_a_round_takes_every_player(mud):
    anna, bernd, clara = mud.deal(3)
    assert "wer mitspielt" in mud.login("Olga").do("zocke", "abbrechen")
    clara.do("abbrechen")
    anna.do("abbrechen", "abbrechen")
    assert anna.state["phase"] == "playing"
    bernd.do("brich ab")
    assert (anna.state["result"], mud.results()) == ({"winners": [], "points": {}}, [])
    assert "weder eine Runde noch eine Partie" in anna.do("abbrechen")


@pytest.mark.parametrize("how", ["weiter", "wait"])
def test_a_vote_can_be_taken_back_and_does_not_last(mud, how):
    anna, bernd = mud.deal(2)
    anna.do("abbrechen")
    if how == "wait":
        mud.wait(120)
    else:
        anna.do("weiter")
    assert "Zustimmen muss noch Anna" in bernd.do("abbrechen")


@pytest.mark.parametrize("line", ["nein", "weiter"])
def test_one_players_objection_ends_a_vote_but_a_stray_yes_is_none(mud, line):
    anna, bernd = mud.deal(2)
    anna.do("abbrechen")
    assert "wer mitspielt" in mud.login("Olga").do("zocke", line)
    for asking in ("ja", "stand"):
        assert "ohne Wertung abbrechen. Dafür: abbrechen – Dagegen: weiter" in bernd.do(asking)
    bernd.do(line)
    assert "Bernd ist dagegen" in anna.read()
    assert "Zustimmen muss noch Anna" in bernd.do("abbrechen")


def test_nein_answers_the_swap_before_a_vote(table):
    anna, bernd = table("una, gelb 1, gelb 2 | rot 1, rot 3", "rot 2")
    bernd.do("pause")
    assert "Du tauschst nicht" in anna.do("lege una", "nein")


def test_cancelling_a_round_leaves_its_match_running(open_mud):
    anna, bernd = play_round(open_mud(world_with(MATCH)).seat(2))
    totals = anna.state["totals"]
    anna.do("austeilen", "abbrechen", "abbrechen")
    bernd.do("abbrechen", "abbrechen", "abbrechen")
    assert (anna.state["phase"], anna.state["totals"]) == ("over", totals)


@pytest.mark.parametrize(
    ("rules", "line", "seconds"),
    [
        ("una", "zeit 10", 10),
        ("classic", "zeit 600", 600),
        ("classic", "tempo gemuetlich", 120),
        ("darmstadt", "tempo gemuetlich", 600),
    ],
)
def test_the_time_for_a_turn(open_mud, rules, line, seconds):
    anna, bernd = open_mud(world_with(f'rules = "{rules}"')).seat(2)
    bernd.do(line)
    anna.do(line, "austeilen")
    first = anna.state["turn"]
    anna.mud.wait(seconds - 1)
    assert anna.state["turn"] == first
    anna.mud.wait(1)
    assert anna.state["turn"] != first


def test_a_turn_that_could_not_be_stored_gets_its_time_again(table):
    anna, *_ = table(THREE, "rot 2", rules="classic")
    with locked(anna.mud):
        anna.mud.wait(59)
        anna.do("rot 5")
    anna.mud.wait(59)
    assert "Du legst" in anna.do("rot 5")


def with_bots(open_mud, hands, seed):
    anna = open_mud(world_with(position=(hands, "rot 2")), seed=seed).login("Anna")
    anna.do("bot stark", "bot stark", "tempo gemuetlich", "austeilen")
    return anna


@pytest.mark.parametrize("seed", range(3))
def test_at_a_slow_tempo_a_slow_person_slaps_before_the_bots(open_mud, seed):
    anna = with_bots(open_mud, "rot 9, gelb 1, gelb 2 | blau 1, blau 3 | gruen 1, gruen 3", seed)
    anna.do("lege rot 9")
    anna.mud.wait(7)
    anna.do("hand")
    while "question" in anna.state:
        anna.mud.wait(1)
    assert (anna.counts[0], sum(anna.counts)) == (2, 8)


@pytest.mark.parametrize("seed", range(3))
def test_at_a_slow_tempo_bots_wait_for_a_throw(open_mud, seed):
    hands = "rot 5, rot 5, gelb 1, gelb 2 | rot 1, blau 3, blau 4 | gruen 1, gruen 3"
    anna = with_bots(open_mud, hands, seed)
    anna.do("lege rot 5")
    anna.mud.wait(7)
    assert "Du wirfst" in anna.do("werfe")


@pytest.mark.parametrize("shift", [3600, -3600])
def test_setting_the_wall_clock_touches_neither_rounds_nor_bots_nor_seats(mud, shift):
    anna, bernd = mud.seat(2)
    anna.do("bot", "austeilen")
    bernd.do("ziehe")
    bernd.drop()
    mud.clock.shift_wall(shift)
    mud.wait(10)
    assert "Bot-Berta" in anna.read() and anna.counts[2] != 7
    assert not anna.state["players"][1]["stand_in"]
    anna.do("ziehe", "passe")
    mud.wait(19)
    assert not anna.state["players"][1]["stand_in"]
    mud.wait(1)
    assert anna.state["players"][1]["stand_in"]
