import pytest


@pytest.fixture
def deal(table):
    """Anna plays with Clara. In the opening exchange, partners trade equal cards."""

    def dealt(*hands, pile="gruen 1, gruen 2, gruen 3, gruen 4"):
        clients = table(" | ".join(hands), "rot 2", pile, rules="teams")
        for client in clients:
            client.do(f"gib {client.state['hand'][-1]}")
        return clients

    return dealt


OTHERS = "rot 1, rot 3, blau +2", "rot 4, rot 6, blau +2"


def test_the_opening_exchange_is_secret_and_simultaneous(table):
    anna, bernd, clara, dieter = table(
        "rot 5, gelb 7 | rot 1, blau 1 | rot 6, gruen 8 | rot 3, blau 3", "rot 2", rules="teams"
    )
    anna.do("gib gelb 7")
    assert (anna.state["moves"], anna.state["hand"]) == ([], ["rot 5", "gelb 7"])
    assert clara.read() == "Anna hat gewählt."
    for client, card in ((bernd, "blau 1"), (clara, "gruen 8"), (dieter, "blau 3")):
        client.do(f"gib {card}")
    assert (anna.state["hand"], clara.state["hand"]) == (["rot 5", "gruen 8"], ["rot 6", "gelb 7"])
    assert "gelbe 7" not in bernd.read() + bernd.do("verlauf")
    assert "Team 2" in anna.do("stand")


def test_a_marked_number_starts_an_exchange_of_that_team_only(deal):
    anna, bernd, clara, _ = deal(
        "rot 5, rot 5 weitergabe, gelb +2", OTHERS[0], "gelb 1, gelb +2", OTHERS[1]
    )
    anna.do("lege rot 5 weitergabe")
    assert (clara.state["moves"], bernd.state["moves"]) == (["gib gelb 1", "gib gelb +2"], [])


def test_going_out_gets_half_the_partners_hand_chosen_card_by_card(deal):
    anna, _, clara, _ = deal(
        "rot aussetzen", OTHERS[0], "gelb 1, gelb 2, gelb 3, gelb 4, rot aussetzen", OTHERS[1]
    )
    anna.do("lege rot aus")
    assert "Gib Anna 2 Karten, eine nach der anderen" in clara.read()
    clara.do("gib gelb 1", "gib gelb 4")
    assert (anna.state["hand"], anna.state["turn"]) == (["gelb 1", "gelb 4"], "Clara")


def test_a_player_waits_and_the_team_wins_together(deal):
    anna, bernd, clara, dieter = deal(
        "rot richtungswechsel", OTHERS[0], "rot richtungswechsel", OTHERS[1]
    )
    assert "wartest auf Dein Team" in anna.do("lege rich")
    dieter.do("lege rot 4")
    clara.do("lege rich")
    assert anna.state["result"] == {
        "winners": ["Anna", "Clara"],
        "points": {"Bernd": 24, "Dieter": 26},
    }
    assert "Anna und Clara gewinnen die Runde" in bernd.read()


def test_a_waiting_player_gets_no_turn_until_the_partner_draws(deal):
    anna, bernd, clara, dieter = deal(
        "farbwahl", "gelb 1, gelb 3, blau +2", "farbwahl", "gelb 4, gelb 6, blau +2"
    )
    anna.do("lege farbwahl gelb")
    bernd.do("lege gelb 1")
    clara.do("ziehe")
    assert clara.state["moves"] == ["gib farbwahl", "gib gruen 1"]
    clara.do("gib gruen 1", "passe")
    dieter.do("lege gelb 4")
    assert (anna.state["hand"], anna.state["turn"]) == (["gruen 1"], "Anna")


@pytest.mark.parametrize(("card", "cards"), [("gelb 6", 0), ("gelb aussetzen", 0), ("gelb +2", 2)])
def test_actions_aim_at_a_waiting_seat(deal, card, cards):
    anna, bernd, _, dieter = deal(
        "farbwahl", "gelb aussetzen, rot 3, blau +2", "farbwahl", f"{card}, rot 5, blau +2"
    )
    anna.do("lege farbwahl gelb")
    bernd.do("lege gelb aus")
    dieter.do(f"lege {card}")
    assert (anna.counts[0], anna.state["turn"]) == (cards, "Bernd")


@pytest.mark.parametrize(("colour", "turn", "cards"), [("gelb", "Clara", 2), ("blau", "Dieter", 4)])
def test_teamzug(deal, colour, turn, cards):
    anna, _, clara, _ = deal("teamzug, rot 5, gelb +2", OTHERS[0], "gelb 1, gelb +2", OTHERS[1])
    anna.do(f"lege teamzug {colour}")
    assert (anna.state["turn"], anna.counts[0]) == (turn, cards)
    assert "ziehe" not in clara.state["moves"]


def test_team_plus_four_hits_both_partners(deal):
    anna, *_ = deal("team +4, rot 5, gelb +2", OTHERS[0], "gelb 1, gelb +2", OTHERS[1])
    anna.do("lege team +4 gelb")
    assert (anna.counts, anna.state["turn"]) == ([2, 7, 2, 5], "Clara")


def test_a_partner_may_call_and_a_leaver_takes_the_team_out(deal):
    anna, bernd, clara, _ = deal("rot 5, gelb +2", OTHERS[0], "gelb 1, gelb +2", OTHERS[1])
    anna.do("lege rot 5")
    assert "Du rufst für Anna: UNO!" in clara.do("uno")
    bernd.do("aufgeben")
    assert anna.state["result"] == {
        "winners": ["Anna", "Clara"],
        "points": {"Bernd": 24, "Dieter": 30},
    }
