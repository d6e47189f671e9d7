"""Writing a world as TOML, and into an existing file so that all else in it stays as it is.

tomlkit is given one assignment at a time. Over a whole file it takes the comment above a header
for the end of the table before it, and it does not know that `Stube` is `stube`.
"""

import textwrap
from collections import defaultdict
from collections.abc import Mapping
from typing import Any, TypeGuard

import tomlkit

from mudlib.building.statements import Statement, split
from mudlib.building.validation import key_at
from mudlib.world.spec import Place

WIDTH = 96


def _is_tables(value: object) -> TypeGuard[list[dict[str, Any]]]:
    return isinstance(value, list) and bool(value) and all(isinstance(v, dict) for v in value)


def _item(name: str | int, value: Any) -> Any:
    if isinstance(value, dict):
        entries = ", ".join(_assignment((key,), entry).rstrip() for key, entry in value.items())
        return tomlkit.value(f"{{ {entries} }}" if entries else "{}")
    if isinstance(value, list | tuple):
        items = [_item(0, entry).as_string() for entry in value]
        if sum(map(len, items)) < WIDTH - 20 or not all(isinstance(v, str) for v in value):
            return tomlkit.value(f"[{', '.join(items)}]")
        return tomlkit.value("[\n" + "".join(f"    {item},\n" for item in items) + "]")
    if name == "description" and isinstance(value, str) and len(value) > WIDTH - 12:
        paragraphs = (
            textwrap.fill(paragraph, WIDTH, break_long_words=False, break_on_hyphens=False)
            for paragraph in value.split("\n\n")
        )
        return _long_string("\n\n".join(paragraphs) + "\n")
    return _long_string(value) if isinstance(value, str) and "\n" in value else tomlkit.item(value)


def _long_string(text: str) -> Any:
    quoted = tomlkit.string(text, multiline=True).as_string()
    return tomlkit.value('"""\n' + quoted[3:])


def _dotted(place: Place) -> str:
    return ".".join(tomlkit.key(part).as_string() for part in place if isinstance(part, str))


def _assignment(place: Place, value: object) -> str:
    return f"{_dotted(place)} = {_item(place[-1], value).as_string()}\n"


def _wants_header(place: Place, value: object) -> bool:
    if isinstance(value, dict):
        is_room = place[:1] == ("rooms",) and len(place) <= 2
        return is_room or len(str(value)) > WIDTH - 12 or any(map(_is_tables, value.values()))
    return _is_tables(value)


def as_text(table: Mapping[str, Any], place: Place = ()) -> str:
    """The contents of a table: its assignments, and then its tables under their headers."""
    apart = [name for name, value in table.items() if _wants_header((*place, name), value)]
    lines = [_assignment((name,), value) for name, value in table.items() if name not in apart]
    return "".join([*lines, *(_with_headers((*place, name), table[name]) for name in apart)])


def _with_headers(place: Place, value: Any) -> str:
    if isinstance(value, list):
        return "".join(f"\n[[{_dotted(place)}]]\n{as_text(entry, place)}" for entry in value)
    contents = as_text(value, place)
    return contents if contents.startswith("\n[") else f"\n[{_dotted(place)}]\n{contents}"


def rewritten(text: str, old: Mapping[str, Any], new: Mapping[str, Any]) -> str:
    """`text` says `old`, in whatever form. The result says `new`."""
    rewriter = _Rewriter(text)
    rewriter.table((), old, new)
    return rewriter.result()


def _within(place: Place, outer: Place) -> bool:
    return place[: len(outer)] == outer


def _identity(table: Mapping[str, Any]) -> object:
    return table.get("id") or table.get("name") or table


class _Rewriter:
    def __init__(self, text: str) -> None:
        self._top = Statement("header", "", 0)
        self._statements = [self._top, *split(text)]
        # So that a change to one room need not search the others.
        self._by_start: defaultdict[Place, list[Statement]] = defaultdict(list)
        for statement in self._statements:
            if statement.kind != "other":
                self._by_start[statement.place[:2]].append(statement)
        self._assignments_after: defaultdict[Statement, str] = defaultdict(str)
        self._tables_after: defaultdict[Statement, str] = defaultdict(str)
        self._documents: dict[Statement, tomlkit.TOMLDocument] = {}
        self._blank_before = {
            statement: before
            for before, statement in zip(self._statements, self._statements[1:], strict=False)
            if before.kind == "other" and not before.text.strip()
        }

    def result(self) -> str:
        for holder, document in self._documents.items():
            container, name = _find(document, holder.table, holder.place)
            # tomlkit leaves an inline table's spaces uneven. On a single line it has no comments.
            if isinstance(container[name], dict) and "\n" not in container[name].as_string():
                container[name] = _item(name, container[name])
            holder.text = holder.text and document.as_string()
        return "".join(
            statement.text + self._assignments_after[statement] + self._tables_after[statement]
            for statement in self._statements
        )

    def _near(self, place: Place) -> list[Statement]:
        """The statements that can lie within a place, or it within them."""
        starts = dict.fromkeys((place[:0], place[:1], place[:2]))
        return [statement for start in starts for statement in self._by_start.get(start, ())]

    def table(self, place: Place, old: Mapping[str, Any], new: Mapping[str, Any]) -> None:
        for name in old.keys() - new.keys():
            self._remove((*place, key_at(place, name)))
        # Lists of tables come last: a new entry must follow what is added to the last old one.
        for name, value in sorted(new.items(), key=lambda entry: _is_tables(entry[1])):
            here, before = (*place, key_at(place, name)), old.get(name)
            if value == before:
                continue
            if isinstance(before, dict) and isinstance(value, dict):
                self.table(here, before, value)
            elif _is_tables(before) and _is_tables(value):
                self._tables(here, before, value)
            else:
                self._set(here, name, value)

    def _tables(self, place: Place, old: list[dict[str, Any]], new: list[dict[str, Any]]) -> None:
        kept = 0
        gone: list[int] = []
        for index, entry in enumerate(old):
            if kept < len(new) and _identity(entry) == _identity(new[kept]):
                # A default id is made of the position, so one that moves up is written out.
                known = {k: v for k, v in entry.items() if k != "id" or not gone}
                self.table((*place, index), known, new[kept])
                kept += 1
            else:
                gone.append(index)
        for index in reversed(gone):
            self._remove((*place, index))
        for entry in new[kept:]:
            if holder := self._holder(place):
                container, name = self._opened(holder, place)
                container[name].append(_item(0, entry))
            else:
                self._add_tables(place, str(place[-1]), [entry])

    def _holder(self, place: Place) -> Statement | None:
        """The assignment whose value is, or contains, the value at a place."""
        holders = (s for s in self._near(place) if s.kind == "assignment" and s.text)
        return next((s for s in holders if _within(place, s.place)), None)

    def _opened(self, holder: Statement, place: Place) -> tuple[Any, str | int]:
        """For changing an assignment: the part of it that holds a place, and its key there."""
        if holder not in self._documents:
            self._documents[holder] = tomlkit.parse(holder.text)
        return _find(self._documents[holder], holder.table, place)

    def _remove(self, place: Place) -> None:
        holder = self._holder(place)
        if holder is not None and holder.place != place:
            container, name = self._opened(holder, place)
            del container[name]
            return
        for statement in self._near(place):
            if _within(statement.place, place):
                blank = self._blank_before.get([*statement.comments, statement][0])
                leading = [blank] if blank and statement.kind == "header" else []
                for part in (*leading, *statement.comments, statement):
                    part.text = ""

    def _set(self, place: Place, name: str, value: Any) -> None:
        if holder := self._holder(place):
            container, written = self._opened(holder, place)
            container[written if written in container else name] = _item(name, value)
            return
        self._remove(place)
        if _wants_header(place, value):
            self._add_tables(place, name, value)
            return
        headers = [s for s in self._near(place) if s.kind == "header" and _within(place, s.place)]
        header = max((s for s in headers if s.place != place), key=lambda s: len(s.place))
        last = [s for s in self._near(place) if s.table == header.place][-1]
        self._assignments_after[last] += _assignment(
            self._spelled(place, name)[len(header.place) :], value
        )

    def _add_tables(self, place: Place, name: str, value: Any) -> None:
        """After the last of their kind, or else of their parent; a room at the very end."""
        last = self._statements[-1]
        if len(place) > 2:
            near = self._near(place)
            kin = [s for s in near if _within(s.place, place)]
            kin = kin or [s for s in near if _within(s.place, place[:-1])]
            last = [s for s in near if s.table == kin[-1].table][-1]
        self._tables_after[last] += _with_headers(self._spelled(place, name), value)

    def _spelled(self, place: Place, name: str) -> Place:
        """As the file spells as much of a place as it has; TOML itself is not case-blind."""
        for length in range(len(place), 0, -1):
            for statement in self._near(place):
                if _within(statement.place, place[:length]) and (
                    length < len(place) or statement.text
                ):
                    return (*statement.written[:length], *(*place[:-1], name)[length:])
        return (*place[:-1], name)


def _find(document: Any, table: Place, place: Place) -> tuple[Any, str | int]:
    container: Any = [document]
    name: str | int = 0
    for depth in range(len(table), len(place)):
        container, wanted = container[name], place[depth]
        keys = container if isinstance(wanted, str) else ()
        name = next((key for key in keys if key_at(place[:depth], key) == wanted), wanted)
    return container, name
