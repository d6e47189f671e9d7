"""A club's season: each member's best tournaments of a calendar year."""

from collections.abc import Mapping
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from mudlib.store.database import Database

COUNTED = 10
# Per member and year. Those beyond the counted ones move up if a result is corrected.
KEPT = 60


class SeasonEntry(NamedTuple):
    rank: int
    player: int
    name: str
    score: float
    tournaments: int


class Seasons:
    def __init__(self, db: Database) -> None:
        self._db = db

    def enter(self, board: str, year: int, tournament: str, scores: Mapping[int, float]) -> None:
        """By player id. It replaces what this tournament had entered before."""
        db, key = self._db, (board, year)
        of_year = "FROM season_scores WHERE board = ? AND year = ?"
        with db.transaction():
            db.write("DELETE FROM season_scores WHERE board = ? AND year < ? - 1", key)
            db.write(f"DELETE {of_year} AND tournament = ?", (*key, tournament))
            for account, score in scores.items():
                db.write(
                    "INSERT INTO season_scores SELECT ?, ?, id, ?, ? FROM accounts WHERE id = ?",
                    (*key, tournament, score, account),
                )
                db.write(
                    f"DELETE {of_year} AND account = ? AND tournament IN (SELECT tournament "
                    f"{of_year} AND account = ? ORDER BY score DESC LIMIT -1 OFFSET {KEPT})",
                    (*key, account) * 2,
                )

    def ranking(self, board: str, year: int, members: Mapping[int, str]) -> list[SeasonEntry]:
        """Of these members, by id with their names. Equal sums share a place."""
        rows = self._db.query(
            "SELECT account, score FROM season_scores WHERE board = ? AND year = ? ORDER BY 1",
            (board, year),
        )
        sums = []
        for account, group in groupby(rows, itemgetter(0)):
            if account in members:
                scores = sorted((score for _, score in group), reverse=True)
                sums.append((sum(scores[:COUNTED]), account, len(scores)))
        sums.sort(key=lambda entry: -entry[0])
        places: dict[float, int] = {}
        return [
            SeasonEntry(places.setdefault(score, place), account, members[account], score, count)
            for place, (score, account, count) in enumerate(sums, 1)
        ]
