"""A table's own cards, typed in the game."""

import re
from random import Random

import pytest

from mudlib import Refusal
from tests import manual
from tests.harness import play_out
from una import cli
from una.table.typed_cards import SETTING

ROUND = {"name": "die Lokalrunde", "effects": ["alle ziehen 1", "farbwahl"]}
BREAK = {"name": "die Pause", "colour": "bunt", "copies": 2, "points": 30, "effects": ["aussetzen"]}


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("die Pause: Aussetzen, bunt, 2-mal und 30 Punkte", [ROUND, BREAK]),
        ("die Pause : 2x,30punkte,aussetzen, bunt,", [ROUND, BREAK]),
        ("die Lokalrunde: nochmal", [{"name": "die Lokalrunde", "effects": ["nochmal"]}]),
        ("lokalrunde weg | die Pause: aussetzen, bunt, 2 mal, 30 Punkte", [BREAK]),
        ("die Lokalrunde weg", None),
        ("keine", None),
    ],
)
def test_a_line_adds_replaces_or_removes(typed, cards):
    assert SETTING.parse(typed, [ROUND]) == cards


def test_what_is_shown_can_be_typed():
    assert SETTING.parse(SETTING.show([ROUND, BREAK]), None) == [ROUND, BREAK]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("die Pause aussetzen", "Doppelpunkt"), ("pause weg", "hat der Tisch nicht")],
)
def test_a_line_that_is_no_card_is_refused(typed, reason):
    with pytest.raises(Refusal, match=reason):
        SETTING.parse(typed, [ROUND])


def test_the_cards_of_the_manual_are_saved_explained_and_dealt(mud):
    anna = mud.with_role("Anna", "admin")
    anna.do(*re.findall(r"^konfiguriere tisch karten .*", manual.page("building.md"), re.M))
    assert "Die Welt ist gespeichert" in anna.do("weltspeichern")
    mud.restart()
    anna, bernd = mud.deal(2)
    assert "30 Punkte" in anna.do("regel nickerchen") and "Lokalrunde" in anna.do(
        "regel lokalrunde"
    )
    anna.do("konfiguriere tisch karten keine")
    assert "30 Punkte" in anna.do("regel nickerchen")
    assert play_out([anna, bernd], Random(1))["winners"]
    held = {card for name, data in anna.messages + bernd.messages for card in hand_in(name, data)}
    assert any(card.endswith((" nickerchen", "lokalrunde")) for card in held)


def hand_in(name, data):
    return data["hand"] if name == "Una.State" else []


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("die Hilfe: nochmal", "hilfe"), ("die Zeche: fliegen", "fliegen"), ("Zeche: nochmal", "der")],
)
def test_a_card_that_the_table_refuses_changes_nothing(mud, typed, reason):
    anna = mud.with_role("Anna", "builder")
    assert reason in anna.do(f"konfiguriere tisch karten {typed}").lower()
    assert "keine Änderungen" in anna.do("änderungen")


def test_the_taverns_kitchen_has_house_rules_and_cards_of_its_own(open_mud):
    guest = open_mud(cli.SHIPPED_WORLD.read_text()).guest()
    assert "Alle anderen ziehen" in guest.do("n", "küche", "regel lokalrunde")
    guest.do("zocke am küchentisch", "option siebennull")
    assert guest.state["options"] == ["siebennull"]
