"""Turning typed bytes into clean text, and text into what a client can show."""

import re
import unicodedata

from mudlib.text.widths import AS_EMOJI, JOINER

UTF8, LATIN1, ASCII = "utf-8", "latin-1", "ascii"

_UMLAUTS = {"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "ß": "ss"}
_SUBSTITUTES = _UMLAUTS | {
    "ẞ": "SS", "„": '"', "“": '"', "”": '"', "»": '"', "«": '"', "‚": "'", "‘": "'", "’": "'",
    "–": "-", "—": "-", "…": "...", "€": "EUR", "×": "x", "·": "-", "ø": "oe", "æ": "ae",
    JOINER: "", AS_EMOJI: "",
}  # fmt: skip
_FOLD = str.maketrans({k: v for k, v in _UMLAUTS.items() if k.islower()})
_ESCAPE_SEQUENCE = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]?|\x1b[\]PX^_][^\x07\x1b]*(?:\x07|\x1b\\)?|\x1b[ -/O]*[0-~]?"
)
_SPACES = "\t\u2028\u2029"
_EMOJI = "\u2190-\u2bff\U0001f000-\U0001faff"
_STRAY_JOINER = re.compile(f"(?<![{_EMOJI}{AS_EMOJI}]){JOINER}|{JOINER}(?![{_EMOJI}])")


def fold(text: str) -> str:
    """Lower case with `ae` for `ä` and no accents: the form in which words are compared."""
    text = text.lower()
    if text.isascii():
        return text
    spelled_out = unicodedata.normalize("NFC", text).translate(_FOLD)
    if spelled_out.isascii():
        return spelled_out
    decomposed = unicodedata.normalize("NFKD", spelled_out)
    return "".join(char for char in decomposed if not unicodedata.combining(char)).lower()


def decode(line: bytes) -> tuple[str, bool]:
    """The text of a line, and whether it proves that the client speaks UTF-8."""
    try:
        text = line.decode(UTF8)
    except UnicodeDecodeError:
        try:
            return line.decode("cp1252"), False
        except UnicodeDecodeError:
            return line.decode(LATIN1), False
    return text, not text.isascii()


def clean(text: str) -> str:
    """Apply backspaces, and drop whatever could steer someone else's terminal."""
    if text.isprintable():
        return unicodedata.normalize("NFC", text)
    kept: list[str] = []
    for char in _ESCAPE_SEQUENCE.sub("", text):
        if char in "\b\x7f":
            del kept[-1:]
        elif char in _SPACES:
            kept.append(" ")
        elif char == JOINER or unicodedata.category(char) not in ("Cc", "Cf", "Cs"):
            kept.append(char)
    return unicodedata.normalize("NFC", _STRAY_JOINER.sub("", "".join(kept)))


def transliterate(text: str, charset: str) -> str:
    if charset == UTF8 or text.isascii():
        return text
    limit = "\xff" if charset == LATIN1 else "\x7f"
    return "".join([char if char <= limit else _substitute(char) for char in text])


def _substitute(char: str) -> str:
    if char in _SUBSTITUTES:
        return _SUBSTITUTES[char]
    return unicodedata.normalize("NFKD", char).encode(ASCII, "ignore").decode() or "?"
