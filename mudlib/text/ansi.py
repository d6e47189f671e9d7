"""Rows as the bytes that a terminal gets."""

from collections.abc import Iterable
from functools import lru_cache

from mudlib.text.layout import Row, layout, text_of
from mudlib.text.messages import Line, Message, Screen, Styled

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


def encode(message: Message, screen: Screen, signals: tuple[str, ...]) -> bytes:
    if isinstance(message, (str, Styled)):
        return _encode_line(message, screen, signals)
    return encode_rows(layout(message, screen, signals), screen)


# Most lines go to several listeners with the same kind of screen.
@lru_cache(maxsize=512, typed=True)
def _encode_line(line: Line, screen: Screen, signals: tuple[str, ...]) -> bytes:
    return encode_rows(layout(line, screen, signals), screen)
