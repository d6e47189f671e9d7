"""Finding a room by its code, so that typos cost a class nothing and guessing does not pay."""

from mudlib.games.rooms import codes
from mudlib.games.rooms.directory import BackRooms
from mudlib.limits import network
from mudlib.store.back_rooms import Record
from mudlib.text.hints import Offer
from mudlib.world.faults import Refusal
from mudlib.world.model import Player, World

# A person is charged with every wrong code. An address is charged only with what could have been
# right, and once for each.
PERSON_MINUTES, ADDRESS_MINUTES = 10, 60

NO_SUCH_ROOM = "Zu diesem Code gibt es kein Hinterzimmer, oder nicht mehr."


def _too_many(whence: str, advice: str) -> str:
    return f"{whence} kamen zu viele falsche Codes. {advice}, oder lass Dich einladen."


class Guesses:
    def __init__(self, world: World) -> None:
        self._world, self._rooms = world, world.part(BackRooms)
        self._by_person = world.quota("wrong_codes_per_person", PERSON_MINUTES * 60)
        self._by_address = world.quota("wrong_codes_per_address", ADDRESS_MINUTES * 60)
        self._tried = world.tally("codes tried", 1, ADDRESS_MINUTES * 60)

    def _charge(self, address: str, key: str) -> None:
        if self._tried.take((address, key)):
            self._by_address.add(address)

    def find(self, player: Player, typed: str) -> Record:
        """After too many wrong codes it refuses a right one too, unless the room knows them."""
        world, store, key = self._world, self._rooms.store, codes.key(typed)
        record = store.by_code(key, world.now())
        if record is not None and store.welcomes(record.id, player.id):
            return record
        self._by_person.require(player.id, _too_many("Von Dir", f"Warte {PERSON_MINUTES} Minuten"))
        address = player.network
        # Those behind one router can always reach a room that one of them has opened.
        room = self._rooms.awake(record.id) if record else None
        is_near = room is not None and room.woken_from == address
        if record is not None and (is_near or not self._by_address.full(address)):
            return record
        self._by_person.add(player.id)
        if not codes.is_possible(key):
            raise Refusal(f"{NO_SUCH_ROOM} {codes.what_is_wrong(typed)}")
        locked = _too_many("Von Deiner Adresse", "Versuch es in einer Stunde wieder")
        self._by_address.require(address, locked)
        self._charge(address, key)
        own = Offer("Eigener Tisch", "eroeffne")
        raise Refusal(f"{NO_SUCH_ROOM} Frag noch einmal nach.", own, lead="Ein eigenes gibt es mit")

    def is_dead(self, address: str, typed: str) -> bool:
        """For the door, before anyone has a name. An address that guesses is told nothing."""
        world, key, address = self._world, codes.key(typed), network(address)
        if not codes.is_possible(key):
            return True
        if self._by_address.full(address):
            return False
        dead = self._rooms.store.by_code(key, world.now()) is None
        if dead:
            self._charge(address, key)
        return dead
