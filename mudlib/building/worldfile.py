"""Reading a world file as people save it, and finding the line of each mistake."""

import re
import tomllib
import unicodedata
from collections.abc import Mapping
from pathlib import Path

from attrs import evolve

from mudlib.building import statements
from mudlib.building.validation import validate
from mudlib.text.charsets import clean
from mudlib.text.saved import text_of
from mudlib.world.model import Thing
from mudlib.world.spec import Place, Stamp, WorldError, WorldSpec

_TOKEN = re.compile(statements.OPAQUE + r"|[\w-]+", re.S)
_STAMP_TEXT = "# Enthält die Änderungen aus dem Spiel bis zu diesem Stand (bitte stehen lassen): "
_STAMP = re.compile(
    rf"^{re.escape(_STAMP_TEXT)}(\w+)-(\d{{1,12}})((?: ohne \d{{1,12}})*)[ \t]*$\n?", re.M
)
# By what the line looks like; the first that fits.
_SYNTAX_HINTS = (
    (r"=\s*\[?\s*[„“”‚‘’]", 'Nimm gerade Anführungszeichen (") statt typografischer.'),
    (r"^```", "Diese Zeile gehört nicht in die Datei."),
    (r"=\s*\d+,\d", "Kommazahlen haben hier einen Punkt: 2.5."),
    (r"\{[^}]*$", "Was in { } steht, muss auf eine Zeile passen."),
    (r'"[^"=,]*"\w', "Nimm mitten im Text andere Anführungszeichen: „so“."),
    (r"", 'Texte stehen in "Anführungszeichen", true und false werden kleingeschrieben.'),
)


def read(path: Path, types: Mapping[str, type[Thing]], most_bytes: int) -> WorldSpec:
    return parse(content_of(path, most_bytes), types)


def is_shipped(path: Path) -> bool:
    """Whether it is part of an installed package, and so not the operator's to change."""
    return (path.resolve().parent / "__init__.py").exists()


def signature(path: Path) -> object:
    """Differs once the file has been written."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def content_of(path: Path, most_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(most_bytes + 1)
    except OSError as error:
        raise WorldError.of_file(f"Die Datei lässt sich nicht lesen: {error.strerror}.") from error
    if len(content) > most_bytes:
        raise WorldError.of_file(
            f"Die Datei ist größer als die erlaubten {most_bytes} Bytes (world_file_bytes)."
        )
    return content


def as_toml(content: bytes) -> str:
    """The text, with the liberties that people take made into strict TOML."""
    if (text := text_of(content)) is None:
        raise WorldError.of_file("Das ist kein Text in UTF-8, UTF-16 oder Windows-1252.")
    return _TOKEN.sub(_quote_umlaut_key, unicodedata.normalize("NFC", text.replace("\xa0", " ")))


def parse(content: bytes, types: Mapping[str, type[Thing]]) -> WorldSpec:
    text = as_toml(content)
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _syntax_error(str(error), text) from error
    except (RecursionError, ValueError) as error:
        raise WorldError.of_file("Ein Wert ist zu tief verschachtelt oder zu groß.") from error
    try:
        return evolve(validate(data, types), stamp=_stamp_in(text))
    except WorldError as error:
        lines = {s.place: s.line for s in reversed(statements.split(text))}
        located = [evolve(p, line=_nearest(lines, p.place)) for p in error.problems]
        raise WorldError(sorted(located, key=lambda problem: problem.line or 0)) from None


def _stamp_in(text: str) -> Stamp | None:
    found = _STAMP.search(text)
    if found is None:
        return None
    return Stamp(found[1], int(found[2]), frozenset(map(int, found[3].split()[1::2])))


def stamped(text: str, stamp: Stamp | None) -> str:
    """The stamp is a comment, so that an export stays a world file like any other."""
    if stamp is None:
        return text
    left_out = "".join(f" ohne {revision}" for revision in sorted(stamp.left_out))
    return f"{_STAMP_TEXT}{stamp.tag}-{stamp.revision}{left_out}\n{_STAMP.sub('', text)}"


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
    if "twice" in message or "overwrite" in message or "Duplicate" in message:
        hint = "Dieser Name steht doppelt da."
    elif text.count('"""') % 2:
        hint = 'Ein langer Text, vielleicht weiter oben, wird nicht mit """ geschlossen.'
    elif "'\\'" in message:
        hint = "Ein \\ wird im Text verdoppelt."
    else:
        hint = next(hint for pattern, hint in _SYNTAX_HINTS if re.search(pattern, line[:1000]))
    cause = message[: found.start()] if found else message
    return WorldError.of_file(
        f"Das ist kein gültiges TOML ({clean(cause)}): {clean(line)[:70]} – {hint}", number
    )


def _nearest(lines: Mapping[Place, int], place: Place) -> int | None:
    prefixes = (place[:length] for length in range(len(place), 0, -1))
    return next((lines[prefix] for prefix in prefixes if prefix in lines), None)
