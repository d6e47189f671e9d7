"""Making the running world match a plan. Temporary rooms and their things are never in one."""

from collections.abc import Iterator
from contextlib import suppress

from twisted.logger import Logger

from mudlib.building.merging import Plan
from mudlib.store.database import StorageError
from mudlib.text.charsets import fold
from mudlib.text.german import capital
from mudlib.world import placing, presence
from mudlib.world.events import Abandoned
from mudlib.world.faults import report
from mudlib.world.model import Room, Thing, World, spec_of, state_kind, tell_class
from mudlib.world.spec import ObjectSpec
from mudlib.world.verbs import Refusal

log = Logger()


def _affected(world: World, plan: Plan) -> Iterator[tuple[Thing, ObjectSpec | None]]:
    """The things that the plan names or that lie in a room it removes, and what they become."""
    for thing_id, spec in plan.objects.items():
        if (thing := world.things.get(thing_id)) is not None:
            yield thing, spec if spec and spec.type == spec_of(thing).type else None
    for room in _doomed(world, plan):
        yield from ((t, spec_of(t)) for t in list(room.things) if t.id not in plan.objects)


def _doomed(world: World, plan: Plan) -> list[Room]:
    return [world.rooms[key] for key, spec in plan.rooms.items() if not spec and key in world.rooms]


def _must_go_home(thing: Thing, spec: ObjectSpec, plan: Plan) -> bool:
    if thing.room is not None and thing.room.id == spec.room:
        return False
    loses_room = thing.room is not None and plan.rooms.get(thing.room.id, True) is None
    return spec.fixed or spec.room != spec_of(thing).room or loses_room


def check_nothing_in_use_goes(world: World, plan: Plan) -> None:
    for thing, spec in _affected(world, plan):
        goes = spec is None or _must_go_home(thing, spec, plan)
        if goes and (reason := world.guard(thing, thing.in_use)):
            name = f"{capital(thing.name.nominative)} (id {thing.id})"
            raise Refusal(f"{name} wird gerade benutzt. {reason}")
    for room in _doomed(world, plan):
        if room.players:
            raise Refusal(f"Im Raum „{room.name}“ ist noch jemand: {room.players[0].name}.")


def build(world: World, plan: Plan) -> None:
    with_new_members = []
    for room_id, room_spec in plan.rooms.items():
        if room_spec is None:
            continue
        if (room := world.rooms.get(room_id)) is None:
            world.rooms[room_id] = Room(room_id, room_spec)
            continue
        if room_spec.members != room.spec.members:
            with_new_members.append(room)
        room.spec = room_spec
    for thing, spec in list(_affected(world, plan)):
        if spec is None:
            placing.dismantle(thing)
            continue
        if _must_go_home(thing, spec, plan):
            placing.put(thing, world.rooms[spec.room])
        if spec != spec_of(thing):
            placing.reconfigure(thing, spec)
    for room in _doomed(world, plan):
        del world.rooms[room.id]
    for spec in plan.objects.values():
        if spec is not None and spec.id not in world.things:
            placing.erect(world, spec, _resting_place(world, spec))
    for player in [player for room in with_new_members for player in room.players]:
        presence.turn_out(player)


def _resting_place(world: World, spec: ObjectSpec) -> Room:
    put_down_in = None
    if not spec.fixed:
        with suppress(ValueError):
            put_down_in = world.db.load(placing.PLACEMENT, spec.id)
    return world.rooms.get(str(put_down_in or spec.room)) or world.rooms[spec.room]


def end_abandoned_rounds(world: World) -> None:
    """Let each type say what becomes of the stored state of its things that are gone."""
    for type_name, kind in world.types.items():
        for thing_id in world.db.names(state_kind(type_name)):
            thing = world.things.get(thing_id)
            # A builder's ids are folded; the others belong to temporary rooms.
            if thing_id == fold(thing_id) and not (thing and spec_of(thing).type == type_name):
                try:
                    _abandon(world, kind, state_kind(type_name), thing_id)
                except StorageError:
                    return
                except Exception as error:
                    report(error, f"the farewell of {thing_id}")


def _abandon(world: World, kind: type[Thing], stored_as: str, thing_id: str) -> None:
    try:
        event = Abandoned(world.db.load(stored_as, thing_id))
    except ValueError:
        return
    tell_class(kind, event)
    if not event.last_words:
        return
    present = {key: player for key in event.last_words if (player := world.player(key))}
    with world.db.transaction():
        world.db.save(stored_as, thing_id, None)
        for player_id, words in event.last_words.items():
            if player_id not in present:
                world.leave_note(player_id, words)
    log.warn("{id} is no longer in the world, so its round has ended unscored", id=thing_id)
    for player_id, player in present.items():
        player.notify(event.last_words[player_id])
