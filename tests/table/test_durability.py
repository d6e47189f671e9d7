from random import Random

import pytest

from mudlib.games.evening import state
from tests.harness import play_one, world_with
from tests.table.evenings import cards_at, locked
from una import catalogue


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_a_round_survives_restarts_and_is_credited_once(open_mud, name):
    mud = open_mud(world_with(f'rules = "{name}"'))
    clients, rng = mud.deal(max(catalogue.build(name).seats[0], 3)), Random(name)
    while clients[0].state["phase"] == "playing":
        if rng.random() < 0.1:
            before = [client.state for client in clients]
            mud.restart()
            clients = [mud.login(client.name) for client in clients]
            assert [client.state for client in clients] == before
        play_one(clients, rng)
    mud.restart()
    assert sorted(row[1] for row in mud.results()) == sorted(client.name for client in clients)


def test_while_the_database_is_locked_a_move_is_refused_and_nobody_hears_of_it(table):
    anna, bernd = table("rot 5, gelb 1, gelb 2 | rot 1, rot 3", "rot 2")
    with locked(anna.mud):
        assert "nichts speichern" in anna.do("lege rot 5")
        assert (bernd.read(), bernd.state["top"]) == ("", "rot 2")
        assert "Deine Hand (3)" in anna.mud.login("Anna").greeting
    assert "Du legst eine rote 5" in anna.mud.login("Anna").do("lege rot 5")


def test_timers_and_bots_wait_for_the_database_and_then_go_on(open_mud):
    mud = open_mud(world_with('rules = "allwild"\ntimers = { turn = 10 }'))
    anna = mud.login("Anna")
    anna.do("bot", "austeilen")
    with locked(mud):
        mud.wait(60)
        assert anna.read().count("nichts speichern") == 1 and anna.counts == [7, 7]
    mud.wait(10)
    assert anna.counts != [7, 7]


def test_a_result_that_cannot_be_written_whole_is_not_written_at_all(mud):
    anna, bernd = mud.deal(2)
    mud.db.write(
        "CREATE TRIGGER fill AFTER INSERT ON totals BEGIN INSERT INTO documents VALUES ('x', "
        "random(), zeroblob(1000000)); END"
    )
    mud.db.query(f"PRAGMA max_page_count = {mud.db.query('PRAGMA page_count')[0][0] + 5}")
    assert "nichts speichern" in anna.do("aufgeben")
    assert (mud.results(), bernd.read(), "Am Zug" in bernd.do("stand")) == ([], "", True)
    mud.db.write("DROP TRIGGER fill")
    anna.do("aufgeben")
    assert [row[1] for row in mud.results()] == ["Anna"]


def test_a_seat_that_could_not_be_freed_is_freed_later(mud):
    anna, bernd = mud.seat(2)
    with locked(mud):
        anna.drop()
        mud.wait(620)
    mud.wait(5)
    assert [player["name"] for player in bernd.state["players"]] == ["Bernd"]


def test_a_fault_ends_that_round_unscored_and_touches_no_other(open_mud, log):
    mud = open_mud(world_with(more='[[rooms.hof.objects]]\ntype = "una"'))
    clara, dieter = mud.login("Clara"), mud.login("Dieter")
    clara.do("n", "zocke")
    dieter.do("n", "zocke", "austeilen")
    anna, bernd = mud.deal(2)
    cards_at(mud).draw_pile.append("keine karte")
    assert "Entschuldigung" in bernd.do("ziehe")
    assert len(log.take_failures()) == 1
    assert (anna.state["result"], mud.results()) == ({"winners": [], "points": {}}, [])
    assert "Du ziehst" in clara.do("ziehe") and "Du teilst aus" in anna.do("austeilen")


def test_an_unreadable_table_does_not_stop_the_server(mud, log):
    mud.deal(2)
    mud.db.save("state:una", "stube-una-1", {"version": 1, "table": {"seats": 5}})
    mud.restart()
    assert log.take_failures()
    assert mud.deal(2)[0].state["phase"] == "playing"


def test_a_newer_state_is_refused():
    with pytest.raises(ValueError, match="cannot read a table of version"):
        state.load({"version": state.VERSION + 1})
