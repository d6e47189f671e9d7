"""Making the running world match the world file and the builders' changes."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from mudlib.text.german import capital
from mudlib.world import overlay, worldfile
from mudlib.world.overlay import Patch
from mudlib.world.rooms import Room
from mudlib.world.spec import ObjectSpec, WorldError, WorldSpec
from mudlib.world.things import Thing
from mudlib.world.verbs import Refusal

if TYPE_CHECKING:
    from mudlib.world.world import World

# The kind of document that says where a loose thing was put down.
PLACEMENT = "placement"


class Blueprint:
    def __init__(self, world: World, path: Path) -> None:
        self._world, self._path = world, path
        self._stored = overlay.load(world.db)
        self.reload()

    def reload(self) -> None:
        """Read the file again. After WorldError or Refusal nothing has changed."""
        world = self._world
        base = worldfile.read(self._path, world.types, world.limits.world_file_bytes)
        usable = overlay.usable(base, self._stored, world.types)
        spec = overlay.merge(base, usable, world.types)
        self._check_nothing_in_use_goes(spec)
        self._base, self._usable = base, usable
        self._build(spec)

    def change(self, patch: Patch) -> None:
        """Store and make a builder's change, or refuse it whole."""
        world = self._world
        usable = overlay.combine(self._usable, patch)
        try:
            spec = overlay.merge(self._base, usable, world.types)
        except WorldError as error:
            raise Refusal(" ".join(problem.message for problem in error.problems)) from error
        self._check_nothing_in_use_goes(spec)
        # Changes that are being passed over stay stored, unless this one touches their object.
        stored = overlay.combine(self._stored, patch)
        for thing_id in patch.get("objects", ()):
            stored["objects"][thing_id] = usable["objects"][thing_id]
        overlay.save(world.db, stored)
        self._stored, self._usable = stored, usable
        self._build(spec)

    def fresh_id(self, section: str, wanted: str) -> str:
        """An id for `rooms` or `objects` that nothing has, or had before it was removed."""
        in_file = self._base.rooms if section == "rooms" else self._base.objects
        taken = {*in_file, *self._stored.get(section, ())}
        candidates = (wanted, *(f"{wanted}-{number}" for number in range(2, len(taken) + 3)))
        return next(candidate for candidate in candidates if candidate not in taken)

    def _survives(self, thing: Thing, objects: dict[str, ObjectSpec]) -> bool:
        return thing.id in objects and objects[thing.id].type == thing._spec.type

    def _check_nothing_in_use_goes(self, spec: WorldSpec) -> None:
        world, objects = self._world, spec.objects
        for thing in world.things.values():
            stays = self._survives(thing, objects) and not self._must_go_home(thing, objects, spec)
            if not stays and (reason := world.guard(thing, thing.in_use)):
                raise Refusal(f"{capital(thing.name.nominative)} wird gerade benutzt. {reason}")
        for room in world.rooms.values():
            if room.id not in spec.rooms and room.players:
                raise Refusal(f"Im Raum „{room.name}“ ist noch jemand: {room.players[0].name}.")

    def _must_go_home(self, thing: Thing, objects: dict[str, ObjectSpec], spec: WorldSpec) -> bool:
        old, new = thing._spec, objects[thing.id]
        if thing.room is not None and thing.room.id == new.room:
            return False
        return (
            new.fixed
            or new.room != old.room
            or bool(thing.room and thing.room.id not in spec.rooms)
        )

    def _build(self, spec: WorldSpec) -> None:
        world, objects = self._world, spec.objects
        world.start = spec.start
        world.rooms = {key: world.rooms.get(key) or Room(key, r) for key, r in spec.rooms.items()}
        for room in world.rooms.values():
            room.spec = spec.rooms[room.id]
        for thing in list(world.things.values()):
            if not self._survives(thing, objects):
                self._dismantle(thing)
                continue
            if self._must_go_home(thing, objects, spec):
                world.place(thing, world.rooms[objects[thing.id].room])
            if objects[thing.id] != thing._spec:
                thing._adopt(objects[thing.id])
                world.guard(thing, thing.on_configure)
        for placed in objects.values():
            if placed.id not in world.things:
                self._erect(placed)
        far: dict[type[Thing], Thing] = {type(t): t for t in reversed(world.things.values())}
        world.far_verbs = {
            name: thing
            for thing in far.values()
            for name, verb in thing._verbs.items()
            if verb.everywhere
        }

    def _erect(self, spec: ObjectSpec) -> None:
        world = self._world
        put_down_in = None if spec.fixed else world.db.load(PLACEMENT, spec.id)
        room = world.rooms.get(put_down_in or spec.room) or world.rooms[spec.room]
        thing = world.things[spec.id] = world.types[spec.type](world, spec, room)
        room.things.append(thing)
        world.guard(thing, lambda: thing.start(thing.saved()))

    def _dismantle(self, thing: Thing) -> None:
        world = self._world
        for timer in list(thing._timers):
            timer.cancel()
        for player_id in list(world.engagements):
            thing.release(player_id)
        world.place(thing, None)
        del world.things[thing.id]
