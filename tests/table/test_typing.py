"""What players type at a table is understood, and the help knows all of it."""

import re

import pytest

from mudlib.world.model import verbs_of
from tests.table.evenings import THREE
from una import catalogue
from una.lesson import Lesson
from una.table import Table

HAND = "rot 5, rot 5, +4, +4, +4, una, rot aussetzen, gelb 1 | rot 1, rot 3 | blau 1, blau 2"


@pytest.mark.parametrize(
    ("lines", "top", "cards"),
    [
        (["rot 5"], "rot 5", 7),
        (["ROT FÜNF"], "rot 5", 7),
        (["die rote 5"], "rot 5", 7),
        (["ro5"], "rot 5", 7),
        (["5 rot"], "rot 5", 7),
        (["+4 blau"], "+4", 7),
        (["lege rot 5 ab"], "rot 5", 7),
        (["lege rot aus"], "rot aussetzen", 7),
        (["rot 5", "wirf rot 5 ein"], "rot 5", 6),
        (["rot 5", "einwerfen"], "rot 5", 6),
        (["rot 5", "rot 5"], "rot 5", 6),
        (["lege zweimal rot 5"], "rot 5", 6),
        (["lege dreimal +4"], "+4", 5),
        (["lege 3x +4 blau"], "+4", 5),
        (["ziehen"], "rot 2", 9),
        (["zieh"], "rot 2", 9),
    ],
)
def test_ways_to_make_a_move(table, lines, top, cards):
    anna, *_ = table(HAND, "rot 2")
    anna.do(*lines)
    assert (anna.state["top"], anna.counts[0]) == (top, cards)


def test_more_copies_than_one_holds_are_refused(table):
    anna, *_ = table(HAND, "rot 2")
    anna.do("lege viermal +4")
    assert anna.counts[0] == 8
    anna.do("lege dreimal +4 blau")
    assert (anna.state["debt"], anna.state["colour"]) == (12, "blau")


@pytest.mark.parametrize(
    ("line", "cards"), [("nein", 7), ("Nein!", 7), ("tausche nicht", 7), ("tausche mit be", 2)]
)
def test_answers_to_the_swap(table, line, cards):
    anna, *_ = table(HAND, "rot 2")
    anna.do("lege una", line)
    assert (anna.state["turn"], anna.counts[0]) == ("Bernd", cards)


@pytest.mark.parametrize("line", ["una", "uno", "Una!", "rufe una", "ruf UNO!"])
def test_ways_to_call(table, line):
    anna, _ = table("rot 5, gelb 1 | rot 1, rot 3", "rot 2")
    olga = anna.mud.login("Olga")
    olga.do("norden")
    anna.do("rot 5", line)
    assert (anna.state["players"][0]["call"], olga.read()) == ("called", "")


def test_without_slapping_hand_shows_the_cards(table):
    anna, *_ = table(THREE, "rot 2", rules="classic")
    assert anna.do("hand") == anna.do("karten")


@pytest.mark.parametrize("line", ["l", "i", "b ofen", "unt ofen", "n", "o", "u", "'rot 5", ":5"])
def test_the_muds_short_words_are_no_cards(table, line):
    anna, *_ = table("blau 5, rot 5, una | rot 1, rot 3", "blau 2", rules="darmstadt")
    assert "Wie bitte" not in anna.do(line)
    assert anna.counts == [3, 2]


@pytest.mark.parametrize("line", ["aufgeben", "gib auf!", "steh auf", "aufstehen vom Tisch"])
def test_ways_to_get_up(mud, line):
    (anna,) = mud.seat(1)
    assert anna.do(line) == "Du stehst vom Tisch auf."


@pytest.mark.parametrize("line", ["austeilen bitte", "teile aus!", "teile die Karten aus"])
def test_ways_to_deal(mud, line):
    anna, _ = mud.seat(2)
    assert "Du teilst aus" in anna.do(line)


def test_teile_aus_is_not_teile_mit(mud):
    anna, bernd = mud.seat(2)
    anna.do("teile bernd mit aus die Maus")
    assert "aus die Maus" in bernd.read() and anna.state["phase"] == "lobby"
    anna.do("teile aus")
    assert anna.state["phase"] == "playing"


@pytest.mark.parametrize(("kind", "line"), [(Table, "zocke"), (Lesson, "")])
def test_hilfe_knows_every_verb(mud, kind, line):
    anna = mud.login("Anna")
    anna.do("zeilen 0", *filter(None, [line]))
    unknown = anna.do("hilfe quatschwort")[:12]
    verbs = verbs_of(kind).keys() - {"les"}
    assert [v for v in verbs if anna.do(f"hilfe {v}").startswith(unknown)] == []


def test_kommandos_lists_the_verbs_for_an_evening(mud):
    (anna,) = mud.seat(1)
    listed = re.findall(r"^  (\w+)", anna.show("zeilen 0", "kommandos"), re.M)
    assert {"afk", "pause", "weiter", "abbrechen", "zeit", "suche", "lege"} <= set(listed)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("start", "mit bot"), ("stnad", "stand"), ("kartn", "karten"), ("komandos", "kommandos")],
)
def test_suggestions_are_whole_words(mud, typed, meant):
    (anna,) = mud.seat(1)
    assert meant in anna.do(typed)


@pytest.mark.parametrize(
    "line", ["Hallo zusammen", "hat jemand die 9?", "rot ist meine Farbe", "gut gespielt!"]
)
def test_a_sentence_gets_a_hint_at_sag(table, line):
    anna, *_ = table(HAND, "rot 2")
    assert "schreib sag davor" in anna.do(line)
    assert anna.counts[0] == 8


def test_without_graphics_a_turn_says_first_what_fits(table):
    anna, bernd = table("rot 5, gelb 1, gelb 2 | blau 7, rot 3, gruen 1", "rot 2")
    bernd.do("grafik aus", "kurz aus")
    anna.do("rot 5")
    turn = bernd.read().split("Du bist dran.")[1]
    assert turn.index("passt") < turn.index("blaue 7")


def test_without_graphics_the_settings_are_sentences(mud):
    lines = mud.guest().show("grafik aus", "breite 200", "einstellungen").splitlines()
    assert len(lines) > 3 and not [line for line in lines if "  " in line.strip()]


@pytest.mark.parametrize(
    "name",
    ["Admin", "System", "Server", "neu", "gast", "bot", "una", "nicht", "rot", "hups", "pause",
     "afk", "Weiter", "Zeit", "lege", "Grün", "die", "nein", "alle", "dreimal"],
)  # fmt: skip
def test_names_that_are_refused(mud, name):
    mud.connect().do("neu", name, "geheim123", "geheim123")
    assert mud.world.accounts.named(name) is None


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_regel_takes_a_rule_set_by_its_title(mud, name):
    anna = mud.login("Anna")
    assert anna.do(f"regel {catalogue.title(name)} deck") == anna.do(f"regel {name} deck")
    assert "kenne ich nicht" not in anna.do(f"regel {name} deck")
