"""Players coming, going and walking about."""

from contextlib import suppress
from functools import partial
from typing import Protocol

from attrs import evolve

from mudlib.store.accounts import Account
from mudlib.store.database import StorageError
from mudlib.text.charsets import fold
from mudlib.text.german import capital
from mudlib.text.hints import aside
from mudlib.world import placing
from mudlib.world.connection import Connection
from mudlib.world.events import Entering, Expelled, Leaving, Renamed
from mudlib.world.exits import DIRECTIONS
from mudlib.world.faults import Refusal, report
from mudlib.world.knocking import Knocks
from mudlib.world.model import Player, Room, Thing, World, listeners_of, spec_of
from mudlib.world.sights import look
from mudlib.world.traffic import Traffic

CLOSED = "Dort ist geschlossene Gesellschaft, und Du stehst nicht auf der Liste."
_ADVERBS = {"raus": "hinaus", "hinaus": "hinaus", "rein": "hinein", "zurueck": "zurück"}


class Caller(Connection, Protocol):
    """A connection that has logged in."""

    def attach(self, player: Player) -> None: ...


def connect(world: World, account: Account, session: Caller, resumed: bool = False) -> None:
    """`resumed`: the client came back by itself, and nobody typed a name."""
    engaged = world.engagements.get(account.id)
    player = world.players.get(account.id)
    if player is not None:
        player.session.close("Du hast Dich von woanders angemeldet. Diese Verbindung endet.")
        player.session, player.device = session, ""
        session.attach(player)
        player.tell("Du übernimmst Deine alte Verbindung.", "")
        look(player)
        player.room.subscribed(player)
        _remember_room(player)
    else:
        room = world.rooms[world.start]
        player = world.players[account.id] = Player(world, account, session, room)
        if engaged is not None and engaged.room is not None:
            room = engaged.room
        else:
            last = account.room if resumed else ""
            found = world.room_for(player, last) or world.rooms.get(last)
            room = found if found is not None and found.admits(player) else room
        world.players_by_name[fold(player.name)] = player
        world.guests += player.guest
        session.attach(player)
        player.tell("", aside(f"Hallo, {player.name}!", "Mit hilfe siehst Du alle Befehle."), "")
        _arrive(player, room, "ist wieder da" if engaged or resumed else "kommt herein")
    # Logging in must work on a full disk too, if only to read why nothing else does.
    with suppress(StorageError):
        world.accounts.set(account.id, "seen", world.now())
    if engaged is not None:
        world.guard(engaged, partial(engaged.on_reconnect, player))
        turn_out(player)


def update(player: Player, account: Account) -> None:
    """The stored account has changed, perhaps its name too."""
    world, old_name, was_guest = player.world, player.name, player.guest
    del world.players_by_name[fold(old_name)]
    player.adopt(account)
    world.players_by_name[fold(player.name)] = player
    world.guests += player.guest - was_guest
    engaged = player.engaged_with
    if engaged is not None and (player.name, player.guest) != (old_name, was_guest):
        for call in listeners_of(engaged, Renamed(player, old_name)):
            world.guard(engaged, call)


def subscribed(player: Player) -> None:
    player.room.subscribed(player)
    if (engaged := player.engaged_with) is not None:
        player.world.guard(engaged, partial(engaged.on_subscribe, player))


def disconnect(player: Player) -> None:
    """The link dropped. The body goes; whatever they were engaged with may wait for them."""
    world = player.world
    _remove(player, "hat die Verbindung verloren", dropped=True)
    if (engaged := player.engaged_with) is not None:
        world.guard(engaged, partial(engaged.on_disconnect, player.id))
    with suppress(StorageError):
        world.accounts.set(player.id, "seen", world.now())


def quit(world: World, account: int, goodbye: str) -> None:
    """Leave for good, whether connected or only engaged. After StorageError nothing happened."""
    if (engaged := world.engagements.get(account)) is not None:
        _require_storage(world)
        world.guard(engaged, partial(engaged.on_quit, account))
    player = world.players.get(account)
    if player is not None:
        _remove(player, "geht nach Hause")
        player.session.close(goodbye)
    with suppress(StorageError):
        if player is not None and player.guest and account not in world.engagements:
            erase(world, account)
        else:
            world.accounts.end_tokens(account)
            if player is not None:
                world.devices.forget(player.device)
                world.accounts.set(account, "seen", world.now())


def expel(world: World, account: int, goodbye: str) -> None:
    """As `quit`, but against their will, so that a game need not count it as giving up."""
    if (engaged := world.engagements.get(account)) is not None:
        _require_storage(world)
        for call in listeners_of(engaged, Expelled(account)):
            world.guard(engaged, call)
    quit(world, account, goodbye)


def erase(world: World, account: int) -> None:
    """Delete a guest or an account. Others keep their results, in which it loses its name."""
    with world.db.transaction():
        world.ledger.strike_player(account)
        world.records.upkeep.forget(account)
        world.accounts.delete(account)


def _require_storage(world: World) -> None:
    """An engaged thing that could not store a player's leaving would keep their seat."""
    with world.db.transaction():
        pass


def _remove(player: Player, how: str, *, dropped: bool = False) -> None:
    world = player.world
    del world.players[player.id], world.players_by_name[fold(player.name)]
    world.guests -= player.guest
    _depart(player, how, dropped=dropped)
    for thing in list(player.inventory):
        home = world.rooms[spec_of(thing).room]
        placing.put(thing, home)
        home.tell(f"{capital(thing.name.nominative)} ist wieder am alten Platz.")


def walk(player: Player, way: str) -> None:
    room = player.room
    if way in DIRECTIONS:
        how = f"geht nach {DIRECTIONS[way]}"
    else:
        how = f"geht {_ADVERBS.get(way) or f'weg ({room.shown(way)})'}"
    move(player, player.world.rooms[room.ways[way]], how if way in room.exits else "verschwindet")


def require_free(player: Player) -> None:
    if reason := player.held_back:
        raise Refusal(reason)


def move(player: Player, room: Room, how: str = "verschwindet") -> None:
    """Every verb that moves someone comes through here. After an exception nobody has moved."""
    require_free(player)
    if not room.admits(player):
        if room.takes_knock(player):
            raise player.world.part(Knocks).knock(player, room)
        raise Refusal(CLOSED)
    engaged = player.engaged_with
    for thing in list(player.room.things):
        if thing is not engaged:
            _ask(thing, Leaving(player))
    for thing in list(room.things):
        _ask(thing, Entering(player))
    # Last, so that it can give up the seat in the knowledge that the move will happen.
    if engaged is not None:
        _require_storage(player.world)
        _ask(engaged, Leaving(player))
    _depart(player, how)
    _arrive(player, room, "kommt herein")


def show_out(player: Player, why: str) -> None:
    """To the start room. No thing is asked; the engaged one learns of it through `on_exit`."""
    _depart(player, "wird hinausbegleitet")
    player.notify(why)
    player.tell("")
    _arrive(player, player.world.rooms[player.world.start], "kommt herein")


def turn_out(player: Player) -> None:
    """Show them out if they are no member any more, unless they are in the middle of a round."""
    room = player.room
    if room.spec.members is None or room.has_member(player) or player.busy:
        return
    # Someone whose account has just been deleted is about to leave anyway.
    if player.world.accounts.by_id(player.id) is not None:
        show_out(player, "Hier ist jetzt geschlossene Gesellschaft. Du wirst hinausbegleitet.")


def _ask(thing: Thing, event: Entering | Leaving) -> None:
    for call in listeners_of(thing, event):
        try:
            call()
        except (Refusal, StorageError):
            raise
        except Exception as error:
            apology = report(error, f"the thing {thing.id}")
            thing.world.let_recover(thing, error)
            # A broken doorkeeper lets nobody in, and holds nobody prisoner.
            if isinstance(event, Entering):
                raise Refusal(apology) from error
            event.player.tell(apology)


def _depart(player: Player, how: str, *, dropped: bool = False) -> None:
    room, world = player.room, player.world
    room.players.remove(player)
    world.part(Traffic).note(room, player, how, came=False)
    for thing in list(room.things):
        world.guard(thing, partial(thing.on_exit, player))
    room.departed(player, dropped=dropped)


def _arrive(player: Player, room: Room, how: str) -> None:
    world = player.world
    world.part(Traffic).note(room, player, how, came=True)
    player.room = room
    room.players.append(player)
    _remember_room(player)
    look(player)
    for thing in list(room.things):
        world.guard(thing, partial(thing.on_enter, player))
    room.arrived(player)
    world.part(Knocks).tell_newcomer(player)


def _remember_room(player: Player) -> None:
    """Stored at once, since a client comes back by itself after a crash too."""
    room = player.room.id if player.session.link.resumes else ""
    if player.account.room != room:
        with suppress(StorageError):
            player.world.accounts.set(player.id, "room", room)
            player.account = evolve(player.account, room=room)
