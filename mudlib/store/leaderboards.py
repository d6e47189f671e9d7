"""Reading leaderboards. They use the totals only, however many rounds are stored."""

import json
from collections.abc import Mapping
from typing import Any

from attrs import frozen

from mudlib.store.database import Database


@frozen
class Standing:
    """One player's totals on one board. `rank` is 0 outside a ranking."""

    board: str
    player: int
    name: str
    rank: int
    # Whether they have played enough for a `FewestPoints` ranking.
    established: bool
    rounds: int
    wins: int
    points: int
    credit: int
    best: int
    streak: int
    best_streak: int
    tallies: Mapping[str, int]


@frozen
class FewestPoints:
    """Rank by points per round; those with fewer rounds or opponents (at most 10) come last."""

    rounds: int
    opponents: int


_FIGURES = "rounds, wins, points, credit, best, streak, best_streak, tallies"


class Leaderboards:
    def __init__(self, db: Database, daily_cap: int) -> None:
        self._db = db
        self.daily_cap = daily_cap

    def ranking(
        self, board: str, count: int, player: int, order: FewestPoints | None = None
    ) -> list[Standing]:
        """The best `count` by credit, or by `order`, and then `player` if not among them."""
        established, merit = "1", "credit"
        if order is not None:
            met = f"json_array_length(opponents) >= {order.opponents:d}"
            established = f"(rounds >= {order.rounds:d} AND {met})"
            merit = "-1.0 * points / rounds"
        key = f"{established} AS established, {merit} AS merit, wins"
        best = self._db.query(
            f"SELECT account, {key} FROM totals WHERE board = ? "
            "ORDER BY established DESC, merit DESC, wins DESC, account LIMIT ?",
            (board, count),
        )
        keys = [row[1:] for row in best]
        ranked = [(row[0], keys.index(row[1:]) + 1, row[1]) for row in best]
        if all(row[0] != player for row in best):
            query = f"SELECT {key} FROM totals WHERE board = ? AND account = ?"
            for own in self._db.query(query, (board, player)):
                [(ahead,)] = self._db.query(
                    f"SELECT count(*) FROM totals WHERE board = ? "
                    f"AND ({established}, {merit}, wins) > (?, ?, ?)",
                    (board, *own),
                )
                ranked.append((player, ahead + 1, own[0]))
        return [
            standing
            for account, rank, flag in ranked
            for standing in self._standings("board = ? AND id = ?", (board, account), rank, flag)
        ]

    def of(self, name: str) -> list[Standing]:
        """A player's totals on every board, by folded name."""
        return self._standings("key = ?", (name,), 0, True)

    def _standings(
        self, condition: str, values: tuple[object, ...], rank: int, established: bool
    ) -> list[Standing]:
        rows = self._db.query(
            f"SELECT board, id, name, {_FIGURES} FROM totals JOIN accounts ON id = account "
            f"WHERE {condition} ORDER BY rounds DESC",
            values,
        )
        fields: list[list[Any]] = [
            [*row[:3], rank, bool(established), *row[3:-1], json.loads(row[-1])] for row in rows
        ]
        return [Standing(*row) for row in fields]
