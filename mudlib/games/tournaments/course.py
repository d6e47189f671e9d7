"""How far a tournament has got, as read from what is stored. It knows no room and no timer."""

from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum
from functools import cached_property

from mudlib.games.tournaments.standings import Row, standings
from mudlib.games.tournaments.state import Deal, Tournament

SERIEN, MOST_SERIEN = 3, 8
DEALS, MOST_DEALS = 4, 12
MOST_ENTRIES = 120
TURN_SECONDS = 30
BETWEEN_DEALS, BETWEEN_SERIEN = 15, 60
SERIE_DEALS_FOR = 25 * 60
# After this a round that still runs ends unscored, so that no table can hold the others for ever.
SERIE_ENDS_AFTER = 60 * 60
LONGEST_PAUSE = 60 * 60
# Whoever lost their link less long ago is seated as if they were there.
STILL_THERE_FOR = 2 * 60
# For two people to be there when a Serie is due.
WAITS_FOR_PEOPLE = 10 * 60


class Phase(StrEnum):
    OPEN = "open"
    PLAYING = "playing"
    BREAK = "break"
    OVER = "over"


class Course:
    def __init__(self, tournament: Tournament, deals: Sequence[Deal]) -> None:
        self.tournament, self.deals = tournament, deals
        # The present Serie, or the one just finished; -1 before the first.
        self.serie = len(tournament.serien) - 1
        self.tables = tournament.serien[-1].tables if tournament.serien else []
        self.began = tournament.serien[-1].began if tournament.serien else 0
        self._by_table: defaultdict[int, list[Deal]] = defaultdict(list)
        for deal in deals:
            if deal.serie == self.serie:
                self._by_table[deal.table].append(deal)

    @cached_property
    def phase(self) -> Phase:
        if self.tournament.over:
            return Phase.OVER
        if not self.tables:
            return Phase.OPEN
        is_done = all(map(self.is_done, range(len(self.tables))))
        return Phase.BREAK if is_done and self.has_next_serie else Phase.PLAYING

    @property
    def is_under_way(self) -> bool:
        return self.phase in (Phase.PLAYING, Phase.BREAK)

    @property
    def has_next_serie(self) -> bool:
        return self.serie + 1 < self.tournament.serien_planned and not self.tournament.ending

    @cached_property
    def rows(self) -> list[Row]:
        return standings(self.tournament.people, self.deals)

    def row_of(self, person: int) -> Row | None:
        return next((row for row in self.rows if row.person == person), None)

    @property
    def entered(self) -> list[int]:
        return [who for who in self.tournament.people if who not in self.tournament.withdrawn]

    def has_sat(self, person: int) -> bool:
        return any(person in table for serie in self.tournament.serien for table in serie.tables)

    def table_of(self, person: int) -> int | None:
        return next((index for index, table in enumerate(self.tables) if person in table), None)

    def dealt(self, table: int) -> int:
        """How many of its deals in this Serie are booked."""
        return len(self._by_table[table])

    def is_done(self, table: int) -> bool:
        return self.dealt(table) >= self.tournament.deals_planned

    def next_deal_at(self, table: int) -> float:
        deals = self._by_table[table]
        return deals[-1].at + BETWEEN_DEALS if deals else self.began

    @property
    def next_serie_at(self) -> float:
        return self.deals[-1].at + BETWEEN_SERIEN

    def blank_deal(self, table: int, now: float) -> Deal:
        seats = self.tables[table]
        withdrawn = [who for who in seats if who in self.tournament.withdrawn]
        return Deal(self.serie, table, now, seats, withdrawn)

    def unplayed(self, table: int, up_to: int, now: float) -> list[Deal]:
        return [self.blank_deal(table, now) for _ in range(self.dealt(table), up_to)]

    def levelling(self, now: float) -> list[Deal]:
        """At an early end: what gives every table as many deals as the one that got furthest."""
        tables = range(len(self.tables))
        most = max(map(self.dealt, tables), default=0)
        return [deal for table in tables for deal in self.unplayed(table, most, now)]
