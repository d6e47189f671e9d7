"""The one way to change what is built: by reading the world file, or by a builder's edit."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from attrs import frozen
from twisted.logger import Logger

from mudlib.building import construction, edits, saving, wording, worldfile
from mudlib.building.changes import Change, Changes, Updates, reconcile, revised
from mudlib.building.keys import ROOMS, Edit, Key, fingerprint, value_in
from mudlib.building.merging import Merged, Plan
from mudlib.building.overlay import Overlay
from mudlib.building.steps import Step, Steps, strike_member
from mudlib.store.database import StorageError
from mudlib.text.charsets import fold
from mudlib.world import placing
from mudlib.world.model import World, state_kind
from mudlib.world.naming import without_articles
from mudlib.world.spec import WorldError, WorldSpec
from mudlib.world.verbs import Refusal

log = Logger()


def id_from(name: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", without_articles(fold(name).split())))[:40]


@frozen
class Report:
    """What reading the file did to the builders' changes, a line for each room or object."""

    overruled: list[str]
    passed_over: list[str]


class Blueprint:
    merged: Merged

    def __init__(self, world: World, path: Path) -> None:
        """Raises WorldError or DataError."""
        self._world, self.path = world, path
        self._overlay = Overlay(world.db)
        self._numbers: defaultdict[Key, count[int]] = defaultdict(lambda: count(2))
        # By the id that a name would give, the rooms that have or had that name.
        self._named: defaultdict[str, set[str]] = defaultdict(set)
        file = self._read()
        self._load(file, self._overlay.load(file), None)
        rooms = self.merged.rooms.items()
        with suppress(StorageError):
            world.members.carry_over((at, key) for at, room in rooms for key in room.member_keys)
            world.ledger.board_rooms.carry_over()

    def reload(self) -> Report:
        """Read the file again. After WorldError, Refusal or StorageError nothing has changed."""
        return self._load(self._read(), self.merged.changes, self.merged)

    def save(self) -> Report:
        """Write the changes into the file, after taking up its own edits. Raises as `reload`."""
        report = self.reload()
        if self.merged.spec() != self.merged.file:
            saving.write_into(self.path, self.merged, self._world.limits.world_file_bytes)
            # Should this fail, the changes only say what the file says, and go at the next reload.
            with suppress(StorageError):
                self.reload()
        return report

    def _read(self) -> WorldSpec:
        world = self._world
        self._signature = worldfile.signature(self.path)
        self._last_read = worldfile.read(self.path, world.types, world.limits.world_file_bytes)
        return self._last_read

    def _on_disk(self) -> WorldSpec:
        """The file as it is now, loaded or not; while it is broken, as it last was."""
        if worldfile.signature(self.path) != self._signature:
            with suppress(WorldError):
                self._read()
        return self._last_read

    def _load(self, file: WorldSpec, changes: Changes, old: Merged | None) -> Report:
        world, overlay = self._world, self._overlay
        updates, lost = reconcile(changes, file, overlay.tag)
        merged = Merged(file, {**changes, **revised(changes, updates)}, world.types)
        plan = Plan({}, dict(merged.rooms), dict(merged.objects))
        if old is not None:
            plan.rooms |= dict.fromkeys(old.rooms.keys() - merged.rooms.keys())
            plan.objects |= dict.fromkeys(old.objects.keys() - merged.objects.keys())
            construction.check_nothing_in_use_goes(world, plan)
        try:
            overlay.save(updates)
        except StorageError:
            # A server must start on a full disk too, if only to say why nothing works.
            if old is not None:
                raise
            overlay.owe(updates)
        if file.stamp is not None and file.stamp.tag == overlay.tag:
            # After a restored backup, the file can be ahead of the database.
            overlay.revision = max(overlay.revision, file.stamp.revision)
        self.merged, world.start = merged, file.start
        self._build(plan)
        construction.end_abandoned_rounds(world)
        for key, change in lost.items():
            log.warn(
                "a later edit of the world file replaces the in-game {key} = {value!r}",
                key=".".join(map(str, key)),
                value=change.value,
            )
        report = Report(wording.overruled(merged, lost), wording.passed_over(merged))
        for line in report.passed_over:
            log.warn("passing over in-game changes: {line}", line=line)
        return report

    def _build(self, plan: Plan) -> None:
        for room_id, room in plan.rooms.items():
            if room is not None:
                self._named[id_from(room.name)].add(room_id)
        construction.build(self._world, plan)

    def change(
        self, edit: Edit, builder: int, line: str, named: Sequence[tuple[str, int]] = ()
    ) -> None:
        """Store and make a builder's edit, or refuse it whole.

        `line` is what they typed, and `named` the rooms and accounts that it makes members.
        """

        def note(revision: int, before: Edit, after: Edit) -> None:
            Steps(self._world.db, builder).add(Step(revision, line, before, after))
            for room_id, account in named:
                self._world.members.confirm(room_id, account, revision)

        self._make(edit, builder, note)

    def undo(self, builder: int) -> str:
        """Take back a builder's last edit, and return the line that made it."""
        steps = Steps(self._world.db, builder)
        step = steps.last()
        if step is None:
            raise Refusal("Du hast nichts geändert, was sich noch zurücknehmen ließe.")
        if edits.built_upon(self.merged, step):
            steps.forget(step)
            raise Refusal(
                f"„{step.line}“ lässt sich nicht mehr zurücknehmen, denn daran wurde seither "
                "weitergebaut. Das nächste rückgängig gilt Deinem Schritt davor."
            )

        def note(*_: object) -> None:
            steps.forget(step)
            self._world.members.take_back(step.revision)

        self._make(step.before, builder, note)
        return step.line

    def dismiss(self, name: str, along_with: Callable[[], None]) -> None:
        """Take a name off all lists of members, in one transaction with `along_with`."""
        db = self._world.db
        edit: Edit = {
            (ROOMS, room_id, "members"): [m for m in room.members or () if fold(m) != fold(name)]
            for room_id, room in self.merged.rooms.items()
            if fold(name) in room.member_keys
        }

        def note(*_: object) -> None:
            strike_member(db, name)
            along_with()

        if edit:
            self._make(edit, None, note)
        else:
            with db.transaction():
                note()

    def _make(
        self, edit: Edit, builder: int | None, note: Callable[[int, Edit, Edit], None]
    ) -> None:
        merged, revision = self.merged, self._overlay.revision + 1
        edit, on_disk = edits.checked(merged, edit), self._on_disk()
        updates: Updates = {
            key: self._record(key, edit, on_disk, revision, builder) for key in edit
        }
        updates = {key: new for key, new in updates.items() if new or merged.change_at(key)}
        plan = merged.plan(updates)
        construction.check_nothing_in_use_goes(self._world, plan)
        before = {key: merged.value(key) for key in updates}
        after = {key: c.value if c else value_in(merged.file, key) for key, c in updates.items()}
        with self._overlay.saving(updates, revision):
            note(revision, before, after)
        merged.adopt(plan)
        self._build(plan)

    def _record(
        self, key: Key, edit: Edit, on_disk: WorldSpec, revision: int, builder: int | None
    ) -> Change | None:
        """None if the file says the same. An edit of the file that is not loaded yet is earlier."""
        value, merged = edit[key], self.merged
        if value is edits.AS_IN_FILE or value == value_in(merged.file, key) == value_in(
            on_disk, key
        ):
            return None
        over = fingerprint(on_disk, key) or fingerprint(merged.file, key)
        made_in_game = edit.get(key[:2], merged.value(key[:2])) is True
        replaced = merged.change_at(key)
        earlier = replaced.history() if replaced else ()
        return Change(value, over if over or made_in_game else None, revision, builder, earlier)

    def rooms_named(self, name: str) -> list[str]:
        wanted, rooms = id_from(name), self.merged.rooms
        known = self._named.get(wanted, ())
        return [key for key in known if key in rooms and id_from(rooms[key].name) == wanted]

    def fresh_id(self, section: str, wanted: str) -> str:
        """An id for `rooms` or `objects` that nothing has, and to which nothing old clings."""
        candidate = wanted
        while self._is_taken(section, candidate):
            candidate = f"{wanted}-{next(self._numbers[section, wanted])}"
        return candidate

    def _is_taken(self, section: str, name: str) -> bool:
        merged, owner, world = self.merged, (section, name), self._world
        if owner in merged.changes or any(
            value_in(f, owner) for f in (merged.file, self._on_disk())
        ):
            return True
        if section == ROOMS:
            return bool(edits.references_to(merged, name))
        kinds = (placing.PLACEMENT, *map(state_kind, world.types))
        query = "SELECT 1 FROM documents WHERE kind = ? AND name = ?"
        return any(world.db.query(query, (kind, name)) for kind in kinds)
