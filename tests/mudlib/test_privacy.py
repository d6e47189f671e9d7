"""What a stranger is told is the same, whatever goes on behind a closed door."""

import json

import pytest

from mudlib.commands import VERBS
from mudlib.world.model import verbs_of
from tests.harness import PASSWORD, TYPES, world_with
from una.cli.serving import REQUESTS

CLUB = """
[rooms.club]
name = "Der Club"
members = ["Anna", "Bernd"]
exits = { raus = "hof" }
objects = [{ type = "una", id = "clubtisch", board = "club" }]
[rooms.hof]"""
WORLD = world_with().replace("[rooms.hof]", CLUB).replace("{ sueden", '{ luke = "club", sueden')
WAYS_IN = {
    "club": (("n", "luke", "zocke"), ("n", "luke", "zocke")),
    "back room": (("eroeffne", "einladen bernd"), ("folge anna",)),
}
SECRETS = ("variante flip", "sag psst", "winke", "tm bernd psst", "suche", "bot", "austeilen")
ARGUMENTS = ("", "anna", "club", "am clubtisch", "anna " + "hallo " * 30)
# These end the visit, ask a question, or draw on chance.
LEFT_OUT = {"ende", "passwort", "eroeffne", "austeilen", "bot", "mische", "abheben"}


def every_verb():
    tables = (VERBS, *map(verbs_of, TYPES.values()))
    verbs = (verb for table in tables for verb in table.values() if verb.role == "player")
    return sorted({verb.names[0] for verb in verbs if LEFT_OUT.isdisjoint(verb.names)})


def all_that_olga_learns(mud, ways_in, secrets, way):
    olga = mud.browser(modules=("Una 1", "Page 1", "Room 1"))
    olga.do("neu", "Olga", PASSWORD, PASSWORD, "zeilen aus", *way)
    anna, bernd = mud.login("Anna"), mud.login("Bernd")
    anna.do(*ways_in[0])
    bernd.do(*ways_in[1])
    anna.do(*secrets)
    assert anna.state["phase"] == ("playing" if secrets else "lobby")
    # So that her own seals and cards are the same, however much chance the others have used.
    mud.world.random.seed(1)
    learnt = {"unasked": olga.read()}
    for line in (f"{verb} {argument}" for verb in every_verb() for argument in ARGUMENTS):
        learnt[line] = olga.do(line)
    for request in REQUESTS:
        olga.send(request)
        learnt[request] = olga.latest(request)
        assert learnt[request] is not None
    data = [message for message in olga.messages if message[0] not in ("text", "token")]
    return learnt | {"data": json.dumps(data)}


@pytest.mark.parametrize("way", [(), ("n",)], ids=["at a table", "at the door"])
@pytest.mark.parametrize("place", WAYS_IN)
def test_no_verb_or_request_tells_a_quiet_room_from_a_busy_one(open_mud, place, way):
    quiet = all_that_olga_learns(open_mud(WORLD), WAYS_IN[place], (), way)
    busy = all_that_olga_learns(open_mud(WORLD), WAYS_IN[place], SECRETS, way)
    assert {key: busy[key] for key in busy if busy[key] != quiet[key]} == {}
    assert not [name for name in ("Der Club", "Hinterzimmer von") if name in str(busy)]
