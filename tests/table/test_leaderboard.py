import json
from random import Random

import pytest

from mudlib.limits import Limits
from tests.harness import play_one, play_out
from tests.table.evenings import cards_at


def test_the_winner_is_on_the_list_and_still_is_after_a_restart(mud):
    clients = mud.deal(3)
    result = play_out(clients, Random(1))
    (winner,), total = result["winners"], sum(result["points"].values())
    mud.restart()
    client = mud.login(winner)
    assert f"Platz Name Punkte Siege Runden 1. {winner} {total} 1 1 (Du)" in client.do(
        "bestenliste"
    )
    assert "noch leer" in client.do("beste classic") and "noch leer" in client.do("beste uebung")
    assert [row[0] for row in mud.db.query("SELECT played FROM results")] == [
        "2027-01-15T12:00:00+00:00"
    ] * 3


def test_catches_are_in_the_rows_and_the_statistics(mud):
    anna, bernd = mud.deal(2)
    state = cards_at(mud)
    state.hands[0][1:], state.calls[0].state = [], "forgotten"
    bernd.do("ertappe anna")
    play_out([anna, bernd], Random(1))
    query = "SELECT accounts.name, tallies FROM results JOIN accounts ON id = account"
    tallies = {name: json.loads(counts) for name, counts in mud.db.query(query)}
    assert tallies["Bernd"]["catches"] == tallies["Anna"]["caught"] >= 1
    times = "Einmal" if (count := tallies["Bernd"]["catches"]) == 1 else f"{count}-mal"
    assert f"{times} jemanden ertappt" in anna.do("grafik aus", "statistik bernd")


@pytest.mark.parametrize("third", ["bot", "guest"])
def test_a_round_with_a_bot_or_guest_is_practice(mud, third):
    anna, bernd = mud.seat(2)
    other = mud.guest() if third == "guest" else anna
    other.do("zocke" if third == "guest" else "bot")
    assert "Übungsrunde" in anna.do("austeilen")
    anna.do("aufgeben")
    bernd.do("aufgeben")
    assert {row[0] for row in mud.results()} == {"uebung:una"}
    assert "Anna" in anna.do("beste übung") and "noch leer" in anna.do("beste")


def test_a_prepared_position_is_not_recorded(table):
    anna, _ = table("rot 5 | rot 1", "rot 2")
    anna.do("lege rot 5")
    assert (anna.state["phase"], anna.mud.results()) == ("over", [])


def test_after_a_hand_over_the_round_still_counts_but_a_guest_gets_nothing(mud):
    anna, bernd = mud.deal(2)
    guest = mud.guest()
    anna.do(f"weitergeben {guest.name}")
    guest.do("zocke")
    assert "keine Tipps" in guest.do("tipp")
    rng = Random(1)
    for _ in range(10):
        play_one([guest, bernd], rng)
    bernd.do("aufgeben")
    assert [(row[0], row[2], row[4]) for row in mud.results()] == [("una", 1, 0), ("una", 0, 0)]
    assert guest.name not in guest.do("beste")


def test_one_opponent_yields_only_so_much(open_mud):
    mud = open_mud(limits=Limits(points_per_opponent=1).without_rates())
    anna, bernd = mud.seat(2)
    assert "höchstens 1 Punkt" in anna.do("regel bestenliste")
    for seed in range(3):
        anna.do("austeilen")
        play_out([anna, bernd], Random(seed))
    winners = {name for _, name, won, *_ in mud.results() if won}
    assert sum(row[4] for row in mud.results()) == len(winners) and "Tagesgrenze" in bernd.read()
