"""A room that a player opened for their friends: who is its host, and who may come in."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from attrs import Factory, asdict, evolve, frozen

from mudlib.clock import DelayedCall, cancel
from mudlib.games.furniture import Premises, Table
from mudlib.store.database import StorageError
from mudlib.text.messages import Message
from mudlib.world import presence, sights
from mudlib.world.model import Player, Room, World
from mudlib.world.spec import RoomSpec

# The kind of document that holds one back room.
DOCUMENT = "back_room"
EXIT = "raus"
# The key under which a host's last settings for a type of table are remembered.
LAST_SETTINGS = "{}:back_room"
# How long a host whose link dropped stays the host.
HOST_WAIT_SECONDS = 60
RETRY_SECONDS = 10
# Of those let in, and of those shown out; beyond it the oldest is forgotten.
PEOPLE_KEPT = 200

_SPEC = RoomSpec("", "Eine Lampe, ein paar Stühle und eine Tür, die dicht schließt.", {}, {}, ())


@frozen
class Record:
    """All that is stored of a back room, but its thing's state."""

    code: str
    host: int
    host_name: str
    # The type and settings of its one thing.
    type: str
    config: dict[str, Any]
    public: bool = False
    # Player ids, oldest first.
    admitted: list[int] = Factory(list)
    barred: list[int] = Factory(list)


def _with(ids: list[int], player_id: int) -> list[int]:
    return [*_without(ids, player_id), player_id][-PEOPLE_KEPT:]


def _without(ids: list[int], player_id: int) -> list[int]:
    return [other for other in ids if other != player_id]


class BackRoom(Room, Premises):
    temporary = True

    def __init__(self, world: World, room_id: str, record: Record) -> None:
        super().__init__(room_id, _SPEC)
        self._world, self.record = world, record
        # When its last person left. A restart counts as everybody's link dropping.
        self.last_visited = self._host_dropped = world.monotonic()
        self._host_timer: DelayedCall | None = None
        # The host's link dropped while they were still waiting for the first of their friends.
        self.awaits_friends = False

    @property
    def code(self) -> str:
        return self.record.code

    @property
    def may_seek(self) -> bool:
        return self.public

    @property
    def tables(self) -> list[Table]:
        return [thing for thing in self.things if isinstance(thing, Table)]

    def settings_chosen(self, table: Table, settings: Mapping[str, Any]) -> None:
        if (host := self._world.player(self.host)) is not None:
            # The choice itself has been stored and told; this is only a convenience.
            with suppress(StorageError):
                host.remember(LAST_SETTINGS.format(self.record.type), dict(settings))

    @property
    def link(self) -> str:
        url = self._world.venue.url
        return f"{url}?tisch={self.code}" if url else ""

    @property
    def host(self) -> int:
        return self.record.host

    @property
    def host_name(self) -> str:
        host = self._world.player(self.host)
        return self.record.host_name if host is None else host.name

    @property
    def public(self) -> bool:
        return self.record.public

    @property
    def name(self) -> str:
        return f"Das Hinterzimmer von {self.host_name}"

    @property
    def entrance(self) -> str:
        guides = [player for player in self.players if player.id == self.host] or self.players
        return f"folge {guides[0].name}" if guides else f"folge {self.code}"

    @property
    def ways(self) -> dict[str, str]:
        return {EXIT: self._world.start}

    @property
    def closed(self) -> bool:
        # Only its members may see an empty one, since the only way there is its code.
        return not (self.public and self.players)

    def admits(self, player: Player) -> bool:
        return not self.bars(player) and super().admits(player)

    def has_member(self, player: Player) -> bool:
        return player.id in self.record.admitted

    def bars(self, player: Player) -> bool:
        return player.id in self.record.barred

    def visitor(self, name: str) -> tuple[int, str] | None:
        """The id and name of someone who is here or has been."""
        account = self._world.accounts.named(name)
        known = [*self.record.admitted, *self.record.barred, *(p.id for p in self.players)]
        return (account.id, account.name) if account and account.id in known else None

    def description(self) -> list[Message]:
        door = "Die Tür steht allen offen." if self.public else "Fremde kommen nicht herein."
        return [f"{_SPEC.description} {door}", *self.directions()]

    def directions(self) -> list[Message]:
        """How friends get here."""
        link = ["Oder im Browser:", self.link] if self.link else []
        return [f"Der Code für Deine Freunde: folge {self.code}", *link]

    def change(self, **changes: Any) -> None:
        record = evolve(self.record, **changes)
        self._world.db.save(DOCUMENT, self.id, asdict(record))
        self.record = record

    def set_public(self, public: bool) -> None:
        self.change(public=public)
        self.inform_clients()

    def let_in(self, player: Player) -> None:
        """From now on it admits them, even if they were shown out."""
        if not self.has_member(player):
            admitted, barred = self.record.admitted, self.record.barred
            self.change(admitted=_with(admitted, player.id), barred=_without(barred, player.id))

    def show_out(self, player_id: int) -> None:
        """For good. A seat that they have here is given up, as if they had quit."""
        world, admitted, barred = self._world, self.record.admitted, self.record.barred
        self.change(admitted=_without(admitted, player_id), barred=_with(barred, player_id))
        engaged = world.engagements.get(player_id)
        if engaged is not None and engaged.room is self:
            world.guard(engaged, lambda: engaged.on_quit(player_id))
        player = world.player(player_id)
        if player is not None and player.room is self:
            presence.show_out(player, f"{self.host_name} weist Dir die Tür.")

    def inform_clients(self) -> None:
        for player in self.players:
            sights.send_room_info(player)

    def arrived(self, player: Player) -> None:
        # Whoever walked in through the open door may come back after it is closed.
        with suppress(StorageError):
            self.let_in(player)
        self._settle_host()

    def departed(self, player: Player, *, dropped: bool) -> None:
        self.last_visited = self._world.monotonic()
        self.awaits_friends = dropped and self.record.admitted + self.record.barred == [player.id]
        if player.id == self.host:
            self._host_dropped = self.last_visited - (0 if dropped else HOST_WAIT_SECONDS)
        self._settle_host()

    def _settle_host(self) -> None:
        """Without its host, the room goes to whoever has been here longest."""
        world = self._world
        cancel(self._host_timer)
        if not self.players or world.player(self.host) in self.players:
            return
        wait = self._host_dropped + HOST_WAIT_SECONDS - world.monotonic()
        if wait > 0:
            self._host_timer = world.clock.callLater(wait, self._pass_on)
        else:
            self._pass_on()

    def _pass_on(self) -> None:
        heir = self.players[0]
        try:
            self.change(host=heir.id, host_name=heir.name)
        except StorageError:
            self._host_timer = self._world.clock.callLater(RETRY_SECONDS, self._pass_on)
            return
        heir.notify("Du hast hier jetzt das Sagen: oeffentlich, rauswerfen NAME, code neu")
        self.tell(f"{heir.name} hat hier jetzt das Sagen.", but=[heir])
        self.inform_clients()
