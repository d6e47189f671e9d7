"""A loser never rises, a winner never falls, and strength is measured against several people."""

from random import Random

import pytest

from mudlib import Outcome, Score
from mudlib.store.form import Form, Seat, forms_after


def strengths_after(*strengths, sigma=100.0):
    """The first one wins."""
    seats = [Seat(n, None, n == 0, 0, Form(mu - 1000, sigma)) for n, mu in enumerate(strengths)]
    return [1000 + form.mu for form in forms_after(seats).values()]


def test_the_figures_of_a_round_of_four():
    """Among equals the winner gains 3/4 of sigma² / c, with c² = 4 (sigma² + luck²)."""
    equals, unequal = [1016.77, 994.41, 994.41, 994.41], [918.49, 996.75, 1094.06, 1190.71]
    assert strengths_after(1000, 1000, 1000, 1000) == pytest.approx(equals, abs=0.01)
    assert strengths_after(900, 1000, 1100, 1200) == pytest.approx(unequal, abs=0.01)


def test_a_weak_loser_does_not_rise_beside_a_strong_one():
    winner, weak, strong = strengths_after(931, 813, 1306, sigma=30)
    assert winner > 931 and weak <= 813 and strong < 1306


def test_no_loser_rises_and_no_winner_falls():
    rng = Random(1)
    for _ in range(1500):
        count, teams = rng.randint(2, 10), rng.choice([0, 0, 2, 3])
        winners = rng.sample(range(teams or count), rng.choice([0, 1, 1, 1, 2]))
        seats = []
        for n in range(count):
            side, form = n % (teams or count), Form(rng.uniform(-600, 600), rng.uniform(10, 100))
            seats.append(Seat(n, side if teams else None, side in winners, 0, form))
        for seat, after in zip(seats, map(forms_after(seats).get, range(count)), strict=True):
            assert after.mu >= seat.before.mu if seat.won else after.mu <= seat.before.mu


def play(mud, winners, losers, *, teams=False, rated=True):
    outcomes = [
        Outcome(
            name, mud.world.accounts.named(name).id, name in winners, 10,
            team=int(name in winners) if teams else None, rated=rated or name in losers,
        )
        for name in (*winners, *losers)
    ]  # fmt: skip
    mud.world.ledger.record(Score("una", outcomes), "tisch", mud.world.now())


def test_strength_is_provisional_until_three_opponents_and_partners_are_none(mud):
    anna, *_ = [mud.login(name) for name in ("Anna", "Bernd", "Clara", "Dieter")]

    def marks():
        return "(vorläufig)" in anna.do("statistik"), "(Du, vorläufig)" in anna.do("beste staerke")

    for _ in range(20):
        play(mud, ["Anna", "Bernd"], ["Clara", "Dieter"], teams=True)
    assert marks() == (True, True)
    play(mud, ["Bernd"], ["Anna"])
    assert marks() == (False, False)


def test_an_unrated_win_brings_points_and_no_strength_even_after_a_strike(mud):
    for name in ("Anna", "Bernd"):
        mud.login(name)
    play(mud, ["Bernd"], ["Anna"])
    play(mud, ["Anna"], ["Bernd"], rated=False)
    mud.world.ledger.strike_round(1)
    mud.wait(10)
    standings = [mud.world.leaderboards.of(name)[0] for name in ("anna", "bernd")]
    assert [(s.credit, s.strength) for s in standings] == [(10, 1000), (0, 1000)]
