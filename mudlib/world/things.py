"""The base class of everything that a builder can place in a room."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from attrs import frozen

from mudlib.clock import DelayedCall, cancel
from mudlib.store.ledger import Score
from mudlib.text.charsets import fold
from mudlib.text.german import Noun, capital
from mudlib.text.messages import Message
from mudlib.world.verbs import SWITCH, Refusal, Verb

if TYPE_CHECKING:
    from mudlib.world.players import Player
    from mudlib.world.rooms import Room
    from mudlib.world.spec import ObjectSpec
    from mudlib.world.world import World

# Takes the path of a key within the object's table, such as "timers.turn", and a German message.
Complain = Callable[[str, str], None]


def _as_typed(text: str, current: Any) -> Any:
    return text


def _as_switch(text: str, current: Any) -> bool:
    if fold(text) not in SWITCH:
        raise Refusal("Hier geht nur an oder aus.")
    return SWITCH[fold(text)]


@frozen
class Setting:
    """A key of the world file. With a `word`, builders can also set it in the game."""

    key: str
    word: str = ""
    help: str = ""
    # Turns what the builder typed, and the current value, into the new value; may raise Refusal.
    parse: Callable[[str, Any], Any] = _as_typed

    @classmethod
    def switch(cls, key: str, word: str, help: str = "") -> Setting:
        """A setting that builders turn `an` or `aus`."""
        return cls(key, word, help, _as_switch)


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

    _verbs: ClassVar[dict[str, Verb]] = {}

    def __init_subclass__(cls) -> None:
        members = inspect.getmembers(cls, lambda member: hasattr(member, "verb"))
        declared = sorted((m.verb for _, m in members), key=lambda v: v.run.__code__.co_firstlineno)
        cls._verbs = {name: verb for verb in declared for name in verb.names}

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
        self.name = Noun.parse(spec.name or self.default_name)
        self.config: Mapping[str, Any] = spec.config

    def _answers_to(self, phrase: str, *, by_alias: bool) -> bool:
        name = self.name
        if by_alias:
            return phrase in self.aliases or phrase in fold(name.head).split("-")
        cases = (name.nominative, name.accusative, name.dative)
        return phrase in (self.id, fold(name.head), *(fold(c).partition(" ")[2] for c in cases))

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

    def on_emote(self, player: Player, text: str) -> None:
        """An engaged player is about to emote."""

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
            world.db.save(self._state_kind, self.id, state)
            return []
        with world.db.transaction():
            world.db.save(self._state_kind, self.id, state)
            return world.ledger.record(score, self.id, world.now())

    def saved(self) -> Any:
        """The state that was last stored, or None."""
        return self.world.db.load(self._state_kind, self.id)

    @property
    def _state_kind(self) -> str:
        return f"state:{self._spec.type}"

    def engage(self, player_id: int) -> None:
        """The player's lines come here first, and they log in here; unless engaged elsewhere."""
        self.world.engagements.setdefault(player_id, self)

    def release(self, player_id: int) -> None:
        if self.world.engagements.get(player_id) is self:
            del self.world.engagements[player_id]
