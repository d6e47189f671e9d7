"""Checking the data of a world file, reporting every mistake, and putting it in normal form."""

import re
from collections.abc import Collection, Mapping
from typing import Any, TypeVar

from mudlib.building.keys import Path, leaf, room_paths, room_value
from mudlib.text.charsets import clean, fold
from mudlib.text.german import Noun, suggestion
from mudlib.world.exits import DIRECTIONS, LONGEST_EXIT, MUD_WORDS, exit_name
from mudlib.world.faults import report
from mudlib.world.model import Thing
from mudlib.world.spec import ObjectSpec, Place, Problem, RoomSpec, WorldError, WorldSpec

T = TypeVar("T")

ROOM_KEYS = ("name", "description", "exits", "hidden", "members", "details", "objects")
OBJECT_KEYS = ("type", "id", "name", "description", "fixed")
LONGEST_NAME = 70
# Each suggestion compares a word with all rooms, so a large file gets only its first few.
_MOST_COMPARISONS = 2000
OPEN_START = "Im Startraum kommen alle an, darum kann er nicht nur für Mitglieder sein."
_EXPECTED = {
    str: "Hier gehört ein Text in Anführungszeichen hin.",
    bool: "Hier gehört true oder false hin, ohne Anführungszeichen.",
    dict: "Hier gehört eine Tabelle wie { schluessel = wert } hin.",
    list: "Jedes Objekt beginnt mit [[rooms.RAUM.objects]], in doppelten Klammern.",
}


def validate(data: Mapping[str, Any], types: Mapping[str, type[Thing]]) -> WorldSpec:
    checker = _Checker(types)
    return checker.passed(checker.world(data))


def validate_object(
    room_id: str, table: Mapping[str, Any], types: Mapping[str, type[Thing]]
) -> ObjectSpec:
    checker = _Checker(types)
    spec = checker.passed(checker.thing(room_id, 0, table))
    assert spec is not None
    return spec


def normal_room_value(path: Path, value: Any) -> tuple[Path, Any]:
    """One value of a room, checked as if it stood in a file."""
    if value is None or not path:
        return path, value
    targets: list[str] = []
    match path:
        case ("exits", _):
            target, spelled, hidden = value
            table = {"exits": {spelled: target}, "hidden": [spelled] if hidden else []}
            targets = [target]
        case ("details", words):
            table = {"details": {words: value}}
        case _:
            table = {".".join(path): value}
    checker = _Checker({})
    room = checker.passed(checker.room("", {"name": "Raum", **table}, targets))
    if len(path) > 1:
        path = room_paths(room)[-1]
    return path, room_value(room, path)


def key_of(name: str) -> str:
    return " ".join(fold(clean(name)).split())


def key_at(table: Place, written: str) -> str:
    """The normal form of a key in the table at this place."""
    key = key_of(written)
    if table[2:] == ("exits",):
        return exit_name(key)
    if table[2:] == ("details",):
        return ", ".join(word.strip() for word in key.split(","))
    return key


def spelling(written: str) -> str:
    """An exit as it is shown: as the builder wrote it, unless it is a direction."""
    way = exit_name(key_of(written))
    return way if way in DIRECTIONS else " ".join(clean(written).split())


def prose(text: str) -> str:
    """Line breaks in a file are the editor's; only an empty line starts a new paragraph."""
    paragraphs = re.split(r"\n\s*\n", text.strip())
    return "\n\n".join(" ".join(clean(" ".join(part.split())).split()) for part in paragraphs)


def _joined(first: object, second: object) -> dict[str, Any] | None:
    """`[rooms.Stube]` and `[rooms.stube.details]` mean one table, unless they set the same key."""
    if not (isinstance(first, dict) and isinstance(second, dict)):
        return None
    shared = {key: _joined(first[key], second[key]) for key in first.keys() & second.keys()}
    return None if None in shared.values() else first | second | shared


def _place_in(value: object, path: str) -> Place:
    """In `cards.0.name`, the number is a position if it stands for an entry of a list."""
    place: Place = ()
    for part in path.split("."):
        if isinstance(value, list) and part.isdecimal() and int(part) < len(value):
            place, value = (*place, int(part)), value[int(part)]
        else:
            place, value = (*place, part), leaf(value, (part,))
    return place


class _Checker:
    def __init__(self, types: Mapping[str, type[Thing]]) -> None:
        self.problems: list[Problem] = []
        self._types = types
        self._ids: dict[str, str] = {}
        self._room_hints: dict[str, str] = {}

    def passed(self, result: T) -> T:
        if self.problems:
            raise WorldError(self.problems)
        return result

    def complain(self, place: Place, message: str) -> None:
        self.problems.append(Problem(place, message))

    def typed(self, value: object, kind: type[T], place: Place) -> T:
        if isinstance(value, kind):
            return value
        if value is not None:
            self.complain(place, _EXPECTED[kind])
        return kind()

    def table(
        self, value: object, place: Place, known: Collection[str] | None = None
    ) -> dict[str, Any]:
        """A table with its keys folded."""
        table: dict[str, Any] = {}
        for written, entry in self.typed(value, dict, place).items():
            key = key_of(written)
            if known is not None and key not in known:
                hint = suggestion(key, known)
                self.complain((*place, key), f"Unbekannter Schlüssel „{clean(written)}“. {hint}")
            elif (joined := _joined(table.get(key), entry)) is not None:
                table[key] = joined
            elif key in table or not key:
                message = "steht doppelt da; Groß- und Kleinschreibung zählt nicht"
                self.complain((*place, key), f"„{key}“ {message if key else 'ist kein Name'}.")
            else:
                table[key] = entry
        return table

    def text(self, table: Mapping[str, Any], key: str, place: Place) -> str:
        return prose(self.typed(table.get(key), str, (*place, key)))

    def name(self, table: Mapping[str, Any], place: Place) -> str:
        name = " ".join(self.text(table, "name", place).split())
        if len(name) > LONGEST_NAME:
            self.complain((*place, "name"), f"Ein Name hat höchstens {LONGEST_NAME} Zeichen.")
        return name

    def room_id(self, value: object, place: Place, rooms: Collection[str]) -> str:
        room = key_of(self.typed(value, str, place))
        if room not in rooms and isinstance(value, str):
            hints = self._room_hints
            if room not in hints and len(hints) * len(rooms) < _MOST_COMPARISONS:
                hints[room] = f" {suggestion(room, rooms)}"
            self.complain(place, f"Den Raum „{clean(value)}“ gibt es nicht.{hints.get(room, '')}")
        return room

    def world(self, data: Mapping[str, Any]) -> WorldSpec:
        top = self.table(data, (), ("start", "rooms"))
        rooms = self.table(top.get("rooms"), ("rooms",))
        if not rooms:
            self.complain(("rooms",), "Die Welt hat keinen Raum. Beginne einen mit [rooms.stube].")
        if "start" not in top:
            example = f'start = "{next(iter(rooms), "stube")}"'
            self.complain(("start",), f"Der Startraum fehlt. Schreibe ganz oben {example}.")
        start = self.room_id(top.get("start"), ("start",), rooms)
        specs = {key: self.room(key, room, rooms) for key, room in rooms.items()}
        if start in specs and specs[start].members is not None:
            self.complain(("rooms", start, "members"), OPEN_START)
        return WorldSpec(start, specs)

    def texts(self, value: object, place: Place, example: str) -> list[str]:
        if not isinstance(value, list) or not all(isinstance(entry, str) for entry in value):
            self.complain(place, f"Hier gehört eine Liste von Texten hin, etwa {example}.")
            return []
        return [" ".join(clean(entry).split()) for entry in value]

    def members(self, value: object, place: Place) -> tuple[str, ...]:
        names = self.texts(value, place, '["Anna", "Bernd"]')
        for name in names:
            if not name.isalpha():
                self.complain(place, f"„{name}“ ist kein Name eines Kontos. Nenne jeden einzeln.")
        return tuple({fold(name): name for name in names}.values())

    def hidden(self, value: object, place: Place, exits: Collection[str]) -> frozenset[str]:
        ways = [exit_name(way) for way in self.texts(value, place, '["luke"]')]
        for way in ways:
            if way not in exits:
                hint = suggestion(way, exits)
                self.complain(place, f"Den Ausgang „{way}“ hat dieser Raum nicht. {hint}")
        return frozenset(ways)

    def room(self, room_id: str, value: object, rooms: Collection[str]) -> RoomSpec:
        place = ("rooms", room_id)
        room = self.table(value, place, ROOM_KEYS)
        name = self.name(room, place)
        if not name and isinstance(room.get("name", ""), str) and isinstance(value, dict):
            self.complain(place, 'Der Raum braucht einen Namen, etwa name = "Die Stube".')
        exits: dict[str, str] = {}
        for written, target in self.table(room.get("exits"), (*place, "exits")).items():
            way = exit_name(written)
            way_place = (*place, "exits", way)
            if way in exits:
                self.complain(way_place, f"Der Ausgang „{way}“ steht doppelt da.")
            elif way in MUD_WORDS or way == "q":
                self.complain(way_place, f"„{way}“ ist ein Befehl. Nenne den Ausgang anders.")
            elif len(way) > LONGEST_EXIT:
                self.complain(way_place, f"Ein Ausgang hat höchstens {LONGEST_EXIT} Zeichen.")
            exits[way] = self.room_id(target, way_place, rooms)
        texts = self.table(room.get("details"), (*place, "details"))
        within = (*place, "details")
        details = {key_at(within, key): self.text(texts, key, within) for key in texts}
        listed = self.typed(room.get("objects"), list, (*place, "objects"))
        objects = [self.thing(room_id, index, entry) for index, entry in enumerate(listed)]
        description = self.text(room, "description", place)
        members = self.members(room["members"], (*place, "members")) if "members" in room else None
        hidden = self.hidden(room.get("hidden", []), (*place, "hidden"), exits)
        written_exits = room.get("exits") if isinstance(room.get("exits"), dict) else None
        spelled = {exit_name(key_of(way)): spelling(way) for way in written_exits or ()}
        spellings = {way: shown for way, shown in spelled.items() if shown != way}
        placed = tuple(filter(None, objects))
        return RoomSpec(name, description, exits, details, placed, members, hidden, spellings)

    def thing(self, room_id: str, index: int, value: object) -> ObjectSpec | None:
        place = ("rooms", room_id, "objects", index)
        table = self.table(value, place)
        type_name = key_of(self.text(table, "type", place))
        kind = self._types.get(type_name)
        if kind is None:
            what = f"Den Typ „{type_name}“ gibt es nicht." if type_name else "Es fehlt type."
            self.complain((*place, "type"), f"{what} {suggestion(type_name, self._types)}")
            return None
        table = self.table(table, place, (*OBJECT_KEYS, *(s.key for s in kind.settings)))
        thing_id = key_of(self.text(table, "id", place)) or f"{room_id}-{type_name}-{index + 1}"
        if thing_id in self._ids:
            message = f"Die id „{thing_id}“ ist schon im Raum {self._ids[thing_id]} vergeben."
            self.complain((*place, "id"), f"{message} Wähle eine andere.")
        self._ids[thing_id] = room_id
        name = self.name(table, place)
        try:
            name = name and Noun.parse(name).nominative
        except ValueError:
            message = f"Der Name „{name}“ braucht vorn der, die oder das, etwa „der Ecktisch“."
            self.complain((*place, "name"), message)
        config = self.config(kind, {k: v for k, v in table.items() if k not in OBJECT_KEYS}, place)
        fixed = self.typed(table.get("fixed"), bool, (*place, "fixed"))
        description = self.text(table, "description", place)
        return ObjectSpec(thing_id, type_name, room_id, name, description, fixed, config)

    def config(self, kind: type[Thing], config: dict[str, Any], place: Place) -> dict[str, Any]:
        def complain(path: str, message: str) -> None:
            self.complain((*place, *_place_in(config, path)), clean(message))

        try:
            return kind.check(config, complain)
        except Exception as error:
            self.complain(place, report(error, f"the check of {kind.__name__}"))
            return config
