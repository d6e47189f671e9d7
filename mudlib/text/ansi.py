"""Rows as the bytes that a terminal gets."""

from collections.abc import Iterable

from mudlib.text.layout import Row, shared
from mudlib.text.messages import Message, Screen

# Only the sixteen colours that every MUD client knows.
_CODES = {
    "bold": "1",
    "red": "1;31",
    "green": "1;32",
    "yellow": "1;33",
    "blue": "1;34",
    "pink": "1;35",
    "cyan": "1;36",
    "orange": "33",
    "purple": "35",
}


def encode_rows(rows: Iterable[Row], screen: Screen, message: Message = "") -> bytes:
    colour, parts = screen.colour, []
    for row in rows:
        for text, style in row:
            parts.append(f"\x1b[{_CODES[style]}m{text}\x1b[0m" if style and colour else text)
        parts.append("\r\n")
    return "".join(parts).encode(screen.charset, "replace")


encode = shared(encode_rows)
