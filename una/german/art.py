"""Cards drawn in ASCII, side by side."""

from collections.abc import Sequence
from typing import NamedTuple

from mudlib import Line, Screen, Span, styled
from una.engine import Face
from una.german.cardwords import CardWords, painted, words_for
from una.german.colours import COLOURS

INNER = 7
CARD_WIDTH = INNER + 2

_LARGE = {
    "0": (" _ ", "| |", "|_|"),
    "1": ("   ", "/| ", " | "),
    "2": (" _ ", " _)", "(_ "),
    "3": ("__ ", " _)", "__)"),
    "4": ("   ", "|_|", "  |"),
    "5": (" __", "|_ ", "__)"),
    "6": (" _ ", "|_ ", "(_)"),
    "7": ("___", "  /", " / "),
    "8": (" _ ", "(_)", "(_)"),
    "9": (" _ ", "(_|", " _|"),
    "+": (" ", "+", " "),
}


class Shown(NamedTuple):
    face: Face
    back: Face | None = None
    playable: bool = False


def _note(card: Shown) -> str:
    face, back = card.face, card.back
    if back is not None:
        return f"{COLOURS[back.colour].short} {words_for(back.kind).short}"[:INNER]
    note = words_for(face.kind).note
    return note if face.second_colour is None else f"{note} {COLOURS[face.second_colour].short}"


def picture(words: CardWords) -> list[str]:
    if words.picture:
        return words.picture.split(";")
    return ["".join(row) for row in zip(*(_LARGE[char] for char in words.short), strict=True)]


def _draw(card: Shown, screen: Screen, *, large: bool, notes: bool) -> tuple[Span, ...]:
    words = words_for(card.face.kind)
    inside = [screen.fit(COLOURS[card.face.colour].shown).ljust(INNER)]
    if large:
        inside += [row.center(INNER) for row in picture(words)]
    short = screen.fit(words.short)
    inside.append(short.rjust(INNER) if large else short.center(INNER))
    if notes:
        inside.append(_note(card).rjust(INNER))
    edge = "-" * INNER
    rows = (f".{edge}.", *(f"|{row}|" for row in inside), f"'{edge}'")
    return tuple(painted(card.face, row) for row in rows)


def cards_drawn(
    cards: Sequence[Shown], screen: Screen, *, beside: Sequence[str] = (), small: bool = False
) -> list[Line]:
    """As many rows as the screen needs; only a single row gets the large pictures."""
    per_row = max(screen.width // CARD_WIDTH, 1)
    large = len(cards) <= per_row and not small
    gap = Span(" " if min(len(cards), per_row) * (CARD_WIDTH + 1) <= screen.width + 1 else "")
    notes = any(_note(card) for card in cards)
    lines: list[Line] = []
    for start in range(0, len(cards), per_row):
        row = cards[start : start + per_row]
        drawn = [_draw(card, screen, large=large, notes=notes) for card in row]
        for level, slices in enumerate(zip(*drawn, strict=True)):
            parts = [part for piece in slices for part in (gap, piece)]
            remark = [f"  {beside[level - 1]}"] if 0 < level <= len(beside) else []
            lines.append(styled(*parts[1:], *remark))
        if any(card.playable for card in row):
            marks = [("*passt*" if card.playable else "").center(CARD_WIDTH) for card in row]
            lines.append(gap.text.join(marks).rstrip())
    return lines
