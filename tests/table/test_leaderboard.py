import json
from random import Random

import pytest

from mudlib import Outcome, Score
from mudlib.limits import Limits
from tests.harness import NAMES, play_out, world_with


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


def test_catches_and_streaks_are_in_the_rows_and_the_statistics(mud):
    anna, bernd = mud.seat(2)
    for _ in range(2):
        bernd.do("austeilen")
        state = mud.world.things["stube-una-1"].sitting.game.state
        state.hands[0][1:], state.calls[0].state = [], "forgotten"
        bernd.do("ertappe anna")
        anna.do("aufgeben", "zocke")
        state = mud.world.things["stube-una-1"].sitting.state
        state.seats.reverse()
    best = max(row[4] for row in mud.results())
    assert json.loads(mud.db.query("SELECT tallies FROM results")[0][0]) == {
        "catches": 0,
        "caught": 1,
    }
    assert anna.do("statistik bernd").endswith(f"Una 2 2 {best} 2 (2) 2 0")
    assert anna.do("statistik").endswith("Una 2 0 0 0 (0) 0 2")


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
    bernd.do("aufgeben")
    assert [(row[0], row[2], row[4]) for row in mud.results()] == [("una", 1, 0), ("una", 0, 0)]
    assert guest.name not in guest.do("beste")


def test_one_opponent_yields_only_so_much_a_day(open_mud):
    mud = open_mud(limits=Limits(points_per_opponent=100))
    anna, bernd = mud.seat(2)
    assert "höchstens 100 Punkte" in anna.do("regel bestenliste")
    anna.do(*["austeilen", "aufgeben", "zocke"] * 4)
    assert sum(row[4] for row in mud.results()) == 100 and "Tagesgrenze" in bernd.read()
    mud.wait(86400)
    anna.do("austeilen", "aufgeben")
    assert sum(row[4] for row in mud.results()) > 100


def record(mud, board, winner, loser, points, rounds=1):
    ids = [mud.world.accounts.named(name).id for name in (winner, loser)]
    outcomes = [Outcome(winner, ids[0], True), Outcome(loser, ids[1], False, points)]
    for _ in range(rounds):
        mud.world.ledger.record(Score(board, outcomes), "tisch", mud.clock.seconds())


def test_the_askers_own_place_is_shown_below_the_first_ten(mud):
    clients = [mud.login(name) for name in NAMES[:13]]
    for index, name in enumerate(NAMES[:12]):
        record(mud, "una", name, NAMES[12], 100 - index)
    assert (
        clients[11]
        .do("beste")
        .endswith("10. Jürgen 91 1 1 12. Lutz 89 1 1 (Du) Du stehst auf Platz 12.")
    )


def test_darmstadt_ranks_by_fewest_minus_points_with_newcomers_last(open_mud):
    mud = open_mud(world_with('rules = "darmstadt"'))
    anna, *_ = (mud.login(name) for name in NAMES[:5])
    for rival in ("Clara", "Dieter", "Emma"):
        record(mud, "darmstadt", rival, "Anna", 30, rounds=7)
        record(mud, "darmstadt", rival, "Bernd", 10, rounds=7)
    record(mud, "darmstadt", "Clara", "Anna", 30, rounds=10)
    assert "1. Bernd 10,0 0 21 2. Anna 30,0 0 31 (Du) 3. Clara 0,0 24 24 (vorläufig)" in anna.do(
        "beste"
    )


def test_the_leaderboard_never_reads_the_rounds(mud):
    anna, _ = mud.seat(2)
    record(mud, "una", "Anna", "Bernd", 7)
    statements = []
    mud.db.connection.set_trace_callback(statements.append)
    anna.do("beste", "statistik")
    assert statements and all("FROM totals" in sql and "results" not in sql for sql in statements)
