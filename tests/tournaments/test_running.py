"""What the host, the Vorstand and a deputy can do about a tournament."""

import re

import pytest

from mudlib.games.rooms.directory import TIDY_SECONDS
from mudlib.games.tournaments import course, verbs
from mudlib.games.tournaments.director import STILL_THERE_FOR
from mudlib.store import tournaments
from tests.harness import PASSWORD
from tests.rooms.friends import go_home, party
from tests.tournaments.evening import (
    announced,
    at_table,
    finish_round,
    is_over,
    scores,
    started,
    state_of,
)

POWERS = (
    "neu",
    "start",
    "weiter",
    "pause",
    "ende",
    "entferne clara",
    "erlaube clara",
    "streiche 1",
)


def test_only_who_has_the_say_runs_it(mud):
    anna, bernd, _ = announced(mud, 3, "", "verein Grüne Neun")
    for power in POWERS:
        assert "Das bestimmt hier Anna." in bernd.do(f"turnier {power}")
    anna.do("vorstand bernd"), bernd.do("turnier start")
    assert state_of(anna)["phase"] == "playing"
    assert "nur selbst" in bernd.do("turnier entferne anna")


def test_its_help_names_only_lines_that_it_knows(mud):
    anna, _ = party(mud, "Anna", "Bernd")
    assert "Was geht, zeigt: turnier hilfe" in anna.do("turnier quatsch")
    lines = re.findall(r"^(turnier[ a-z]*)", anna.show("grafik aus", "turnier hilfe"), re.M)
    assert len(lines) == 14
    assert "Das gibt es nicht" not in anna.do(*lines)


def test_a_deputy_runs_the_hosts_tournament_but_takes_nothing_from_it(mud):
    anna, bernd, clara = announced(mud, 3, "2 1")
    anna.do("raus")
    for power in ("neu 1 1", "ende", "entferne clara", "streiche 1"):
        assert "Das bestimmt hier Anna." in bernd.do(f"turnier {power}")
    bernd.do("turnier start"), finish_round([bernd, clara])
    anna.do("eroeffne", "turnier ende", "raus")
    bernd.do("zocke", "turnier neu", "turnier ende")
    assert "abgesagt" in clara.read()


@pytest.mark.parametrize("begun", [False, True])
def test_a_deputy_shows_nobody_out_of_the_hosts_tournament(mud, begun):
    anna, bernd, clara, dieter = announced(mud, 4)
    dieter.do("turnier nein", "aufstehen"), anna.do("turnier nein", "raus")
    if begun:
        bernd.do("turnier start")
    deputy, rival = (bernd, clara) if "Aufsicht hast Du" in bernd.do("zimmer") else (clara, bernd)
    before = state_of(rival)["standings"]
    assert "darum nur Anna" in deputy.do(f"rauswerfen {rival.name}")
    assert state_of(rival)["standings"] == before and rival.state["seated"]
    assert "nicht mehr herein" in deputy.do("rauswerfen dieter")


def test_nobody_reads_of_their_own_deeds_in_the_third_person(mud):
    anna, bernd, _ = announced(mud, 3, "1 2", "verein Grüne Neun")
    assert "sobald Du es startest" in anna.do("turnier")
    assert "sobald Anna es startet" in bernd.do("turnier")
    anna.do("turnier start")
    told = anna.do("turnier entferne clara", "turnier erlaube clara", "turnier ende", "zimmer")
    assert re.findall(r"Du (?:nimmst|erlaubst|machst)|gehört \w+", told) == [
        "Du nimmst", "Du erlaubst", "Du machst", "gehört Dir",
    ]  # fmt: skip
    assert "Anna macht Schluss" in bernd.read()


def test_a_pause_stops_clocks_bots_and_deals_for_an_hour_at_most(mud):
    people = started(mud, 7, "1 2")
    anna, (first, second) = people[0], (at_table(people, 0), at_table(people, 1))
    finish_round(first)
    mover = next(client for client in second if client.state["moves"])
    next(client for client in second if client is not mover).do("aufgeben")
    anna.do("turnier pause")
    before = [client.state for client in people]
    assert "macht gerade Pause" in mover.do(mover.state["moves"][0])
    mud.wait(course.LONGEST_PAUSE - 1)
    assert [client.state for client in people] == before and state_of(anna)["paused"]
    mud.wait(1 + course.BETWEEN_DEALS)
    assert first[0].state["phase"] == "playing" and not second[0].state["paused"]
    assert "geht weiter" in anna.do("turnier pause", "turnier weiter")
    assert "nicht alle Tische fertig" in anna.do("turnier weiter")


@pytest.mark.parametrize("line", ["turnier entferne clara", "rauswerfen clara"])
def test_someone_removed_is_played_for_and_scores_nothing(mud, line):
    anna, bernd, clara = started(mud, 3, "2 1")
    anna.do(line), clara.do("zocke", "turnier ja")
    assert [p["name"] for p in anna.state["players"] if p["stand_in"]] == ["Clara"]
    finish_round([anna, bernd]), anna.do("turnier weiter")
    assert scores(anna)["Clara"] == 0 and sorted(*state_of(anna)["tables"]) == ["Anna", "Bernd"]


def test_a_removal_can_be_taken_back(mud):
    anna, bernd = announced(mud, 2)
    anna.do("turnier entferne bernd")
    assert "genommen worden" in bernd.do("turnier ja") and [*scores(anna)] == ["Anna"]
    anna.do("turnier erlaube bernd"), bernd.do("turnier ja")
    assert [*scores(anna)] == ["Anna", "Bernd"]


def test_a_struck_round_scores_one_for_each_also_in_the_season_and_stays_on_the_lists(mud):
    anna, bernd = started(mud, 2, "1 1", "verein Grüne Neun")
    finish_round([anna, bernd])
    before, number = scores(anna), anna.state["round"]
    assert f"Runde Nr. {number} (Serie 1, Tisch 1): Sieg für" in bernd.do("turnier runden")
    assert "Nenne die Nummer" in anna.do(f"turnier streiche {number + 1}")
    anna.do(f"turnier streiche {number}")
    assert scores(bernd) == {"Anna": 1, "Bernd": 1} and "Anna streicht" in bernd.read()
    assert "1. Anna 1 1 (Du) 1. Bernd 1 1" in anna.do("beste saison")
    assert mud.db.query("SELECT count(*) FROM rounds WHERE board = 'una'") == [(1,)]
    anna.do(f"turnier werte {number}")
    assert scores(bernd) == before


def test_an_early_end_waits_for_running_rounds_and_levels_the_tables(mud):
    people = started(mud, 6, "3 4")
    anna, (first, second) = people[0], (at_table(people, 0), at_table(people, 1))
    finish_round(first)
    for client in first:
        client.do("zocke")
    finish_round(first), anna.do("turnier ende"), mud.wait(course.BETWEEN_DEALS + 1)
    assert not is_over(anna) and first[0].state["phase"] == "over"
    finish_round(second)
    assert is_over(anna)
    for table in (first, second):
        assert sum(scores(anna)[client.name] for client in table) == 6


def test_entries_are_limited_and_an_absent_one_gives_way(mud, monkeypatch):
    monkeypatch.setattr(verbs, "MOST_ENTRIES", 2)
    anna, bernd, clara = announced(mud, 3)
    assert "passen nicht" in clara.do("turnier ja")
    bernd.drop(), clara.do("turnier ja")
    assert [*scores(anna)] == ["Anna", "Clara"]


def test_only_the_last_are_kept_and_they_go_with_their_room(mud, monkeypatch):
    monkeypatch.setattr(tournaments, "KEPT", 2)
    anna, bernd = party(mud, "Anna", "Bernd")
    for _ in range(3):
        anna.do("turnier neu 1 1", "turnier ja"), bernd.do("turnier ja"), anna.do("turnier start")
        finish_round([anna, bernd])
    assert mud.db.query("SELECT tournament FROM tournament_deals") == [(2,), (3,)]
    assert "nicht aufbewahrt" in anna.do("turnier archiv 1")
    go_home(mud, anna, bernd, days=61), mud.wait(TIDY_SECONDS)
    assert mud.db.query("SELECT 1 FROM tournaments UNION SELECT 1 FROM tournament_deals") == []


def test_a_deleted_account_loses_its_name_and_a_guest_keeps_theirs_for_the_evening(mud):
    anna, bernd = announced(mud, 2, "1 2")
    guest = mud.guest()
    guest.do(f"folge {anna.state['code']}", "turnier ja"), anna.do("turnier start")
    guest.do("aufgeben", "ende"), bernd.do("aufgeben", "konto loeschen", PASSWORD)
    assert mud.world.accounts.named("Bernd") is mud.world.accounts.named(guest.name) is None
    finish_round([anna]), anna.do("zocke"), finish_round([anna]), mud.wait(60)
    assert is_over(anna) and sorted(scores(anna)) == ["Anna", guest.name, "Gelöscht-1"]
    assert "Bernd" not in "".join(mud.db.connection.iterdump())


def test_whoever_waits_for_the_start_is_told_what_is_missing(mud):
    anna, bernd = party(mud, "Anna", "Bernd")
    assert "Sind zwei angemeldet und hier, startest Du" in anna.do("turnier neu", "turnier ja")
    assert "Sind zwei angemeldet und hier, startet Anna" in bernd.do("turnier")
    bernd.do("turnier ja")
    assert state_of(anna)["next"] == "Das Turnier beginnt, sobald Du es startest."
    bernd.do("raus"), mud.wait(1)
    assert state_of(anna)["next"].startswith("Sind zwei angemeldet und hier")
    assert re.search(r"\bcode\b", anna.do("turnier"))


def test_a_dropped_link_is_missed_once_it_no_longer_counts(mud):
    anna, bernd = announced(mud, 2)
    bernd.drop(), mud.wait(1)
    assert "sobald Du es startest" in state_of(anna)["next"]
    mud.wait(STILL_THERE_FOR)
    assert state_of(anna)["next"].startswith("Sind zwei angemeldet und hier")


def test_a_seated_player_gets_no_hint_from_another_table(mud):
    people = started(mud, 3)
    for client in people:
        client.read()
        assert client.do("rot") == client.do("wünsche rot")
        assert "keine Runde" not in client.do("rot", "rot ist schön", "gib mir das")
