"""Whoever has not been let in cannot tell a busy club from a plain back room."""

import json
import re

import pytest

from mudlib.page import FEATURES as OWN_FEATURES
from mudlib.world.model import verbs_of
from tests.harness import PASSWORD, TYPES
from tests.tournaments.evening import finish_serie, started, state_of
from una.cli.serving import FEATURES, REQUESTS

CLUB = (
    *("verein Grüne Neun", "vorstand bernd", "aushang Kekse", "termin freitag 20:00"),
    *("rundbrief Kuchen", "turnier neu", "turnier ja"),
)
ARGUMENTS = ("", "anna", "grüne neun", "verein", "saison", "1")
LINES = [f"turnier {word}" for word in ("ja", "runden", "archiv", "archiv 1", "streiche 1")]
# These end the visit, ask a question, or draw on chance.
LEFT_OUT = {"ende", "passwort", "eroeffne", "austeilen", "bot", "mische", "abheben", "raetsel"}
# That of the table at which she sits down, which is drawn by chance.
SEAL = re.compile("[0-9a-f]{64}")
SHEETS = {"person", *(name for one in (*FEATURES, *OWN_FEATURES) for name in one.sheets)}
PLACES = {
    "stranger": lambda olga, anna: None,
    "shown out": lambda olga, anna: (
        olga.do(f"folge {anna.state['code']}"),
        anna.do("rauswerfen olga"),
    ),
    "knocking": lambda olga, anna: (
        anna.do("rauswerfen clara"),
        olga.do(f"folge {anna.state['code']}"),
    ),
}


def every_verb(mud):
    tables = (mud.world.verbs, *map(verbs_of, TYPES.values()))
    verbs = (verb for table in tables for verb in table.values() if verb.role == "player")
    return sorted({verb.names[0] for verb in verbs if LEFT_OUT.isdisjoint(verb.names)})


def all_that_olga_learns(mud, place, *, is_club):
    olga = mud.browser(modules=("Una 1", "Page 1", "Room 1", "Comm.Channel 1"))
    olga.do("neu", "Olga", PASSWORD, PASSWORD, "zeilen aus")
    anna, bernd, _ = people = started(mud, 3, "1 1", "variante classic")
    PLACES[place](olga, anna)
    olga.read(), olga.messages.clear()
    if is_club:
        anna.do(CLUB[0])
    finish_serie(people), mud.wait(10)
    anna.do("zocke"), bernd.do("zocke")
    if is_club:
        anna.do(*CLUB[1:]), bernd.do("turnier ja"), anna.do("turnier start")
        assert state_of(anna)["phase"] == "playing" and "1." in anna.do("beste saison")
    # So that her own seals and cards are the same, however much chance the others have used.
    mud.world.random.seed(1)
    learnt, verbs = {"unasked": olga.read()}, every_verb(mud)
    assert {"turnier", "verein", "aushang", "termin", "vorstand", "rundbrief"} <= set(verbs)
    for line in (*LINES, *(f"{verb} {argument}" for verb in verbs for argument in ARGUMENTS)):
        learnt[line] = olga.do(line)
    for request in REQUESTS:
        olga.send(request)
    for sheet in sorted(SHEETS):
        for argument in ARGUMENTS:
            olga.send("Page.Sheet", [sheet, *argument.split()])
    data = [message for message in olga.messages if message[0] not in ("text", "token")]
    learnt |= enumerate(map(json.dumps, data))
    return {key: SEAL.sub("", text) for key, text in learnt.items()}


@pytest.mark.parametrize(
    "place",
    ["stranger", *(pytest.param(one, marks=pytest.mark.full) for one in ("shown out", "knocking"))],
)
def test_no_verb_request_or_sheet_tells_of_a_club(open_mud, place):
    plain = all_that_olga_learns(open_mud(), place, is_club=False)
    club = all_that_olga_learns(open_mud(), place, is_club=True)
    assert club == plain
