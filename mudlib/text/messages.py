"""What can be told to a player. Style lives beside the text, so no text is ever markup."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from attrs import frozen

from mudlib.text.charsets import ASCII, transliterate

Style = Literal["", "bold", "red", "green", "yellow", "blue", "pink", "cyan", "orange", "purple"]


class Typed(str):
    """Holds what a player typed. Its later lines are indented, so that wrapping forges nothing."""

    __slots__ = ()


class Span(NamedTuple):
    text: str
    style: Style = ""


class Styled(NamedTuple):
    """One line made of spans. Build it with `styled`."""

    spans: tuple[Span, ...]

    def __str__(self) -> str:
        return "".join([span.text for span in self.spans])


Line = str | Styled


def styled(*parts: str | Span | Styled) -> Styled:
    spans: list[Span] = []
    for part in parts:
        if isinstance(part, Span):
            spans.append(part)
        elif isinstance(part, str):
            spans.append(Span(part))
        else:
            spans += part.spans
    return Styled(tuple(spans))


@frozen
class Drawing:
    """Lines that are never wrapped. `spoken` stands in without graphics, or if they do not fit."""

    lines: Sequence[Line]
    spoken: Sequence[Line]


@frozen
class Columns:
    """Rows of cells to be aligned; `right` lists right-aligned columns. The last may wrap."""

    rows: Sequence[Sequence[str]]
    spoken: Sequence[Line]
    right: Sequence[int] = ()


@frozen
class Signal:
    """The only message that may start a line with one of a thing's `signals`."""

    text: str


Message = Line | Drawing | Columns | Signal


class Screen(NamedTuple):
    """How one player is shown text."""

    width: int = 78
    charset: str = ASCII
    colour: bool = False
    graphics: bool = True
    # They want few words.
    brief: bool = False

    def fit(self, text: str) -> str:
        """The text as it will appear, which may be longer: `ü` can become `ue`."""
        return transliterate(text, self.charset)
