from collections import Counter
from random import Random

import pytest

from tests.harness import play_out, world_with


def test_choices_are_announced_and_hold_until_the_table_has_been_empty_for_a_while(mud):
    anna, bernd = mud.seat(2)
    anna.do(
        "variante Classic",
        "option stapeln höher",
        "option siebennull",
        "tempo gemütlich",
        "option siebennull aus",
    )
    assert "Anna wählt Classic, für 2 bis 10 Leute." in bernd.read()
    anna.do("aufgeben")
    assert "für 2 bis 10 Leute. Tempo gemütlich: 10 Sekunden" in anna.do("unt tisch")
    assert (bernd.state["rules"], bernd.state["options"]) == ("classic", ["stapeln=hoeher"])
    bernd.do("aufgeben")
    mud.wait(600)
    bernd.do("zocke")
    assert (bernd.state["rules"], bernd.state["options"]) == ("una", [])


def test_without_an_argument_each_lists_what_there_is(open_mud):
    anna = open_mud(world_with('rules = "classic"\noptions = ["ziel=300"]')).guest()
    assert [len(anna.show(verb).splitlines()) for verb in ("tempo", "zeit")] == [3, 1]
    assert "darmstadt" in anna.do("variante") and "ziel=300" in anna.do("option")


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (["variante nomercy"], "No Mercy ist für 2 bis 6 Leute, aber Ihr seid 7."),
        (["variante teams", "austeilen"], "Teams braucht 4, 6 oder 8 Leute, aber Ihr seid 7."),
        (["variante skat"], "gibt es nicht. Möglich: una, darmstadt"),
        (["variante allwild", "option siebennull"], "All Wild"),
        (["option quatsch"], "gibt es nicht"),
        (["zeit 9"], "10 bis 600 Sekunden"),
        (["zeit ²"], "10 bis 600 Sekunden"),
        (["austeilen", "variante flip"], "nur zwischen den Runden"),
        (["tempo rasend"], "tempo normal oder tempo gemuetlich"),
    ],
)
def test_a_bad_choice_is_refused_with_its_reason(mud, lines, reason):
    anna, *_ = mud.seat(7)
    assert reason in anna.do(*lines)


def test_only_seated_players_choose_and_not_at_a_locked_table(open_mud):
    anna = open_mud(world_with("locked = true")).guest()
    assert "Nimm erst Platz" in anna.do("variante flip")
    assert "stehen die Regeln fest" in anna.do("zocke", "variante flip")


def test_partner_seats_two_players_opposite(open_mud):
    anna, *_ = open_mud(world_with('rules = "teams"')).seat(4)
    anna.do("partner bernd")
    assert "Die Teams: Anna mit Bernd, Clara mit Dieter." in anna.do("stand")


def test_a_match_keeps_totals_rotates_the_deal_and_survives_a_restart(open_mud):
    mud = open_mud(world_with('rules = "classic"\noptions = ["ziel"]'))
    clients, totals, dealers, rng = mud.seat(3), {}, [], Random(1)
    olga = mud.login("Olga")
    while max(totals.values(), default=0) < 500:
        answer = clients[0].do("austeilen").replace("Du gibst", f"Geber ist {clients[0].name}")
        dealers.append(answer.split("Geber ist ")[1][0])
        result = play_out(clients, rng)
        winner = result["winners"][0]
        totals[winner] = totals.get(winner, 0) + sum(result["points"].values())
        text = olga.read()
        assert f"{winner} {totals[winner]}" in text.split("Partie bis 500")[-1]
        mud.restart()
        *clients, olga = [mud.login(client.name) for client in (*clients, olga)]
    assert f"{winner} gewinnt die Partie!" in text
    assert "".join(dealers) == ("ABC" * 20)[: len(dealers)] and len(dealers) > 2
    assert len(mud.results()) == 3 * len(dealers)


def test_in_darmstadt_the_fewest_minus_points_win_a_match(open_mud):
    clients = open_mud(world_with('rules = "darmstadt"\noptions = ["ziel=200"]')).seat(3)
    minus, rng = Counter(), Random(1)
    while max(minus.values(), default=0) < 200:
        assert "die Partie!" not in clients[0].read()
        clients[0].do("austeilen")
        minus.update(play_out(clients, rng)["points"])
    totals = clients[0].state["totals"]
    assert {name: total["points"] for name, total in totals.items()} == {
        client.name: minus[client.name] for client in clients
    }
    best = min(clients, key=lambda client: minus[client.name])
    assert "Du gewinnst die Partie!" in best.read()
