"""Each puzzle is checked by a second search, which prunes nothing and shares only the engine."""

import pickle
from datetime import date, timedelta
from random import Random

import pytest

from una import catalogue, engine
from una.engine.moves import CALL, CATCH, LAY, THROW
from una.puzzle import making, search
from una.puzzle.puzzle import SOLVER, Puzzle

MONDAY = date(2027, 1, 4)


def made(day):
    return search.at_once(making.make(day, Random(day.toordinal())))


def dealt(puzzle):
    cards = [puzzle.top, *puzzle.pile, *puzzle.hands[0], *puzzle.hands[1]]
    position = engine.Position(puzzle.hands, puzzle.top, puzzle.pile)
    return engine.deal_position(catalogue.build(puzzle.rules), position, cards, Random(1))


def outcomes(game, left, acted_in=frozenset()):
    """For each move that anyone can make, whether the first seat then wins in `left` turns."""
    stored = pickle.dumps(game.state)
    for seat in (0, 1):
        for move in engine.legal_moves(game, seat):
            if move.verb in (CALL, CATCH):
                continue
            on_turn = seat == 0 and game.state.question is None
            turns = acted_in | {game.state.turns[0]} if on_turn else acted_in
            # Its shuffles differ from the product's, so a proof that rests on one would show.
            following = engine.Game(game.rules, pickle.loads(stored), SHUFFLER)
            engine.apply(following, seat, move)
            yield move, len(turns) <= left and is_won(following, left, turns)


SHUFFLER = Random(2)


def is_won(game, left, acted_in):
    state = game.state
    if state.result:
        return state.result.winners == [0]
    mover = state.question.waiting[0] if state.question else state.turn
    results = (won for _, won in outcomes(game, left, acted_in))
    return any(results) if mover == 0 else all(results)


def check(day):
    puzzle, level = made(day), making.LEVELS[day.weekday()]
    first = dict(outcomes(dealt(puzzle), puzzle.turns))
    winning = [move for move, won in first.items() if won]
    assert winning == [search.best_move(puzzle.start())], puzzle
    assert puzzle.turns == level.turns and not is_won(dealt(puzzle), puzzle.turns - 1, frozenset())
    assert sum(move.verb == LAY for move in first) >= level.choices
    assert all(move.verb != THROW for move in first)
    return puzzle.rules


def test_each_rule_set_comes_round_with_a_proved_puzzle():
    mondays = [MONDAY + timedelta(weeks=week) for week in range(len(making.rule_sets()))]
    assert sorted(map(check, mondays)) == sorted(making.rule_sets())
    assert len({check(MONDAY + timedelta(days)) for days in range(1, 5)}) == 4


def test_the_week_gets_harder():
    assert list(making.LEVELS) == sorted(making.LEVELS) and making.LEVELS[0] < making.LEVELS[-1]


@pytest.mark.full
@pytest.mark.parametrize("month", range(1, 13))
def test_a_year_of_puzzles(month):
    days = [date(2027, 1, 1) + timedelta(offset) for offset in range(365)]
    assert {check(day) for day in days if day.month == month} == set(making.rule_sets())


def test_the_second_search_finds_a_second_solution():
    pile = tuple(f"gelb {number}" for number in range(4, 10))
    puzzle = Puzzle("classic", (("rot 1", "rot 3"), ("blau 7", "blau 8")), "rot 2", pile, 2)
    assert sum(won for _, won in outcomes(dealt(puzzle), 2)) == 2


@pytest.mark.parametrize("days", range(4))
def test_the_defence_punishes_every_wrong_first_move_and_loses_to_the_right_one(days):
    start = made(MONDAY + timedelta(days)).start()
    for move in start.moves():
        situation = start.after(move)
        while situation.verdict is None:
            situation = situation.after(search.best_move(situation))
        assert situation.verdict == (move == search.best_move(start))
    assert start.mover == SOLVER
