from functools import partial
from random import Random

import pytest

from una import catalogue, engine

REST = "gelb 1, gelb 2"
THIRD = "blau 1, blau 2, blau 3"


@pytest.fixture
def deal(table):
    return partial(table, rules="classic")


def dealt_with_start_cards(name, *cards, options=()):
    """Three players, seat 2 deals, and these cards are turned up in order."""
    rules = catalogue.build(name, options)
    deck = list(rules.card_names)
    picked = [next(c for c in deck if c.split("/")[0] == card) for card in cards]
    for card in picked:
        deck.remove(card)
    deck[-21:-21] = reversed(picked)
    return engine.deal(rules, deck, 3, 2, Random(1)).state


@pytest.mark.parametrize(
    ("name", "card", "turn", "direction", "first_hand"),
    [
        ("classic", "rot 5", 0, 1, 7),
        ("classic", "rot aussetzen", 1, 1, 7),
        ("classic", "rot +2", 1, 1, 9),
        ("classic", "rot richtungswechsel", 2, -1, 7),
        ("flip", "rot +1", 1, 1, 8),
        ("allwild", "+4", 0, 1, 7),
        ("una", "rot aussetzen", 0, 1, 7),
    ],
)
def test_start_cards(name, card, turn, direction, first_hand):
    state = dealt_with_start_cards(name, card)
    assert (state.turn, state.direction, len(state.hands[0])) == (turn, direction, first_hand)


@pytest.mark.parametrize("card", ["farbwahl", "handtausch", "mischjoker"])
def test_on_a_wild_start_card_the_first_player_only_names_the_colour(card):
    state = dealt_with_start_cards("classic", card, options=["handtausch", "mischjoker"])
    assert (state.question.topic, state.question.waiting, state.queue) == ("colour", [0], [])
    assert not state.turn_over


@pytest.mark.parametrize(
    ("name", "card", "options"),
    [
        ("classic", "+4", []),
        ("classic", "rot stack 1", ["stack"]),
        ("flip", "+2", []),
        ("nomercy", "rot +2", []),
        ("flex", "rot aussetzen", []),
    ],
)
def test_start_cards_that_are_passed_over(name, card, options):
    state = dealt_with_start_cards(name, card, "rot 7", options=options)
    assert (state.discards[0].split("/")[0], len(state.discards), state.question) == (
        "rot 7",
        1,
        None,
    )


def test_a_starting_flip_turns_the_game_dark():
    assert dealt_with_start_cards("flip", "rot flip").side == 1


@pytest.mark.parametrize(
    ("drawn", "moves"), [("rot 7", ["lege rot 7", "passe"]), ("blau 7", ["passe"])]
)
def test_after_drawing_only_that_card_may_be_laid(deal, drawn, moves):
    anna, bernd = deal(f"rot 5, {REST} | rot 1, rot 3", "rot 2", drawn)
    anna.do("ziehe")
    assert (anna.state["moves"], bernd.read()) == (moves, "Anna zieht eine Karte.")
    assert "nur noch die gezogene Karte" in anna.do("lege rot 5")
    assert "schon gezogen" in anna.do("ziehe")
    anna.do("passe")
    assert anna.state["turn"] == "Bernd"


def test_a_plus_two_costs_the_turn_and_a_reverse_between_two_gives_another(deal):
    anna, _ = deal(f"rot +2, rot richtungswechsel, {REST} | blau +2, rot 3", "rot 2")
    anna.do("lege rot +2", "lege rot rich")
    assert (anna.counts, anna.state["turn"]) == ([2, 4], "Anna")


@pytest.mark.parametrize(
    ("other", "counts", "turn"), [("rot 7", [6, 2, 3], "Bernd"), ("blau 2", [2, 8, 3], "Clara")]
)
def test_the_challenge_shows_the_hand_to_the_challenger_alone(deal, other, counts, turn):
    anna, bernd, clara = deal(f"+4, {other}, gruen 8 | rot 1, rot 3 | {THIRD}", "rot 2")
    anna.do("lege +4 gelb")
    assert bernd.state["moves"] == ["ziehe", "anfechten"]
    assert "nur, wen die Karte trifft" in clara.do("anfechten")
    assert "grüne 8" in bernd.do("anfechten")
    assert "grüne 8" not in clara.read() + clara.do("verlauf")
    assert (anna.counts, anna.state["turn"], anna.state["colour"]) == (counts, turn, "gelb")


def test_a_challenge_against_a_leaver_hits_nobody(deal):
    anna, bernd, _ = deal(f"+4, rot 7, gruen 8 | rot 1, rot 3 | {THIRD}", "rot 2")
    anna.do("lege +4 gelb", "aufgeben")
    bernd.do("anfechten")
    assert (bernd.counts, bernd.state["turn"], bernd.state["debt"]) == ([2, 3], "Bernd", 0)


@pytest.mark.parametrize(("card", "cards"), [("rot +2", 4), ("+4", 6), ("rot 7", 2)])
def test_a_last_card_still_makes_draw_but_asks_nothing(deal, card, cards):
    anna, _ = deal(f"{card} | blau +2, +4", "rot 2", options=["siebennull", "stapeln=hoeher"])
    anna.do(f"lege {card}")
    assert (anna.state["phase"], anna.counts) == ("over", [0, cards])


def test_in_the_call_window_the_first_reaction_counts(deal):
    anna, bernd = deal(f"rot 5, gelb 1 | {THIRD}", "rot 2")
    anna.do("lege rot 5")
    assert "Anna hat nur noch eine Karte! Schnell: bestrafe" in bernd.read()
    assert anna.state["moves"] == ["uno"]
    bernd.do("bestrafe")
    assert (anna.counts, anna.do("uno")) == ([3, 3], "Zu spät, Bernd war schneller.")


@pytest.mark.parametrize(("tempo", "seconds"), [("normal", 2.5), ("gemuetlich", 10)])
def test_the_window_starts_after_the_wish_and_then_closes(deal, tempo, seconds):
    anna, bernd = deal(f"farbwahl, gelb 1 | {THIRD}", "rot 2", more=f'tempo = "{tempo}"')
    anna.do("lege farbwahl")
    anna.mud.wait(20)
    assert "uno" in anna.state["moves"] and bernd.state["moves"] == []
    anna.do("wünsche rot")
    anna.mud.wait(seconds - 0.1)
    assert "bestrafe Anna" in bernd.state["moves"]
    anna.mud.wait(0.2)
    bernd.do("bestrafe")
    assert anna.counts == [1, 3]


def test_a_call_on_the_same_line_is_safe(deal):
    anna, bernd = deal(f"rot 5, gelb 1 | {THIRD}", "rot 2")
    anna.do("lege rot 5 uno")
    bernd.do("bestrafe anna")
    assert anna.counts == [1, 3]


def test_a_wrong_catch_uses_up_the_next_window_only(deal):
    anna, bernd, clara = deal(f"rot 5, gelb 1 | rot 1, rot 3 | {THIRD}", "rot 2")
    assert "kostet keine Karte" in clara.do("bestrafe")
    anna.do("lege rot 5")
    assert (clara.state["moves"], bernd.state["moves"][-1]) == ([], "bestrafe Anna")
    assert "falsch bestraft" in clara.do("bestrafe anna")
    bernd.do("lege rot 1")
    assert "bestrafe Bernd" in clara.state["moves"]


def test_seven_swaps_and_zero_rotates_and_a_swap_opens_a_window(deal):
    anna, bernd, clara = deal(
        f"rot 7, {REST} | rot 0, rot 1, rot 3 | blau 1", "rot 2", options=["siebennull"]
    )
    anna.mud.wait(3)
    anna.do("lege rot 7 clara")
    assert (anna.state["hand"], anna.state["moves"]) == (["blau 1"], ["uno"])
    bernd.do("lege rot 0")
    assert clara.state["hand"] == ["rot 1", "rot 3"]


@pytest.mark.parametrize(("wait", "turn"), [(0.9, "Anna"), (1.1, "Bernd")])
def test_throwing_in_works_within_its_window(deal, wait, turn):
    anna, _, clara = deal(
        f"rot 5, {REST} | rot 1, rot 3 | rot 5, {THIRD}", "rot 2", options=["einwerfen"]
    )
    anna.do("lege rot 5")
    anna.mud.wait(wait)
    clara.do("werfe")
    assert anna.state["turn"] == turn


@pytest.mark.parametrize(("stacking", "debt"), [([], 2), (["stapeln=gleich"], 4)])
def test_a_thrown_draw_card_adds_or_replaces(deal, stacking, debt):
    anna, _, clara = deal(
        f"rot +2, {REST} | rot 1, rot 3 | rot +2, {THIRD}",
        "rot 2",
        options=["einwerfen", *stacking],
    )
    anna.do("lege rot +2")
    clara.do("werfe")
    assert (anna.state["turn"], anna.state["debt"], anna.counts) == ("Anna", debt, [2, 2, 3])


@pytest.mark.parametrize(
    ("options", "pile", "cards", "top", "turn"),
    [
        (["bispassend"], "blau 7, gruen 8, rot 7", 5, "rot 2", "Anna"),
        (["legezwang"], "rot 7", 2, "rot 7", "Bernd"),
        (["legezwang"], "blau 7", 3, "rot 2", "Bernd"),
        (["bispassend", "legezwang"], "blau 7, rot 7", 3, "rot 7", "Bernd"),
    ],
)
def test_drawing_options(deal, options, pile, cards, top, turn):
    anna, _ = deal(f"gelb 1, gelb 3 | {THIRD}", "rot 2", pile, options=options)
    anna.do("ziehe")
    assert (anna.counts[0], anna.state["top"], anna.state["turn"]) == (cards, top, turn)


def test_bluffverbot_refuses_a_dishonest_plus_four_and_has_no_challenge(deal):
    anna, bernd = deal(f"+4, rot 5, gelb 1 | +4, {THIRD}", "rot 2", options=["bluffverbot"])
    assert "Bluffen ist an diesem Tisch verboten" in anna.do("lege +4")
    anna.do("lege rot 5")
    bernd.do("lege +4 blau")
    assert (anna.counts, anna.state["turn"]) == ([6, 3], "Bernd")


def test_handtausch_and_mischjoker(deal):
    options = ["handtausch", "mischjoker"]
    anna, bernd, _ = deal(
        f"handtausch, mischjoker, {REST} | rot 1, rot 3 | {THIRD}", "rot 2", options=options
    )
    anna.do("lege handtausch blau bernd")
    assert (anna.state["hand"], anna.state["colour"]) == (["rot 1", "rot 3"], "blau")
    bernd.do("lege mischjoker gelb")
    assert (anna.counts, anna.state["colour"]) == ([2, 2, 3], "gelb")


@pytest.mark.parametrize(
    ("option", "first", "answers"),
    [
        ("stapeln=gleich", "rot +2", ["blau +2"]),
        ("stapeln=gleich", "+4 blau", ["+4"]),
        ("stapeln=hoeher", "rot +2", ["blau +2", "+4"]),
        ("stapeln=hoeher", "+4 blau", ["+4"]),
    ],
)
def test_stacking(deal, option, first, answers):
    anna, bernd = deal(f"rot +2, +4, {REST} | blau +2, +4, rot 1", "rot 2", options=[option])
    anna.do(f"lege {first}")
    assert [move[5:] for move in bernd.state["moves"] if move.startswith("lege")] == answers


@pytest.mark.parametrize(("kept", "counts"), [("rot 1", [2, 6, 5]), ("blau 7", [2, 2, 11])])
def test_a_challenge_inside_a_stack(deal, kept, counts):
    anna, bernd, clara = deal(
        f"rot +2, {REST} | +4, {kept}, gruen 1 | {THIRD}", "rot 2", options=["stapeln=hoeher"]
    )
    anna.do("lege rot +2")
    bernd.do("lege +4 gelb")
    clara.do("anfechten")
    assert (anna.counts, anna.state["turn"]) == (counts, "Anna")
