"""A club's board stays the club's, whatever becomes of its table."""

from random import Random

import pytest

from tests.harness import play_out, world_with

TABLE = '[[rooms.hof.objects]]\ntype = "una"\nid = "clubtisch"\nboard = "geheimbund"'
WORLD = world_with(more=TABLE).replace("[rooms.hof]", '[rooms.hof]\nmembers = ["Anna", "Bernd"]')
QUESTIONS = ("beste", "beste geheimbunt", "statistik anna", "bilanz anna", "tische")


@pytest.mark.parametrize(
    "lines",
    [
        ["konfiguriere clubtisch liste neu"],
        ["nimm clubtisch"],
        ["nimm clubtisch", "s"],
        ["nimm clubtisch", "s", "lege clubtisch hin"],
        ["entferne clubtisch"],
    ],
    ids=" ".join,
)
@pytest.mark.parametrize("upgraded", [False, True])
def test_strangers_never_see_it_and_members_always(open_mud, lines, upgraded):
    mud = open_mud(WORLD)
    players = [mud.with_role("Anna", "builder"), mud.login("Bernd")]
    for client in players:
        client.do("n", "zocke")
    players[0].do("austeilen")
    play_out(players, Random(1))
    for client in players:
        client.do("aufstehen")
    if upgraded:
        mud.db.write("DELETE FROM board_rooms")
        mud.db.write("INSERT INTO board_things VALUES ('geheimbund', 'clubtisch')")
    mud.restart()
    anna, bernd, olga = map(mud.login, ("Anna", "Bernd", "Olga"))
    anna.do("n", *lines)
    table = mud.world.things.get("clubtisch")
    assert table is None or table.board == "neu" or table.room is not mud.world.rooms["hof"]
    assert "gibt es nicht" in olga.do("beste geheimbund")
    assert "geheimbund" not in olga.do(*QUESTIONS).lower()
    assert "Anna" in bernd.do("beste geheimbund")
