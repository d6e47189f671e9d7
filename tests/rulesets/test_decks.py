from collections import Counter

import pytest

from una import catalogue

DIGITS = {str(n): 8 for n in range(1, 10)}
ACTIONS = {"+2": 8, "aussetzen": 8, "richtungswechsel": 8}
CLASSIC = {"0": 4, **DIGITS, **ACTIONS, "farbwahl": 4, "+4": 4}


def kinds(rules, side=0):
    return Counter(card.faces[side].kind.name for card in rules.deck)


@pytest.mark.parametrize(
    ("name", "size", "expected"),
    [
        ("una", 112, CLASSIC | {"una": 4}),
        ("darmstadt", 112, CLASSIC | {"una": 4}),
        ("classic", 108, CLASSIC),
        (
            "speed",
            124,
            CLASSIC | dict.fromkeys("124689", 9) | dict.fromkeys("357", 10) | {"speedjoker": 4},
        ),
        (
            "flip",
            112,
            DIGITS
            | {"+1": 8, "richtungswechsel": 8, "aussetzen": 8, "flip": 8, "farbwahl": 4, "+2": 4},
        ),
        (
            "nomercy",
            168,
            {
                "0": 8,
                **DIGITS,
                **dict.fromkeys([*ACTIONS, "abwerfen"], 12),
                "+4": 8,
                "alle aussetzen": 8,
            }
            | {"richtungswechsel +4": 8, "farbroulette": 8, "+6": 4, "+10": 4},
        ),
        (
            "flex",
            104,
            dict.fromkeys("12345678", 8)
            | ACTIONS
            | dict.fromkeys(["gezielt +2", "alle +2", "gezielt +4", "alle wenden"], 4),
        ),
        (
            "allwild",
            112,
            {"joker": 54, "richtungswechsel": 14, "aussetzen": 14, "+2": 10, "doppelaussetzen": 6}
            | {"+4": 6, "gezielt +2": 4, "pflichttausch": 4},
        ),
        ("teams", 112, {"0": 4, **DIGITS, **ACTIONS, "farbwahl": 4, "teamzug": 4, "team +4": 4}),
        (
            "party",
            165,
            {"0": 4, **dict.fromkeys([*DIGITS, *ACTIONS], 12), "abstimmung": 4, "farbwahl": 5}
            | {"+4": 4, "nebenstapel": 2, "verbindung": 2},
        ),
    ],
)
def test_decks_match_the_rulebooks(name, size, expected):
    rules = catalogue.build(name)
    assert (len(rules.deck), kinds(rules)) == (size, expected)


@pytest.mark.parametrize(
    ("option", "added"),
    [
        ("handtausch", {"handtausch": 1}),
        ("mischjoker", {"mischjoker": 1}),
        ("swap", ["einzeltausch", "hand auffrischen", "erzwungener tausch", "haende weitergeben"]),
        ("stack", ["stack 1", "stack 2", "stack 3", "stack zahl"]),
        (
            "reverse",
            [
                "richtungswechsel +2",
                "richtungswechsel mit aussetzen",
                "power-richtungswechsel",
                "no u",
            ],
        ),
    ],
)
def test_options_add_their_cards(option, added):
    added = added if isinstance(added, dict) else dict.fromkeys(added, 4)
    assert kinds(catalogue.build("classic", [option])) == CLASSIC | added


def test_the_dark_side_and_the_pairing_of_flip():
    rules = catalogue.build("flip")
    dark = {"+5": 8, "richtungswechsel": 8, "alle aussetzen": 8, "flip": 8, "farbwahl": 4}
    assert kinds(rules, 1) == DIGITS | dark | {"ziehen bis farbe": 4}
    assert rules.card_names[:2] == ("rot 1/pink 5", "rot 1/tuerkis flip")
    assert rules.card_names[111] == "+2/orange flip"


def test_marks_and_second_colours():
    flex, teams = catalogue.build("flex").faces, catalogue.build("teams").deck
    seconds = [flex[f"rot {n} flexkarte"].second_colour for n in range(1, 9)]
    assert seconds == ["gelb", "gruen", "blau", "gelb", "gruen", "blau", "gelb", "gruen"]
    assert flex["blau 1 flexkarte"].second_colour == "rot"
    assert [n for n in range(1, 9) if flex[f"gruen {n}"].kind.mark] == [2, 4, 6, 8]
    assert [n for n in range(1, 9) if flex[f"gelb {n}"].kind.mark] == [1, 3, 5, 7]
    assert sum(bool(card.faces[0].kind.mark) for card in teams) == 40


@pytest.mark.parametrize(
    ("name", "points"),
    [
        (
            "una",
            {
                "rot 0": 15,
                "rot 9": 15,
                "rot 8": 8,
                "rot +2": 20,
                "farbwahl": 50,
                "una": 50,
                "+4": 70,
            },
        ),
        ("darmstadt", {"rot 0": 0, "rot 9": 9, "rot aussetzen": 20, "una": 50, "+4": 50}),
        ("classic", {"rot 0": 0, "rot richtungswechsel": 20, "farbwahl": 50, "+4": 50}),
        ("flip", {"rot +1": 10, "pink +5": 20, "pink alle aussetzen": 30, "rot flip": 20}),
        ("flip", {"farbwahl": 40, "+2": 50, "ziehen bis farbe": 60}),
        ("nomercy", {"rot alle aussetzen": 20, "rot +4": 20, "rot abwerfen": 20, "+10": 50}),
        ("allwild", {"joker": 20, "aussetzen": 50, "+2": 50, "pflichttausch": 50}),
        ("party", {"rot abstimmung": 20, "nebenstapel": 50}),
    ],
)
def test_points(name, points):
    faces = catalogue.build(name).faces
    assert {card: faces[card].kind.points for card in points} == points


def test_seat_limits():
    seats = {name: list(catalogue.build(name).seats) for name in catalogue.NAMES}
    special = {
        "nomercy": range(2, 7),
        "flex": range(2, 9),
        "teams": (4, 6, 8),
        "party": range(6, 15),
    }
    assert seats == {name: list(special.get(name, range(2, 11))) for name in seats}


def test_the_order_of_choosing_options_never_matters():
    options = ["stack", "siebennull", "stapeln=hoeher", "ziel=300"]
    assert catalogue.build("classic", options) is catalogue.build("classic", options[::-1])
