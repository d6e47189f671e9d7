"""Sums, ratings and strikes, against the plain truth: a ledger that never saw what was struck."""

import sqlite3
from random import Random

import pytest

from mudlib.store import corrections, files, schema
from mudlib.store.database import Database
from mudlib.store.leaderboards import NAMELESS, Balance, Leaderboards, Strongest
from mudlib.store.ledger import Ledger, Outcome, Score
from mudlib.testing import NOON, FakeClock

DAY = 86400
PLAYERS = range(1, 7)


class Books:
    def __init__(self, connection=None):
        if connection is None:
            connection = sqlite3.connect(":memory:", isolation_level=None)
            schema.migrate(connection, 0)
        self.db = Database(connection, 0)
        for n in PLAYERS:
            query = "REPLACE INTO accounts (id, key, name, guest, seen) VALUES (?, ?, ?, 0, 0)"
            self.db.write(query, (n, f"p{n}", f"P{n}"))
        self.restart()

    def restart(self, now=NOON):
        self.clock = FakeClock(now)
        self.ledger = Ledger(self.db, 10**6, self.clock)
        self.boards = Leaderboards(self.db, 10**6, self.clock)

    def record(self, rounds):
        for score, time in rounds:
            self.ledger.record(score, "tisch", time)
        return self

    def play(self, winners, losers, time=NOON, teams=False, **more):
        outcomes = [
            Outcome(f"P{n}", n, n in winners, 10, team=int(n in winners) if teams else None)
            for n in (*winners, *losers)
        ]
        self.ledger.record(Score("a", outcomes, **more), "tisch", time)

    def settle(self):
        while self.clock.getDelayedCalls():
            self.clock.advance(corrections.RETRY_SECONDS)

    def sums(self):
        tables = ("totals", "periods", "meetings")
        return [self.db.query(f"SELECT * FROM {table} ORDER BY 1, 2, 3") for table in tables]

    def strength(self, player):
        return self.boards.of(f"p{player}")[0].strength


def some_rounds(count, *, as_released=False):
    rng = Random(count)
    for number in range(count):
        kind = rng.choice(["plain", "plain", "teams", "given up"])
        seats = rng.sample([*PLAYERS, None], 4 if kind == "teams" else rng.randint(2, 3))
        if not as_released and rng.random() < 0.1:
            seats[-1] = seats[0]
        winners = {"plain": [0], "teams": [1, 3], "given up": []}[kind]
        outcomes = [
            Outcome(
                f"P{player}", player, seat in winners, rng.randrange(90),
                {"catches": rng.randrange(3)}, team=seat % 2 if kind == "teams" else None,
            )
            for seat, player in enumerate(seats)
        ]  # fmt: skip
        also = "" if as_released else rng.choice(["", "club"])
        yield Score(rng.choice("aab"), outcomes, also=also), NOON - (count - number) * DAY / 2


@pytest.fixture
def small_slices(monkeypatch):
    monkeypatch.setattr(corrections, "SLICE_ROWS", 5)


def test_struck_rounds_leave_no_trace_whatever_happens_meanwhile(small_slices):
    rounds, rng = list(some_rounds(70)), Random(1)
    books = Books().record(rounds[:50])
    numbers = [played.number for played in reversed(books.boards.last_rounds(None, 50))]
    struck = [0, 49, *rng.sample(range(1, 49), 8)]
    for step, index in enumerate(struck):
        assert books.ledger.strike_round(numbers[index])
        books.record(rounds[50 + 2 * step :][:2])
        books.clock.advance(corrections.PAUSE_SECONDS)
        books.restart()
    assert books.ledger.corrections.pending() and not books.ledger.strike_round(numbers[0])
    books.settle()
    truth = Books().record(kept for index, kept in enumerate(rounds) if index not in struck)
    assert books.sums() == truth.sums()


def test_a_struck_player_is_gone_at_once_and_others_keep_their_figures(small_slices):
    books = Books().record(some_rounds(40))
    others = [books.boards.of(f"p{n}") for n in PLAYERS[1:]]
    books.ledger.strike_player(1)
    books.restart()
    for _ in ("while it goes on", "afterwards"):
        assert books.boards.of("p1") == books.boards.between(2, 1) == []
        assert books.boards.last_rounds(1, 5) == []
        assert 1 not in [s.player for s in books.boards.ranking("a", 9, 1, period="year")]
        names = {o.name for played in books.boards.last_rounds(None, 40) for o in played.outcomes}
        assert NAMELESS in names and not names & {"P1", ""}
        books.settle()
    assert [books.boards.of(f"p{n}") for n in PLAYERS[1:]] == others
    assert not books.db.query("SELECT 1 FROM results WHERE name = 'P1' OR account = 1")
    books.play([1], [2])
    assert books.boards.between(1, 2) == [Balance("a", 1, 1, 0, 0)]
    assert books.boards.ranking("a", 0, 1, period="year")[0].rounds == 1


def test_corrections_wait_for_a_locked_database(tmp_path, small_slices):
    books = Books(files.connect(tmp_path, as_server=True)).record(some_rounds(20))
    books.ledger.strike_player(1)
    other = sqlite3.connect(tmp_path / files.FILE_NAME)
    other.execute("BEGIN IMMEDIATE")
    books.clock.advance(1)
    other.close()
    assert books.db.failures == 1
    books.settle()
    assert not books.ledger.corrections.pending()
    books.db.close()


def test_no_step_or_query_works_harder_with_more_rounds(small_slices):
    def most_steps(count):
        books, steps = Books(), []
        for number in range(count):
            books.play([1 + number % 2], [2 - number % 2])

        def step():
            steps[-1] += 1

        books.db.connection.set_progress_handler(step, 1)
        for action in (
            lambda: books.play([1], [2]),
            lambda: books.boards.ranking("a", 1, 2, Strongest(5, 3)),
            lambda: books.boards.ranking("a", 10, 2, period="week"),
            lambda: (books.boards.last_rounds(1, 5), books.boards.last_rounds(None, 5)),
            lambda: (books.boards.between(1, 2), books.boards.boards(), books.boards.of("p1")),
            lambda: books.ledger.strike_round(1),
            lambda: books.clock.advance(1),
            lambda: books.ledger.strike_player(1),
            lambda: books.clock.advance(1),
        ):
            steps.append(0)
            action()
        return steps

    for few, many in zip(most_steps(30), most_steps(300), strict=True):
        assert 0 < many < few * 1.2


def test_the_upgrade_rates_and_sums_the_rounds_of_format_1(monkeypatch):
    truth = Books().record(some_rounds(80, as_released=True))
    old = sqlite3.connect(":memory:", isolation_level=None)
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS[:1])
        schema.migrate(old, 0)
    for table in ("rounds", "results", "totals"):
        columns = [row[1] for row in old.execute(f"PRAGMA table_info({table})")]
        rows = truth.db.query(f"SELECT {', '.join(columns)} FROM {table}")
        old.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})", rows)
    schema.migrate(old, 1)
    upgraded = Books(old)
    assert upgraded.sums() == truth.sums()
    for books in (upgraded, truth):
        books.ledger.strike_round(3)
        books.settle()
    assert upgraded.sums() == truth.sums()


def test_periods_follow_the_calendar():
    books = Books()
    # NOON is on Friday, 15 January.
    for days_ago in (0, 3, 6, 13, 20):
        books.play([1], [2], NOON - days_ago * DAY)
    figures = [
        books.boards.ranking("a", 1, 1, period=p)[0] for p in ("week", "month", "year", None)
    ]
    assert [(s.rounds, s.wins, s.credit) for s in figures] == [(n, n, 10 * n) for n in (2, 4, 4, 5)]
    books.restart(NOON + 4 * DAY)
    assert books.boards.ranking("a", 1, 1, period="week") == []


def test_beating_the_strong_is_worth_more_and_newcomers_come_last():
    books = Books()
    for _ in range(10):
        books.play([1], [2])
    books.play([3], [1])
    books.play([4], [2])
    assert books.strength(3) > books.strength(4) > 1000 > books.strength(2)
    ranking = books.boards.ranking("a", 9, 1, Strongest(rounds=10, opponents=1))
    assert [(s.player, s.established) for s in ranking] == [(1, 1), (2, 1), (3, 0), (4, 0)]


def test_a_strong_partner_makes_a_win_worth_less():
    def gain(partner):
        books = Books()
        for _ in range(10):
            books.play([1], [2])
        books.play([3, partner], [4, 5], teams=True)
        assert books.boards.between(3, partner) == [Balance("a", 1, 0, 0, 1)]
        return books.strength(3) - 1000

    assert gain(2) > gain(6) > gain(1) > 0


def test_a_round_without_a_winner_costs_strength_and_meets_nobody():
    books = Books()
    books.play([], [1, 2])
    assert books.strength(1) == books.strength(2) < 1000
    assert books.db.query("SELECT rounds, opponents FROM totals") == [(1, "[]")] * 2


def test_a_second_board_gets_the_same_credit_and_the_cap_counts_it_once():
    books = Books()
    books.ledger = Ledger(books.db, 25, books.clock)
    for also in ("club", "club", "club", "a"):
        books.play([1], [2], also=also)
    figures = [(s.board, s.rounds, s.credit) for s in books.boards.of("p1")]
    assert figures == [("a", 4, 25), ("club", 3, 25)] and books.boards.boards() == ["a", "club"]
    assert [played.board for played in books.boards.last_rounds(1, 9)] == ["a"] * 4


def test_the_cap_begins_anew_each_day():
    books = Books()
    books.ledger = Ledger(books.db, 15, books.clock)
    for time in (NOON, NOON, NOON, NOON + DAY):
        books.play([1], [2], time)
    assert books.boards.of("p1")[0].credit == 25
