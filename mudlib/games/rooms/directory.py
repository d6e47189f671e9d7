"""Opening back rooms, finding them, waking them and letting them sleep.

A sleeping room is only a row. An awake one stays for a while after its last person, for the sake
of seats and totals, but gives way at once when a limit is reached.
"""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any

from attrs import evolve

from mudlib.clock import DelayedCall, cancel
from mudlib.games.furniture import kinds_of_table
from mudlib.games.rooms import codes, furnishing, notice_board
from mudlib.games.rooms.room import Addition, BackRoom
from mudlib.store.back_rooms import DAY, Record, RoomStore, Standing
from mudlib.store.database import StorageError
from mudlib.text.hints import Offer
from mudlib.world import placing
from mudlib.world.faults import Refusal
from mudlib.world.model import Player, World
from mudlib.world.user import random_code

# How long a back room stays awake after its last person, and how long if a seat in it waits.
EMPTY_SECONDS, WAITING_SECONDS = 600, 1800
CHECK_SECONDS = 60
TIDY_SECONDS, SLICE, BREAK_SECONDS = 3600, 25, 0.05

_TABLES = Offer("Freie Tische", "tische")


def _is_awaited(room: BackRoom) -> bool:
    return any(table.has_people for table in room.tables) or room.addition.keeps_awake()


class BackRooms:
    def __init__(self, world: World) -> None:
        self._world, self.store = world, RoomStore(world.db)
        self._addition_for: Callable[[BackRoom], Addition] = lambda room: Addition()
        self._timers: dict[BackRoom, DelayedCall] = {}
        self._opened = world.quota("back_rooms_per_day", DAY)

    def __len__(self) -> int:
        """Those that are awake."""
        return len(self._timers)

    def start(self, addition_for: Callable[[BackRoom], Addition]) -> None:
        """At the start of the server, the rooms that were awake are so again."""
        self._addition_for = addition_for
        self._world.room_for = self._room_for
        self._world.greeters.append(notice_board.remind)
        if kinds_of_table(self._world):
            for record in self.store.awake():
                self._furnish(record, None)
        self._world.repeat(CHECK_SECONDS, self._tidy)

    def _tidy(self) -> float:
        with suppress(StorageError):
            if self.store.clear_expired(self._world.now(), SLICE):
                return BREAK_SECONDS
        return TIDY_SECONDS

    def awake(self, room_id: str) -> BackRoom | None:
        room = self._world.rooms.get(room_id)
        return room if isinstance(room, BackRoom) else None

    def open(self, host: Player, type_name: str, settings: Mapping[str, Any]) -> BackRoom:
        """A new room with one table of this type."""
        world, address = self._world, host.network
        if self._opened.full(address):
            why = "Von Deiner Adresse wurden heute schon zu viele Hinterzimmer eröffnet."
            raise self._turned_away("back_rooms_per_day", why)
        self._make_way(address)
        # No id of a builder's can contain the #.
        room_id, now = f"Raum#{random_code(10)}", world.now()
        record = Record(
            room_id, self.new_code(), host.id, now, type_name, {**settings}, visited=now
        )
        with world.db.transaction():
            self.store.add(record)
            self.store.set_standing(room_id, host.id, Standing.WELCOME)
        self._opened.add(address)
        return self._furnish(record, address)

    def new_code(self) -> str:
        # Time 0 also finds a room that has expired but is not deleted yet.
        while self.store.by_code(codes.key(code := codes.new_code()), 0):
            pass
        return code

    def wake(self, record: Record, player: Player) -> BackRoom:
        if (room := self.awake(record.id)) is None:
            if not kinds_of_table(self._world):
                raise Refusal("Auf diesem Server gibt es kein Spiel für ein Hinterzimmer.")
            self._make_way(player.network, waking=True)
            self.store.change(record.id, tables=1)
            room = self._furnish(evolve(record, tables=1), player.network)
        return room

    def _room_for(self, player: Player, last: str) -> BackRoom | None:
        if awaiting := next((room for room in self._timers if room.awaits(player)), None):
            return awaiting
        if last and last not in self._world.rooms:
            with suppress(Refusal, StorageError):
                record = self.store.by_id(last, self._world.now())
                if record is not None and self.store.welcomes(last, player.id):
                    return self.wake(record, player)
        return None

    def _turned_away(self, limit: str, why: str) -> Refusal:
        self._world.limit_reached(limit)
        return Refusal(why, _TABLES, lead="Freie Tische zeigt")

    def _make_way(self, address: str, *, waking: bool = False) -> None:
        limits = self._world.limits
        # That ends new rooms only. Those that exist keep their links.
        if not (limits.back_rooms or waking):
            raise self._turned_away("back_rooms", "Die Hinterzimmer sind hier geschlossen.")
        own = [room for room in self._timers if room.woken_from == address]
        if len(own) >= limits.back_rooms_per_address and not self._give_way(own):
            why = "Von Deiner Adresse sind gerade zu viele Hinterzimmer besetzt."
            raise self._turned_away("back_rooms_per_address", why)
        if len(self) >= limits.back_rooms > 0 and not self._give_way(self._timers):
            raise self._turned_away("back_rooms", "Gerade sind alle Hinterzimmer belegt.")

    def _give_way(self, rooms: Iterable[BackRoom]) -> bool:
        """The longest empty one goes to sleep; last of all one where people will meet again."""
        empty = sorted((room for room in rooms if not room.players), key=lambda r: r.empty_since)
        spare = (room for room in empty if not _is_awaited(room))
        lone = (room for room in empty if not room.record.met)
        room = next(spare, None) or next(lone, None) or next(iter(empty), None)
        if room is not None:
            self._sleep(room)
        return room is not None

    def _furnish(self, record: Record, woken_from: str | None) -> BackRoom:
        world = self._world
        room = BackRoom(world, record, woken_from)
        world.rooms[room.id] = room
        self._check_in(room, CHECK_SECONDS)
        for number in range(1, record.tables + 1):
            furnishing.erect(world, room, record, number)
        room.addition = self._addition_for(room)
        return room

    def refurnish(self, room: BackRoom, type_name: str, settings: Mapping[str, Any]) -> None:
        """For another game. Nobody may be sitting at its tables."""
        world, changes = self._world, {"type": type_name, "settings": {**settings}, "tables": 1}
        with world.db.transaction():
            furnishing.end_games(world, room.tables)
            self.store.change(room.id, **changes)
        for table in room.tables:
            placing.dismantle(table)
        room.record = evolve(room.record, type=type_name, settings={**settings}, tables=1)
        furnishing.erect(world, room, room.record, 1)
        room.inform_clients()

    def _check_in(self, room: BackRoom, seconds: float) -> None:
        self._timers[room] = self._world.clock.callLater(seconds, self._sleep_if_deserted, room)

    def _sleep_if_deserted(self, room: BackRoom) -> None:
        empty_for = 0 if room.players else self._world.monotonic() - room.empty_since
        if empty_for < EMPTY_SECONDS or (empty_for < WAITING_SECONDS and _is_awaited(room)):
            for table in room.tables if empty_for >= CHECK_SECONDS else ():
                table.rest()
            left = EMPTY_SECONDS - empty_for
            self._check_in(room, max(left, 1) if 0 < left < CHECK_SECONDS else CHECK_SECONDS)
        else:
            try:
                self._sleep(room)
            except StorageError:
                self._check_in(room, CHECK_SECONDS)

    def _sleep(self, room: BackRoom) -> None:
        """Its door closes, and a deputy's bars on a club's members end with the evening."""
        world, record = self._world, room.record
        barred = room.barred_for_the_evening()
        with world.db.transaction():
            furnishing.end_games(world, room.tables)
            room.addition.before_sleep()
            for member in barred:
                self.store.set_standing(room.id, member, Standing.WELCOME)
            expires = room.visited + record.days_kept * DAY
            closing = {"tables": 0, "public": False, "visited": room.visited, "expires": expires}
            self.store.change(room.id, settings=record.settings, **closing)
        room.close()
        for thing in list(room.things):
            placing.dismantle(thing)
        del world.rooms[room.id]
        cancel(self._timers.pop(room))
