"""The running world: its rooms, things and players, and the services they share."""

from collections import deque
from collections.abc import Callable, Mapping
from random import Random
from typing import TypeVar

from mudlib.clock import Clock
from mudlib.limits import Limits
from mudlib.store.accounts import Accounts
from mudlib.store.database import Database, StorageError
from mudlib.store.leaderboards import Leaderboards
from mudlib.store.ledger import Ledger
from mudlib.store.passwords import Passwords
from mudlib.text.charsets import fold
from mudlib.text.german import capital
from mudlib.world import dispatch
from mudlib.world.blueprint import Blueprint
from mudlib.world.players import Player
from mudlib.world.presence import Presence
from mudlib.world.rooms import DIRECTIONS, Room, shown_exit
from mudlib.world.things import Thing
from mudlib.world.verbs import Verb

T = TypeVar("T")
AnyThing = TypeVar("AnyThing", bound=Thing)


class World:
    blueprint: Blueprint

    def __init__(
        self,
        *,
        clock: Clock,
        db: Database,
        passwords: Passwords,
        limits: Limits,
        random: Random,
        types: Mapping[str, type[Thing]],
        verbs: Mapping[str, Verb],
    ) -> None:
        self.clock, self.db, self.passwords, self.limits = clock, db, passwords, limits
        self.now = clock.seconds
        self.random, self.types, self.verbs = random, types, verbs
        self.accounts = Accounts(db)
        self.ledger = Ledger(db, limits.points_per_opponent)
        self.leaderboards = Leaderboards(db, limits.points_per_opponent)
        self.presence = Presence(self)
        self.signals = tuple({fold(word) for kind in types.values() for word in kind.signals})
        self.start = ""
        self.rooms: dict[str, Room] = {}
        self.things: dict[str, Thing] = {}
        self.players: dict[int, Player] = {}
        self.engagements: dict[int, Thing] = {}
        # Per verb that works everywhere, a thing that answers it.
        self.far_verbs: dict[str, Thing] = {}

    def player(self, player_id: int) -> Player | None:
        """The player with this id, if they are logged in."""
        return self.players.get(player_id)

    def player_named(self, name: str) -> Player | None:
        return self.presence.named(name)

    def things_of(self, kind: type[AnyThing]) -> list[AnyThing]:
        return [thing for thing in self.things.values() if isinstance(thing, kind)]

    def routes_from(self, room: Room) -> dict[Room, list[str]]:
        """For each room that can be reached, the exits of a shortest way there."""
        routes: dict[Room, list[str]] = {room: []}
        frontier = deque([room])
        while frontier:
            here = frontier.popleft()
            for way, target in here.spec.exits.items():
                if (there := self.rooms[target]) not in routes:
                    routes[there] = [*routes[here], shown_exit(way)]
                    frontier.append(there)
        return routes

    def is_reserved(self, word: str) -> bool:
        kinds = self.types.values()
        return (
            word in self.verbs
            or word in DIRECTIONS
            or any(word in kind._verbs or word in kind.reserved_words for kind in kinds)
        )

    def guard(self, thing: Thing, action: Callable[[], T]) -> T | None:
        """Run a timer or hook of a thing, so that its failure harms nothing else."""
        try:
            return action()
        except Exception as error:
            apology = dispatch.report(error, f"the thing {thing.id}")
            if thing.room is not None:
                thing.room.tell(apology)
            elif thing._carrier is not None:
                thing._carrier.tell(apology)
            if not isinstance(error, StorageError):
                dispatch.let_recover(thing)
            return None

    def place(self, thing: Thing, place: Room | Player | None) -> None:
        if thing.room is not None:
            thing.room.things.remove(thing)
        if thing._carrier is not None:
            thing._carrier.inventory.remove(thing)
        thing.room = place if isinstance(place, Room) else None
        thing._carrier = place if isinstance(place, Player) else None
        if place is not None:
            (place.things if isinstance(place, Room) else place.inventory).append(thing)

    def send_home(self, thing: Thing) -> None:
        home = self.rooms[thing._spec.room]
        self.place(thing, home)
        home.tell(f"{capital(thing.name.nominative)} ist wieder am alten Platz.")

    def stop(self) -> None:
        """Say goodbye without telling any thing, so that what is stored stays as it is."""
        for player in list(self.players.values()):
            goodbye = "Der Server wird beendet. Laufende Spiele sind gespeichert."
            player.session.close(goodbye, for_good=False)
        for thing in self.things.values():
            for timer in list(thing._timers):
                timer.cancel()
