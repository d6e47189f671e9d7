"""Large letters, laid out of small cards."""

from itertools import cycle

from mudlib.text.charsets import fold
from mudlib.text.messages import Drawing, Line, Screen, Span, Style, styled

# Five rows each, from the top.
_LETTERS = {
    "a": ".x. x.x xxx x.x x.x",
    "b": "xx. x.x xx. x.x xx.",
    "c": ".xx x.. x.. x.. .xx",
    "d": "xx. x.x x.x x.x xx.",
    "e": "xxx x.. xx. x.. xxx",
    "f": "xxx x.. xx. x.. x..",
    "g": ".xxx x... x.xx x..x .xx.",
    "h": "x.x x.x xxx x.x x.x",
    "i": "x x x x x",
    "j": "..x ..x ..x x.x .x.",
    "k": "x..x x.x. xx.. x.x. x..x",
    "l": "x.. x.. x.. x.. xxx",
    "m": "x...x xx.xx x.x.x x...x x...x",
    "n": "x..x xx.x x.xx x..x x..x",
    "o": ".xx. x..x x..x x..x .xx.",
    "p": "xx. x.x xx. x.. x..",
    "q": ".xx. x..x x..x x.x. .x.x",
    "r": "xx. x.x xx. x.x x.x",
    "s": ".xx x.. .x. ..x xx.",
    "t": "xxx .x. .x. .x. .x.",
    "u": "x..x x..x x..x x..x .xx.",
    "v": "x...x x...x .x.x. .x.x. ..x..",
    "w": "x...x x...x x.x.x xx.xx x...x",
    "x": "x.x x.x .x. x.x x.x",
    "y": "x.x x.x .x. .x. .x.",
    "z": "xxx ..x .x. x.. xxx",
    "0": "xxx x.x x.x x.x xxx",
    "1": ".x xx .x .x .x",
    "2": "xx. ..x .x. x.. xxx",
    "3": "xx. ..x .x. ..x xx.",
    "4": "x.x x.x xxx ..x ..x",
    "5": "xxx x.. xx. ..x xx.",
    "6": ".xx x.. xxx x.x xxx",
    "7": "xxx ..x .x. .x. .x.",
    "8": "xxx x.x xxx x.x xxx",
    "9": "xxx x.x xxx ..x xx.",
    "!": "x x x . x",
    "-": ".. .. xx .. ..",
    " ": ". . . . .",
}
_STYLES: tuple[Style, ...] = ("red", "yellow", "green", "blue")
# What stands for a dot of a letter, the widest first.
_DOTS = ("[]", "#")


def _rows(letters: str, dot: str) -> list[Line]:
    ink, gap = str.maketrans({"x": dot, ".": " " * len(dot)}), " " * len(dot)
    styles = cycle(_STYLES)
    columns = [
        [Span(row.translate(ink) + gap, style) for row in _LETTERS[letter].split()]
        for letter in letters
        for style in ["" if letter == " " else next(styles)]
    ]
    return [
        styled(*spans[:-1], spans[-1]._replace(text=spans[-1].text.rstrip()))
        for spans in zip(*columns, strict=True)
    ]


def lettering(text: str, screen: Screen) -> list[Drawing]:
    """An ornament, which is never read aloud. Nothing if it cannot be written or is too wide."""
    letters = fold(text).strip()
    if screen.graphics and letters and _LETTERS.keys() >= set(letters):
        for rows in (_rows(letters, dot) for dot in _DOTS):
            if max(len(str(row)) for row in rows) <= screen.width:
                return [Drawing([*rows, ""], [])]
    return []
