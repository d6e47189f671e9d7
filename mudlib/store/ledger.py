"""Writing results: one dated row per player and round, and running sums beside them."""

import json
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from datetime import UTC, date, datetime
from itertools import permutations
from typing import NamedTuple

from attrs import Factory, frozen

from mudlib.clock import Clock
from mudlib.store import pruning
from mudlib.store.accounts import Accounts
from mudlib.store.board_rooms import BoardRooms
from mudlib.store.corrections import Corrections, carry
from mudlib.store.database import Database
from mudlib.store.form import FORM, FORM_VALUES, Form, Seat, forms_after
from mudlib.store.periods import DAYS, period_name, periods_of
from mudlib.store.round_numbers import next_number

# Enough to tell "played against several people"; more would only grow the row.
OPPONENTS_KEPT = 10
_VISITOR = "(Gast)"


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
    # False for a win that is not the player's own work. The round then changes nobody's strength.
    rated: bool = True


@frozen
class Score:
    """A finished round, for the leaderboard named `board`."""

    board: str
    outcomes: Sequence[Outcome]
    # Whether the server's daily cap per opponent applies.
    capped: bool = True
    # A second board that the round goes on, with the same credits.
    also: str = ""
    # The number that the round got when it began; without one it gets the next.
    number: int = 0
    # The players who get no place on the second board.
    visitors: Collection[int] = ()


class _Result(NamedTuple):
    account: int | None
    team: int | None
    won: bool
    points: int
    credit: int
    tallies: str
    rated: bool


_RESULT = ", ".join(_Result._fields)


class Ledger:
    def __init__(self, db: Database, daily_cap: int, clock: Clock) -> None:
        self._db, self._daily_cap = db, daily_cap
        self.corrections = Corrections(db, clock)
        self.board_rooms = BoardRooms(db)

    def record(self, score: Score, thing: str, now: float) -> list[int]:
        """Store a round and return what each outcome was credited."""
        db = self._db
        moment = datetime.fromtimestamp(now, UTC)
        played, day = moment.isoformat(timespec="seconds"), moment.astimezone().date()
        with db.transaction():
            db.write("DELETE FROM yields WHERE day < ?", (day.isoformat(),))
            results = [self._result(score, outcome, day) for outcome in score.outcomes]
            # A person's name is looked up: a table this large could not be rid of every copy.
            names = [outcome.name if outcome.player is None else "" for outcome in score.outcomes]
            people = [result.account for result in results if result.account is not None]
            copy_of, number = None, score.number or next_number(db)
            Accounts(db).met(people)
            credits = [result.credit for result in results]
            for board in dict.fromkeys((score.board, score.also or score.board)):
                for place, result in enumerate(results):
                    if copy_of is not None and result.account in score.visitors:
                        results[place] = result._replace(account=None, credit=0)
                        names[place] = _VISITOR
                copy_of = round_id = db.write(
                    "INSERT INTO rounds (board, thing, played, copy_of, number) "
                    "VALUES (?, ?, ?, ?, ?)",
                    (board, thing, played, copy_of, number),
                )
                seats = [self._seat(board, result) for result in results]
                for place, (name, result, seat) in enumerate(
                    zip(names, results, seats, strict=True)
                ):
                    db.write(
                        f"INSERT INTO results (round, seat, board, played, name, {_RESULT}, "
                        f"{FORM}, stale) "
                        f"VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, {FORM_VALUES}, 0)",
                        (round_id, place, board, played, name, *result, *seat.before),
                    )
                db.write(
                    "DELETE FROM periods WHERE board = ? AND period > ? AND period < ?",
                    (board, DAYS, period_name("day", day)),
                )
                self._add_up(board, day, results, +1)
                for account, form in forms_after(seats).items():
                    carry(db, board, round_id, account, form)
                pruning.note(db, round_id, board, period_name("day", day), people)
            if score.also:
                self.board_rooms.note(score.also, thing)
        return credits

    def _result(self, score: Score, outcome: Outcome, day: date) -> _Result:
        # While an account is being struck, its new rounds go the way of the old ones.
        query = "SELECT 1 FROM accounts WHERE id = ? AND id NOT IN (SELECT account FROM erasures)"
        account = outcome.player if self._db.query(query, (outcome.player,)) else None
        credit = self._credit(score, account, day.isoformat()) if outcome.won and account else 0
        tallies = json.dumps(dict(outcome.tallies))
        return _Result(
            account, outcome.team, outcome.won, outcome.points, credit, tallies, outcome.rated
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

    def _seat(self, board: str, result: _Result) -> Seat:
        query = f"SELECT {FORM} FROM totals WHERE board = ? AND account = ?"
        known = self._db.query(query, (board, result.account))
        before = Form(*known[0]) if known else Form()
        return Seat(result.account, result.team, result.won, result.credit, before, result.rated)

    def _add_up(self, board: str, day: date, results: Sequence[_Result], sign: int) -> None:
        """Add a round to all that its order does not matter to, or with -1 take it out."""
        players = [result for result in results if result.account is not None]
        # Nobody has met anybody in a round that was given up without a winner.
        if any(result.won for result in results):
            for own, other in permutations(players, 2):
                if own.account != other.account:
                    partnered = own.team is not None and own.team == other.team
                    key = {"account": own.account, "board": board, "other": other.account}
                    figures = {"beat": own.won > other.won, "partnered": partnered}
                    self._add("meetings", key, figures, sign)
        for result in players:
            key = {"board": board, "account": result.account}
            sums = {"wins": result.won, "points": result.points, "credit": result.credit}
            for period in (*periods_of(day).values(), period_name("day", day)):
                self._add("periods", {**key, "period": period}, sums, sign)
            self._add_to_total(board, result, sign)

    def _add(
        self, table: str, key: Mapping[str, object], figures: Mapping[str, int], sign: int
    ) -> None:
        figures = {"rounds": 1, **figures}
        self._db.write(
            f"INSERT INTO {table} ({', '.join((*key, *figures))}) "
            f"VALUES ({', '.join('?' * (len(key) + len(figures)))}) "
            f"ON CONFLICT ({', '.join(key)}) DO UPDATE SET "
            + ", ".join(f"{name} = {name} + excluded.{name}" for name in figures),
            (*key.values(), *(sign * figure for figure in figures.values())),
        )
        if sign < 0:
            this_row = " AND ".join(f"{name} = ?" for name in key)
            self._db.write(f"DELETE FROM {table} WHERE {this_row} AND rounds < 1", [*key.values()])

    def _add_to_total(self, board: str, result: _Result, sign: int) -> None:
        db, key, this_row = self._db, (board, result.account), "board = ? AND account = ?"
        db.write(
            "INSERT OR IGNORE INTO totals (board, account, rounds, wins, points, credit, "
            f"opponents, tallies, {FORM}) VALUES (?, ?, 0, 0, 0, 0, '[]', '{{}}', {FORM_VALUES})",
            (*key, *Form()),
        )
        [(known, so_far)] = db.query(f"SELECT opponents, tallies FROM totals WHERE {this_row}", key)
        tallies = Counter(json.loads(so_far))
        tallies.update({name: sign * count for name, count in json.loads(result.tallies).items()})
        query = f"SELECT other FROM meetings WHERE {this_row} AND rounds > partnered LIMIT ?"
        met = {other for (other,) in db.query(query, (*key, OPPONENTS_KEPT))}
        if sign > 0:
            # Those who have deleted their account since were still met.
            met.update(json.loads(known))
        sums = (sign * figure for figure in (1, result.won, result.points, result.credit))
        db.write(
            "UPDATE totals SET rounds = rounds + ?, wins = wins + ?, points = points + ?, "
            f"credit = credit + ?, opponents = ?, tallies = ? WHERE {this_row}",
            (*sums, json.dumps(sorted(met)[:OPPONENTS_KEPT]), json.dumps(tallies), *key),
        )
        db.write(f"DELETE FROM totals WHERE {this_row} AND rounds < 1", key)

    def strike_round(self, round_number: int) -> bool:
        """Take a round off its boards. Ratings, streaks and records may follow later."""
        db = self._db
        with db.transaction():
            query = "SELECT min(+id) FROM rounds WHERE number = ? OR (id = ? AND number IS NULL)"
            [(round_id,)] = db.query(query, (round_number,) * 2)
            rounds = db.query(
                "SELECT id, board, played FROM rounds WHERE id BETWEEN ? - 1 AND ? + 1 AND "
                "coalesce(copy_of, id) = (SELECT coalesce(copy_of, id) FROM rounds WHERE id = ?)",
                (round_id,) * 3,
            )
            for number, board, played in rounds:
                query = f"SELECT {_RESULT}, {FORM} FROM results WHERE round = ?"
                split = len(_Result._fields)
                seats = [(_Result(*row[:split]), row[split:]) for row in db.query(query, (number,))]
                db.write("DELETE FROM results WHERE round = ?", (number,))
                db.write("DELETE FROM rounds WHERE id = ?", (number,))
                day = datetime.fromisoformat(played).astimezone().date()
                self._add_up(board, day, [result for result, _ in seats], -1)
                for result, before in seats:
                    if result.account is not None:
                        carry(db, board, number, result.account, Form(*before))
            self.corrections.rate_again()
        return bool(rounds)

    def strike_player(self, account: int) -> None:
        """Take an account off all boards now, and its name out of all rounds soon.

        The others keep what they won and lost against it.
        """
        db = self._db
        with db.transaction():
            if db.query("SELECT 1 FROM totals WHERE account = ?", (account,)):
                db.write("DELETE FROM totals WHERE account = ?", (account,))
                self.corrections.erase(account)
