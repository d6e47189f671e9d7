"""Pairing, scoring and standings, as pure functions."""

from fractions import Fraction
from random import Random

import pytest

from mudlib.games.tournaments.pairing import lineups, table_sizes
from mudlib.games.tournaments.scoring import Tally, tallies
from mudlib.games.tournaments.standings import standings
from mudlib.games.tournaments.state import Deal
from una import catalogue

USUAL, PAIRS, CROWD = range(2, 11), (4, 6, 8), range(6, 15)


def deal(seats, winners=(), yielded=(), withdrawn=(), struck=False):
    return Deal(0, 0, 0, [*seats], [*withdrawn], 1, [*winners], [*yielded], struck)


@pytest.mark.parametrize(
    "people, allowed, sizes",
    [
        (2, USUAL, [2]),
        (5, USUAL, [5]),
        (6, USUAL, [3, 3]),
        (9, USUAL, [3, 3, 3]),
        (12, USUAL, [4, 4, 4]),
        (14, USUAL, [4, 4, 3, 3]),
        (2, PAIRS, [4]),
        (5, PAIRS, [6]),
        (7, PAIRS, [4, 4]),
        (14, PAIRS, [6, 4, 4]),
        (5, CROWD, [6]),
        (11, CROWD, [11]),
        (14, CROWD, [7, 7]),
        (42, CROWD, [6] * 7),
        (5, (2,), [2, 2, 2]),
    ],
)
def test_table_sizes(people, allowed, sizes):
    assert table_sizes(people, allowed) == sizes


@pytest.mark.parametrize("rules", catalogue.NAMES)
def test_everyone_sits_once_in_the_order_of_the_standings(rules):
    allowed, rng = catalogue.build(rules).seats, Random(1)
    for count in range(2, 72):
        places = {person: rng.randint(1, count) for person in range(count)}
        tables = lineups([*places], places, allowed, rng)
        order = [person for table in tables for person in table.people]
        assert sorted(order) == [*places]
        assert [places[person] for person in order] == sorted(places.values())
        sizes = {len(table.people) + table.bots for table in tables}
        assert sizes <= set(allowed) and all(table.people for table in tables)
        if 3 in allowed and count > 5:
            assert sizes <= {3, 4} and not any(table.bots for table in tables)
        assert sum(table.bots for table in tables) < max(2, allowed[0] - count + 1)


def test_the_first_serie_is_drawn_by_lot():
    places = dict.fromkeys(range(8), 1)
    draws = [lineups([*places], places, USUAL, Random(seed)) for seed in range(200)]
    at_the_first_table = sum(0 in tables[0].people for tables in draws)
    assert 70 < at_the_first_table < 130


@pytest.mark.parametrize("seats", range(2, 9))
def test_every_deal_gives_one_point_a_seat(seats):
    for winners in range(seats):
        for struck in (False, True):
            booked = tallies(deal(range(seats), range(winners), [0] * seats, struck=struck))
            assert sum(tally.score for tally in booked.values()) == seats


def test_partners_share_a_win_and_whoever_has_withdrawn_gets_only_minus_points():
    booked = tallies(deal((5, 6, 7, 8), (0, 2), (0, 30, 0, 12), withdrawn=[7, 8]))
    assert booked == {
        5: Tally(1, 1, Fraction(2), 0, 42),
        6: Tally(1, minus=30),
        7: Tally(1),
        8: Tally(1, minus=12),
    }
    assert tallies(deal((5, 6), withdrawn=[6])) == {5: Tally(unplayed=1)}


def test_ties_go_to_points_then_to_fewer_minus_points_and_are_otherwise_shared():
    deals = [
        deal((1, 2, 3), [0], (0, 10, 10)),
        deal((4, 5, -1), [0], (0, 9, 40)),
        deal((6, 7), withdrawn=[7]),
    ]
    rows = standings(range(1, 9), deals)
    places = [(1, 4), (2, 1), (3, 6), (4, 7), (4, 8), (6, 5), (7, 2), (7, 3)]
    assert [(row.place, row.person) for row in rows] == places
