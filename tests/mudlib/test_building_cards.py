"""A table's own cards, typed in the game."""

import pytest

from mudlib import Refusal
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
