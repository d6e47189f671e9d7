"""A game that knows only its rules gets all the rest from the host."""

import re
from pathlib import Path

import pytest

from mudlib.games.evening.happenings import Denied
from mudlib.games.evening.state import Seat
from mudlib.games.views.offers import seat_for
from tests.games import dice
from tests.harness import world_with

DICE_TABLE = '[[rooms.hof.objects]]\ntype = "wuerfeln"\nid = "becher"\n'


@pytest.fixture
def mud(open_mud):
    return open_mud(world_with(more=DICE_TABLE), types={"wuerfeln": dice.DiceTable})


def roll_to_the_end(mud, clients):
    """What each has read on the way."""
    read = dict.fromkeys(clients, "")
    for _ in range(200):
        for client in clients:
            for line in ("würfle", "wuerfle", "halte"):
                read[client] += f"{client.read()} {client.do(line)} "
        mud.wait(10)
        if all("die Runde. Das macht" in text for text in read.values()):
            return list(read.values())
    raise AssertionError("the round does not end")


def test_the_dice_game_is_short_and_says_nothing_about_hosting():
    source = Path(dice.__file__).read_text()
    assert source.count("\n") < 80
    assert not re.search(r"(?i)bot|link|connect|restart|room|seat|clock|page|save|store", source)


def test_it_is_played_in_a_back_room_with_a_bot_a_dropped_link_and_a_restart(mud):
    anna, bernd = mud.login("Anna"), mud.login("Bernd")
    code = re.search(r"folge (\S+)", anna.do("eröffne wuerfeln"))[1]
    assert "Gespielt wird Böse Eins." in bernd.do(f"folge {code}")
    assert anna.do("bot", "austeilen").endswith("Du bist dran. Tippe: würfle oder halte")
    assert bernd.do("halte") == "Du bist nicht dran."
    anna.do("halte")
    bernd.drop()
    mud.wait(19)
    assert "Vertretung" not in anna.read()
    mud.wait(60)
    assert re.search("Für Bernd spielt jetzt die Vertretung.*Bot-Berta (hält|würfelt)", anna.read())
    before = anna.do("stand")
    mud.restart()
    anna = mud.login("Anna")
    assert anna.do("stand") == before
    bernd = mud.login("Bernd")
    assert "Du spielst wieder selbst." in bernd.greeting
    roll_to_the_end(mud, [anna, bernd])
    results = mud.results()
    assert [row[:2] for row in results] == [
        ("uebung:wuerfeln", name) for name in ("Anna", "Bernd", "Bot-Berta")
    ]
    assert sum(row[2] for row in results) == 1


def test_a_turn_that_runs_out_makes_the_last_move_on_offer(mud):
    anna, bernd = mud.login("Anna"), mud.login("Bernd")
    anna.do("norden", "zocke")
    bernd.do("norden", "zocke", "austeilen")
    mud.wait(60)
    assert anna.read().endswith("Bernd hält bei 0. Du bist dran. Tippe: würfle oder halte")


def test_rounds_start_for_given_players_without_typing_or_furniture_of_their_own(mud):
    clients = [mud.login(name) for name in ("Anna", "Bernd", "Clara", "Dieter")]
    for client in clients:
        client.do("norden")
    table, things = mud.world.things["becher"], set(mud.world.things)
    seats = [seat_for(mud.world.player_named(client.name)) for client in clients]
    hosts = [table.start_round("a", seats[:2]), table.start_round("b", seats[2:])]
    assert [host.sitting.evening.round.number for host in hosts] == [1, 2]
    assert set(mud.world.things) == things and table.host.sitting.evening.seats == []
    assert all("Es wird ausgeteilt: Böse Eins." in client.read() for client in clients)
    mud.restart()
    clients = [mud.login(client.name) for client in clients]
    read = roll_to_the_end(mud, clients)
    assert not re.search("(Clara|Dieter) (hält|würfelt)", read[0] + read[1])
    rounds = mud.db.query("SELECT round, count(*), sum(won) FROM results GROUP BY round")
    assert rounds == [(1, 2, 1), (2, 2, 1)]
    for client in clients:
        client.do("aufgeben")
    assert list(mud.world.things["becher"].hosts) == [""]


def test_a_round_that_cannot_start_leaves_nothing_behind(mud):
    table = mud.world.things["becher"]
    with pytest.raises(Denied):
        table.start_round("a", [Seat(-1, "Bot-Berta", "normal")])
    assert list(table.hosts) == [""]
