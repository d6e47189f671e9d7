"""Writing results: one dated row per player and round, and running totals beside them."""

import json
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from attrs import Factory, define, frozen

from mudlib.store.database import Database

# Enough to tell "played against several people"; more would only grow the row.
OPPONENTS_KEPT = 10


@frozen
class Outcome:
    """How one seat fared. Each winner is credited the `points` of all who did not win."""

    name: str
    # The player's id; None for a seat that is credited nothing.
    player: int | None
    won: bool
    points: int = 0
    tallies: Mapping[str, int] = Factory(dict)
    # Whom the daily cap holds responsible, if the seat began with someone else.
    began_with: int | None = None
    # Seats with the same number are partners.
    team: int | None = None


@frozen
class Score:
    """A finished round, for the leaderboard named `board`."""

    board: str
    outcomes: Sequence[Outcome]
    # Whether the server's daily cap per opponent applies.
    capped: bool = True
    # A second board that the round goes on, with the same credits.
    also: str = ""


@define
class _Total:
    rounds: int = 0
    wins: int = 0
    points: int = 0
    credit: int = 0
    best: int = 0
    streak: int = 0
    best_streak: int = 0
    opponents: list[int] = Factory(list)
    tallies: dict[str, int] = Factory(dict)

    def add(self, won: bool, points: int, credit: int, tallies: Mapping[str, int]) -> None:
        self.rounds += 1
        self.wins += won
        self.points += points
        self.credit += credit
        self.best = max(self.best, credit)
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)
        for name, count in tallies.items():
            self.tallies[name] = self.tallies.get(name, 0) + count


_NUMBERS = "rounds, wins, points, credit, best, streak, best_streak"


class Ledger:
    def __init__(self, db: Database, daily_cap: int) -> None:
        self._db, self._daily_cap = db, daily_cap

    def record(self, score: Score, thing: str, now: float) -> list[int]:
        """Store a round and return what each outcome was credited."""
        db, board = self._db, score.board
        moment = datetime.fromtimestamp(now, UTC)
        played, day = moment.isoformat(timespec="seconds"), moment.astimezone().date().isoformat()
        credits = []
        with db.transaction():
            db.write("DELETE FROM yields WHERE day < ?", (day,))
            round_id = db.write(
                "INSERT INTO rounds (board, thing, played) VALUES (?, ?, ?)", (board, thing, played)
            )
            accounts = [self._if_it_exists(outcome.player) for outcome in score.outcomes]
            for seat, (outcome, account) in enumerate(zip(score.outcomes, accounts, strict=True)):
                credit = self._credit(score, account, day) if outcome.won and account else 0
                credits.append(credit)
                deleted = account is None and outcome.player is not None
                row = (round_id, seat, board, played, account, "" if deleted else outcome.name)
                figures = (outcome.won, outcome.points, credit)
                db.write(
                    "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    (*row, *figures, json.dumps(dict(outcome.tallies))),
                )
                if account is not None:
                    total = self._total(board, account)
                    total.add(*figures, outcome.tallies)
                    met = {*total.opponents, *filter(None, accounts)} - {account}
                    total.opponents = sorted(met)[:OPPONENTS_KEPT]
                    self._store_total(board, account, total)
        return credits

    def _if_it_exists(self, account: int | None) -> int | None:
        return (
            account if self._db.query("SELECT 1 FROM accounts WHERE id = ?", (account,)) else None
        )

    def _credit(self, score: Score, winner: int, day: str) -> int:
        credit = 0
        for loser in score.outcomes:
            points = 0 if loser.won else loser.points
            opponent = loser.began_with or loser.player
            if points and score.capped and opponent is not None:
                key = (day, winner, opponent)
                rows = self._db.query(
                    "SELECT points FROM yields WHERE day = ? AND winner = ? AND loser = ?", key
                )
                so_far = rows[0][0] if rows else 0
                points = max(min(points, self._daily_cap - so_far), 0)
                self._db.write("REPLACE INTO yields VALUES (?, ?, ?, ?)", (*key, so_far + points))
            credit += points
        return credit

    def _total(self, board: str, account: int) -> _Total:
        query = f"SELECT {_NUMBERS}, opponents, tallies FROM totals WHERE board = ? AND account = ?"
        for row in self._db.query(query, (board, account)):
            return _Total(*row[:-2], *map(json.loads, row[-2:]))
        return _Total()

    def _store_total(self, board: str, account: int, total: _Total) -> None:
        numbers = [getattr(total, name) for name in _NUMBERS.split(", ")]
        self._db.write(
            "REPLACE INTO totals VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (board, account, *numbers, json.dumps(total.opponents), json.dumps(total.tallies)),
        )

    def strike_round(self, round_id: int) -> bool:
        db = self._db
        with db.transaction():
            rows = db.query("SELECT board, account FROM results WHERE round = ?", (round_id,))
            db.write("DELETE FROM results WHERE round = ?", (round_id,))
            db.write("DELETE FROM rounds WHERE id = ?", (round_id,))
            for board, account in rows:
                if account is not None:
                    self._recount(board, account)
        return bool(rows)

    def strike_player(self, account: int) -> None:
        with self._db.transaction():
            self._db.write("UPDATE results SET account = NULL WHERE account = ?", (account,))
            self._db.write("DELETE FROM totals WHERE account = ?", (account,))

    def _recount(self, board: str, account: int) -> None:
        total, key = _Total(), (account, board)
        for won, points, credit, tallies in self._db.query(
            "SELECT won, points, credit, tallies FROM results "
            "WHERE account = ? AND board = ? ORDER BY round",
            key,
        ):
            total.add(won, points, credit, json.loads(tallies))
        opponents = self._db.query(
            "SELECT DISTINCT other.account FROM results own JOIN results other USING (round) "
            "WHERE own.account = ? AND own.board = ? AND other.account != own.account LIMIT ?",
            (*key, OPPONENTS_KEPT),
        )
        total.opponents = [row[0] for row in opponents]
        self._db.write("DELETE FROM totals WHERE account = ? AND board = ?", key)
        if total.rounds:
            self._store_total(board, account, total)

    def recent(self, account: int | None, count: int) -> list[tuple[int, str, str, str]]:
        """The newest rounds, of one player or of all: id, time, board, and who scored what."""
        if account is None:
            ids = self._db.query("SELECT id FROM rounds ORDER BY id DESC LIMIT ?", (count,))
        else:
            query = "SELECT round FROM results WHERE account = ? ORDER BY round DESC LIMIT ?"
            ids = self._db.query(query, (account, count))
        query = (
            "SELECT round, played, board, group_concat(name || iif(won, ' +' || credit, "
            "' (' || points || ')'), ', ') FROM results WHERE round = ?"
        )
        return [self._db.query(query, key)[0] for key in ids]
