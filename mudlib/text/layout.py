"""Laying a message out for one screen: transliterating, wrapping and aligning."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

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
# Short lines come again at other tables. Talk and hands do not, and must not push them out.
CACHED_LINES, CACHED_LONG_LINES = 2048, 64
SHORT_TEXT, FEW_SPANS = 120, 8


def layout(message: Message, screen: Screen, signals: tuple[str, ...] = ()) -> list[Row]:
    if isinstance(message, str):
        text = message if screen.charset == UTF8 else screen.fit(message)
        # Most lines are short, and need no more than this look.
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
    """Lay out and encode with a cache: most lines go to several listeners with like screens."""

    def encode_anew(message: Message, screen: Screen, signals: tuple[str, ...]) -> bytes:
        return encode_rows(layout(message, screen, signals), screen, message)

    encode_short = lru_cache(CACHED_LINES, typed=True)(encode_anew)
    encode_long = lru_cache(CACHED_LONG_LINES, typed=True)(encode_anew)

    def encode(
        messages: Sequence[Message], screen: Screen, signals: tuple[str, ...]
    ) -> list[bytes]:
        encoded = []
        for message in messages:
            if isinstance(message, str):
                how = encode_short if len(message) <= SHORT_TEXT else encode_long
            elif isinstance(message, Styled):
                how = encode_short if len(message.spans) <= FEW_SPANS else encode_long
            else:
                encoded.append(encode_anew(message, screen, signals))
                continue
            encoded.append(how(message, screen, signals))
        return encoded

    return encode


def text_of(row: Row) -> str:
    return "".join([span.text for span in row])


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
    return [
        [Span(prefix), *_slice(spans, start, end)]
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


def _slice(spans: Row, start: int, end: int) -> list[Span]:
    offset, kept = 0, []
    for span in spans:
        first, offset = offset, offset + len(span.text)
        if first > end:
            break
        if start <= first and offset <= end:
            kept.append(span)
        elif start < offset and first < end:
            kept.append(Span(span.text[max(start - first, 0) : end - first], span.style))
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
