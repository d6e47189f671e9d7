from tests.table.evenings import cards_at, timers_of_things

THREE = "rot 5, +4, rot +2, gelb 1 | rot 1, rot 3 | blau 1, blau 2, blau 3"


def test_the_turn_timer_warns_then_draws_and_passes(table):
    anna, bernd, _ = table(THREE, "rot 2", "rot 7", rules="classic")
    anna.do("glocke an")
    anna.mud.wait(45)
    assert (anna.screen(), bernd.read()) == (
        "Das Spiel wartet auf Dich. Du hast noch 15 Sekunden.\n\a",
        "",
    )
    anna.mud.wait(15)
    assert (anna.counts, anna.state["turn"], anna.state["top"]) == ([5, 2, 3], "Bernd", "rot 2")


def test_the_bell_marks_ones_own_turn(table):
    anna, bernd, clara = table(THREE, "rot 2")
    bernd.do("glocke an")
    clara.do("glocke an")
    anna.do("lege rot 5")
    assert ("\a" in bernd.screen(), "\a" in clara.screen()) == (True, False)


def test_a_question_gets_its_default_and_a_debt_is_paid(table):
    anna, *_ = table(THREE, "rot 2", rules="classic", more="timers = { turn = 10 }")
    anna.do("lege +4")
    anna.mud.wait(10)
    assert (anna.state["colour"], anna.state["debt"]) == ("rot", 4)
    anna.mud.wait(10)
    assert (anna.counts, anna.state["turn"]) == ([3, 6, 3], "Clara")


def test_una_has_only_a_backstop_of_five_minutes(table):
    anna, *_ = table(THREE, "rot 2")
    anna.mud.wait(299)
    assert anna.state["turn"] == "Anna"
    anna.mud.wait(1)
    assert anna.state["turn"] == "Bernd"


def test_timers_stand_still_while_nobody_is_connected(table):
    clients = table(THREE, "rot 2", rules="classic")
    mud = clients[0].mud
    mud.wait(50)
    for client in clients:
        client.drop()
    mud.wait(1000)
    bernd = mud.login("Bernd")
    mud.wait(9)
    assert not bernd.state["players"][0]["stand_in"]
    mud.wait(1)
    assert bernd.state["players"][0]["stand_in"]


def test_timers_stand_still_for_two_minutes_after_a_restart(table):
    mud = table(THREE, "rot 2", rules="classic")[0].mud
    mud.restart()
    bernd = mud.login("Bernd")
    mud.wait(139)
    assert bernd.state["turn"] == "Anna" and "noch nicht lange genug" in bernd.do("kicke anna")
    mud.wait(1)
    assert bernd.state["players"][0]["stand_in"]


def test_thirty_minutes_without_a_move_end_the_round_and_free_the_table(mud):
    for client in mud.deal(2):
        client.drop()
    olga = mud.login("Olga")
    mud.wait(1799)
    assert olga.read() == ""
    mud.wait(1)
    assert "ohne Wertung" in olga.read() and "Una, frei" in olga.do("schau")
    mud.wait(600)
    assert (mud.results(), mud.world.engagements, timers_of_things(mud)) == ([], {}, [])


def test_empty_piles_cut_a_debt_short_and_a_stalled_round_ends_unscored(table):
    anna, bernd = table("rot +2, gelb 1, gelb 3 | blau 1, blau 3", "rot 2")
    cards_at(anna.mud).draw_pile.clear()
    anna.do("lege rot +2")
    assert "keine Karte mehr zum Ziehen" in bernd.do("ziehe")
    assert (bernd.state["hand"][2:], bernd.state["debt"], bernd.state["top"]) == (
        ["rot 2"],
        0,
        "rot +2",
    )
    anna.do("ziehe")
    bernd.do("ziehe")
    assert anna.state["result"] == {"winners": [], "points": {}}


def test_a_reshuffle_keeps_the_card_in_force_under_an_una_card(table):
    anna, bernd = table("rot 5, gelb 1, gelb 3 | una, blau 1, blau 3", "rot 2")
    state = cards_at(anna.mud)
    state.draw_pile.clear()
    anna.do("lege rot 5")
    bernd.do("lege una nicht")
    anna.do("ziehe")
    assert (state.discards, anna.state["hand"][-1]) == (["rot 5", "una"], "rot 2")
