import pytest

FILLER = (
    "gruen 1, gruen 2",
    "gruen 3, gruen 4",
    "gruen 5, gruen 6",
    "gruen 7, gruen 8",
    "gelb 7, gelb 8",
    "gelb 5, gelb 6",
)


@pytest.fixture
def deal(table):
    def dealt(*hands, pile="blau 9", seats=6):
        return table(" | ".join([*hands, *FILLER][:seats]), "rot 2", pile, rules="party")

    return dealt


def test_only_numbers_are_thrown_and_a_wrong_one_costs_a_card(deal):
    anna, bernd, clara, dieter, *_ = deal(
        "rot 5, rot aussetzen, gelb 1",
        "rot 1, rot 3",
        "rot 5, rot aussetzen, blau 1",
        "blau 5, blau 2",
    )
    anna.do("lege rot 5")
    assert "falsche Karte" in dieter.do("werfe blau 5")
    assert "blaue 5" not in bernd.read()
    clara.do("werfe rot 5")
    assert (anna.counts[:4], anna.state["turn"]) == ([2, 2, 2, 3], "Dieter")


def test_being_late_is_free(deal):
    anna, _, clara, *_ = deal("rot 5, gelb 1, gelb 2", "rot 1, rot 3", "rot 5, blau 1")
    anna.do("lege rot 5")
    anna.mud.wait(1.1)
    assert "nur kurz" in clara.do("werfe rot 5", "werfe blau 1")
    assert anna.counts[2] == 2


def test_an_action_card_cannot_be_thrown(deal):
    anna, _, _, dieter, *_ = deal(
        "rot aussetzen, gelb 1, gelb 2", "rot 1", "rot 3", "rot aussetzen, blau 1"
    )
    anna.do("lege rot aus")
    assert "darf man nichts werfen" in dieter.do("werfe")


def test_votes_are_secret_and_cost_at_most_five(deal):
    anna, bernd, *others = deal("rot abstimmung, gelb 1, gelb 2", seats=7)
    anna.do("lege abstimmung")
    assert "stimme Anna" not in anna.state["moves"]
    bernd.screen()
    for client in (anna, *others):
        client.do("stimme bernd")
    assert "Bernd" not in bernd.read()
    anna.mud.wait(60)
    assert (anna.counts, anna.state["turn"]) == ([2, 7, 2, 2, 2, 2, 2], "Bernd")


def test_a_last_vote_is_held_without_the_winner_as_a_choice(deal):
    anna, *others = deal("rot abstimmung")
    anna.do("lege abstimmung")
    assert "stimme Anna" not in others[0].state["moves"]
    for client in (anna, *others):
        client.do(client.state["moves"][0])
    assert (anna.state["result"]["winners"], sum(anna.counts)) == (["Anna"], 16)


def test_the_side_pile_goes_round_until_someone_cannot_add(deal):
    anna, bernd, clara, *_ = deal(
        "nebenstapel, gelb 1, gelb 2", "blau +2, rot 1, rot 3", "+4, rot 4", pile="farbwahl, blau 9"
    )
    anna.do("lege nebenstapel")
    assert bernd.state["moves"] == ["lege blau +2"]
    assert "Der Nebenstapel hat 2 Karten." in anna.do("stand")
    bernd.do("lege blau +2")
    clara.do("lege +4 uno")
    assert (anna.counts[:4], anna.state["turn"]) == ([2, 2, 1, 6], "Emma")
    assert (anna.state["colour"], anna.state["debt"]) == ("blau", 0)
    assert anna.state["players"][2]["call"] == "called"


def test_an_empty_hand_wins_on_the_side_pile_and_a_last_one_starts_none(deal):
    anna, bernd, *_ = deal("nebenstapel, gelb 1, gelb 2", "blau 1")
    anna.do("lege nebenstapel")
    bernd.do("lege blau 1")
    assert anna.state["result"]["winners"] == ["Bernd"]
    anna, *_ = deal("nebenstapel")
    anna.do("lege nebenstapel")
    assert (anna.state["phase"], sum(anna.counts)) == ("over", 10)


def test_linked_players_draw_alike_until_a_vote(deal):
    anna, bernd, clara, dieter, *_ = deal(
        "verbindung, gelb 1, gelb 2",
        "rot +2, rot 1, rot 3",
        "blau 1, blau 2",
        "rot abstimmung, rot 4, rot 5",
    )
    anna.do("lege verbindung clara dieter rot")
    assert "Verbunden sind Clara und Dieter." in anna.do("stand")
    bernd.do("lege rot +2")
    assert (anna.counts[2:4], anna.state["turn"]) == ([4, 5], "Dieter")
    dieter.do("lege rot abstimmung")
    assert clara.state["extras"]["link"] == []
