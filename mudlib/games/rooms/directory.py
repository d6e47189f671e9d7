"""Opening, finding, restoring and closing back rooms. Each is stored by itself."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from attrs import asdict
from twisted.logger import Logger

from mudlib.clock import DelayedCall, cancel
from mudlib.games.rooms.codes import code_key, new_code
from mudlib.games.rooms.room import DOCUMENT, BackRoom, Record
from mudlib.limits import network
from mudlib.store.database import StorageError
from mudlib.world import presence
from mudlib.world.events import Abandoned
from mudlib.world.faults import Refusal
from mudlib.world.model import Player, Thing, World, state_kind, tell_class
from mudlib.world.spec import ObjectSpec
from mudlib.world.user import random_code

log = Logger()

# How long a back room outlasts its last person, and how long if a seat in it still waits.
EMPTY_SECONDS, WAITING_SECONDS = 300, 1800
CHECK_SECONDS = 60
# Per address. Load tests do not guess, so nothing lifts this.
WRONG_CODES, WRONG_CODE_MINUTES = 20, 10


class BackRooms:
    def __init__(self, world: World) -> None:
        self._world = world
        self._by_code: dict[str, BackRoom] = {}
        self._timers: dict[BackRoom, DelayedCall] = {}
        # Who opened a room and from where. Addresses are not stored, so a restart forgets both.
        self._openers: dict[BackRoom, tuple[int, str]] = {}
        self._last_opened: dict[int, BackRoom] = {}
        self._per_address: Counter[str] = Counter()
        self._wrong_codes = world.tally("wrong codes", WRONG_CODES, WRONG_CODE_MINUTES * 60)

    def __len__(self) -> int:
        return len(self._by_code)

    @staticmethod
    def of(world: World) -> "BackRooms":
        return world.part(BackRooms)

    def restore(self) -> None:
        """At the start of the server."""
        db = self._world.db
        for room_id in db.names(DOCUMENT):
            try:
                record = Record(**db.load(DOCUMENT, room_id))
                if record.type not in self._world.types:
                    raise ValueError(f"the object type {record.type} is not installed")
            except (TypeError, ValueError) as error:
                log.warn("passing over the back room {id}: {why}", id=room_id, why=str(error))
            else:
                self._furnish(room_id, record)

    def open(self, host: Player, type_name: str, config: Mapping[str, Any]) -> BackRoom:
        """Make a room with one table of this type, and move the host there."""
        world, address = self._world, network(host.session.link.address)
        if reason := host.held_back:
            raise Refusal(reason)
        earlier, code = self._last_opened.get(host.id), self._unused_code()
        if earlier is not None and not earlier.players and not self._seat_waits(earlier):
            self._close(earlier)
            if earlier.awaits_friends and earlier.host == host.id:
                code = earlier.code
        self._check_limits(address)
        record = Record(code, host.id, host.name, type_name, dict(config), admitted=[host.id])
        # No id of a builder's can contain the #.
        room_id = f"Raum#{random_code(10)}"
        world.db.save(DOCUMENT, room_id, asdict(record))
        room = self._last_opened[host.id] = self._furnish(room_id, record)
        self._openers[room] = (host.id, address)
        self._per_address[address] += 1
        try:
            presence.move(host, room, "geht in ein Hinterzimmer")
        except Refusal:
            self._close(room)
            raise
        return room

    def _check_limits(self, address: str) -> None:
        limits = self._world.limits
        if not limits.back_rooms:
            raise Refusal("Die Hinterzimmer sind hier geschlossen. Freie Tische zeigt: tische")
        if len(self) >= limits.back_rooms:
            raise Refusal("Gerade sind alle Hinterzimmer belegt. Freie Tische zeigt: tische")
        if self._per_address[address] >= limits.back_rooms_per_address:
            raise Refusal(
                "Von Deiner Adresse sind schon zu viele Hinterzimmer offen. "
                "Ein leeres wird nach ein paar Minuten wieder frei."
            )

    def _unused_code(self) -> str:
        while code_key(code := new_code()) in self._by_code:
            pass
        return code

    def _furnish(self, room_id: str, record: Record) -> BackRoom:
        world = self._world
        room = self._by_code[code_key(record.code)] = BackRoom(world, room_id, record)
        world.add_room(room)
        config = _checked(world.types[record.type], record.config)
        world.erect(ObjectSpec(room_id, record.type, room_id, fixed=True, config=config), room)
        self._check_in(room, EMPTY_SECONDS)
        return room

    def find(self, player: Player, code: str) -> BackRoom | None:
        """The room with this code. Refuses, even a right one, after too many wrong ones."""
        room = self._by_code.get(code_key(code))
        if room is not None and room.has_member(player):
            return room
        address, now = network(player.session.link.address), self._world.monotonic()
        if self._wrong_codes.full(address, now):
            raise Refusal(
                f"Von Deiner Adresse kamen zu viele falsche Codes. Warte {WRONG_CODE_MINUTES} "
                "Minuten, oder lass Dich einladen."
            )
        if room is None:
            self._wrong_codes.add(address, now)
        return room

    def renew_code(self, room: BackRoom) -> None:
        """The old code ends, and so does the welcome of all who are neither here nor seated."""
        world, old = self._world, room.code
        staying = [player.id for player in room.players] + [
            player_id
            for player_id in room.record.admitted
            if world.engagements.get(player_id) in room.things
        ]
        room.change(code=self._unused_code(), admitted=list(dict.fromkeys(staying)))
        self._by_code[code_key(room.code)] = self._by_code.pop(code_key(old))
        room.inform_clients()

    def _seat_waits(self, room: BackRoom) -> bool:
        engagements = self._world.engagements
        return any(engagements.get(player_id) in room.things for player_id in room.record.admitted)

    def _check_in(self, room: BackRoom, seconds: float) -> None:
        self._timers[room] = self._world.clock.callLater(seconds, self._close_if_deserted, room)

    def _close_if_deserted(self, room: BackRoom) -> None:
        empty_for = 0 if room.players else self._world.monotonic() - room.last_visited
        if empty_for < EMPTY_SECONDS:
            self._check_in(room, max(EMPTY_SECONDS - empty_for, 1))
        elif empty_for < WAITING_SECONDS and self._seat_waits(room):
            self._check_in(room, CHECK_SECONDS)
        else:
            try:
                self._close(room)
            except StorageError:
                self._check_in(room, CHECK_SECONDS)

    def _close(self, room: BackRoom) -> None:
        world, kind = self._world, state_kind(room.record.type)
        last_words = self._last_words(room)
        with world.db.transaction():
            for player_id, words in last_words.items():
                world.leave_note(player_id, words)
            world.db.save(kind, room.id, None)
            world.db.save(DOCUMENT, room.id, None)
        for thing in list(room.things):
            world.dismantle(thing)
        world.remove_room(room)
        del self._by_code[code_key(room.code)]
        cancel(self._timers.pop(room))
        if room in self._openers:
            opener, address = self._openers.pop(room)
            self._per_address[address] -= 1
            if not self._per_address[address]:
                del self._per_address[address]
            if self._last_opened.get(opener) is room:
                del self._last_opened[opener]

    def _last_words(self, room: BackRoom) -> dict[int, str]:
        """For those whose game ends with the room."""
        (thing,) = room.things

        def ask() -> dict[int, str]:
            event = Abandoned(thing.saved())
            if event.state is not None:
                tell_class(type(thing), event)
            return event.last_words

        return self._world.guard(thing, ask) or {}


def _checked(kind: type[Thing], config: dict[str, Any]) -> dict[str, Any]:
    """In normal form. What this program no longer accepts gives way to the defaults."""
    complaints: list[str] = []
    checked = kind.check(dict(config), lambda path, _: complaints.append(path))
    return {} if complaints else checked
