"""Whatever an ignored person types, neither their words nor their doings show up."""

import json

import pytest

from mudlib.world.model import verbs_of
from tests.harness import PASSWORD, TYPES

ARGUMENTS = ("", "anna", "psst", "anna psst")
# These end the visit, ask a question, or undo the ignoring.
LEFT_OUT = {"ende", "passwort", "ignoriere"}


def what_gets_through(mud, *barrier):
    """Bernd tries every verb beside Anna, who then looks everywhere."""
    anna = mud.browser(modules=("Una 1", "Page 1", "Room 1", "Comm.Channel 1"))
    anna.do("neu", "Anna", PASSWORD, PASSWORD, "zeilen aus")
    bernd = mud.login("Bernd")
    bernd.do("post anna psst", "rufe psst", "beschreibung psst", "weg psst")
    anna.do(*barrier)
    tables = (mud.world.verbs, *map(verbs_of, TYPES.values()))
    verbs = {verb.names[0] for table in tables for verb in table.values() if verb.role == "player"}
    verbs, home, through = sorted(verbs - LEFT_OUT), mud.world.player_named("Anna").room, set()
    for line in (f"{verb} {argument}" for verb in verbs for argument in ARGUMENTS):
        since = len(anna.messages)
        bernd.do(line)
        if mud.world.player_named("Bernd").room is not home:
            bernd.do("raus")
        if "Bernd" in anna.read() or "psst" in json.dumps(anna.messages[since:]).lower():
            through.add(line)
    bernd.do("beschreibung psst", "weg", "weg psst")
    for line in (f"{verb} {argument}" for verb in verbs for argument in ("", "bernd")):
        if "psst" in anna.do(line):
            through.add(f"asking {line}")
        if mud.world.player_named("Anna").room is not home:
            anna.do("raus")
    return through


@pytest.mark.parametrize("ignoring", [False, True])
def test_no_verb_gets_past_an_ignore(mud, ignoring):
    through = what_gets_through(mud, *["ignoriere bernd"] * ignoring)
    if ignoring:
        assert through == set()
    else:
        assert through >= {"sage psst", "zocke ", "eroeffne ", "asking finger bernd"}
