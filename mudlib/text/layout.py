"""Laying a message out for one screen: transliterating, wrapping and aligning."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from operator import itemgetter

from mudlib.text.charsets import UTF8, fold
from mudlib.text.messages import (
    Columns,
    Drawing,
    Line,
    Message,
    Screen,
    Signal,
    Span,
    Styled,
    Typed,
)
from mudlib.text.widths import cells, is_narrow, reach

Row = Sequence[Span]

# Put before a line that would otherwise start with a signal.
QUOTE = "> "
NARROWEST_LAST_COLUMN = 20
LONGEST_UNBROKEN = 18
TYPED_INDENT = 2
CACHED_LINES = 256
_TEXT = itemgetter(0)


def layout(message: Message, screen: Screen, signals: tuple[str, ...] = ()) -> list[Row]:
    if isinstance(message, str):
        text = screen.fit(message)
        # Most lines are short. This look and the cache of their starts save a tenth of a `sag`.
        is_short = len(text) <= screen.width and "\n" not in text and is_narrow(text)
        if is_short and not _is_signal(text, signals):
            return [[Span(text)]]
        indent = TYPED_INDENT if isinstance(message, Typed) else 0
        lines = text.replace("\n", "\n" + " " * indent).split("\n")
        return [row for line in lines for row in _wrap([Span(line)], screen.width, signals, indent)]
    if isinstance(message, Styled):
        return _wrap(_fitted(message, screen), screen.width, signals)
    if isinstance(message, Signal):
        return _wrap([Span(screen.fit(message.text))], screen.width, ())
    if not screen.graphics:
        rows = None
    elif isinstance(message, Drawing):
        rows = _drawn(message, screen)
    else:
        rows = _aligned(message, screen, signals)
    if rows is None or any(_is_signal(text_of(row), signals) for row in rows):
        return [row for line in message.spoken for row in layout(line, screen, signals)]
    return rows


def shared(
    encode_rows: Callable[[Sequence[Row], Screen, Message], bytes],
) -> Callable[[Sequence[Message], Screen, tuple[str, ...]], list[bytes]]:
    """Lay out and encode with a cache, which saves a twentieth of a move that eight look on."""

    def encode_anew(message: Message, screen: Screen, signals: tuple[str, ...]) -> bytes:
        return encode_rows(layout(message, screen, signals), screen, message)

    encode_line = lru_cache(CACHED_LINES, typed=True)(encode_anew)

    def encode(
        messages: Sequence[Message], screen: Screen, signals: tuple[str, ...]
    ) -> list[bytes]:
        encoded = []
        for message in messages:
            how = encode_line if isinstance(message, (str, Styled)) else encode_anew
            encoded.append(how(message, screen, signals))
        return encoded

    return encode


def text_of(row: Row) -> str:
    return "".join(map(_TEXT, row))


def _fitted(line: Line, screen: Screen) -> Row:
    if isinstance(line, str):
        return [Span(screen.fit(line))]
    if screen.charset == UTF8:
        return line.spans
    return [s if s.text.isascii() else Span(screen.fit(s.text), s.style) for s in line.spans]


def _is_signal(text: str, signals: tuple[str, ...]) -> bool:
    return _starts_like(text.lstrip()[:16], signals)


@lru_cache(maxsize=1024)
def _starts_like(start: str, signals: tuple[str, ...]) -> bool:
    start = fold(start)
    if start.isascii():
        return start.startswith(signals)
    return any(
        len(start) >= len(signal) and all(map(_may_pass_for, start, signal)) for signal in signals
    )


def _may_pass_for(char: str, wanted: str) -> bool:
    """A letter of another script may look just like the right one, unless it is twice as wide."""
    return char == wanted or (char > "\x7f" and cells(char) < 2)


def _wrap(spans: Row, width: int, signals: tuple[str, ...], least_indent: int = 0) -> list[Row]:
    text = text_of(spans)
    if cells(text) <= width and not _is_signal(text, signals):
        return [spans]
    indent = max(least_indent, min(len(text) - len(text.lstrip(" ")), width // 2))
    # A short styled span is one name, and stays on one line.
    text = "".join(
        [
            part.replace(" ", "_") if style and len(part) <= LONGEST_UNBROKEN else part
            for part, style in spans
        ]
    )
    offsets = [0, *accumulate(map(len, map(_TEXT, spans)))]
    return [
        [Span(prefix), *_slice(spans, offsets, start, end)]
        for prefix, start, end in _breaks(text, width, indent, signals)
    ]


def _breaks(
    text: str, width: int, indent: int, signals: tuple[str, ...]
) -> Iterator[tuple[str, int, int]]:
    start, prefix = 0, ""
    while start < len(text):
        if _is_signal(text[start : start + width + 16], signals):
            prefix += QUOTE
        end = reach(text, start, max(width - len(prefix), 1))
        if end >= len(text):
            end = len(text)
        elif (space := text.rfind(" ", start, end + 1)) > start and text[start:space].strip():
            end = start + len(text[start:space].rstrip(" "))
        yield prefix, start, end
        start, prefix = len(text) - len(text[end:].lstrip(" ")), " " * indent


def _slice(spans: Row, offsets: Sequence[int], start: int, end: int) -> list[Span]:
    """`offsets` holds where each span begins in the text, and where the last one ends."""
    first, after = bisect_right(offsets, start) - 1, bisect_left(offsets, end)
    kept = list(spans[first:after])
    if offsets[after] > end:
        kept[-1] = Span(kept[-1].text[: end - offsets[after]], kept[-1].style)
    if offsets[first] < start:
        kept[0] = Span(kept[0].text[start - offsets[first] :], kept[0].style)
    return kept


def _drawn(drawing: Drawing, screen: Screen) -> list[Row] | None:
    rows = [_fitted(line, screen) for line in drawing.lines]
    return rows if all(cells(text_of(row)) <= screen.width for row in rows) else None


def _aligned(columns: Columns, screen: Screen, signals: tuple[str, ...]) -> list[Row] | None:
    fitted = [[screen.fit(cell) for cell in row] for row in columns.rows]
    widths = [max(map(cells, column)) for column in zip(*fitted, strict=True)]
    if not widths:
        return []
    indent = sum(width + 2 for width in widths[:-1] if width)
    if indent + min(widths[-1], NARROWEST_LAST_COLUMN) > screen.width:
        return None
    rows: list[Row] = []
    for row in fitted:
        padded = [
            (cell.rjust if index in columns.right else cell.ljust)(width + len(cell) - cells(cell))
            for index, (cell, width) in enumerate(zip(row, widths, strict=True))
            if width
        ]
        rows += _wrap([Span("  ".join(padded).rstrip())], screen.width, signals, indent)
    return rows
