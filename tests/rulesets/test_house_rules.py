"""House rules outside the rule set that they come from, and how they are chosen."""

import re

import pytest

from mudlib import Refusal
from una import catalogue

OTHERS = "blau 1, blau 3, rot 3 | blau 4, blau 5, rot 4"


@pytest.mark.parametrize(
    ("name", "options", "title", "counts"),
    [
        ("classic", "ziel", "Classic als Partie bis 500", True),
        ("classic", "stack siebennull", "Classic mit Sieben-Null und Stack-Paket", True),
        ("classic", "karten=5", "Classic mit 5 Handkarten", False),
        ("classic", "karten=7 neun=aus", "Classic", True),
        ("una", "ziel", "Una als Partie bis 500", True),
        ("una", "einwerfen stapeln", "Una", True),
        (
            "una",
            "ziel=9 neun=aus swap",
            "Una mit Swap-Paket, ohne Hups-Neun, als Partie bis 9",
            False,
        ),
        ("darmstadt", "geber", "UNO-Darmstadt mit Geberwechsel", True),
        ("darmstadt", "einwerfen=aus", "UNO-Darmstadt ohne Einwerfen", False),
        ("nomercy", "ziel", "No Mercy als Partie bis 1000", True),
        ("speed", "siebennull", "Speed mit Sieben-Null", False),
    ],
)
def test_titles_and_what_counts(name, options, title, counts):
    rules = catalogue.build(name, options.split())
    assert (catalogue.full_title(rules), not catalogue.why_practice(rules)) == (title, counts)


@pytest.mark.parametrize(
    ("name", "options", "reason"),
    [
        ("allwild", "siebennull", "passt nicht zu All Wild. Dort gibt es keine Zahlen."),
        ("flex", "neun", "Dort gibt es keine 9."),
        ("speed", "einwerfen", "Zug aus mehreren Karten"),
        ("darmstadt", "vorrufen=aus", "gehört fest zu UNO-Darmstadt"),
        ("una", "neun neun=aus", "schließen einander aus"),
        ("una", "karten=2", "von 3 bis 15"),
        ("una", "karten=16", "von 3 bis 15"),
        ("una", "karten", "von 3 bis 15"),
        ("una", "ziel=0", "von 1 bis 99999"),
        ("una", "ziel=", "gibt es nicht"),
        ("classic", "stapeln", "Möglich: stapeln=gleich oder stapeln=hoeher."),
    ],
)
def test_what_makes_no_sense_is_refused_with_its_reason(name, options, reason):
    with pytest.raises(Refusal, match=reason):
        catalogue.build(name, options.split())


def test_a_rule_of_the_rule_set_is_switched_off_and_back_and_the_lobby_says_what_counts(mud):
    anna, _ = mud.seat(2)
    assert "neun an*" in anna.do("option")
    assert "nur als Übung" in anna.do("option neun aus") and anna.state["options"] == ["neun=aus"]
    assert "neun aus*" in anna.do("option") and "Hups" not in anna.do("regel 9", "kommandos")
    assert "gar nicht an" in anna.do("option neun aus")
    assert "Übung" not in anna.do("option neun") and anna.state["options"] == []
    anna.do("option stapeln hoeher", "option stapeln aus")
    assert anna.state["options"] == ["stapeln=aus"]
    anna.do("option stapeln")
    assert anna.state["options"] == []


@pytest.mark.parametrize(("option", "board"), [("ziel", "una"), ("vorrufen", "uebung:una")])
def test_only_the_rulebooks_options_reach_the_eternal_list(mud, option, board):
    anna, bernd = mud.seat(2)
    anna.do(f"option {option}", "austeilen")
    bernd.do("aufgeben")
    assert {row[0] for row in mud.results()} == {board}


def test_the_size_of_hands(mud):
    anna, bernd = mud.seat(2)
    anna.do("option karten 12", "austeilen")
    assert anna.counts == [12, 12]
    anna.do("abbrechen"), bernd.do("abbrechen")
    anna.do("austeilen 5")
    assert anna.counts == [5, 5]
    assert list(catalogue.build("classic", ["karten=15"]).seats) == [2, 3, 4, 5, 6, 7]
    assert catalogue.build("teams", ["karten=15"]).seats == (4, 6)


def test_una_without_the_slap(table):
    anna, bernd, _ = table(f"rot 9, gelb 1, gelb 2 | {OTHERS}", "rot 2", options=["neun=aus"])
    assert "Hups" not in anna.do("lege rot 9") and anna.state["turn"] == "Bernd"
    anna.do("ich legt eine rote 9 ab.")
    assert "Deine Hand (3)" in bernd.do("hand")


def test_classic_with_the_slap(table):
    anna, bernd, clara = table(
        f"rot 9, gelb 1, gelb 2 | {OTHERS}", "rot 2", rules="classic", options=["neun"]
    )
    assert anna.do("lege rot 9").startswith("Hups!")
    anna.do("hand"), clara.do("hand")
    assert (bernd.counts, bernd.state["turn"]) == ([2, 5, 3], "Bernd")


@pytest.mark.parametrize("name", ["una", "darmstadt"])
def test_without_throwing_in(table, name):
    hands = "rot 5, gelb 1, gelb 2 | blau 1, blau 3, rot 3 | rot 5, blau 5, rot 4"
    anna, _, clara = table(hands, "rot 2", rules=name, options=["einwerfen=aus"])
    anna.do("lege rot 5")
    assert "nicht eingeworfen" in clara.do("werfe") and "nicht dran" in clara.do("lege rot 5")


@pytest.mark.parametrize(
    ("name", "option", "answer", "stacks"),
    [
        ("una", "stapeln=aus", "blau +2", False),
        ("una", "stapeln=hoeher", "+4", True),
        ("darmstadt", "stapeln=aus", "blau +2", False),
        ("nomercy", "stapeln=gleich", "+6", False),
        ("nomercy", "stapeln=gleich", "blau +2", True),
    ],
)
def test_stacking(table, name, option, answer, stacks):
    hands = f"rot +2, gelb 1, gelb 2 | {answer}, blau 3, rot 3"
    anna, bernd = table(hands, "rot 2", rules=name, options=[option])
    anna.do("lege rot +2")
    assert (f"lege {answer}" in bernd.state["moves"]) == stacks


def test_pairs_in_classic_and_none_in_una(table):
    hands = f"rot aussetzen, rot aussetzen, gelb 1, gelb 2 | {OTHERS}"
    anna, *_ = table(hands, "rot 2", rules="classic", options=["paare"])
    anna.do("lege zweimal rot aussetzen")
    assert (anna.counts, anna.state["turn"]) == ([2, 3, 3], "Anna")
    anna, *_ = table(hands, "rot 2", options=["paare=aus"])
    assert "nur eine Karte" in anna.do("lege zweimal rot aussetzen")


@pytest.mark.parametrize("name", ["una", "classic"])
def test_a_call_ahead_covers_the_card_and_lapses_on_drawing(table, name):
    def call_first(options):
        anna, _ = table("rot 5, gelb 1 | blau 1, blau 3", "rot 2", rules=name, options=options)
        return anna, anna.do("uno")

    assert "lege rot 5 un" in call_first([])[1]
    for line, call in (("lege rot 5", "called"), ("ziehe", "none")):
        anna, told = call_first(["vorrufen"])
        anna.do(line)
        assert "Du rufst" in told and anna.state["players"][0]["call"] == call


def test_seven_zero_adds_to_speeds_mark(table):
    hands = f"gruen 7 speed, gelb 1, gelb 2 | {OTHERS}"
    anna, *_ = table(hands, "gruen 2", rules="speed", options=["siebennull"])
    anna.do("lege gruen 7 clara")
    assert (anna.state["extras"]["speed"], anna.counts) == (2, [3, 3, 2])


def test_seven_zero_adds_to_flexs_mark_and_second_colour(table):
    anna, *_ = table(
        f"gelb 7, gelb 1, gelb 2 | {OTHERS}", "gelb 3", rules="flex", options=["siebennull"]
    )
    anna.do("lege gelb 7 clara")
    assert (anna.state["extras"]["power"]["Anna"], anna.counts) == (False, [3, 3, 2])
    hands = f"rot 7 flexkarte, gelb 1, gelb 2 | {OTHERS}"
    anna, *_ = table(hands, "gelb 3", rules="flex", options=["siebennull"])
    anna.do("lege flex rot 7 clara")
    assert (anna.state["extras"]["power"]["Anna"], anna.counts) == (False, [3, 3, 2])


def test_seven_zero_adds_to_teams_mark_and_reaches_both_sides_of_flip():
    teams, flip = (catalogue.build(name, ["siebennull"]).faces for name in ("teams", "flip"))
    assert [e.name for e in teams["rot 7 weitergabe"].kind.effects] == ["exchange", "swap"]
    assert [e.name for e in flip["lila 7"].kind.effects] == ["swap"]


def test_a_packs_card_has_two_faces_in_flip(table):
    hands = "rot stack 2, gelb 1, gelb 2 | blau 1, blau 3"
    anna, _ = table(hands, "rot 2", rules="flip", options=["stack"])
    assert anna.state["backs"][0] == "pink stack 2"
    anna.do("lege rot stack 2")
    assert anna.state["debt"] == 2


def test_a_darmstadt_match_ends_at_the_minus_points_and_the_fewest_win(table):
    hands = "rot 5 | +4, blau 3 | blau 4, blau 5"
    anna, *_ = table(hands, "rot 2", rules="darmstadt", options=["ziel=50"])
    assert "50 Minuspunkte" in anna.do("regel punkte")
    told = anna.do("lege rot 5")
    assert "Anna 0, Clara 9, Bernd 53" in told and re.search(
        "(Anna gewinnt|Du gewinnst) die Partie", told
    )


def test_the_ban_on_bluffs_spares_a_flexed_card_which_cannot_be_one(table):
    hands = f"gezielt +4, rot 1, gelb 2 | {OTHERS}"
    anna, *_ = table(hands, "rot 2", rules="flex", options=["bluffverbot"])
    assert "Bluffen ist an diesem Tisch verboten" in anna.do("lege gezielt +4")
    anna.do("lege flex gezielt +4 clara blau")
    assert anna.counts == [2, 3, 7]


def test_hands_too_large_for_those_seated_are_refused(mud):
    anna, *_ = mud.seat(8)
    anna.do("variante classic")
    assert "für 2 bis 7 Leute, aber Ihr seid 8" in anna.do("option karten 15")
    anna.do("option karten 13", "austeilen")
    assert min(anna.counts) == 13
