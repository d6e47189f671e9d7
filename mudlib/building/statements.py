"""A world file's text cut into headers, assignments and comments, each with its place."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from typing import Literal

from attrs import Factory, define

from mudlib.building.validation import key_at
from mudlib.world.spec import Place

_ONE_LINE_STRING = r""""(?:\\.|[^"\\\n])*"|'[^'\n]*'"""
# Strings and comments are matched only so that nothing inside them is taken for syntax.
OPAQUE = rf'''"""(?:\\.|[^\\])*?"{{3,5}}|\'\'\'.*?\'{{3,5}}|{_ONE_LINE_STRING}|#[^\n]*'''
_STRUCTURE = re.compile(OPAQUE + r"|[\[\]{}\n]", re.S)
_PART = re.compile(rf"[\w-]+|{_ONE_LINE_STRING}")
_START = re.compile(rf"\s*(\[{{0,2}})((?:[ \t]*(?:{_PART.pattern})[ \t]*\.?)*)")


@define(eq=False)
class Statement:
    kind: Literal["header", "assignment", "other"]
    text: str
    line: int
    # In normal form, with the position after each list of tables; and the same as it is written.
    place: Place = ()
    written: Place = ()
    # The place of the header that it stands under.
    table: Place = ()
    # The comment lines directly above it.
    comments: list["Statement"] = Factory(list)


def _pieces(text: str) -> Iterator[str]:
    start = depth = 0
    for token in _STRUCTURE.finditer(text):
        mark = token[0]
        if mark == "\n" and not depth:
            yield text[start : token.end()]
            start = token.end()
        depth += (mark in ("[", "{")) - (mark in ("]", "}"))
    if text[start:]:
        yield text[start:] + "\n"


def _unquoted(part: str) -> str:
    if part[0] == '"' and "\\" in part:
        return str(tomllib.loads(f"key = {part}")["key"])
    return part[1:-1] if part[0] in "\"'" else part


def split(text: str) -> list[Statement]:
    """The text must be valid TOML. The statements' texts add up to it."""
    statements: list[Statement] = []
    entries: Counter[Place] = Counter()
    header, line = Statement("header", "", 0), 1
    comments: list[Statement] = []
    for piece in _pieces(text):
        start = _START.match(piece)
        assert start is not None
        brackets, parts = start[1], [_unquoted(part) for part in _PART.findall(start[2])]
        if not parts:
            statement = Statement("other", piece, line)
            comments = [*comments, statement] if piece.strip() else []
        else:
            place, written = ((), ()) if brackets else (header.place, header.written)
            for depth, part in enumerate(parts, 1):
                place, written = (*place, key_at(place, part)), (*written, part)
                if brackets == "[[" and depth == len(parts):
                    entries[place] += 1
                if place in entries:
                    place, written = (*place, entries[place] - 1), (*written, entries[place] - 1)
            if brackets:
                statement = header = Statement("header", piece, line, place, written, place)
            else:
                statement = Statement("assignment", piece, line, place, written, header.place)
            statement.comments, comments = comments, []
        statements.append(statement)
        line += piece.count("\n")
    return statements
