"""What builders changed in the game, and which side wins when the file has changed too.

No clock decides that. Each change remembers what the file said when it was made; if the file
says something else now, that edit came later.
"""

from collections.abc import Mapping
from typing import Any

from attrs import evolve, frozen

from mudlib.building.keys import ROOMS, Key, Owner, Path, digest, fingerprint, value_in, ways_to
from mudlib.world.spec import Stamp, WorldSpec

# How many overwritten values of one key are recognised in an export that is put in place late.
EARLIER_KEPT = 20


@frozen
class Change:
    value: Any
    # The fingerprint of the file that it was made over. None until the file has its owner.
    over: str | None
    # Counts the edits. All changes of one edit share it.
    revision: int
    # The builder's account.
    by: int | None = None
    # The revisions and digests of the values that it replaced in the game.
    earlier: tuple[tuple[int, str], ...] = ()

    def history(self) -> tuple[tuple[int, str], ...]:
        """The `earlier` of the change that replaces this one."""
        return (*self.earlier, (self.revision, digest(self.value)))[-EARLIER_KEPT:]


Changes = Mapping[Owner, Mapping[Path, Change]]
# None drops a change.
Updates = dict[Key, Change | None]


def each(changes: Changes) -> list[tuple[Key, Change]]:
    return [
        ((*owner, *path), change) for owner, own in changes.items() for path, change in own.items()
    ]


def revised(changes: Changes, updates: Updates) -> dict[Owner, dict[Path, Change]]:
    """The changes of the owners that `updates` touches, as they will be."""
    touched = {owner: dict(changes.get(owner, {})) for owner in {k[:2]: None for k in updates}}
    for key, change in updates.items():
        if change is None:
            touched[key[:2]].pop(key[2:], None)
        else:
            touched[key[:2]][key[2:]] = change
    return touched


def is_removal(key: Key, change: Change) -> bool:
    return not key[2:] and change.value is None


def _as_exported(change: Change, held: Any, stamp: Stamp | None) -> bool:
    """Whether the file only holds what the game said at this key when it was exported."""
    if stamp is None:
        return False
    exported = [value for revision, value in change.earlier if stamp.covers(revision)]
    return exported[-1] == digest(held) if exported else (change.over, held) == ("", None)


def reconcile(changes: Changes, file: WorldSpec, tag: str) -> tuple[Updates, dict[Key, Change]]:
    """What reading this file does to the changes, and which of them lose to a later edit."""
    stamp = file.stamp if file.stamp and file.stamp.tag == tag else None
    updates: Updates = {}
    overruled: dict[Key, Change] = {}
    every = each(changes)
    for key, change in every:
        now, held = fingerprint(file, key), value_in(file, key)
        if stamp is not None and stamp.covers(change.revision):
            updates[key] = None
        elif not now:
            existence = changes[key[:2]].get(())
            if existence is not None and existence.value is None:
                updates[key] = None
        elif held == change.value:
            updates[key] = None
        elif change.over is None or (change.over != now and _as_exported(change, held, stamp)):
            updates[key] = evolve(change, over=now)
        elif change.over != now:
            updates[key], overruled[key] = None, change
    standing = {key: change for key, change in every if updates.get(key, change)}
    removed = {k[1] for k, change in standing.items() if k[0] == ROOMS and is_removal(k, change)}
    for way, target in ways_to(file, removed):
        # A removal takes all ways to the room along, so one that is left is newer.
        if way not in standing:
            overruled[ROOMS, target] = standing[ROOMS, target]
    # What was removed comes back whole, with its things and the ways to it.
    undone = {change.revision for key, change in overruled.items() if is_removal(key, change)}
    updates |= {key: None for key, change in every if change.revision in undone}
    return updates, overruled
