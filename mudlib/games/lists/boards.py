"""Which leaderboards there are, what they are called, and who may know of them."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from mudlib.games.furniture import PRACTICE, Table, Variant, kinds_of_table, practice_board
from mudlib.games.rooms.notice_board import clubs_of, way_to
from mudlib.games.rooms.room import BackRoom
from mudlib.store.back_rooms import Record
from mudlib.store.leaderboards import PRIVATE, FewestPoints, Strongest
from mudlib.store.periods import Period
from mudlib.text.charsets import fold
from mudlib.text.german import capital, suggestion
from mudlib.text.hints import Offer
from mudlib.world.faults import Refusal
from mudlib.world.model import Player, spec_of

MINUS_RANKING = FewestPoints(rounds=20, opponents=3)
STRENGTH_RANKING = Strongest(rounds=20, opponents=3)
LONGEST_ECHO = 40

PERIODS: dict[str, Period] = {
    "heute": "day",
    "woche": "week",
    "vorwoche": "last week",
    "monat": "month",
    "jahr": "year",
}
STRENGTH, EVERY_PLACE = "staerke", "alle"
CLUB, SEASON = "verein", "saison"
KEYWORDS = (PRACTICE, *PERIODS, STRENGTH, EVERY_PLACE)


class Board(NamedTuple):
    """A leaderboard as players know it. Only a variant's has a `title`."""

    name: str
    title: str = ""
    practice: bool = False
    minus: bool = False
    club: str = ""

    @property
    def label(self) -> str:
        if self.practice:
            return f"{self.title} (Übung)"
        return self.title or self.club or capital(self.name)


def board_of(variant: Variant, *, practice: bool) -> Board:
    name = practice_board(variant.name) if practice else variant.name
    return Board(name, variant.title, practice, variant.minus)


class Boards:
    """The boards that one player may know of, for the length of one verb."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self._kinds = kinds_of_table(player.world).values()
        self.variants = {v.name: v for kind in self._kinds for v in kind.variants()}

    @property
    def table_at_hand(self) -> Table | None:
        player = self._player
        near = (player.engaged_with, *player.inventory, *player.room.things)
        return next((thing for thing in near if isinstance(thing, Table)), None)

    @property
    def variant_at_hand(self) -> Variant | None:
        """Never that of a table elsewhere, which may stand in a closed room."""
        table = self.table_at_hand
        return table.variant if table else next(iter(self.variants.values()), None)

    @cached_property
    def _of_tables(self) -> dict[str, bool]:
        """The tables' own boards, and whether one of their tables is open to the player."""
        is_open: dict[str, bool] = {}
        for table in self._player.world.each_of(Table):  # type: ignore[type-abstract]
            if (name := table.board) and not is_open.get(name):
                is_open[name] = self._is_open(table)
        return is_open

    def get(self, name: str) -> Board | None:
        if variant := self.variants.get(name.removeprefix(practice_board(""))):
            return board_of(variant, practice=variant.name != name)
        if name.startswith(PRIVATE):
            club = next((club for club in self._clubs if club.board == name), None)
            return None if club is None else Board(name, club=club.club)
        return Board(name) if self._may_see(name) else None

    @property
    def club_here(self) -> Record | None:
        room = self._player.room
        return room.record if isinstance(room, BackRoom) and room.record.club else None

    @cached_property
    def _clubs(self) -> list[Record]:
        return [*filter(None, [self.club_here]), *clubs_of(self._player)]

    def club_at_hand(self) -> Record:
        """The one that they are in, or else their only one."""
        if self.club_here is None and len(self._clubs) > 1:
            ways = (Offer(club.club, way_to(club, self._clubs)) for club in self._clubs)
            raise Refusal("Du bist in mehreren Vereinen. Geh erst zu einem.", *ways)
        if not self._clubs:
            raise Refusal("Diese Liste hat nur ein Verein, und Du bist in keinem.")
        return self._clubs[0]

    def is_clubs(self, typed: str) -> bool:
        """Outside a club, a builder's board that has one of its words as a name comes first."""
        if typed not in (CLUB, SEASON):
            return False
        return self.club_here is not None or typed not in self._others(
            [*self._recorded, *self._of_tables]
        )

    def _is_open(self, table: Table) -> bool:
        """Carrying it about opens nothing."""
        home = self._player.world.rooms[spec_of(table).room]
        return table.room is not None and all(r.admits(self._player) for r in (home, table.room))

    def _may_see(self, name: str) -> bool:
        """A board stays with the rooms that it was played in, whatever becomes of its tables."""
        player, rooms = self._player, self._player.world.rooms
        played_in = player.world.ledger.board_rooms.of(name)
        return self._of_tables.get(name, not played_in) or any(
            rooms[key].admits(player) if key in rooms else player.has_role("builder")
            for key in played_in
        )

    def _others(self, names: Sequence[str]) -> dict[str, Board]:
        boards = filter(None, map(self.get, names))
        return {fold(board.name): board for board in boards if not board.title}

    def in_use(self) -> list[str]:
        """Those beside the variants' that somebody stands on."""
        return [board.name for board in self._others(self._recorded).values()]

    @cached_property
    def _recorded(self) -> list[str]:
        return self._player.world.leaderboards.boards()

    def has_outside(self, typed: str) -> bool:
        return typed in self._others(self._recorded)

    def named(self, typed: str, *, practice: bool) -> Board:
        if self.is_clubs(typed):
            if practice:
                raise Refusal(
                    "Im Verein zählen alle Runden für eine Liste.",
                    Offer("Vereinsliste", "beste verein"),
                )
            club = self.club_at_hand()
            return Board(club.board, club=club.club)
        found = (kind.variant_named(typed) for kind in self._kinds)
        if variant := next(filter(None, found), None) if typed else self.variant_at_hand:
            return board_of(variant, practice=practice)
        others = self._others([*self._recorded, *self._of_tables])
        if typed not in others:
            typed = typed[:LONGEST_ECHO]
            hint = suggestion(typed, [*self.variants, *KEYWORDS, *others])
            raise Refusal(f"Eine Bestenliste „{typed}“ gibt es nicht. {hint}")
        if practice:
            raise Refusal(
                "Eine Übungsliste haben nur die Varianten.", Offer("Zur Liste", f"beste {typed}")
            )
        return others[typed]
