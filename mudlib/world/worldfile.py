"""Reading a world file as people save it, and finding the line of each mistake."""

import codecs
import re
import tomllib
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from attrs import evolve

from mudlib.text.charsets import clean, decode
from mudlib.world.spec import Place, Problem, WorldError, WorldSpec
from mudlib.world.things import Thing
from mudlib.world.validation import key_of, validate

# Strings and comments are matched only so that nothing inside them is taken for a key.
_TOKEN = re.compile(
    r'''"""(?:\\.|[^\\])*?"""|\'\'\'.*?\'\'\'|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#[^\n]*|[\w-]+''', re.S
)
_HEADER = re.compile(r"\s*(\[\[?)([^\[\],=]+)\]\]?\s*(?:#.*)?")
_KEY = re.compile(r"""\s*([\w.-]+|"[^"]*")\s*=""")


def read(path: Path, types: Mapping[str, type[Thing]], most_bytes: int) -> WorldSpec:
    try:
        with path.open("rb") as file:
            content = file.read(most_bytes + 1)
    except OSError as error:
        raise _error(f"Die Datei lässt sich nicht lesen: {error.strerror}.") from error
    if len(content) > most_bytes:
        raise _error(
            f"Die Datei ist größer als die erlaubten {most_bytes} Bytes (world_file_bytes)."
        )
    return parse(content, types)


def parse(content: bytes, types: Mapping[str, type[Thing]]) -> WorldSpec:
    text = _decode(content).replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    try:
        data = tomllib.loads(_TOKEN.sub(_quote_umlaut_key, text))
    except tomllib.TOMLDecodeError as error:
        raise _syntax_error(str(error), text) from error
    except (RecursionError, ValueError) as error:
        raise _error("Ein Wert ist zu tief verschachtelt oder zu groß.") from error
    try:
        return validate(data, types)
    except WorldError as error:
        lines = _lines_of_keys(text)
        located = [evolve(p, line=_nearest(lines, p.place)) for p in error.problems]
        raise WorldError(sorted(located, key=lambda problem: problem.line or 0)) from None


def _error(message: str, line: int | None = None) -> WorldError:
    return WorldError([Problem((), message, line)])


def _decode(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", "replace")
    # Line by line, since a file may have been edited in two encodings.
    lines = content.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    return "".join(decode(line)[0] for line in lines)


def _quote_umlaut_key(token: re.Match[str]) -> str:
    """TOML wants `Süden` in quotes as a key; people do not."""
    word = token[0]
    is_key = token.string[token.end() : token.end() + 40].lstrip(" \t")[:1] in ("=", ".", "]")
    return f'"{word}"' if is_key and word[0] not in "\"'#" and not word.isascii() else word


def _syntax_error(message: str, text: str) -> WorldError:
    lines = text.split("\n")
    found = re.search(r" \(at line (\d+), column \d+\)", message)
    number = int(found[1]) if found else len(text.rstrip().split("\n"))
    line = lines[number - 1].strip()
    if re.search(r"=\s*\[?\s*[„“”‚‘’]", line):
        hint = 'Nimm gerade Anführungszeichen (") statt typografischer.'
    elif "twice" in message or "overwrite" in message or "Duplicate" in message:
        hint = "Dieser Name steht doppelt da."
    else:
        hint = 'Texte stehen in "Anführungszeichen", true und false werden kleingeschrieben.'
    cause = message[: found.start()] if found else message
    return _error(
        f"Das ist kein gültiges TOML ({clean(cause)}): {clean(line)[:70]} – {hint}", number
    )


def _lines_of_keys(text: str) -> dict[Place, int]:
    lines: dict[Place, int] = {}
    entries: Counter[Place] = Counter()
    table: Place = ()
    for number, line in enumerate(text.split("\n"), 1):
        if header := _HEADER.fullmatch(line):
            table = ()
            parts = _parts(header[2])
            for depth, part in enumerate(parts, 1):
                table = (*table, part)
                if header[1] == "[[" and depth == len(parts):
                    entries[table] += 1
                if table in entries:
                    table = (*table, entries[table] - 1)
            lines.setdefault(table, number)
        elif key := _KEY.match(line):
            lines.setdefault((*table, *_parts(key[1])), number)
    return lines


def _parts(dotted: str) -> list[str]:
    return [key_of(part.strip(" \t\"'")) for part in dotted.split(".")]


def _nearest(lines: Mapping[Place, int], place: Place) -> int | None:
    prefixes = (place[:length] for length in range(len(place), 0, -1))
    return next((lines[prefix] for prefix in prefixes if prefix in lines), None)
