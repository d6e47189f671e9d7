"""Things, rooms, players and the world that holds them. Each refers to the others."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, TypeVar, cast

from attrs import frozen

from mudlib.clock import DelayedCall, cancel
from mudlib.store.accounts import Account
from mudlib.store.database import StorageError
from mudlib.store.ledger import Score
from mudlib.text.charsets import fold
from mudlib.text.german import Noun, capital
from mudlib.text.messages import Message
from mudlib.world.connection import Connection
from mudlib.world.declarations import Verb, declared_listeners, declared_verbs
from mudlib.world.faults import report
from mudlib.world.location import Location, routes
from mudlib.world.naming import find_things
from mudlib.world.services import Services
from mudlib.world.settings import Complain, Setting
from mudlib.world.spec import ObjectSpec, RoomSpec
from mudlib.world.user import User
from mudlib.world.verb_sets import brought_by, compose

T = TypeVar("T")
AnyThing = TypeVar("AnyThing", bound="Thing")


class Timer:
    __slots__ = ("_call", "_pending")

    def __init__(self, thing: Thing, seconds: float, callback: Callable[[], None]) -> None:
        self._pending = thing._timers
        self._pending.add(self)
        self._call: DelayedCall = thing.world.clock.callLater(
            max(seconds, 0), self._fire, thing, callback
        )

    def _fire(self, thing: Thing, callback: Callable[[], None]) -> None:
        self._pending.discard(self)
        thing.world.guard(thing, callback)

    def cancel(self) -> None:
        """Does nothing once the timer has fired."""
        self._pending.discard(self)
        cancel(self._call)


class Thing:
    """The base class of everything that a builder can place in a room.

    Outside packages subclass it, so it never gains a name: a new hook is an event, for `on`.
    """

    default_name: ClassVar[str] = "das Ding"
    # Further words it answers to, folded.
    aliases: ClassVar[tuple[str, ...]] = ()
    settings: ClassVar[tuple[Setting, ...]] = ()
    # Folded words that no player may be named; its verbs are reserved anyway.
    reserved_words: ClassVar[tuple[str, ...]] = ()
    # Builder commands that place and configure one, for `hilfe bauen`.
    building_example: ClassVar[tuple[str, ...]] = ()
    # Starts of lines that only a `Signal` can produce.
    signals: ClassVar[tuple[str, ...]] = ()

    _verbs: ClassVar[Mapping[str, Verb]] = {}

    def __init_subclass__(cls) -> None:
        cls._verbs = declared_verbs(cls)

    def __init__(self, world: World, spec: ObjectSpec, room: Room) -> None:
        """Only the world makes things; a subclass sets itself up in `start`."""
        self.world = world
        self.id = spec.id
        self.room: Room | None = room
        self._carrier: Player | None = None
        self._timers: set[Timer] = set()
        self._adopt(spec)

    def _adopt(self, spec: ObjectSpec) -> None:
        self._spec = spec
        name = spec.name or self.default_name
        self.name = Noun.numbered(name) or Noun.parse(name)
        self.config: Mapping[str, Any] = spec.config

    @classmethod
    def check(cls, config: dict[str, Any], complain: Complain, /) -> dict[str, Any]:
        """Report every mistake in the values of `settings`, and return them in normal form."""
        return config

    def start(self, state: Any) -> None:
        """The thing has been placed. `state` is what it last saved, or None."""

    def describe(self, player: Player) -> list[Message]:
        """What examining it shows, after the builder's description if there is one."""
        return [] if self._spec.description else [f"{capital(self.name.nominative)}."]

    def status(self) -> str:
        """A few words shown after its name in the room."""
        return ""

    def in_use(self) -> str | None:
        """Why it cannot be taken or removed now, as a sentence."""
        return None

    def holds_back(self, player: Player) -> str | None:
        """Why a player engaged with it cannot walk out, as a sentence."""
        return None

    def on_configure(self) -> None:
        """A builder or a reload has changed `name` or `config`."""

    def on_enter(self, player: Player) -> None:
        """Someone came into the room."""

    def on_exit(self, player: Player) -> None:
        """Someone left the room, in whatever way."""

    def on_emote(self, player: Player, text: str) -> str | None:
        """An engaged player is about to emote. Returns what those who ignore them must know."""
        return None

    def on_disconnect(self, player_id: int) -> None:
        """An engaged player's link dropped. They stay engaged until released."""

    def on_reconnect(self, player: Player) -> None:
        """An engaged player logged in again."""

    def on_subscribe(self, player: Player) -> None:
        """An engaged player's client changed the GMCP modules it wants."""

    def on_quit(self, player_id: int) -> None:
        """An engaged player quit, was thrown out or was deleted."""

    def on_fault(self) -> None:
        """One of its verbs, timers or hooks raised an exception."""

    def after(self, seconds: float, callback: Callable[[], None]) -> Timer:
        return Timer(self, seconds, callback)

    def save(self, state: Any, score: Score | None = None) -> list[int]:
        """Store JSON state, and with it a score, whose credits are returned. All or nothing."""
        world = self.world
        if score is None:
            world.db.save(state_kind(self._spec.type), self.id, state)
            return []
        with world.db.transaction():
            world.db.save(state_kind(self._spec.type), self.id, state)
            credits = world.ledger.record(score, self.id, world.now())
        if self.room is not None:
            self.room.announce(RoundEnded(self, score))
        return credits

    def saved(self) -> Any:
        """The state that was last stored, or None."""
        return self.world.db.load(state_kind(self._spec.type), self.id)

    def engage(self, player_id: int) -> None:
        """The player's lines come here first, and they log in here; unless engaged elsewhere."""
        self.world.engagements.setdefault(player_id, self)

    def release(self, player_id: int) -> None:
        if self.world.engagements.get(player_id) is self:
            del self.world.engagements[player_id]


@frozen
class RoundEnded:
    """For the things in the room. An unscored round has no score."""

    thing: Thing
    score: Score | None


def state_kind(type_name: str) -> str:
    """The kind of document in which the things of a type keep their state."""
    return f"state:{type_name}"


def spec_of(thing: Thing) -> ObjectSpec:
    return thing._spec


def carrier_of(thing: Thing) -> Player | None:
    return thing._carrier


def verbs_of(thing: Thing | type[Thing]) -> Mapping[str, Verb]:
    """By each of their names, in the order of writing."""
    return thing._verbs


def listeners_of(thing: Thing, event: object) -> list[Callable[[], None]]:
    """The calls that tell a thing of an event."""
    listeners = declared_listeners(type(thing), type(event))
    return [partial(listener, thing, event) for listener in listeners]


def tell_class(kind: type[Thing], event: object) -> None:
    """For an event about a thing that is no longer there. Its listeners are class methods."""
    for listener in declared_listeners(kind, type(event)):
        listener(kind, event)


class Room(Location):
    def __init__(self, room_id: str, spec: RoomSpec) -> None:
        super().__init__(room_id, spec)
        self.players: list[Player] = []
        self.things: list[Thing] = []

    def admits(self, player: Player) -> bool:
        """Whether they may come in, and learn what goes on here."""
        if not self.closed or player.room is self:
            return True
        engaged = player.engaged_with
        return (engaged is not None and engaged.room is self) or self.has_member(player)

    def has_member(self, player: Player) -> bool:
        if self._lists(player) and player.world.members.is_confirmed(self.id, player.id):
            return True
        return not player.guest and player.has_role("builder")

    def _lists(self, player: Player) -> bool:
        return not player.guest and fold(player.name) in self.spec.member_keys

    def takes_knock(self, player: Player) -> bool:
        """Whether someone whom it does not admit may ask those inside."""
        return self._lists(player)

    def let_in(self, player: Player) -> None:
        """From now on it admits them."""
        player.world.members.confirm(self.id, player.id)

    def welcomed(self, player: Player) -> None:
        """Someone who knocked has been let in, and has arrived."""

    def name_for(self, viewer: Player) -> str:
        return self.name if self.admits(viewer) else "anderswo"

    def arrived(self, player: Player) -> None:
        """The player has come in, and the things know it."""

    def departed(self, player: Player, *, dropped: bool) -> None:
        """The player has left, or their link has `dropped`."""

    def subscribed(self, player: Player) -> None:
        """Their client is another now, or has changed the GMCP modules that it wants."""

    def tell(self, *messages: Message, but: Container[Player] = ()) -> None:
        for player in self.players:
            if player not in but:
                player.tell(*messages)

    def announce(self, event: object) -> None:
        """Tell the things here, once the current verb or timer is done."""
        for thing in self.things:
            for call in listeners_of(thing, event):
                Timer(thing, 0, call)

    def find(self, words: Sequence[str]) -> list[Thing]:
        """The things here that these folded words can mean."""
        return find_things(self.things, words)


class Player(User):
    """A user's body in the world."""

    world: World

    def __init__(self, world: World, account: Account, session: Connection, room: Room) -> None:
        super().__init__(world, account, session)
        self.room = room
        self.inventory: list[Thing] = []

    @property
    def engaged_with(self) -> Thing | None:
        return self.world.engagements.get(self.id)

    @property
    def held_back(self) -> str | None:
        """Why they cannot walk out now."""
        engaged = self.engaged_with
        if engaged is None:
            return None
        return self.world.guard(engaged, partial(engaged.holds_back, self))

    @property
    def busy(self) -> bool:
        """In the middle of a round."""
        return bool(self.held_back)


class World(Services):
    def __init__(
        self, *, types: Mapping[str, type[Thing]], verbs: Mapping[str, Verb], **services: Any
    ) -> None:
        super().__init__(**services)
        self.types, self.verbs = types, compose(verbs, brought_by(types.values()))
        self.signals = tuple({fold(word) for kind in types.values() for word in kind.signals})
        self.start = ""
        self.rooms: dict[str, Room] = {}
        self.things: dict[str, Thing] = {}
        self.things_by_class: defaultdict[type, dict[str, Thing]] = defaultdict(dict)
        self.players: dict[int, Player] = {}
        self.players_by_name: dict[str, Player] = {}
        self.guests = 0
        self.engagements: dict[int, Thing] = {}
        # For the layers above: the room that needs someone who logs in, or else the one with this
        # id if it is only stored and knows them; and what else they are told then.
        self.room_for: Callable[[Player, str], Room | None] = lambda player, room_id: None
        self.greeters: list[Callable[[Player], None]] = []
        self.ledger.board_rooms.room_of = self._room_of_rounds

    def _room_of_rounds(self, thing_id: str) -> str:
        """A club's table stays the club's, wherever it was put down."""
        if (thing := self.things.get(thing_id)) is None:
            return ""
        home = self.rooms[thing._spec.room]
        room = home if home.closed or thing.room is None else thing.room
        return "" if room.temporary else room.id

    def player(self, player_id: int) -> Player | None:
        """The player with this id, if they are logged in."""
        return self.players.get(player_id)

    def player_named(self, name: str) -> Player | None:
        return self.players_by_name.get(fold(name))

    def things_of(self, kind: type[AnyThing]) -> list[AnyThing]:
        return list(self.each_of(kind))

    def each_of(self, kind: type[AnyThing]) -> Iterable[AnyThing]:
        """The oldest first, and without copying."""
        return cast("Iterable[AnyThing]", self.things_by_class[kind].values())

    def routes_from(
        self, room: Room, player: Player | None = None, limit: int | None = None
    ) -> dict[Room, list[str]]:
        """For the nearest rooms, the listed exits of a shortest way that is open to the player."""
        return routes(
            room, self.rooms, lambda r: r.admits(player) if player else not r.closed, limit
        )

    def guard(self, thing: Thing, action: Callable[[], T]) -> T | None:
        """Run a timer or hook of a thing, so that its failure harms nothing else."""
        try:
            return action()
        except Exception as error:
            apology = report(error, f"the thing {thing.id}")
            if thing.room is not None:
                thing.room.tell(apology)
            elif thing._carrier is not None:
                thing._carrier.tell(apology)
            self.let_recover(thing, error)
            return None

    def let_recover(self, thing: Thing, error: Exception) -> None:
        if not isinstance(error, StorageError):
            try:
                thing.on_fault()
            except Exception as second:
                report(second, f"the recovery of {thing.id}")

    def stop(self) -> None:
        """Say goodbye without telling any thing, so that what is stored stays as it is."""
        for player in list(self.players.values()):
            goodbye = "Der Server wird beendet. Laufende Spiele sind gespeichert."
            player.session.close(goodbye, for_good=False)
        super().stop()
        for thing in self.things.values():
            for timer in list(thing._timers):
                timer.cancel()
