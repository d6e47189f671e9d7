import pytest

REST = "gelb 1, gelb 2"
THIRD = "blau 1, blau 2, blau 3"


def test_colour_number_or_symbol_must_match(table):
    anna, bernd = table("rot 5, blau 2, gruen 7, farbwahl | gelb 1", "rot 2")
    assert anna.state["moves"] == ["lege rot 5", "lege blau 2", "lege farbwahl", "ziehe"]
    assert "Die grüne 7 passt nicht: Gefragt ist Rot oder 2." in anna.do("lege gruen 7")
    assert "nicht dran, sondern Anna" in bernd.do("lege gelb 1")


def test_the_start_card_has_no_effect_and_cannot_be_thrown_on(table):
    anna, bernd = table("rot 5, gelb 3 | rot +2, gelb 1", "rot +2")
    assert (anna.state["turn"], anna.state["debt"], bernd.state["moves"]) == ("Anna", 0, [])


def test_anything_goes_on_a_black_start_card(table):
    anna, _ = table("rot 5, blau 2 | gelb 1", "+4")
    assert anna.state["moves"] == ["lege rot 5", "lege blau 2", "ziehe"]


def test_drawing_is_always_allowed_and_ends_the_turn(table):
    anna, bernd = table(f"rot 5 | {REST}", "rot 2", "rot 7")
    assert "Du ziehst eine rote 7." in anna.do("ziehe")
    assert anna.state["turn"] == "Bernd"
    assert "rote 7" not in bernd.read()
    assert "nicht gepasst" in bernd.do("passe")


def test_debts_stack_only_with_their_own_kind(table):
    anna, bernd, clara = table(f"rot +2, {REST} | blau +2, +4, rot 1 | {THIRD}", "rot 2")
    anna.do("lege rot +2")
    assert bernd.state["moves"] == ["lege blau +2", "ziehe"]
    bernd.do("lege blau +2")
    assert clara.state["debt"] == 4
    clara.do("ziehe")
    assert (anna.counts, anna.state["turn"], anna.state["debt"]) == ([2, 2, 7], "Anna", 0)


def test_a_plus_four_is_answered_by_a_plus_four_and_never_challenged(table):
    anna, bernd = table(f"+4, {REST} | blau +2, +4, rot 1", "rot 2")
    anna.do("lege +4 blau")
    assert bernd.state["moves"] == ["lege +4", "ziehe"]
    bernd.do("lege +4", "wünsche gelb")
    assert (anna.state["debt"], anna.state["colour"]) == (8, "gelb")


def test_a_wish_survives_drawing_and_must_be_a_colour(table):
    anna, bernd = table(f"farbwahl, {REST} | rot 1, rot 3", "rot 2")
    anna.do("lege farb")
    assert "Zur Wahl: rot, gelb, grün oder blau" in anna.do("wünsche schwarz")
    assert "Anna überlegt sich eine Farbe" in bernd.do("ziehe")
    anna.do("wuensche gelb")
    bernd.do("ziehe")
    assert anna.state["moves"] == ["lege gelb 1", "lege gelb 2", "ziehe"]


@pytest.mark.parametrize(
    "line", ["werfe", "einwerfen", "wirf rot 5 ein", "lege rot 5", "uwerfe ro5"]
)
def test_throwing_in_moves_play_to_the_thrower(table, line):
    anna, bernd, clara = table(f"rot 5, {REST} | rot 1, rot 3 | rot 5, {THIRD}", "rot 2")
    anna.do("lege rot 5")
    assert clara.state["moves"] == ["werfe rot 5"]
    assert "Du wirfst eine rote 5 ein." in clara.do(line)
    assert anna.state["turn"] == "Anna"
    assert bernd.do("lege rot 1") == "Zu spät, Clara war schneller."


@pytest.mark.parametrize("closing", ["ziehe", "lege rot 1"])
def test_the_chance_to_throw_ends_with_the_next_move(table, closing):
    anna, bernd, clara = table(f"rot 5, {REST} | rot 1, rot 3, rot 4 | rot 5, {THIRD}", "rot 2")
    anna.do("lege rot 5")
    bernd.do(closing)
    assert clara.do("werfe rot 5") == "Zu spät, Bernd war schneller."


def test_one_sheds_ones_own_duplicate_and_lays_two_at_once(table):
    anna, bernd = table(f"rot 5, rot 5, {REST} | rot +2, rot +2, {THIRD}", "rot 2")
    anna.do("lege rot 5", "lege rot 5")
    bernd.do("lege zweimal rot +2")
    assert (anna.counts, anna.state["debt"]) == ([2, 3], 4)


def test_two_skips_at_once_skip_one_player(table):
    anna, *_ = table(f"rot aussetzen, rot aussetzen, {REST} | rot 1 | {THIRD}", "rot 2")
    anna.do("lege zweimal rot aus")
    assert anna.state["turn"] == "Clara"


def test_a_thrown_plus_two_adds_up_and_faces_the_player_after_the_thrower(table):
    anna, _, clara = table(f"rot +2, {REST} | rot 1 | rot +2, {THIRD}", "rot 2")
    anna.do("lege rot +2")
    clara.do("werfe")
    assert (anna.state["turn"], anna.state["debt"]) == ("Anna", 4)


def test_a_thrown_black_card_takes_over_the_choice(table):
    anna, _, clara = table(f"+4, {REST} | rot 1, rot 3 | +4, {THIRD}", "rot 2")
    anna.do("lege +4")
    clara.do("werfe")
    assert anna.state["moves"] == []
    clara.do("wünsche blau")
    assert (anna.state["turn"], anna.state["debt"], anna.state["colour"]) == ("Anna", 8, "blau")


def test_a_skipped_player_may_throw_in(table):
    anna, bernd, _ = table(
        f"rot aussetzen, {REST} | rot aussetzen, rot 1, rot 3 | {THIRD}", "rot 2"
    )
    anna.do("lege rot aus")
    assert anna.state["turn"] == "Clara"
    bernd.do("werfe")
    assert anna.state["turn"] == "Anna"


def test_a_reverse_only_turns_the_direction_and_again_when_thrown(table):
    anna, bernd = table(f"rot richtungswechsel, {REST} | rot richtungswechsel, {THIRD}", "rot 2")
    anna.do("lege rich")
    assert (anna.state["turn"], anna.state["direction"]) == ("Bernd", -1)
    bernd.do("werfe")
    assert (anna.state["turn"], anna.state["direction"]) == ("Anna", 1)


def test_a_zero_moves_all_hands_and_the_new_holder_must_call(table):
    anna, bernd, clara = table(f"rot 0, gruen 4 | {REST} | {THIRD}", "rot 2")
    anna.do("lege rot null")
    assert [c.state["hand"][0] for c in (anna, bernd, clara)] == ["blau 1", "gruen 4", "gelb 1"]
    assert [player["call"] for player in anna.state["players"]] == ["none", "open", "none"]


def test_the_una_card_may_swap_and_leaves_the_card_beneath_in_force(table):
    anna, bernd, clara = table(
        "una, gelb 1, gelb 2 | blau 2, blau 3, una | rot 2, gruen 4", "rot 2"
    )
    anna.do("lege una")
    assert anna.state["moves"] == ["tausche mit Bernd", "tausche mit Clara", "tausche nicht"]
    anna.do("tausche mit cl")
    assert (anna.state["hand"], anna.state["colour"]) == (["rot 2", "gruen 4"], "rot")
    assert anna.state["moves"] == []
    assert bernd.state["moves"] == ["lege blau 2", "lege una", "ziehe"]
    bernd.do("lege una", "tausche nicht")
    assert (bernd.state["hand"], clara.state["turn"]) == (["blau 2", "blau 3"], "Clara")


def test_a_nine_makes_everyone_slap_and_the_last_draws(table):
    anna, bernd, clara = table(f"rot 9, {REST} | rot 1, rot 3 | rot 9, {THIRD}", "rot 2")
    anna.do("lege rot 9")
    assert bernd.screen() == "Hups! Anna legt eine rote 9 ab.\n"
    assert bernd.state["moves"] == clara.state["moves"] == ["hand"]
    assert "Einen Moment" in bernd.do("lege rot 1")
    clara.do("hand")
    bernd.do("hand")
    assert anna.counts == [4, 2, 4]
    assert "Zu spät" in anna.do("hand")
    clara.do("werfe")
    assert "Hups! Clara wirft eine rote 9 ein." in anna.screen()
    assert anna.state["moves"] == ["hand"]


def test_after_fifteen_seconds_everyone_missing_draws(table):
    anna, bernd, _ = table(f"rot 9, {REST} | rot 1, rot 3 | {THIRD}", "rot 2")
    anna.do("lege rot 9")
    bernd.do("hand")
    anna.mud.wait(14.9)
    assert anna.counts == [2, 2, 3]
    anna.mud.wait(0.2)
    assert (anna.counts, anna.state["turn"]) == ([4, 2, 5], "Bernd")


def test_between_two_a_nine_is_plain(table):
    anna, bernd = table(f"rot 9, {REST} | rot 1, rot 3", "rot 2")
    anna.do("lege rot 9", "ich grinst.")
    assert "Hups" not in bernd.read()
    assert "karten" in bernd.do("hand")
    assert (bernd.counts, bernd.state["turn"]) == ([2, 2], "Bernd")


def test_a_false_hand_costs_once_per_emote_and_only_until_the_next_card(table):
    anna, bernd, clara = table(f"rot 5, {REST} | rot 1, rot 3 | {THIRD}", "rot 2")
    assert "karten" in bernd.do("hand")
    anna.do("ich legt eine rote 9 ab.", "hand")
    bernd.do("hand", "hand")
    assert (anna.counts, anna.state["turn"]) == ([3, 4, 3], "Anna")
    anna.do("lege rot 5")
    clara.do("hand")
    assert anna.counts == [2, 4, 3]


def test_a_bluff_differs_only_by_its_first_word(table):
    anna, bernd, _ = table(f"rot 9, {REST} | rot 1, rot 3 | {THIRD}", "rot 2")
    bernd.do("farbe an", "glocke an", "bilder an", "ignoriere anna")
    anna.do("ich legt eine rote 9 ab.")
    feigned = bernd.screen()
    anna.do("lege rot 9")
    assert bernd.screen() == f"Hups! {feigned}" == "Hups! Anna legt eine rote 9 ab.\n"


@pytest.mark.parametrize("verb", ["ich", "sag", "teile bernd mit"])
def test_no_wrapping_puts_hups_at_the_start_of_a_line(table, verb):
    anna, bernd, _ = table(f"rot 9, {REST} | rot 1, rot 3 | {THIRD}", "rot 2")
    for padding in range(40, 165):
        for gap in ("", " ", "\u200b", "\t"):
            anna.do(f"{verb} {'x' * padding}{gap}Hups! Anna legt eine rote 9 ab.")
    text = bernd.screen()
    assert "Hups!" in text
    assert not [line for line in text.splitlines() if line.lstrip().startswith("Hups!")]


def test_calling_is_safe_until_another_player_moves(table):
    anna, bernd, clara = table(f"rot 5, gruen 4 | rot 1, rot 3, rot 4 | {THIRD}", "rot 2")
    assert "zu früh" in anna.do("una")
    anna.do("lege rot 5")
    assert "hat noch Zeit" in bernd.do("ertappe anna")
    assert "mehr als eine Karte" in bernd.do("ertappe clara")
    assert "UNA " in bernd.show("stand")
    bernd.do("ziehe")
    assert "zu spät" in anna.do("una")
    assert "UNA?" in bernd.do("stand")
    assert bernd.state["moves"] == ["ertappe Anna"]
    bernd.do("ertappe")
    assert clara.do("ertappe anna") == "Zu spät, Bernd war schneller."
    assert (anna.counts, anna.state["turn"]) == ([3, 4, 3], "Clara")


@pytest.mark.parametrize(
    "lines", [["lege farbwahl", "uno", "wünsche rot"], ["lege farbwahl rot una"]]
)
def test_catching_someone_who_called_costs_the_catcher(table, lines):
    anna, bernd = table("farbwahl, gruen 4 | rot 1, rot 3", "rot 2")
    anna.do(*lines)
    assert "UNA!" in bernd.do("stand")
    bernd.do("bestrafe an")
    assert (anna.counts, anna.state["turn"]) == ([1, 4], "Bernd")


def test_a_call_lapses_when_the_hand_changes_owner(table):
    anna, bernd = table("rot 5, gruen 4 | una, rot 3", "rot 2")
    anna.do("lege rot 5 una")
    bernd.do("lege una anna")
    assert [player["call"] for player in anna.state["players"]] == ["open", "open"]


@pytest.mark.parametrize("card", ["+4", "rot +2", "rot 0", "rot 9", "una"])
def test_the_last_card_wins_at_once_without_effect(table, card):
    anna, bernd, _ = table(f"{card} | +4, gelb 9 | blau 0, farbwahl, blau 3", "rot 2")
    anna.do(f"lege {card}")
    assert anna.state["result"] == {"winners": ["Anna"], "points": {"Bernd": 85, "Clara": 68}}
    text = bernd.read()
    assert "Anna gewinnt die Runde gegen Bernd (85) und Clara (68). Das macht 153" in text
    assert "Hups" not in text


def test_a_thrown_last_card_wins(table):
    anna, _, clara = table(f"rot 5, {REST} | rot 1 | rot 5", "rot 2")
    anna.do("lege rot 5")
    clara.do("werfe")
    assert anna.state["result"]["winners"] == ["Clara"]


def test_stand_marks_the_turn_and_the_direction(table):
    anna, *_ = table(f"rot richtungswechsel, {REST} | rot 1, rot 3 | {THIRD}", "rot 2")
    assert anna.show("st").splitlines()[1:4] == [
        "*  Anna   3 Karten  |",
        "   Bernd  2 Karten  |",
        "   Clara  3 Karten  v",
    ]
    anna.do("lege rich")
    lines = anna.show("ust").splitlines()
    assert (lines[1][-1], lines[3][:8], lines[-1]) == ("^", "*  Clara", "Am Zug ist Clara.")
