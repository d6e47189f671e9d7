"""Players coming, going and walking about."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from mudlib.store.accounts import Account
from mudlib.store.database import StorageError
from mudlib.text.charsets import fold
from mudlib.world.players import Player
from mudlib.world.rooms import DIRECTIONS, Room
from mudlib.world.verbs import Refusal

if TYPE_CHECKING:
    from mudlib.net.session import Session
    from mudlib.world.world import World


class Presence:
    def __init__(self, world: World) -> None:
        self._world = world
        self._by_name: dict[str, Player] = {}
        self.guests = 0

    def named(self, name: str) -> Player | None:
        return self._by_name.get(fold(name))

    def connect(self, account: Account, session: Session) -> None:
        world = self._world
        engaged = world.engagements.get(account.id)
        player = world.players.get(account.id)
        if player is not None:
            player.session.close("Du hast Dich von woanders angemeldet. Diese Verbindung endet.")
            player.session = session
            session.attach(player)
            player.tell("Du übernimmst Deine alte Verbindung.", "")
            self.look(player)
        else:
            room = (engaged and engaged.room) or world.rooms[world.start]
            player = world.players[account.id] = Player(world, account, session, room)
            self._by_name[fold(player.name)] = player
            self.guests += player.guest
            session.attach(player)
            player.tell("", f"Hallo, {player.name}! Mit hilfe siehst Du alle Befehle.", "")
            self._arrive(player, room, "ist wieder da" if engaged else "kommt herein")
        # Logging in must work on a full disk too, if only to read why nothing else does.
        with suppress(StorageError):
            world.accounts.set(account.id, "seen", world.now())
            if session.link.resumes:
                session.link.send_data("token", world.accounts.new_token(account.id))
        if engaged is not None:
            world.guard(engaged, partial(engaged.on_reconnect, player))

    def subscribed(self, player: Player) -> None:
        if (engaged := player.engaged_with) is not None:
            self._world.guard(engaged, partial(engaged.on_subscribe, player))

    def disconnect(self, player: Player) -> None:
        """The link dropped. The body goes; whatever they were engaged with may wait for them."""
        self._remove(player, "hat die Verbindung verloren")
        if (engaged := player.engaged_with) is not None:
            self._world.guard(engaged, partial(engaged.on_disconnect, player.id))
        with suppress(StorageError):
            self._world.accounts.set(player.id, "seen", self._world.now())

    def quit(self, account: int, goodbye: str) -> None:
        """Leave for good, whether connected or only engaged."""
        world = self._world
        if (engaged := world.engagements.get(account)) is not None:
            world.guard(engaged, partial(engaged.on_quit, account))
        player = world.players.get(account)
        if player is not None:
            self._remove(player, "geht nach Hause")
            player.session.close(goodbye)
        with suppress(StorageError):
            if player is not None and player.guest and account not in world.engagements:
                world.accounts.delete(account)
            else:
                world.accounts.set(account, "token", None)

    def forget_stale_guests(self) -> None:
        world = self._world
        for account in world.accounts.stale_guests(world.now()):
            if account not in world.players and account not in world.engagements:
                world.accounts.delete(account)

    def _remove(self, player: Player, how: str) -> None:
        world = self._world
        del world.players[player.id], self._by_name[fold(player.name)]
        self.guests -= player.guest
        self._depart(player, how)
        for thing in list(player.inventory):
            world.send_home(thing)

    def walk(self, player: Player, way: str) -> None:
        how = f"geht nach {DIRECTIONS[way]}" if way in DIRECTIONS else f"geht weg ({way})"
        self.move(player, self._world.rooms[player.room.spec.exits[way]], how)

    def move(self, player: Player, room: Room, how: str) -> None:
        engaged = player.engaged_with
        if engaged is not None and (
            reason := self._world.guard(engaged, partial(engaged.holds_back, player))
        ):
            raise Refusal(reason)
        self._depart(player, how)
        self._arrive(player, room, "kommt herein")

    def _depart(self, player: Player, how: str) -> None:
        room = player.room
        room.players.remove(player)
        room.tell(f"{player.name} {how}.")
        for thing in list(room.things):
            self._world.guard(thing, partial(thing.on_exit, player))

    def _arrive(self, player: Player, room: Room, how: str) -> None:
        room.tell(f"{player.name} {how}.")
        player.room = room
        room.players.append(player)
        self.look(player)
        for thing in list(room.things):
            self._world.guard(thing, partial(thing.on_enter, player))

    def look(self, player: Player) -> None:
        room, rooms = player.room, self._world.rooms
        player.tell(*room.describe(player))
        exits = {way: rooms[target].number for way, target in room.spec.exits.items()}
        info = {"num": room.number, "id": room.id, "name": room.name, "exits": exits}
        things = [{"id": t.id, "type": t._spec.type, "name": str(t.name)} for t in room.things]
        player.send_gmcp("Room.Info", info | {"things": things})
