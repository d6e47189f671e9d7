import re
import runpy
import sys
from pathlib import Path

import pytest

import mudlib
from mudlib import Decline, Refusal, Thing, verb
from tests import manual
from tests.harness import world_with

MANUAL = manual.page("python-api.md")


class Gadget(Thing):
    default_name = "die Kiste"

    def start(self, state):
        self.count = state or 0

    @verb("lege", "ziehe", "sag", "n", "i")
    def grab(self, command):
        raise Refusal("Die Kiste klemmt.")

    @verb("klopfe", "wer")
    def knock(self, command):
        raise Decline("Klopfe lauter.")

    @verb("zähle")
    def count_up(self, command):
        self.save(self.count + 1)
        self.count += 1
        self.after(5, lambda: self.room.tell(f"Es waren {self.count}."))

    @verb("explodiere")
    def explode(self, command):
        if command.text:
            self.after(1, lambda: 1 / 0)
        else:
            raise KeyError("kaputt")


@pytest.fixture
def mud(open_mud):
    world = world_with().replace("[[rooms", '[[rooms.stube.objects]]\ntype = "kiste"\n[[rooms')
    return open_mud(world, types={"kiste": Gadget})


def test_the_search_order_of_verbs(mud):
    anna, bernd = mud.deal(2)
    olga = mud.login("Olga")
    assert olga.do("lege rot 5") == olga.do("sag x") == "Die Kiste klemmt."
    assert "nicht mit" in olga.do("ulege rot 5")
    assert "Du ziehst" in bernd.do("ziehe")
    assert (anna.do("klopfe"), anna.do("wer")[:7]) == ("Klopfe lauter.", "3 Leute")
    assert "nichts bei Dir" in olga.do("i") and "Der Hof" in olga.do("n")


def test_state_and_timers(mud):
    mud.login("Anna").do("zähle")
    mud.restart()
    anna = mud.login("Anna")
    anna.do("zaehle")
    mud.wait(5)
    assert anna.read() == "Es waren 2."


def test_a_removed_things_timers_never_fire(mud):
    anna = mud.with_role("Anna", "builder")
    anna.do("zähle", "entferne kiste")
    mud.wait(5)
    assert anna.read() == ""


@pytest.mark.parametrize("line", ["explodiere", "explodiere später"])
def test_a_fault_is_logged_apologised_for_and_harms_nobody_else(mud, log, line):
    anna, bernd = mud.deal(2)
    text = anna.do(line)
    mud.wait(1)
    assert "Entschuldigung" in text + anna.read()
    assert len(log.take_failures()) == 1
    assert "Du ziehst" in bernd.do("ziehe")


def test_the_dice_cups_test_in_the_manual_passes(tmp_path, monkeypatch):
    manual.follow("python-api.md", tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    runpy.run_path(str(tmp_path / "test_dice_cup.py"))["test_the_record_survives_a_crash"]()
    del sys.modules["dice_cup"]


def test_an_unreadable_state_is_logged_and_the_thing_starts_afresh(mud, log):
    mud.login("Anna").do("zähle")
    mud.db.write("UPDATE documents SET body = '{' WHERE kind = 'state:kiste'")
    mud.restart()
    anna = mud.login("Anna")
    anna.do("zähle")
    mud.wait(5)
    assert anna.read() == "Es waren 1." and len(log.take_failures()) == 1


def test_the_manual_describes_every_public_name():
    hooks = [name for name in vars(Thing) if not name.startswith("_")]
    assert [
        name for name in (*mudlib.__all__, *hooks) if not re.search(rf"`@?{name}\b", MANUAL)
    ] == []


def test_the_table_touches_nothing_private_of_the_mudlib():
    source = "".join(
        path.read_text() for path in (Path(__file__).parents[2] / "una" / "table").rglob("*.py")
    )
    used = set(re.findall(r"(?<!mudlib\.)\bworld\.(\w+)", source))
    # Open to the table that ships with the MUD, and promised to nobody else.
    used -= {"leave_note", "limits", "part", "players", "records"}
    assert [name for name in used if not re.search(rf"`{name}\b", MANUAL)] == []
    assert not re.findall(r"\.(session|preferences|inventory|spec|_spec|_verbs)\b", source)


def test_a_chore_outlasts_its_own_fault(mud):
    outcomes = iter([0, 1, 1])
    mud.world.repeat(1, lambda: 10**6 / next(outcomes))
    with pytest.raises(ZeroDivisionError):
        mud.clock.advance(1)
    mud.clock.advance(3600)
    assert list(outcomes) == [1]
