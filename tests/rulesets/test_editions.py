"""Speed, Flip, No Mercy, Flex and All Wild."""

import pytest

from tests.table.evenings import cards_at
from una import catalogue

REST = "gelb 1, gelb 2"
THIRD = "blau 1, blau 2, blau 3"


def test_speed_rises_for_the_next_player_and_only_the_last_card_acts(table):
    hands = f"rot 3 speed, {REST} | rot +2, rot aussetzen, rot 1, rot 4 | {THIRD}"
    anna, bernd, _ = table(hands, "rot 2", rules="speed")
    anna.do("lege rot 3")
    assert "Lege noch 2 Karten" in bernd.read()
    bernd.do("lege rot +2")
    assert (bernd.state["turn"], bernd.counts) == ("Bernd", [2, 3, 3])
    bernd.do("lege rot aus")
    assert (anna.state["turn"], anna.state["extras"]["speed"]) == ("Anna", 2)


def test_failing_the_speed_draws_what_the_turn_began_with(table):
    anna, bernd = table(f"speedjoker, {REST} | rot 4 speed, +4, {THIRD}", "rot 2", rules="speed")
    anna.do("lege speedjoker rot")
    bernd.do("lege rot 4", "lege +4 gruen", "ziehe")
    assert (anna.counts, anna.state["debt"], anna.state["colour"]) == ([2, 6], 0, "gruen")
    assert (anna.state["turn"], anna.state["extras"]["speed"]) == ("Anna", 1)


def test_an_empty_hand_wins_short_of_the_speed(table):
    anna, bernd = table(f"speedjoker, {REST} | rot 4", "rot 2", rules="speed")
    anna.do("lege speedjoker rot")
    bernd.do("lege rot 4")
    assert anna.state["result"]["winners"] == ["Bernd"]


def test_a_flip_turns_both_piles_as_blocks_and_every_hand(table):
    anna, bernd = table(
        "rot flip, rot 1/tuerkis flip, gelb 3 | blau 1, blau 2",
        "rot 1/pink 5",
        "gruen 7",
        rules="flip",
    )
    backs, pile = (
        bernd.state["backs"],
        cards_at(anna.mud).draw_pile,
    )
    bottom = pile[0]
    anna.do("lege flip")
    assert (anna.state["top"], anna.state["colour"]) == ("pink 5", "pink")
    assert (bernd.state["hand"], bernd.state["backs"]) == (backs, ["blau 1", "blau 2"])
    bernd.do("ziehe")
    assert bernd.state["hand"][-1] == bottom.split("/")[1]
    assert "Die Seite ist dunkel." in anna.do("stand")


def test_flip_twins_are_told_apart_by_their_backs(table):
    anna, _ = table("rot 1, rot 1, gelb 3 | blau 1", "rot 2", rules="flip")
    assert anna.state["moves"] == ["lege rot 1", "lege rot 1/tuerkis flip", "ziehe"]
    assert "|tu flip|" in anna.show("karten")
    anna.do("lege rot 1/türkis flip")
    assert anna.state["backs"][0] == "pink 5"


def dark_table(table, first, second, *pile):
    """Bernd is on turn on the dark side, holding cards with these dark faces."""
    deck = [card for card in catalogue.build("flip").card_names if card != "rot 1/pink 5"]

    def taking(face, side):
        card = next(card for card in deck if card.split("/")[side] == face)
        deck.remove(card)
        return card

    hands = [
        [taking("rot flip", 0)] + [taking(f, 1) for f in first],
        [taking(f, 1) for f in second],
    ]
    wanted = [taking(face, 1) for face in pile]
    anna, bernd = table(" | ".join(map(", ".join, hands)), "rot 1/pink 5", rules="flip")
    anna.do("lege rot flip")
    draw_pile = cards_at(anna.mud).draw_pile
    draw_pile.sort(key=lambda card: -wanted.index(card) if card in wanted else -len(wanted))
    return anna, bernd


def test_dark_cards(table):
    anna, bernd = dark_table(
        table,
        ["lila 1", "lila 2"],
        ["pink +5", "pink alle aussetzen", "farbwahl", "lila 3", "lila 4"],
    )
    bernd.do("lege pink +5", "lege pink alle aussetzen", "lege farbwahl")
    assert "Zur Wahl: pink, türkis, orange oder lila" in bernd.do("wünsche rot")
    assert anna.counts == [7, 2]


@pytest.mark.parametrize(
    ("kept", "answer", "counts"),
    [("lila 3", "ziehe", [5, 2]), ("lila 3", "anfechten", [7, 2]), ("pink 3", "anfechten", [2, 5])],
)
def test_drawing_until_a_colour_and_challenging_it(table, kept, answer, counts):
    anna, bernd = dark_table(
        table,
        ["lila 1", "lila 2"],
        ["ziehen bis farbe", kept, "lila 4"],
        "pink 1",
        "farbwahl",
        "orange 2",
    )
    bernd.do("lege ziehen bis farbe orange")
    assert "Du musst ziehen, bis Orange kommt." in anna.read()
    anna.do(answer)
    assert anna.counts == counts


def test_an_uncovered_wild_is_named_by_the_flips_player(table):
    start = next(card for card in catalogue.build("flip").card_names if card.endswith("/farbwahl"))
    anna, _ = table(
        f"{start.split()[0]} flip, gelb 3, gelb 4 | blau 1, blau 2", start, rules="flip"
    )
    anna.do("lege flip")
    assert anna.state["moves"][0] == "wuensche pink"


def test_a_last_flip_still_flips_and_the_new_side_is_scored(table):
    anna, _ = table("rot flip | rot 1/pink 5, rot 1/tuerkis flip", "rot 2", rules="flip")
    anna.do("lege flip")
    assert anna.state["result"]["points"] == {"Bernd": 25}


def test_no_mercy_stacks_by_the_last_cards_value(table):
    hands = f"rot +4, +10, {REST} | blau +2, gruen +4, +6, farbroulette | gelb +4, {THIRD}"
    anna, bernd, clara = table(hands, "rot 2", rules="nomercy")
    anna.do("lege rot +4")
    assert bernd.state["moves"] == ["lege gruen +4", "lege +6", "ziehe"]
    bernd.do("lege +6 gelb")
    assert (clara.state["debt"], clara.state["moves"]) == (10, ["ziehe"])


def test_no_mercy_draws_until_a_card_fits_and_lays_it(table):
    anna, _ = table(f"gelb 1, gelb 3 | {THIRD}", "rot 2", "blau 8, gruen 8, rot 8", rules="nomercy")
    anna.do("ziehe")
    assert (anna.counts[0], anna.state["top"], anna.state["turn"]) == (4, "rot 8", "Bernd")


def test_at_25_cards_a_player_is_out_for_250(table):
    many = ", ".join(f"{colour} {n}" for colour in ("gruen", "blau") for n in range(10))
    anna, bernd, clara = table(
        f"+10, rot 5 | {many} | rot 1, rot 3, rot 4", "rot 2", rules="nomercy"
    )
    anna.do("lege +10 rot uno")
    assert "Du hast 25 Karten und bist raus." in bernd.do("ziehe")
    assert (bernd.state["hand"], clara.state["debt"], clara.state["turn"]) == ([], 0, "Clara")
    clara.do("lege rot 1")
    anna.do("lege rot 5")
    assert anna.state["result"]["points"] == {"Bernd": 250, "Clara": 7}


def test_discarding_a_colour_has_no_effects_and_can_win(table):
    anna, _ = table(f"rot abwerfen, rot +4, rot 7 | {THIRD}", "rot 2", rules="nomercy")
    anna.do("lege rot abwerfen")
    assert anna.state["result"] == {"winners": ["Anna"], "points": {"Bernd": 6}}


@pytest.mark.parametrize(("others", "victim"), [(THIRD, "Anna"), (f"rot 1 | {THIRD}", "Clara")])
def test_the_reverse_plus_four_hits_its_own_player_between_two(table, others, victim):
    anna, *_ = table(f"richtungswechsel +4, {REST} | {others}", "rot 2", rules="nomercy")
    anna.do("lege richtungswechsel +4 rot")
    assert (anna.state["turn"], anna.state["debt"]) == (victim, 4)


def test_in_the_roulette_the_victim_names_the_colour(table):
    anna, bernd, _ = table(
        f"farbroulette, {REST} | rot 1, rot 3 | {THIRD}",
        "rot 2",
        "+6, rot 8, gruen 8",
        rules="nomercy",
    )
    anna.do("lege farbroulette")
    bernd.do("wünsche grün")
    assert (anna.counts[1], anna.state["colour"], anna.state["turn"]) == (5, "gruen", "Clara")


def test_no_mercy_seven_zero_and_skip_everyone(table):
    anna, *_ = table(
        f"rot alle aussetzen, rot 7, {REST} | rot 0, rot 3 | {THIRD}", "rot 2", rules="nomercy"
    )
    anna.do("lege rot alle aussetzen", "lege rot 7 bernd")
    assert anna.state["hand"] == ["rot 0", "rot 3"]


def test_a_flex_number_fits_by_its_second_colour_and_spends_the_power(table):
    hands = "blau 1 flexkarte, gelb 4 flexkarte, gelb 3 flexkarte | blau 2, gruen 2, gruen 3"
    anna, bernd = table(hands, "rot 2", rules="flex")
    assert anna.state["moves"] == [
        "lege flex blau 1 flexkarte",
        "lege flex gelb 3 flexkarte",
        "ziehe",
    ]
    anna.do("lege flex blau 1")
    assert (anna.state["colour"], anna.state["extras"]["power"]) == (
        "blau",
        {"Anna": False, "Bernd": True},
    )
    assert "Power verbraucht" in anna.do("stand")
    bernd.do("lege blau 2")
    assert "Power-Karte ist verbraucht" in anna.do("lege flex gelb 4")


@pytest.mark.parametrize(
    ("line", "counts", "turn"),
    [
        ("rot +2 flexkarte", [2, 4, 3], "Clara"),
        ("flex rot +2 flexkarte", [2, 3, 4], "Bernd"),
        ("rot aussetzen flexkarte", [2, 2, 3], "Clara"),
        ("flex rot aussetzen flexkarte", [2, 2, 3], "Anna"),
        ("rot richtungswechsel flexkarte", [2, 2, 3], "Clara"),
        ("flex rot richtungswechsel flexkarte", [2, 2, 3], "Bernd"),
        ("gezielt +2", [2, 2, 3], "Bernd"),
        ("flex gezielt +2", [2, 4, 3], "Bernd"),
        ("alle +2", [2, 2, 3], "Bernd"),
        ("flex alle +2", [2, 4, 5], "Bernd"),
        ("flex gezielt +4", [2, 6, 3], "Bernd"),
    ],
)
def test_regular_and_flexed_uses(table, line, counts, turn):
    anna, *_ = table(
        f"{line.removeprefix('flex ')}, {REST} | rot 1, rot 3 | {THIRD}", "rot 2", rules="flex"
    )
    anna.do(f"lege {line}", "wähle bernd", "wünsche rot")
    assert (anna.counts, anna.state["turn"], anna.state["debt"]) == (counts, turn, 0)


def test_another_wild_makes_the_flex_plus_four_dishonest(table):
    anna, bernd = table(f"gezielt +4, alle +2, gelb 1 | {THIRD}", "rot 2", rules="flex")
    anna.do("lege gezielt +4 gelb")
    assert "zu Recht" in bernd.do("anfechten")


def test_marks_turn_power_cards_and_all_spent_means_all_active(table):
    anna, bernd = table(f"rot 4, rot 6, {REST} | alle wenden, {THIRD}", "rot 2", rules="flex")
    powers = []
    for client, line in (
        (anna, "lege rot 4"),
        (bernd, "lege alle wenden rot"),
        (anna, "lege rot 6"),
    ):
        client.do(line)
        powers.append(list(anna.state["extras"]["power"].values()))
    assert powers == [[False, True], [True, False], [True, True]]


@pytest.mark.parametrize(
    ("line", "seats", "counts", "turn"),
    [
        ("joker", 3, [2, 2, 2], "Bernd"),
        ("+4", 3, [2, 6, 2], "Clara"),
        ("doppelaussetzen", 4, [2, 2, 2, 2], "Dieter"),
        ("zweimal aussetzen", 3, [2, 2, 2], "Anna"),
        ("doppelaussetzen", 2, [2, 2], "Anna"),
        ("gezielt +2", 3, [2, 4, 2], "Bernd"),
        ("richtungswechsel", 2, [2, 2], "Anna"),
    ],
)
def test_all_wild(table, line, seats, counts, turn):
    anna, *_ = table(f"{line}, " + " | ".join(["joker, joker"] * seats), "+2", rules="allwild")
    anna.do(f"lege {line}", "wähle bernd")
    assert (anna.counts, anna.state["turn"], anna.state["colour"]) == (counts, turn, None)


@pytest.mark.parametrize(
    ("hand", "after"), [("pflichttausch, joker, joker", ["+2", "+4"]), ("pflichttausch", [])]
)
def test_the_forced_swap_lapses_as_last_card(table, hand, after):
    anna, _ = table(f"{hand} | +2, +4", "joker", rules="allwild")
    anna.do("lege pflichttausch bernd")
    assert anna.state["hand"] == after
