"""Sentences that depend on a card's gender, on the listener, or on the moment."""

import re

import pytest

from tests.harness import world_with
from una import catalogue
from una.engine import Result
from una.german.narrating import results
from una.german.voice import Voice

OTHERS = "rot 1, rot 2, blau 3, blau 4"


def test_flips_deck_is_listed_side_by_side_with_its_published_counts(mud):
    text = mud.guest().do("regel flip deck")
    light, dark = text.split("Dunkle Seite:")
    assert "veröffentlicht" not in text and "+5" in dark and "+5" not in light
    assert re.findall(r"Zahlen 1-9 (\d+)-mal", text) == ["72", "72"]


def test_at_a_higher_speed_drawing_and_passing_are_explained_and_a_line_lays_several(table):
    hands = "rot 5 speed, rot 7, +4, gelb 1, gelb 2, gelb 3 | speedjoker, rot 1, blau 3, blau 4"
    anna, bernd = table(hands, "rot 3", rules="speed")
    anna.do("lege rot 5"), bernd.do("lege speedjoker, rot 1")
    assert anna.state["extras"] == {"speed": 4, "to_lay": 4}
    assert anna.do("regel ziehen").startswith("Ziehen Ab Speed 2 ziehst Du mit ziehe so viele")
    assert anna.do("passe").startswith("Ab Speed 2 wird nicht gepasst")
    assert "Du legst eine rote 7 ab. Du legst eine +4 ab." in anna.do("lege rot 7, +4")


def test_flex_says_which_cards_can_be_flexed(table):
    anna, _ = table(f"alle wenden, rot +2 flexkarte, gelb 1 | {OTHERS}", "rot 3", rules="flex")
    assert "Joker" not in anna.do("regel flex")
    assert anna.do("lege flex alle wenden") == (
        "Die Alle-wenden-Karte lässt sich nicht flexen. Lege sie ohne das Wort flex."
    )
    assert anna.do("lege flex rot +2").startswith("Du flext eine rote +2. ")


def test_the_swap_pack_tells_nothing_before_it_happens(table):
    hands = f"haende weitergeben, rot einzeltausch, gelb 1, gelb 2 | {OTHERS}"
    anna, bernd = table(hands, "rot 3", rules="classic", options=["swap"])
    anna.do("lege einzeltausch bernd")
    assert bernd.read().endswith("Anna sucht dafür eine Karte aus.")
    anna.do("gib gelb 1"), bernd.do("ziehe", "passe")
    assert "Du legst eine Hände-weitergeben-Karte ab." in anna.do("lege haende weitergeben")


def test_a_team_wins_in_the_right_person():
    result, names = Result([0, 2], [None, 5, None, 7]), ["Anna", "Bernd", "Clara", "Dieter"]
    own, other = (
        str(results.ending(Voice(catalogue.build("teams"), names, seat), result, "")[0])
        for seat in (2, 1)
    )
    assert own.startswith("Du und Anna, Ihr gewinnt die Runde")
    assert other.startswith("Anna und Clara gewinnen die Runde")


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_options_that_clash_the_one_just_typed_is_blamed(mud, order):
    first, second = ("handlimit=10", "karten=12")[::order]
    assert f"Die Option {second} passt nicht" in mud.guest().do(
        "zocke", f"option {first}", f"option {second}"
    )


@pytest.mark.parametrize(
    ("options", "line", "told"),
    [
        (["bispassend", "legezwang"], "regel ziehen", "bis eine passt. Diese wird sofort gelegt."),
        (["legepflicht"], "regel zeit", "wird eine passende Karte für Dich gelegt"),
        (["offen=2"], "regel", "bis 2 Karten. Wer höchstens"),
        (["schluss=bunt"], "stand", "Classic ohne Schwarz als letzte Karte"),
    ],
)
def test_house_rules_are_told_as_they_are_played(open_mud, options, line, told):
    assert told in open_mud(world_with(f'rules = "classic"\noptions = {options}')).guest().do(line)
