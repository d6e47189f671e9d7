"""A builder's settings, and what goes wrong around a table: faults, locks and deletions."""

import pytest

from tests.harness import world_with
from tests.table.evenings import MATCH, locked, names, play_round, play_turns


def test_a_table_for_accounts_takes_no_guest_and_no_bot_by_any_way(open_mud):
    mud = open_mud(world_with("accounts_only = true"))
    anna, _ = mud.seat(2)
    guest = mud.guest()
    refused = [guest.do("zocke"), guest.do("bot"), anna.do("bot")]
    anna.do("austeilen")
    refused += [anna.do("weitergeben bot"), anna.do(f"weitergeben {guest.name}")]
    assert all("nur Leute mit Konto" in answer for answer in refused), refused


def test_a_tables_own_board_takes_every_round_of_accounts(open_mud):
    mud = open_mud(world_with('board = "club"'))
    clients = mud.seat(2)
    clients[0].do("option siebennull")
    winner, _ = play_round(clients)
    assert f"1. {winner.name}" in winner.do("beste club") and "noch leer" in winner.do("beste una")
    board, guest = winner.do("beste club"), mud.guest()
    guest.do("zocke")
    play_round([*clients, guest])
    assert winner.do("beste club") == board


@pytest.mark.parametrize("line", ["norden", "ende", "aufgeben", "afk", "bot", "variante flip"])
def test_while_the_database_is_locked_nothing_happens_in_the_room_either(mud, line):
    anna, bernd = mud.seat(2)
    before = bernd.state
    bernd.read()
    with locked(mud):
        assert "nichts speichern" in anna.do(line)
    assert (bernd.read(), bernd.state, anna.closed) == ("", before, False)
    assert "Du teilst aus: Una" in anna.do("austeilen")
    assert names(anna) == ["Anna", "Bernd"]


def test_moves_are_counted_for_the_operator(mud, monkeypatch):
    counted = []
    monkeypatch.setattr(mud.world, "count", counted.append)
    anna = mud.login("Anna")
    anna.do("bot", "austeilen", "ziehe", "karten")
    assert counted.count("moves") == 0
    while "ziehe" not in anna.state["moves"]:
        mud.wait(1)
    by_the_bot = counted.count("moves")
    anna.do("ziehe")
    assert counted.count("moves") == by_the_bot + 1 > 1


def test_a_table_whose_state_is_no_json_can_be_played_at(mud, log):
    mud.deal(2)
    mud.db.write("UPDATE documents SET body = '{kaputt' WHERE kind = 'state:una'")
    mud.restart()
    assert log.take_failures()
    assert "Nimm erst Platz" in mud.login("Olga").do("mische", "afk")
    assert mud.deal(2)[0].state["phase"] == "playing"


def test_a_fault_in_a_verb_that_changes_nothing_ends_no_round(mud, log, monkeypatch):
    anna, bernd = mud.deal(2)
    olga = mud.login("Olga")
    monkeypatch.setattr("mudlib.games.verbs.request.addressed", lambda *_, **__: 1 / 0)
    assert "Entschuldigung" in olga.do("norden", "regel") and "Entschuldigung" in anna.do("stand")
    monkeypatch.undo()
    assert len(log.take_failures()) == 2 and "Du ziehst" in bernd.do("ziehe")


def test_a_round_whose_table_is_gone_ends_for_good_and_its_players_are_told(mud):
    mud.deal(2)
    mud.world_file.write_text(world_with().replace("stube", "saal"))
    mud.restart()
    assert "Deine Runde endet ohne Wertung" in mud.login("Anna").greeting
    mud.world_file.write_text(world_with())
    mud.restart()
    mud.wait(3600)
    assert "Una, frei" in mud.login("Anna").greeting and mud.results() == []


def test_a_guest_who_has_gone_for_good_is_left_no_note(open_mud):
    mud = open_mud(world_with(MATCH))
    (anna,), guest = mud.seat(1), mud.guest()
    guest.do("zocke")
    play_round([anna, guest])
    guest.do("ende")
    successor = mud.guest()
    mud.wait(600)
    assert "Die Partie ist abgebrochen" in anna.do("abbrechen")
    assert mud.db.query("SELECT count(*) FROM letters") == [(0,)]
    assert successor.do("zocke") and not successor.state["totals"][successor.name]["points"]


def test_a_round_is_scored_after_one_of_its_players_has_deleted_the_account(mud):
    anna, bernd, clara = mud.deal(3)
    play_turns([anna, bernd, clara])
    mud.wait(1)
    clara.do("aufgeben", "konto loeschen", "geheim123")
    assert mud.world.accounts.named("Clara") is None
    bernd.do("aufgeben")
    assert "Anna" in anna.do("beste") and "Clara" not in anna.do("beste")
