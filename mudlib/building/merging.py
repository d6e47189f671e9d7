"""Laying the builders' changes over the file. An edit works out only what it touches."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping

from attrs import Factory, define

from mudlib.building.changes import Change, Changes, Updates, revised
from mudlib.building.keys import OBJECTS, ROOMS, Key, Owner, Path, fields, value_in, with_leaf
from mudlib.building.validation import OPEN_START, validate_object
from mudlib.world.model import Thing
from mudlib.world.spec import ObjectSpec, RoomSpec, WorldError, WorldSpec

_BARE_ROOM = RoomSpec("", "", {}, {}, ())
_NOT_IN_FILE = "Diese id steht nicht mehr in der Weltdatei."


@define
class Plan:
    """What some changes come to. None stands for a room or object that is not there."""

    changes: dict[Owner, dict[Path, Change]]
    rooms: dict[str, RoomSpec | None] = Factory(dict)
    objects: dict[str, ObjectSpec | None] = Factory(dict)
    # Why the changes to an object do not fit it.
    misfits: dict[str, str] = Factory(dict)


class Merged:
    """Changes to what the file lacks, or that do not fit it, are passed over but kept."""

    def __init__(self, file: WorldSpec, changes: Changes, types: Mapping[str, type[Thing]]) -> None:
        self.file, self.types = file, types
        self.changes: dict[Owner, dict[Path, Change]] = {}
        self.rooms: dict[str, RoomSpec] = {}
        self.objects: dict[str, ObjectSpec] = {}
        self.misfits: dict[str, str] = {}
        # Per room, whatever has ever stood in it or led to it, in the order of appearance.
        self._furniture: defaultdict[str, dict[str, None]] = defaultdict(dict)
        self._ways_in: defaultdict[str, dict[tuple[str, str], None]] = defaultdict(dict)
        for room_id, room in file.rooms.items():
            self._furniture[room_id] = dict.fromkeys(placed.id for placed in room.objects)
            for way, target in room.exits.items():
                self._ways_in[target][room_id, way] = None
        owners = [*((ROOMS, key) for key in file.rooms), *((OBJECTS, key) for key in file.objects)]
        everything: dict[Owner, dict[Path, Change]] = {owner: {} for owner in owners}
        for owner, own in changes.items():
            everything[owner] = dict(own)
            self._note_references(((*owner, *path), change) for path, change in own.items())
        self.adopt(self._work_out(everything))

    def spec(self) -> WorldSpec:
        return WorldSpec(self.file.start, dict(self.rooms))

    def change_at(self, key: Key) -> Change | None:
        return self.changes.get(key[:2], {}).get(key[2:])

    def value(self, key: Key) -> object:
        change = self.change_at(key)
        return value_in(self.file, key) if change is None else change.value

    def is_removed(self, owner: Owner) -> bool:
        """Whether the file has it, but it was removed in the game."""
        existence = self.change_at(owner)
        return existence is not None and existence.value is None

    def furniture(self, room_id: str) -> list[str]:
        """The objects whose home this is, or once was."""
        return list(self._furniture.get(room_id, ()))

    def ways_in(self, room_id: str) -> list[Key]:
        """The exits that lead here, or once did."""
        return [(ROOMS, source, "exits", way) for source, way in self._ways_in.get(room_id, ())]

    def plan(self, updates: Updates) -> Plan:
        """What the world would be with these updates. `adopt` makes it so."""
        self._note_references(updates.items())
        touched = revised(self.changes, updates)
        for key in updates:
            if key == (ROOMS, key[1]):
                things: list[Owner] = [(OBJECTS, thing) for thing in self.furniture(key[1])]
                for owner in (*things, *(way[:2] for way in self.ways_in(key[1]))):
                    touched.setdefault(owner, self.changes.get(owner, {}))
        return self._work_out(touched)

    def try_objects(self, updates: Updates) -> tuple[dict[str, ObjectSpec | None], dict[str, str]]:
        """What updates of objects would make of them, wherever they stand, and the misfits."""
        misfits: dict[str, str] = {}
        touched = revised(self.changes, updates).items()
        return {owner[1]: self._object(owner[1], own, misfits) for owner, own in touched}, misfits

    def adopt(self, plan: Plan) -> None:
        for owner, own in plan.changes.items():
            if own:
                self.changes[owner] = own
            else:
                self.changes.pop(owner, None)
        for room_id, room in plan.rooms.items():
            if room is None:
                self.rooms.pop(room_id, None)
            else:
                self.rooms[room_id] = room
        for thing_id, placed in plan.objects.items():
            self.misfits.pop(thing_id, None)
            if placed is None:
                self.objects.pop(thing_id, None)
            else:
                self.objects[thing_id] = placed
        self.misfits |= plan.misfits

    def _note_references(self, updates: Iterable[tuple[Key, Change | None]]) -> None:
        for key, change in updates:
            if change is None or change.value is None:
                continue
            if key == (OBJECTS, key[1], "room"):
                self._furniture[change.value][key[1]] = None
            elif key[:3] == (ROOMS, key[1], "exits"):
                self._ways_in[change.value[0]][key[1], key[3]] = None

    def _work_out(self, touched: dict[Owner, dict[Path, Change]]) -> Plan:
        plan = Plan(touched)
        room_ids = dict.fromkeys(name for section, name in touched if section == ROOMS)
        existing = {key: self._exists(key, touched[ROOMS, key]) for key in room_ids}

        def exists(room_id: str) -> bool:
            return existing.get(room_id, room_id in self.rooms)

        for (section, thing_id), own in touched.items():
            if section == OBJECTS:
                placed = self._object(thing_id, own, plan.misfits)
                plan.objects[thing_id] = placed if placed and exists(placed.room) else None
                for version in (self.objects.get(thing_id), plan.objects[thing_id]):
                    if version is not None:
                        room_ids[version.room] = None
        for room_id in room_ids:
            own = touched.get((ROOMS, room_id), self.changes.get((ROOMS, room_id), {}))
            plan.rooms[room_id] = (
                self._room(room_id, own, exists, plan) if exists(room_id) else None
            )
        return plan

    def _exists(self, room_id: str, own: Mapping[Path, Change]) -> bool:
        if room_id == self.file.start:
            return True
        return own[()].value is not None if () in own else room_id in self.file.rooms

    def _object(
        self, thing_id: str, own: Mapping[Path, Change], misfits: dict[str, str]
    ) -> ObjectSpec | None:
        in_file = self.file.objects.get(thing_id)
        exists = own[()].value is not None if () in own else in_file is not None
        if not (exists and own):
            return in_file if exists else None
        table = fields(in_file) if in_file else {}
        for path in filter(None, own):
            table = with_leaf(table, path, own[path].value)
        try:
            return validate_object(table.pop("room", ""), {**table, "id": thing_id}, self.types)
        except WorldError as error:
            misfits[thing_id] = error.reasons
            return in_file

    def _room(
        self, room_id: str, own: Mapping[Path, Change], exists: Callable[[str], bool], plan: Plan
    ) -> RoomSpec:
        room = self.file.rooms.get(room_id, _BARE_ROOM)
        name, description, members = room.name, room.description, room.members
        exits, details, spellings = dict(room.exits), dict(room.details), dict(room.spellings)
        hidden = set(room.hidden)
        for path, change in own.items():
            match path, change.value:
                case ("exits", way), None:
                    exits.pop(way, None)
                case ("exits", way), (target, spelled, is_hidden):
                    exits[way], spellings[way] = target, spelled
                    (hidden.add if is_hidden else hidden.discard)(way)
                case ("details", words), None:
                    details.pop(words, None)
                case ("details", words), text:
                    details[words] = text
                case ("name",), text:
                    name = text
                case ("description",), text:
                    description = text or ""
                case ("members",), names if room_id != self.file.start:
                    members = None if names is None else tuple(names)
        exits = {way: to for way, to in exits.items() if exists(to)}
        spellings = {way: s for way, s in spellings.items() if s != way and way in exits}
        known = (plan.objects.get(key, self.objects.get(key)) for key in self.furniture(room_id))
        objects = tuple(placed for placed in known if placed and placed.room == room_id)
        unlisted = frozenset(way for way in hidden if way in exits)
        return RoomSpec(
            name or room_id, description, exits, details, objects, members, unlisted, spellings
        )

    def obstacle(self, key: Key, change: Change) -> str:
        """Why a change is passed over, as a sentence; empty if it is in force."""
        section, name, path = key[0], key[1], key[2:]
        if self.is_removed(key[:2]):
            stays = key[:2] == (ROOMS, self.file.start)
            return "Der Startraum lässt sich nicht entfernen." if stays else ""
        if section == OBJECTS:
            if name in self.objects or name in self.misfits:
                return self.misfits.get(name, "")
            home = self.value((OBJECTS, name, "room"))
            return f"Den Raum {home} gibt es nicht mehr." if home else _NOT_IN_FILE
        if name not in self.rooms:
            return _NOT_IN_FILE
        if path[:1] == ("exits",) and change.value and change.value[0] not in self.rooms:
            return f"Den Raum {change.value[0]} gibt es nicht mehr."
        closes_start = key == (ROOMS, self.file.start, "members") and change.value is not None
        return OPEN_START if closes_start else ""
