"""One table of a Serie: a table of the room's game, seated and dealt by the tournament."""

from collections.abc import Callable, Container
from typing import Any

from attrs import evolve

from mudlib.games.botnames import is_bot
from mudlib.games.evening import given, rounds
from mudlib.games.evening.customs import SLOW
from mudlib.games.evening.happenings import Cause
from mudlib.games.evening.state import Seat
from mudlib.games.furniture import Director, Ending
from mudlib.games.game import DEFAULT_LEVEL, TURN
from mudlib.games.rooms import furnishing
from mudlib.games.rooms.room import BackRoom
from mudlib.games.solo import SoloTable
from mudlib.games.table import GameTable
from mudlib.games.tournaments import wording
from mudlib.games.tournaments.book import Book
from mudlib.games.tournaments.course import SERIE_DEALS_FOR, TURN_SECONDS, Course
from mudlib.games.views.offers import seat_for
from mudlib.text.hints import Offer
from mudlib.world import placing
from mudlib.world.faults import Refusal
from mudlib.world.model import Player
from mudlib.world.speech import speak


def settings_of(room: BackRoom) -> dict[str, Any]:
    """The room's, with a brisk clock unless its host has chosen one."""
    settings = room.record.settings
    is_chosen = TURN in settings.get("timers", ()) or settings.get("tempo") == SLOW
    return settings if is_chosen else settings | {"timers": {TURN: TURN_SECONDS}}


def table_id(room: BackRoom, course: Course, index: int) -> str:
    """Each Serie has tables of its own, so that nothing stored is ever taken for another's."""
    return f"{room.id}-{course.tournament.number}-{course.serie + 1}-{index + 1}"


class TournamentTable(Director):
    def __init__(self, room: BackRoom, book: Book, index: int, changed: Callable[[], None]) -> None:
        self._room, self._book, self.index, self._changed = room, book, index, changed
        # Those who want the next deal now.
        self._ready: set[int] = set()
        course = book.course
        spec = evolve(
            furnishing.spec(
                room.world, evolve(room.record, settings=course.tournament.settings), 1
            ),
            id=table_id(room, course, index),
            name=f"Turniertisch {index + 1}",
        )
        room.directors[spec.id] = self
        thing = placing.erect(room.world, spec, room)
        assert isinstance(thing, GameTable)
        self.thing = thing

    def take_down(self) -> None:
        for player in self._room.players:
            self.thing.detach(player)
        placing.dismantle(self.thing)
        del self._room.directors[self.thing.id]

    @property
    def is_running(self) -> bool:
        return self.thing.host.sitting.running is not None

    @property
    def has_dealt(self) -> bool:
        return bool(self.thing.host.sitting.evening.totals)

    @property
    def is_paused(self) -> bool:
        return self.thing.host.sitting.evening.paused

    @property
    def seated(self) -> list[int]:
        return [seat.id for seat in self.thing.host.sitting.people]

    @property
    def players(self) -> list[int]:
        """The people whom it is for, unless they have withdrawn."""
        course = self._book.course
        out = course.tournament.withdrawn
        return [who for who in course.tables[self.index] if not is_bot(who) and who not in out]

    @property
    def deals_on(self) -> bool:
        course = self._book.course
        is_late = self._book.now >= course.began + SERIE_DEALS_FOR
        is_ended = course.tournament.ending or course.tournament.over
        return not (course.is_done(self.index) or is_ended or is_late)

    @property
    def is_in_play(self) -> bool:
        return self.is_running or self.deals_on

    def _unready(self) -> list[Player]:
        present = filter(None, map(self._room.player, self.seated))
        return [player for player in present if player.id not in self._ready]

    @property
    def is_ready(self) -> bool:
        return any(map(self._room.player, self._ready)) and not self._unready()

    # What the tournament does at it

    def _call_over(self, people: list[int]) -> None:
        for table in self._room.tables:
            if isinstance(table, GameTable) and table is not self.thing:
                table.call_away(people)
        for person in people:
            engaged = self._room.world.engagements.get(person)
            if isinstance(engaged, SoloTable):
                engaged.show_out(person)
            elif engaged is not None and engaged is not self.thing:
                engaged.release(person)

    def deal(self, present: Container[int]) -> None:
        course, host = self._book.course, self.thing.host
        lineup, names, called = course.tables[self.index], self._book.names(course), []
        if not self.has_dealt:
            called = [who for who in self.players if who in present]
            self._call_over(called)
        seats = [
            Seat(who, names[who], DEFAULT_LEVEL)
            if is_bot(who)
            else Seat(who, names[who], guest=self._book.is_guest(who))
            for who in lineup
        ]
        dealer = (course.dealt(self.index) - 1) % len(lineup)
        host.unasked(given.deal(host.sitting, seats, called, dealer))
        self._ready.clear()

    def pause(self, paused: bool) -> None:
        self.thing.host.unasked(given.pause(self.thing.host.sitting, paused))

    def break_off(self) -> None:
        self.thing.host.unasked(rounds.abort(self.thing.host.sitting, Cause.OVERTIME))

    def seat(self, player: Player) -> bool:
        """Whether they had left their hand to the stand-in, and now have it back."""
        host = self.thing.host
        if given.plays_in_person(host.sitting, player.id):
            return False
        self._call_over([player.id])
        host.ask(given.come_back(host.sitting, seat_for(player)), player)
        return True

    # What its table asks and tells

    @property
    def caption(self) -> str:
        course = self._book.course
        deal = f"{course.dealt(self.index) + self.is_running}/{course.tournament.deals_planned}"
        return f"Serie {course.serie + 1}/{course.tournament.serien_planned}, Runde {deal}"

    def join(self, player: Player) -> None:
        if player.id not in self.players or not self.is_in_play:
            raise Refusal(self.next_step(player.id))
        came_back = self.seat(player)
        if self.is_running or self.is_paused:
            if not came_back:
                why = "Das Turnier macht Pause." if self.is_paused else "Die Runde läuft schon."
                raise Refusal(why, Offer("Turnier", "turnier"), lead="Wie es steht, zeigt")
            return
        if player.id not in self._ready:
            self._ready.add(player.id)
            speak(player, filter(None, map(self._room.player, self.seated)), wording.ready(player))
        player.tell(wording.awaiting([other.name for other in self._unready()]))
        self.thing.refresh()
        self._changed()

    def next_step(self, person: int) -> str:
        sitting = self.thing.host.sitting
        return wording.at_the_table(
            self._book.course,
            self.index,
            person,
            now=self._book.now,
            running=self.is_running,
            deals_on=self.deals_on,
            in_person=given.plays_in_person(sitting, person),
            ready=person in self._ready,
        )

    def round_ended(self, ending: Ending) -> None:
        deal = self._book.course.blank_deal(self.index, self._book.now)
        deal.round, deal.winners, deal.yielded = ending
        self._book.write_deals([deal])

    def table_changed(self) -> None:
        self._changed()
