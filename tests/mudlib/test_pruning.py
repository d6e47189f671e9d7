"""Nobody can store rounds for good without limit."""

from random import Random

import pytest

from mudlib.store import pruning
from tests.harness import PASSWORD, play_out

DAY = 86400


@pytest.fixture(autouse=True)
def small_limits(monkeypatch):
    monkeypatch.setattr(pruning, "LASTING_PER_DAY", 5)
    monkeypatch.setattr(pruning, "FLEETING_PER_PERSON", 3)
    monkeypatch.setattr(pruning, "FLEETING_IN_ALL", 7)


def loop(client, rounds):
    client.do("zocke")
    for _ in range(rounds):
        client.do("zocke", "bot" if len(client.state["players"]) < 2 else "stand")
        client.do("austeilen", "aufgeben")
    client.do("aufstehen")


def stored(mud):
    [(rounds,)] = mud.db.query("SELECT count(*) FROM rounds")
    assert mud.db.query("SELECT count(DISTINCT round) FROM results") == [(rounds,)]
    return rounds


def test_an_account_keeps_so_many_a_day_and_all_its_sums(mud):
    anna = mud.login("Anna")
    loop(anna, 20)
    assert stored(mud) == 5 + 3
    mud.clock.shift_wall(DAY)
    loop(anna, 20)
    assert stored(mud) == 10 + 3
    assert mud.world.leaderboards.of("anna")[0].rounds == 40


def test_the_rounds_of_guests_are_few_and_go_with_them(mud):
    guests = [mud.guest() for _ in range(4)]
    loop(guests[0], 10)
    assert stored(mud) == 3
    for guest in guests[1:]:
        loop(guest, 3)
    assert stored(mud) == 7
    for guest in guests:
        guest.do("ende")
    mud.wait(10)
    assert stored(mud) == 0 and not mud.db.query("SELECT 1 FROM fleeting")


def test_a_round_stays_as_long_as_anyone_who_was_in_it(mud):
    anna, bernd = mud.deal(2)
    play_out([anna, bernd], Random(1))
    anna.do("konto löschen", PASSWORD)
    mud.wait(10)
    assert stored(mud) == 1
    bernd.do("konto löschen", PASSWORD)
    mud.wait(10)
    assert stored(mud) == 0
