"""A tournament from its announcement to its end, and its clock."""

import re

import pytest

from mudlib.games.patience import RESTART_GRACE
from mudlib.games.tournaments import course
from mudlib.games.tournaments.table import TournamentTable
from tests.harness import flat, split_telnet
from tests.rooms.friends import go_home, party, seated
from tests.tournaments.evening import (
    announced,
    at_table,
    finish_round,
    finish_serie,
    is_over,
    scores,
    started,
    state_of,
)


def test_three_serien_of_four_deals_unless_the_host_says_otherwise(mud):
    anna, bernd = party(mud, "Anna", "Bernd")
    guest = mud.guest()
    assert "3 Serien zu je 4 Runden Classic" in anna.do("variante classic", "turnier neu")
    assert "Anna sagt ein Turnier an" in bernd.read()
    assert "Angesagt ist ein Turnier" in guest.do(f"folge {anna.state['code']}")
    assert (state_of(guest)["phase"], state_of(guest)["of"]) == ("open", 3)
    guest.do("turnier ja")
    assert "Mindestens zwei" in anna.do("turnier start")
    assert "2 Serien zu je 4 Runden" in anna.do("turnier neu 2")
    bernd.do("turnier ja"), anna.do("turnier start")
    assert sorted(*state_of(anna)["tables"]) == sorted(seated(bernd)) == ["Bernd", guest.name]
    assert (bernd.state["rules"], bernd.state["phase"]) == ("classic", "playing")


@pytest.mark.parametrize("plan", ["0", "9", "3 13", "drei", "1 2 3", "-1", "9" * 99, "½"])
def test_lengths_that_will_not_do(mud, plan):
    (anna,) = party(mud, "Anna")
    assert "1 bis 8 Serien zu je 1 bis 12 Runden" in anna.do(f"turnier neu {plan}")
    assert state_of(anna) is None


@pytest.mark.full
def test_a_whole_evening_is_seated_by_standing_and_counts_for_the_lists(mud):
    people = started(mud, 7, "2 2", "variante classic", "verein Grüne Neun")
    anna, expected = people[0], {client.name: 0 for client in people}
    for serie in (1, 2):
        assert [*map(len, state_of(anna)["tables"])] == [4, 3]
        for result in finish_serie(people):
            expected[result["winners"][0]] += len(result["points"]) + 1
        assert scores(anna) == expected and state_of(anna)["series"] == serie
        order = [*scores(anna)]
        if serie == 1:
            mud.wait(course.BETWEEN_SERIEN - 1)
            assert state_of(anna)["phase"] == "break"
            mud.wait(1)
            assert state_of(anna)["tables"] == [order[:4], order[4:]]
    assert all(state_of(client) == state_of(anna) for client in people) and is_over(anna)
    assert f"Gewonnen hat {order[0]}!" in people[1].read()
    assert mud.db.query("SELECT count(*) FROM rounds WHERE board = 'classic'") == [(8,)]
    assert f"1. {order[0]} {expected[order[0]]} 1" in anna.do("beste saison")
    assert "an den runden Tisch" in anna.do("zocke")
    go_home(mud, *people, days=7)
    assert f"Gewonnen hat {order[0]}!" in anna.do("eroeffne") and scores(anna) == expected
    assert mud.db.query("SELECT name FROM documents WHERE name LIKE 'Raum#%-%'") == []
    assert f"1. {order[0]}" in anna.do("turnier neu", "turnier archiv 1")


def test_the_deal_rotates_and_comes_after_15_seconds_or_when_all_who_are_there_ask(mud):
    people = started(mud, 3, "1 4", "variante classic")
    table = at_table(people, 0)
    for hurry in (0, 3, 2):
        finish_round(table)
        assert "kommt in 15 Sekunden" in table[1].do("stand")
        for client in table[:hurry]:
            assert table[0].state["phase"] == "over"
            client.do("zocke")
        if hurry == 0:
            mud.wait(course.BETWEEN_DEALS - 0.1)
            assert table[0].state["phase"] == "over"
            mud.wait(0.1)
        elif hurry == 2:
            table[2].drop()
        assert table[0].state["phase"] == "playing"
    told = flat(split_telnet(table[0].raw)[0]).replace("Du gibst", f"Geber ist {table[0].name}")
    dealers = re.findall(r"Geber ist (\w+)", told)
    assert dealers == [table[index].name for index in (2, 0, 1, 2)]


@pytest.mark.parametrize("choice, seconds", [("variante una", 30), ("zeit 90", 90)])
def test_turns_last_30_seconds_unless_the_host_chose(mud, choice, seconds):
    anna, _ = started(mud, 2, "", choice)
    assert f"{seconds} Sekunden dauern" in anna.do("zeit")


def test_nothing_is_cancelled_handed_over_kicked_or_changed(mud):
    anna, bernd, clara = party(mud, "Anna", "Bernd", "Clara")
    anna.do("turnier neu", "turnier ja"), bernd.do("turnier ja"), anna.do("turnier start")
    lines = "abbrechen, pause, weitergeben clara, weitergeben bot, kicke bernd, bot, variante flip"
    for moment in ("playing", "over"):
        before = anna.state
        for line in (
            *lines.split(", "),
            "option stapeln",
            "zeit 10",
            "tempo gemuetlich",
            "austeilen",
        ):
            assert anna.do(line) and anna.state == before, line
        assert before["phase"] == moment
        assert "spielt das Turnier" in clara.do("aufstehen", "zocke am turniertisch 1")
        finish_round([anna, bernd])


def test_the_rules_of_its_start_hold_and_a_match_is_not_played(mud):
    anna, bernd, clara = party(mud, "Anna", "Bernd", "Clara")
    anna.do("variante classic", "option partie", "turnier neu 2 1")
    bernd.do("turnier ja"), clara.do("turnier ja"), anna.do("turnier start", "variante flip")
    finish_round([bernd, clara])
    assert "Partie bis" not in bernd.read().rpartition("gewinn")[2]
    anna.do("turnier weiter")
    assert (anna.state["rules"], bernd.state["rules"]) == ("flip", "classic")


def test_bots_fill_the_smallest_table_and_partners_share_the_win(mud):
    people = started(mud, 3, "1 1", "variante teams")
    (table,) = state_of(people[0])["tables"]
    assert len(table) == 4 and table[3].startswith("Bot-")
    winners = finish_round(people)["winners"]
    assert scores(people[0]) == {name: 2 * (name in winners) for name in table[:3]}


def test_those_who_are_called_leave_their_round_to_the_stand_in(mud):
    anna, bernd, clara = party(mud, "Anna", "Bernd", "Clara")
    anna.do("turnier neu", "turnier ja", "austeilen"), bernd.do("turnier ja")
    anna.do("turnier start")
    assert [player["stand_in"] for player in clara.state["players"]] == [True, True, False]
    assert anna.state["round"] == bernd.state["round"] == clara.state["round"] + 1
    clara.read(), finish_round([anna, bernd])
    assert "Turniertisch" not in clara.read()


def test_those_who_stay_behind_hear_once_who_has_left(mud):
    *people, last = announced(mud, 9)
    last.do("turnier nein"), people[0].do("turnier start")
    assert last.read().count("zum Turnier.") == 1 and len(last.state["players"]) == 1


@pytest.mark.full
def test_whoever_waits_with_the_puzzle_is_called_from_it(mud):
    anna, bernd = people = announced(mud, 2, "1 1")
    bernd.do("aufstehen", "rätsel"), mud.wait(5)
    assert "Rätsel" in mud.world.player_named("Bernd").engaged_with.name.nominative
    anna.do("turnier start")
    assert finish_round(people)["winners"]


def test_no_shows_are_not_seated_and_latecomers_get_nothing_for_what_they_missed(mud):
    anna, bernd, clara = announced(mud, 3, "2 1")
    clara.drop(), mud.wait(course.STILL_THERE_FOR), anna.do("turnier start")
    dieter = mud.login("Dieter")
    assert "kannst Du noch einsteigen" in dieter.do(f"folge {anna.state['code']}")
    assert "ab der nächsten Serie" in dieter.do("turnier ja")
    finish_round([anna, bernd]), anna.do("turnier weiter")
    assert sorted(*state_of(anna)["tables"]) == ["Anna", "Bernd", "Dieter"]
    assert scores(anna)["Clara"] == scores(anna)["Dieter"] == 0
    emma = mud.login("Emma")
    assert "letzte Serie läuft schon" in emma.do(f"folge {anna.state['code']}", "turnier ja")


@pytest.mark.parametrize("way", ["drop", "aufgeben", "turnier nein"])
def test_the_stand_in_plays_to_the_end_of_the_serie_but_scores_nothing_for_the_withdrawn(mud, way):
    anna, bernd, clara = started(mud, 3, "2 3")
    clara.drop() if way == "drop" else clara.do(way)
    results = finish_serie([anna, bernd])
    assert all("Clara" in (*result["points"], *result["winners"]) for result in results)
    wins = sum(result["winners"] == ["Clara"] for result in results)
    row = next(row for row in state_of(anna)["standings"] if row["name"] == "Clara")
    assert (row["score"], row["deals"]) == (0 if way == "turnier nein" else 3 * wins, 3)
    assert row["minus"] == sum(result["points"].get("Clara", 0) for result in results)
    anna.do("turnier pause"), mud.wait(course.STILL_THERE_FOR)
    anna.do("turnier weiter", "turnier weiter")
    assert ("Clara" in state_of(anna)["tables"][0]) == (way == "aufgeben")
    if way == "drop":
        assert "Serie 2 ohne Dich begonnen" in mud.login("Clara").greeting


@pytest.mark.parametrize(
    "lines", [("aufgeben", "zocke"), ("turnier nein", "zocke", "turnier ja"), ("afk", "zocke")]
)
def test_whoever_comes_back_has_their_hand_again(mud, lines):
    anna, bernd = started(mud, 2)
    hand = bernd.state["hand"]
    bernd.do(*lines)
    assert bernd.state["hand"] == hand and bernd.state["seated"]
    assert not any(player["stand_in"] for player in anna.state["players"])


def stall(table, seconds):
    """Each draws and passes, just in time."""
    mud = table[0].mud
    for _ in range(int(seconds / 25)):
        mud.wait(25)
        for client in table:
            if moves := client.state["moves"]:
                idle = [move for move in moves if move in ("ziehe", "passe")]
                client.do((idle or moves)[0])
                break


def test_after_25_minutes_the_round_is_finished_and_the_other_deals_score_one_each(mud):
    people = started(mud, 2, "1 4", "variante classic")
    stall(people, course.SERIE_DEALS_FOR + 25)
    assert "nicht mehr ausgeteilt" in people[0].do("turnier")
    result = finish_round(people)
    assert is_over(people[0])
    assert scores(people[0]) == {result["winners"][0]: 5, **dict.fromkeys(result["points"], 3)}
    assert "1 Sieg in 1 Runde, dazu 3 für Ungespieltes" in people[0].do("turnier")


def test_a_round_that_never_ends_is_broken_off_after_an_hour(mud):
    people = started(mud, 2, "1 2", "variante classic")
    stall(people, course.SERIE_ENDS_AFTER - 25)
    assert not is_over(people[0])
    stall(people, 25)
    assert is_over(people[0]) and scores(people[0]) == {"Anna": 2, "Bernd": 2}


def test_a_table_that_cannot_deal_holds_up_no_other(mud, monkeypatch, log):
    deal = TournamentTable.deal
    monkeypatch.setattr(TournamentTable, "deal", lambda t, to: deal(t, to) if t.index else 1 / 0)
    people = started(mud, 6, "1 1")
    assert len(log.take_failures()) == 1
    finish_round(at_table(people, 1))
    assert is_over(people[0]) and sorted(scores(people[0]).values()) == [0, 0, 1, 1, 1, 3]


def restart(mud, people, hours=0):
    mud.clock.shift_wall(hours * 3600)
    mud.restart()
    return [mud.login(client.name) for client in people]


def test_a_restart_loses_nothing_and_moves_the_deadlines(mud):
    people = started(mud, 4, "2 2")
    finish_round(people), mud.wait(10)
    before = state_of(people[0])["standings"]
    people = restart(mud, people, hours=5)
    assert state_of(people[0])["standings"] == before
    mud.wait(4)
    assert people[0].state["phase"] == "over"
    mud.wait(6)
    hands = [client.state["hand"] for client in people]
    people = restart(mud, people)
    assert all(hands) and [client.state["hand"] for client in people] == hands
    finish_round(people), mud.wait(30)
    people = restart(mud, people, hours=5)
    assert 30 <= state_of(people[0])["seconds"] <= 35
    mud.wait(35)
    assert state_of(people[0])["series"] == 2


def test_after_a_restart_a_serie_waits_a_while_for_those_who_were_there(mud):
    people = started(mud, 4, "2 1")
    finish_round(people), mud.wait(55)
    anna, _, _ = restart(mud, people[:3])
    mud.wait(RESTART_GRACE - 1)
    assert state_of(anna)["phase"] == "break"
    mud.wait(1)
    assert sorted(*state_of(anna)["tables"]) == ["Anna", "Bernd", "Clara"]


def test_time_in_which_nothing_can_be_stored_does_not_count(mud):
    people = started(mud, 2, "1 2")
    finish_round(people)
    mud.db.connection.execute("PRAGMA query_only = ON")
    mud.wait(course.SERIE_DEALS_FOR + 60)
    assert "nichts speichern" in people[0].do("turnier ende")
    mud.db.connection.execute("PRAGMA query_only = OFF")
    mud.wait(course.BETWEEN_DEALS + 5)
    assert people[0].state["phase"] == state_of(people[0])["phase"] == "playing"


def test_it_ends_by_itself_when_people_stay_away(mud):
    anna, bernd = started(mud, 2, "3 1")
    finish_round([anna, bernd]), bernd.drop()
    anna.do("turnier pause"), mud.wait(course.STILL_THERE_FOR), anna.do("turnier weiter")
    mud.wait(course.BETWEEN_SERIEN + 5)
    assert "sobald zwei da sind" in anna.read()
    mud.wait(course.WAITS_FOR_PEOPLE)
    assert is_over(anna) and sorted(scores(anna).values()) == [0, 2]


def test_a_room_that_falls_asleep_ends_its_tournament(mud):
    anna, bernd = started(mud, 2, "3 2", "verein Grüne Neun")
    finish_round([anna, bernd]), anna.do("turnier pause")
    before = scores(anna)
    go_home(mud, anna, bernd)
    assert f"Gewonnen hat {next(iter(before))}" in anna.do("eroeffne") and scores(anna) == before
    assert f"1. {next(iter(before))} 2" in anna.do("beste saison")


def test_a_client_that_subscribes_late_or_takes_over_is_sent_the_state(mud):
    anna, _ = announced(mud, 2)
    assert state_of(mud.login("Bernd"))["phase"] == "open"
    late = mud.browser(modules=())
    late.do("gast", f"folge {anna.state['code']}")
    assert state_of(late) is None
    late.send("Core.Supports.Add", ["Una 1"])
    assert state_of(late)["phase"] == "open"
