"""Reading leaderboards. No query grows with the number of stored rounds."""

import json
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from attrs import frozen

from mudlib.clock import Clock
from mudlib.store.database import Database
from mudlib.store.form import NEWCOMER_STRENGTH
from mudlib.store.ledger import Outcome
from mudlib.store.periods import Period, period_name

# Stands in for the name of someone who was struck or deleted.
NAMELESS = "(gelöscht)"
# So many of a player's rounds on each board are looked through for a bot.
ROUNDS_AGAINST_BOTS = 1000
# A club's board starts with this, and is listed nowhere.
PRIVATE = "verein#"


@frozen
class Standing:
    """One player's totals on one board. `rank` is 0 outside a ranking."""

    board: str
    player: int
    name: str
    rank: int
    # Whether they have played enough for a `FewestPoints` or `Strongest` ranking.
    established: bool
    rounds: int
    wins: int
    points: int
    credit: int
    best: int
    streak: int
    best_streak: int
    tallies: Mapping[str, int]
    strength: int = NEWCOMER_STRENGTH
    # How many different people they have played against, up to 10.
    opponents: int = 0


@frozen
class FewestPoints:
    """Rank by points per round; those with fewer rounds or opponents (at most 10) come last."""

    rounds: int
    opponents: int


@frozen
class Strongest:
    """Rank by strength; those with fewer rounds or opponents (at most 10) come last."""

    rounds: int
    opponents: int


@frozen
class Balance:
    """The rounds that two players shared on one board, as the first sees them."""

    board: str
    rounds: int
    # Won against the other, lost against the other, and played as their partner.
    wins: int
    losses: int
    partnered: int


@frozen
class Played:
    """A stored round. A winner's `points` are those credited."""

    number: int
    time: datetime
    board: str
    outcomes: Sequence[Outcome]


# The length of a JSON list of numbers. Not every SQLite has the JSON functions.
_OPPONENTS = "((opponents != '[]') + length(opponents) - length(replace(opponents, ',', '')))"


def _enough(rounds: int, opponents: int) -> str:
    return f"sums.rounds >= {rounds:d} AND {_OPPONENTS} >= {opponents:d}"


def _merits(order: FewestPoints | Strongest | None) -> str:
    """In SQL: whether a player is established, and the figures to rank by."""
    match order:
        case FewestPoints(rounds, opponents):
            return f"{_enough(rounds, opponents)}, -1.0 * sums.points / sums.rounds"
        case Strongest(rounds, opponents):
            return f"{_enough(rounds, opponents)}, round(mu)"
    return "sums.rounds > 0, sums.credit"


_STANDING = (
    "board, account, (SELECT name FROM accounts WHERE id = account), sums.rounds, sums.wins, "
    f"sums.points, sums.credit, best, streak, best_streak, tallies, round(mu), {_OPPONENTS}"
)


class Leaderboards:
    def __init__(self, db: Database, daily_cap: int, clock: Clock) -> None:
        self._db, self._clock = db, clock
        self.daily_cap = daily_cap

    def ranking(
        self,
        board: str,
        count: int,
        player: int,
        order: FewestPoints | Strongest | None = None,
        period: Period | None = None,
        *,
        skip: int = 0,
    ) -> list[Standing]:
        """The best `count` by credit, or by `order`, and then `player` if not among them."""
        rows, values = "totals sums WHERE board = ?", [board]
        if period is not None:
            today = datetime.fromtimestamp(self._clock.seconds(), UTC).astimezone().date()
            rows = "periods sums CROSS JOIN totals USING (board, account) "
            rows += "WHERE board = ? AND period = ?"
            values.append(period_name(period, today))
        merits = f"{_merits(order)}, sums.wins"
        best = self._db.query(
            f"SELECT account, {merits} FROM {rows} ORDER BY 2 DESC, 3 DESC, 4 DESC, 1 "
            "LIMIT ? OFFSET ?",
            (*values, count, skip),
        )

        def place_of(figures: Sequence[object]) -> int:
            query = f"SELECT count(*) + 1 FROM {rows} AND ({merits}) > (?, ?, ?)"
            return int(self._db.query(query, (*values, *figures))[0][0])

        # The first may share its place with some that were skipped.
        first_places = {row[1:]: place_of(row[1:]) for row in best[:1] if skip}
        ranked = [
            (row[0], first_places.setdefault(row[1:], place), row[1])
            for place, row in enumerate(best, skip + 1)
        ]
        one_row = f"{rows} AND account = ?"
        if all(row[0] != player for row in best):
            for own in self._db.query(f"SELECT {merits} FROM {one_row}", (*values, player)):
                ranked.append((player, place_of(own), own[0]))
        return [
            standing
            for account, rank, established in ranked
            for standing in self._standings(one_row, (*values, account), rank, bool(established))
        ]

    def of(self, name: str) -> list[Standing]:
        """A player's totals on every board, by folded name."""
        rows = "totals sums WHERE account = (SELECT id FROM accounts WHERE key = ?)"
        return self._standings(f"{rows} ORDER BY rounds DESC", (name,), 0, True)

    def _standings(
        self, rows: str, values: Sequence[object], rank: int, established: bool
    ) -> list[Standing]:
        standings = []
        for *row, tallies, mu, opponents in self._db.query(
            f"SELECT {_STANDING} FROM {rows}", values
        ):
            row[3:3] = rank, established
            row += json.loads(tallies), NEWCOMER_STRENGTH + int(mu), opponents
            standings.append(Standing(*row))
        return standings

    def boards(self) -> list[str]:
        """The names of all boards that somebody stands on, sorted."""
        # From one name to the next, where DISTINCT would read every player's row.
        names, last = [], ""
        query = "SELECT board FROM totals WHERE board > ? ORDER BY board LIMIT 1"
        while following := self._db.query(query, (last,)):
            if (last := following[0][0]).startswith(PRIVATE):
                last = f"{PRIVATE}\U0010ffff"
            else:
                names.append(last)
        return names

    def between(self, player: int, other: int) -> list[Balance]:
        """Two players' head-to-head record on each board where they have met."""
        rows = self._db.query(
            "SELECT own.board, own.rounds, own.beat, theirs.beat, own.partnered FROM totals "
            "CROSS JOIN totals still_listed USING (board) "
            "CROSS JOIN meetings own USING (board) CROSS JOIN meetings theirs USING (board) "
            "WHERE (totals.account, own.account, theirs.other) = (?, ?, ?) "
            "AND (still_listed.account, own.other, theirs.account) = (?, ?, ?) "
            "ORDER BY own.rounds DESC, own.board",
            (player,) * 3 + (other,) * 3,
        )
        return [Balance(*row) for row in rows]

    def against_bot(self, player: int, name: str) -> list[Balance]:
        """As `between`, from the player's newest rounds: no sums are kept for a bot."""
        found = []
        for (board,) in self._db.query("SELECT board FROM totals WHERE account = ?", (player,)):
            [figures] = self._db.query(
                "SELECT count(*), sum(own.won > bot.won), sum(bot.won > own.won), "
                "count(CASE WHEN own.team = bot.team THEN 1 END) FROM "
                "(SELECT round, won, team FROM results WHERE account = ? AND board = ? "
                "ORDER BY round DESC LIMIT ?) own CROSS JOIN results bot USING (round) "
                "WHERE bot.name = ? AND bot.account IS NULL",
                (player, board, ROUNDS_AGAINST_BOTS, name),
            )
            if figures[0]:
                found.append(Balance(board, *figures))
        return sorted(found, key=lambda balance: (-balance.rounds, balance.board))

    def last_rounds(self, player: int | None, count: int) -> list[Played]:
        """The newest rounds of one player or of all, newest first; each on its first board."""
        db = self._db
        if player is None:
            query = "SELECT id FROM rounds WHERE copy_of IS NULL ORDER BY id DESC LIMIT ?"
            found = db.query(query, (count,))
        else:
            # The index has a player's rounds in order board by board.
            query = (
                "SELECT DISTINCT coalesce(copy_of, id) FROM results JOIN rounds ON id = round "
                "WHERE results.board = ? AND account = ? ORDER BY round DESC LIMIT ?"
            )
            keys = db.query("SELECT board, account FROM totals WHERE account = ?", (player,))
            found = [row for key in keys for row in db.query(query, (*key, count))]
        return [self._played(number) for (number,) in sorted(set(found), reverse=True)[:count]]

    def _played(self, round_id: int) -> Played:
        query = "SELECT coalesce(number, id), played, board FROM rounds WHERE id = ?"
        [(number, time, board)] = self._db.query(query, (round_id,))
        rows = self._db.query(
            "SELECT coalesce((SELECT name FROM accounts WHERE id = account), name), account, "
            "won, points, credit, team, account IN (SELECT account FROM erasures) "
            "FROM results WHERE round = ? ORDER BY seat",
            (round_id,),
        )
        outcomes = [
            Outcome(
                NAMELESS if erased or not name else name,
                None if erased or not name else account,
                bool(won),
                credit if won else points,
                team=team,
            )
            for name, account, won, points, credit, team, erased in rows
        ]
        return Played(number, datetime.fromisoformat(time), board, outcomes)
