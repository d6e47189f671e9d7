from functools import partial

import pytest

REST = "gelb 1, gelb 2"
THIRD = "blau 1, blau 2, blau 3"


@pytest.fixture
def deal(table):
    return partial(table, rules="classic", options=["swap", "stack", "reverse"])


def lays(client):
    return [move[5:] for move in client.state["moves"] if move.startswith("lege")]


def test_einzeltausch_takes_blind_and_gives_a_card_held_before(deal):
    anna, bernd, clara = deal(f"rot einzeltausch, {REST} | gruen 7, gruen 7 | {THIRD}", "rot 2")
    assert "Du nimmst Bernd eine grüne 7 ab." in anna.do("lege einzeltausch bernd")
    assert anna.state["moves"] == ["gib gelb 1", "gib gelb 2"]
    anna.do("gib gelb 2")
    assert (anna.state["hand"], bernd.state["hand"]) == (
        ["gelb 1", "gruen 7"],
        ["gruen 7", "gelb 2"],
    )
    assert "grüne 7" not in clara.read()


def test_leaving_in_the_middle_of_an_einzeltausch_still_gives_a_card_back(deal):
    anna, bernd, _ = deal(f"rot einzeltausch, {REST} | gruen 7 | {THIRD}", "rot 2")
    anna.do("lege einzeltausch bernd", "aufgeben")
    assert (bernd.state["hand"], bernd.state["turn"]) == (["gelb 1"], "Bernd")


def test_refreshing_draws_as_many(deal):
    anna, _ = deal(f"rot hand auffrischen, {REST} | {THIRD}", "rot 2", "gruen 7, gruen 8")
    anna.do("lege auffrischen")
    assert (anna.state["hand"], anna.state["top"]) == (
        ["gruen 7", "gruen 8"],
        "rot hand auffrischen",
    )


def test_a_forced_swap_of_any_two_and_passing_all_hands_on(deal):
    anna, bernd, clara = deal(
        f"erzwungener tausch, {REST} | rot 1, rot 3 | haende weitergeben, {THIRD}", "rot 2"
    )
    anna.do("lege erzwungener tausch", "wähle clara")
    assert anna.state["moves"] == ["waehle Bernd", "waehle Anna"]
    anna.do("wähle bernd", "wünsche rot")
    bernd.do("lege hände weitergeben blau")
    assert (anna.state["hand"], clara.state["hand"][0]) == (["rot 1", "rot 3"], "blau 1")


def test_coloured_stack_cards_need_the_colour_against_a_plain_draw_card_only(deal):
    hands = (
        f"rot +2, {REST} | rot stack 1, blau stack 2, stack 3, gelb +2 | gruen stack 2, rot +2, "
        f"{THIRD}"
    )
    anna, bernd, clara = deal(hands, "rot 2")
    anna.do("lege rot +2")
    assert lays(bernd) == ["rot stack 1", "stack 3"]
    bernd.do("lege rot stack 1")
    assert (lays(clara), clara.state["debt"]) == (["gruen stack 2"], 3)


@pytest.mark.parametrize(
    ("card", "answers"), [("rot stack 2", ["blau +2", "+4"]), ("stack 3 rot", ["+4"])]
)
def test_plain_draw_cards_answer_stack_cards_of_no_greater_value(deal, card, answers):
    anna, bernd = deal(
        f"rot stack 2, stack 3, {REST} | blau +2, +4, rot 1",
        "rot 2",
        options=["stack", "stapeln=hoeher"],
    )
    anna.do(f"lege {card}")
    assert lays(bernd) == answers


def test_answering_a_plus_four_gives_up_the_challenge(deal):
    anna, bernd = deal(f"+4, rot 1, {REST} | stack 3, {THIRD}", "rot 2")
    anna.do("lege +4 rot")
    bernd.do("lege stack 3 blau")
    assert (anna.state["debt"], anna.state["moves"]) == (7, ["ziehe"])


@pytest.mark.parametrize("number", [0, 6])
def test_stack_zahl_turns_cards_until_a_number(deal, number):
    anna, bernd = deal(f"stack zahl, {REST} | {THIRD}", "rot 2", f"rot aussetzen, gruen {number}")
    anna.do("lege stack zahl rot")
    bernd.do("ziehe")
    assert (anna.counts, anna.state["turn"], anna.state["top"]) == (
        [2, 3 + number],
        "Anna",
        "stack zahl",
    )


def test_the_combined_reverse_cards_match_both_ways(deal):
    hands = (
        f"blau richtungswechsel +2, blau richtungswechsel mit aussetzen, {REST} | rot 1 | gruen "
        f"+2, {THIRD}"
    )
    anna, _, clara = deal(hands, "rot +2", options=["reverse", "stapeln=gleich"])
    assert lays(anna) == ["blau richtungswechsel +2"]
    anna.do("lege blau richtungswechsel +2")
    assert (clara.state["turn"], clara.state["debt"], lays(clara)) == ("Clara", 2, ["gruen +2"])


@pytest.mark.parametrize(
    ("card", "turn"),
    [
        ("rot richtungswechsel mit aussetzen", "Bernd"),
        ("power-richtungswechsel", "Anna"),
        ("no u", "Clara"),
    ],
)
def test_reverse_cards_without_a_debt(deal, card, turn):
    anna, *_ = deal(f"{card}, {REST} | rot 1, rot 3 | {THIRD}", "rot 2")
    anna.do(f"lege {card}", "wünsche rot")
    assert (anna.state["turn"], anna.state["direction"]) == (turn, -1)


def test_no_u_bounces_a_debt_only_once(deal):
    anna, bernd, clara = deal(
        f"+4, no u, stack 3, {REST} | no u, rot 1, rot 3 | no u, {THIRD}", "rot 2"
    )
    anna.do("lege +4 rot")
    bernd.do("lege no u blau")
    assert (anna.state["debt"], anna.state["moves"]) == (4, ["lege stack 3", "ziehe"])
    anna.do("lege stack 3 rot")
    assert (clara.state["debt"], clara.state["moves"]) == (7, ["ziehe"])
