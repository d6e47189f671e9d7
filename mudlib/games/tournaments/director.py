"""The course of a room's tournament.

It is *open* for checking in, *playing* while a Serie has tables that are not done, in a *break*
between two Serien, and *over*. All of that is read from the book, in which a table writes each
deal in the transaction that ends its round.

The director remembers no progress of its own. It compares the book with the tables, takes the one
step that is due, and looks again. So a restart, a refused write or a round that was lost needs no
handling, and sixty people are seated one table at a time, with everyone's lines read in between.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from math import inf

from mudlib.clock import DelayedCall, cancel
from mudlib.games.botnames import BOT_IDS
from mudlib.games.furniture import Table
from mudlib.games.patience import INSTANT, RESTART_GRACE, RETRY
from mudlib.games.rooms import dates, furnishing
from mudlib.games.rooms.room import Addition, BackRoom
from mudlib.games.table import GameTable
from mudlib.games.tournaments import wording
from mudlib.games.tournaments.book import Book
from mudlib.games.tournaments.course import (
    LONGEST_PAUSE,
    SERIE_DEALS_FOR,
    SERIE_ENDS_AFTER,
    STILL_THERE_FOR,
    WAITS_FOR_PEOPLE,
    Course,
    Phase,
)
from mudlib.games.tournaments.herald import Herald
from mudlib.games.tournaments.overview import Overview, game_of
from mudlib.games.tournaments.pairing import lineups
from mudlib.games.tournaments.standings import standings
from mudlib.games.tournaments.state import Deal, Serie, Tournament
from mudlib.games.tournaments.table import TournamentTable, settings_of, table_id
from mudlib.store.database import StorageError
from mudlib.store.seasons import Seasons
from mudlib.world.faults import report
from mudlib.world.model import Player

# How often the clock is stored, which is the most that a crash sets it back.
HEARTBEAT = 5
# How long the tables outlast the tournament, so that the last card can be seen.
LINGER = 5

# In how many seconds, and what.
Step = tuple[float, Callable[[], None]]


class Director(Addition):
    def __init__(self, room: BackRoom) -> None:
        self.room, self._world, self.book = room, room.world, Book(room.world, room.id)
        self.tables: list[TournamentTable] = []
        self._herald = Herald(room)
        self._timer: DelayedCall | None = None
        self._started = self._paused_at = self._ended_at = self._beat_at = self._world.monotonic()
        # After a restart, nothing is dealt without those who are still logging in again.
        self._grace_ends = -inf
        # When those who are checked in lost their link. A restart counts as everybody's.
        self._dropped: dict[int, float] = {}
        if self.book.exists:
            course = self.book.course
            if room.restored:
                self._dropped = dict.fromkeys(course.entered, self._started)
            if course.is_under_way:
                self._grace_ends = self._started + RESTART_GRACE
                for _ in course.tables:
                    self._add_table()
            self._herald.resume(self.overview())
            self._changed()

    @staticmethod
    def of(room: BackRoom) -> "Director":
        assert isinstance(room.addition, Director)
        return room.addition

    # What its room asks and tells

    def arrived(self, player: Player) -> None:
        self._dropped.pop(player.id, None)
        if self.book.exists:
            self._changed()
            self._herald.greet(self.overview(), player)

    def departed(self, player: Player, *, dropped: bool) -> None:
        if dropped and self._has_entered(player.id):
            self._dropped[player.id] = self._world.monotonic()
        if self.keeps_awake():
            self._look_again()
        elif self._has_entered(player.id):
            # By then they are in another room.
            cancel(self._timer)
            self._timer = self._world.clock.callLater(0, self._changed)

    def subscribed(self, player: Player) -> None:
        if self.book.exists:
            self._herald.send(self.overview(), [player])

    def awaits(self, person: int) -> bool:
        return self.keeps_awake() and self._has_entered(person)

    def shields(self, person: int) -> str:
        """A deputy takes nothing from the host's tournament, and a bar would."""
        is_shielded = self._has_entered(person) and not self.book.course.tournament.by_deputy
        return "spielt im Turnier mit" if is_shielded else ""

    def shown_out(self, person: int) -> None:
        if self.book.exists and not self.book.course.tournament.over:
            self.withdraw(person)

    def table_for(self, player: Player) -> Table | None:
        table = self.table_of(player.id)
        return table.thing if table and table.is_in_play else None

    def keeps_awake(self) -> bool:
        return self.book.exists and self.book.course.is_under_way

    def before_sleep(self) -> None:
        if self.keeps_awake():
            self._write_end()
        if self.book.exists and self.book.course.tournament.has_tables:
            with self.book.changing() as tournament:
                self._forget_tables(self.book.course)
                tournament.has_tables = False

    def close(self) -> None:
        cancel(self._timer)
        self._timer = None
        self._take_down_tables()

    # Questions

    def table_of(self, person: int) -> TournamentTable | None:
        if not self.keeps_awake():
            return None
        return next((table for table in self.tables if person in table.players), None)

    def _has_entered(self, person: int) -> bool:
        is_going = self.book.exists and not self.book.course.tournament.over
        return is_going and person in self.book.course.entered

    def present(self) -> list[int]:
        """Those who would be seated now."""
        world, since = self._world, self._world.monotonic() - STILL_THERE_FOR + INSTANT
        self._dropped = {who: at for who, at in self._dropped.items() if at > since}
        return [
            who
            for who in self.book.course.entered
            if self.room.player(who) or (who in self._dropped and not world.player(who))
        ]

    def _grace(self, people: list[int]) -> float:
        left = self._grace_ends - self._world.monotonic()
        return 0 if left <= 0 or all(map(self.room.player, people)) else left

    def _serie_in(self, course: Course) -> float:
        seated = [person for table in self.tables for person in table.players]
        return max(course.next_serie_at - self.book.now, self._grace(seated))

    def overview(self, course: Course | None = None) -> Overview:
        """Of the latest, or of an earlier one."""
        course, now, seconds = course or self.book.course, self.book.now, 0.0
        if course.tournament.paused:
            seconds = self._paused_at + LONGEST_PAUSE - self._world.monotonic()
        elif course.phase is Phase.PLAYING:
            seconds = course.began + SERIE_DEALS_FOR - now
        elif course.phase is Phase.BREAK:
            seconds = self._serie_in(course)
        too_few = len(self.present()) < 2
        lacks_people = course.phase is Phase.BREAK and seconds <= 0 and too_few
        if lacks_people:
            seconds = course.next_serie_at + WAITS_FOR_PEOPLE - now
        running = {table.index for table in self.tables if table.is_running}
        names = self.book.names(course)
        seconds = max(seconds, 0)
        return Overview(self.room, course, names, now, seconds, lacks_people, too_few, running)

    # Changes

    @contextmanager
    def changing(self, new: Tournament | None = None) -> Iterator[Tournament]:
        with self.book.changing(new) as tournament:
            yield tournament
        self._changed()

    def withdraw(self, person: int, *, removed: bool = False) -> None:
        course = self.book.course
        with self.changing() as tournament:
            if person in course.entered:
                if course.has_sat(person):
                    tournament.withdrawn.append(person)
                else:
                    tournament.people.remove(person)
            if removed:
                tournament.removed.append(person)

    def set_paused(self, paused: bool) -> None:
        self._paused_at = self._world.monotonic()
        with self.changing() as tournament:
            tournament.paused = paused

    def begin_serie(self) -> None:
        """At least two must be present."""
        course, present, world = self.book.course, self.present(), self._world
        places, bots = {row.person: row.place for row in course.rows}, iter(BOT_IDS.values())
        seated = lineups(present, places, game_of(self.room, course).seats, world.random)
        missed = [who for who in course.entered if who not in present]
        # One note is enough for someone who stays away.
        noted = [who for who in missed if not course.tables or course.table_of(who) is not None]
        with self.book.changing() as tournament:
            self._forget_tables(course)
            if not tournament.serien:
                tournament.started, tournament.settings = world.now(), settings_of(self.room)
            tables = [[*one.people, *(next(bots) for _ in range(one.bots))] for one in seated]
            tournament.serien.append(Serie(self.book.now, tables))
            tournament.has_tables, tournament.paused = True, False
            news = wording.missed(len(tournament.serien), self.room.code)
            self._herald.leave_notes(noted, news)
        self._herald.call(missed, news)
        self._take_down_tables()
        self._grace_ends = -inf
        self._changed()

    def _write_end(self) -> None:
        course = self.book.course
        with self.book.changing() as tournament:
            levelling = course.levelling(self.book.now)
            self.book.write_deals(levelling)
            tournament.over, tournament.paused = True, False
            self.enter_in_season(course, levelling)

    def finish(self) -> None:
        """No round may be running."""
        self._write_end()
        for table in self.tables:
            for person in table.seated:
                table.thing.release(person)
        self._ended_at = self._world.monotonic()
        self._changed()

    def enter_in_season(self, course: Course, more: list[Deal]) -> None:
        tournament, board = course.tournament, self.room.record.board
        if board and course.deals:
            rows = standings(filter(course.has_sat, tournament.people), [*course.deals, *more])
            scores = {row.person: float(row.tally.score) for row in rows}
            year = dates.local(tournament.started).year
            Seasons(self._world.db).enter(board, year, str(tournament.number), scores)

    def _empty_an_open_table(self) -> bool:
        """Of all who await their first deal together, so that it is told once. False if none."""
        course = self.book.course
        dealt = {who for table in self.tables if table.has_dealt for who in table.players}
        called = {who for who in self.present() if course.table_of(who) is not None} - dealt
        for table in self.room.open_tables:
            if isinstance(table, GameTable) and not called.isdisjoint(table.occupancy().people):
                table.call_away(called)
                return True
        return False

    def _deal(self, table: TournamentTable) -> None:
        try:
            if table.has_dealt or not self._empty_an_open_table():
                table.deal(self.present())
        except StorageError:
            raise
        except Exception as error:
            # Trying again and again would hold up all the other tables.
            table.thing.host.audience.say(report(error, "a tournament's deal"))
            if not table.is_running:
                with self.changing():
                    self.book.write_deals([self.book.course.blank_deal(table.index, self.book.now)])

    def _close_table(self, table: TournamentTable) -> None:
        course = self.book.course
        with self.changing() as tournament:
            unplayed = course.unplayed(table.index, tournament.deals_planned, self.book.now)
            self.book.write_deals(unplayed)
        table.thing.host.audience.say(wording.unplayed(len(unplayed)))
        table.thing.refresh()

    # The tables

    def _add_table(self) -> None:
        self.tables.append(TournamentTable(self.room, self.book, len(self.tables), self._changed))

    def _forget_tables(self, course: Course) -> None:
        for index in range(len(course.tables)):
            furnishing.forget(self._world, self.room.record, table_id(self.room, course, index))

    def _take_down_tables(self) -> None:
        while self.tables:
            self.tables.pop().take_down()

    def clear_tables(self) -> None:
        """After the end."""
        with self.book.changing() as tournament:
            self._forget_tables(self.book.course)
            tournament.has_tables = False
        self._take_down_tables()
        self._herald.refresh_pages()

    # What is due

    def _changed(self) -> None:
        course = self.book.course
        self.book.run_clock(course.is_under_way and not course.tournament.paused)
        self._herald.proclaim(self.overview())
        self._look_again()

    def _look_again(self, seconds: float = 0) -> None:
        cancel(self._timer)
        self._timer = self._world.clock.callLater(seconds, self._step)

    def _step(self) -> None:
        try:
            seconds, step = min(self._agenda(), key=lambda one: one[0], default=(inf, None))
            if step is not None and seconds <= INSTANT:
                step()
                self._look_again()
            elif step is not None:
                self._look_again(seconds)
        except Exception as error:
            report(error, "a tournament")
            self._beat_at = -inf
            self._look_again(RETRY)

    def _beat(self) -> None:
        self.book.store_clock()
        self._beat_at = self._world.monotonic()
        # A guest may have taken another name.
        self._herald.proclaim(self.overview())

    def _agenda(self) -> Iterator[Step]:
        course, monotonic = self.book.course, self._world.monotonic()
        tournament = course.tournament
        if tournament.over and tournament.has_tables:
            yield self._ended_at + LINGER - monotonic, self.clear_tables
        if course.phase is Phase.OPEN and self._dropped:
            yield min(self._dropped.values()) + STILL_THERE_FOR - monotonic, self._changed
        if not course.is_under_way:
            return
        yield self._beat_at + HEARTBEAT - monotonic, self._beat
        for table in self.tables:
            yield from self._at_table(course, table)
        if len(self.tables) < len(course.tables):
            yield INSTANT, self._add_table
        elif tournament.paused:
            yield self._paused_at + LONGEST_PAUSE - monotonic, partial(self.set_paused, False)
        elif course.phase is Phase.BREAK:
            if len(self.present()) > 1:
                yield self._serie_in(course), self.begin_serie
            else:
                waits = WAITS_FOR_PEOPLE if len(course.entered) > 1 else 0
                yield course.next_serie_at + waits - self.book.now, self.finish
        elif all(
            course.is_done(table.index) or (tournament.ending and not table.is_running)
            for table in self.tables
        ):
            yield 0, self.finish

    def _at_table(self, course: Course, table: TournamentTable) -> Iterator[Step]:
        tournament, lasted = course.tournament, self.book.now - course.began
        for person in table.seated:
            if person in tournament.withdrawn:
                yield 0, partial(table.thing.show_out, person)
        if table.is_paused != tournament.paused:
            yield 0, partial(table.pause, tournament.paused)
        if tournament.paused:
            return
        if table.is_running:
            yield SERIE_ENDS_AFTER - lasted, table.break_off
        elif not (course.is_done(table.index) or tournament.ending):
            close = partial(self._close_table, table)
            yield SERIE_DEALS_FOR - lasted if table.players else 0, close
            if table.deals_on and table.players:
                due = 0 if table.is_ready else course.next_deal_at(table.index) - self.book.now
                yield max(due, self._grace(table.players)), partial(self._deal, table)
