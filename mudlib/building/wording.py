"""Changes and values as builders read them."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping

from mudlib.building.changes import Change, each, is_removal
from mudlib.building.keys import ROOMS, Key, Owner, value_in
from mudlib.building.merging import Merged
from mudlib.text.german import listing
from mudlib.world.exits import DIRECTIONS, shown_exit

_MOST_NAMED = 12
_WORDS = {"name": "Name", "description": "Beschreibung", "members": "Mitglieder", "fixed": "fest"}


def shown(value: object) -> str:
    """The value of a setting."""
    if isinstance(value, bool):
        return "an" if value else "aus"
    if isinstance(value, dict):
        return " ".join(f"{key}={shown(entry)}" for key, entry in value.items()) or "Standard"
    if isinstance(value, list):
        entries = [shown(entry) for entry in value]
        return (" | " if any(" " in e for e in entries) else " ").join(entries) or "keine"
    if isinstance(value, str):
        return value.replace("\n", " | ")
    return "Standard" if value is None else json.dumps(value, default=str)


def owner_name(merged: Merged, owner: Owner) -> str:
    if owner[0] == ROOMS:
        return f"Raum {owner[1]}"
    home = merged.value((*owner, "room")) or value_in(merged.file, (*owner, "room"))
    return f"Ding {owner[1]} in {home}" if home else f"Ding {owner[1]}"


def _subject(merged: Merged, key: Key, change: Change) -> str:
    gone = " entfernt" if change.value is None else ""
    match key[0], key[2:]:
        case "rooms", ("exits", way):
            spelled = change.value[1] if change.value else way
            return f"Ausgang {shown_exit(way) if way in DIRECTIONS else spelled}{gone}"
        case "rooms", ("details", names):
            return f"Detail {names.split(', ')[0]}{gone}"
    kind = merged.types.get(str(merged.value((*key[:2], "type"))))
    words = {setting.key: setting.word for setting in kind.settings} if kind else {}
    return _WORDS.get(key[2]) or words.get(key[2]) or key[2]


def summary(merged: Merged, changes: Mapping[Key, Change]) -> str:
    """Some changes to one room or object, in a few words."""
    if any(is_removal(key, change) for key, change in changes.items()):
        return "entfernt"
    if any(not key[2:] for key in changes):
        return "neu"
    subjects = list(
        dict.fromkeys(_subject(merged, k, changes[k]) for k in sorted(changes, key=len))
    )
    more = len(subjects) - _MOST_NAMED
    return listing([*subjects[:_MOST_NAMED], f"{more} weitere"] if more > 1 else subjects)


def by_owner(changes: Iterable[tuple[Key, Change]]) -> dict[Owner, dict[Key, Change]]:
    grouped: defaultdict[Owner, dict[Key, Change]] = defaultdict(dict)
    for key, change in changes:
        grouped[key[:2]][key] = change
    return grouped


def passed_over(merged: Merged) -> list[str]:
    """A line for each reason that keeps changes to a room or object from applying."""
    grouped: defaultdict[tuple[Owner, str], dict[Key, Change]] = defaultdict(dict)
    for key, change in each(merged.changes):
        if reason := merged.obstacle(key, change):
            grouped[key[:2], reason][key] = change
    return [
        f"{owner_name(merged, owner)} ({summary(merged, own)}): {reason}"
        for (owner, reason), own in grouped.items()
    ]


def overruled(merged: Merged, lost: Mapping[Key, Change]) -> list[str]:
    grouped = by_owner(lost.items())
    return [
        f"{owner_name(merged, owner)}: {summary(merged, own)}" for owner, own in grouped.items()
    ]
