"""How many cells of a terminal a text takes."""

import re
from unicodedata import category, east_asian_width

JOINER, AS_EMOJI = "\u200d", "\ufe0f"
# Latin letters and common punctuation take one cell each, and need no table.
_UNUSUAL = re.compile("[^\0-\u02ff\u2010-\u2027\u2030-\u205e\u20ac]")


def is_narrow(text: str) -> bool:
    return text.isascii() or not _UNUSUAL.search(text)


def cells(text: str) -> int:
    """Terminals disagree on joined emoji, so these count as their parts: the most they can take."""
    return len(text) if is_narrow(text) else sum(map(_cells, text))


def reach(text: str, start: int, room: int) -> int:
    """The end of the longest piece from `start` that fits. Joined emoji stay whole if they can."""
    if is_narrow(text[start : start + room + 1]):
        return start + room
    whole = start
    for end in range(start, len(text)):
        size = _cells(text[end])
        if size and text[end] != AS_EMOJI and text[end - 1] != JOINER:
            whole = end
        room -= size
        if room < 0:
            return whole if whole > start else max(end, start + 1)
    return len(text)


def _cells(char: str) -> int:
    if char != AS_EMOJI and category(char) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if east_asian_width(char) in ("W", "F") else 1
