from functools import partial

import pytest

from tests.harness import world_with

REST = "gelb 1, gelb 2"
THIRD = "blau 1, blau 2, blau 3"


@pytest.fixture
def deal(table):
    return partial(table, rules="darmstadt")


@pytest.mark.parametrize(("options", "firsts"), [([], "AAA"), (["geber"], "CAB")])
def test_who_begins(open_mud, options, firsts):
    mud = open_mud(world_with(f'rules = "darmstadt"\noptions = {options}'))
    anna, bernd, clara = mud.seat(3)
    for first in firsts:
        bernd.do("austeilen")
        assert bernd.state["turn"][0] == first
        for client in (anna, bernd, clara):
            client.do("abbrechen")


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("g 2", "gruen 2"),
        ("y2", "gelb 2"),
        ("r pause", "rot aussetzen"),
        ("r <->", "rot richtungswechsel"),
        ("choose b", "farbwahl"),
        ("uno", "una"),
    ],
)
def test_the_rulebooks_own_card_words(deal, typed, card):
    anna, _ = deal(
        "gruen 2, gelb 2, rot aussetzen, rot richtungswechsel, farbwahl, una | rot 1", "rot 2"
    )
    anna.do(f"lege {typed}")
    assert anna.state["top"] == card


def test_after_drawing_any_fitting_card_may_be_laid(deal):
    anna, _ = deal("rot 5, gelb 1, gelb 3 | rot 1", "rot 2", "blau 7")
    assert "erst, wenn Du gezogen hast" in anna.do("passe")
    anna.do("ziehe")
    assert anna.state["moves"] == ["lege rot 5", "passe"]


def test_a_plus_two_stacks_from_the_hand_and_does_not_cost_the_turn(deal):
    anna, bernd, clara = deal(
        f"rot +2, {REST} | blau +2, rot 1, rot 3 | {THIRD}", "rot 2", "gelb +2"
    )
    anna.do("lege rot +2")
    bernd.do("lege blau +2")
    clara.do("ziehe")
    assert (clara.counts[2], clara.state["turn"]) == (7, "Clara")
    clara.do("lege gelb +2")
    assert anna.state["debt"] == 2


def test_a_plus_four_cannot_be_answered_and_costs_the_turn(deal):
    anna, *_ = deal(f"+4, {REST} | +4, rot 1 | {THIRD}", "rot 2")
    anna.do("lege +4 blau")
    assert (anna.counts, anna.state["turn"]) == ([2, 6, 3], "Clara")


def test_the_swap_is_compulsory_and_the_card_beneath_can_still_be_thrown_on(deal):
    anna, _, clara = deal(f"una, {REST} | rot 1, rot 3 | rot 2, {THIRD}", "rot 2")
    assert clara.state["moves"] == ["werfe rot 2"]
    anna.do("lege uno")
    assert (anna.state["moves"], clara.state["moves"]) == (
        ["tausche mit Bernd", "tausche mit Clara"],
        [],
    )
    assert "nicht zur Wahl" in anna.do("tausche nicht")
    anna.do("tausche mit bernd")
    clara.do("werfe")
    assert (anna.state["top"], anna.state["turn"]) == ("rot 2", "Anna")


def test_throwing_has_no_time_limit_but_never_works_on_black(deal):
    anna, bernd, clara = deal(
        f"rot 5, farbwahl, {REST} | farbwahl, rot 1, rot 3 | rot 5, {THIRD}", "rot 2"
    )
    anna.do("lege rot 5")
    bernd.do("ziehe")
    anna.mud.wait(100)
    clara.do("werfe")
    anna.do("lege farbwahl")
    assert bernd.state["moves"] == []
    assert "darf man nichts werfen" in bernd.do("werfe")


@pytest.mark.parametrize(
    ("card", "others", "turn", "debt", "direction"),
    [
        ("rot aussetzen", 3, "Dieter", 0, 1),
        ("rot aussetzen", 1, "Anna", 0, 1),
        ("rot +2", 2, "Bernd", 4, 1),
        ("rot richtungswechsel", 2, "Bernd", 0, 1),
    ],
)
def test_two_at_once_act_twice(deal, card, others, turn, debt, direction):
    hands = " | ".join([f"{card}, {card}, {REST}", "blau 1", "blau 2", "blau 3"][: others + 1])
    anna, *_ = deal(hands, "rot 2")
    anna.do(f"lege 2x {card}")
    assert [anna.state[key] for key in ("turn", "debt", "direction")] == [turn, debt, direction]


def test_black_cards_do_not_go_in_pairs_and_a_nine_is_plain(deal):
    anna, *_ = deal(f"+4, +4, rot 9, {REST} | rot 1 | {THIRD}", "rot 2")
    assert "Schwarze Karten legst Du einzeln" in anna.do("lege doppelt +4")
    assert "Hups" not in anna.do("lege rot 9")
    assert anna.state["turn"] == "Bernd"


@pytest.mark.parametrize(
    ("hand", "lines", "call"),
    [
        ("rot 5, gelb 1", ["uno", "lege rot 5"], "called"),
        ("rot 5, gelb 1", ["lege rot 5 uno"], "called"),
        ("rot 5, gelb 1", ["lege uno rot 5"], "called"),
        ("rot 5, gelb 1", ["lege rot 5", "uno"], "forgotten"),
        ("rot 5, gelb 1", ["lege gelb 1 uno", "lege rot 5"], "forgotten"),
        ("rot 5, gelb 1", ["uno", "ziehe"], "none"),
        ("rot 5, rot 5, gelb 1", ["uno", "lege zweimal rot 5"], "called"),
        ("rot 5, rot 6, gelb 1", ["uno"], "none"),
    ],
)
def test_the_call_comes_before_the_card(deal, hand, lines, call):
    anna, _ = deal(f"{hand} | {THIRD}", "rot 2")
    anna.do(*lines)
    assert anna.state["players"][0]["call"] == call


@pytest.mark.parametrize(("between", "cards"), [("ziehe", 3), ("lege rot 1", 1)])
def test_silence_can_be_caught_until_someone_else_has_laid(deal, between, cards):
    anna, bernd, clara = deal(f"rot 5, gelb 1 | rot 1, rot 3, rot 4 | {THIRD}", "rot 2")
    anna.do("lege rot 5")
    bernd.do(between)
    clara.do("ertappe anna")
    assert (anna.counts[0], anna.counts[2]) == (cards, 3)


def test_a_single_card_from_a_zero_needs_no_call(deal):
    anna, _ = deal(f"rot 0, gelb 1 | {THIRD}", "rot 2")
    anna.do("lege rot 0")
    assert [player["call"] for player in anna.state["players"]] == ["none", "none"]


@pytest.mark.parametrize(("last", "factor"), [("rot +2", 1), ("+4", 2), ("una", 2)])
def test_minus_points_double_after_a_black_card_for_leavers_too(deal, last, factor):
    anna, _, clara = deal(f"{last} | gelb 9, rot aussetzen, farbwahl | {THIRD}", "rot 2")
    clara.do("aufgeben")
    assert "Minuspunkte" in anna.do(f"lege {last}")
    assert anna.state["result"]["points"] == {"Bernd": 79 * factor, "Clara": 6 * factor}
