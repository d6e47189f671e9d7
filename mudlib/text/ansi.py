"""Rows as the bytes that a terminal gets."""

from collections.abc import Iterable

from mudlib.text.layout import Row, shared, text_of
from mudlib.text.messages import Screen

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


def encode_rows(rows: Iterable[Row], screen: Screen) -> bytes:
    as_text = _coloured if screen.colour else text_of
    text = "".join([as_text(row) + "\r\n" for row in rows])
    return text.encode(screen.charset, "replace")


def _coloured(row: Row) -> str:
    return "".join(
        [f"\x1b[{_CODES[style]}m{text}\x1b[0m" if style else text for text, style in row]
    )


encode = shared(lambda rows, screen, message: encode_rows(rows, screen))
