"""Telling players' names from the words of the game."""

from collections.abc import Sequence

from mudlib.games import names as table_names
from una.german.cardwords import NUMBER_WORDS
from una.german.colours import COLOURS, TYPED
from una.german.parsing.cardparser import FILLERS

CALLS = ("una", "uno")
COPIES = {
    **dict.fromkeys(("zweimal", "2x", "2mal", "doppelt", "beide"), 2),
    **dict.fromkeys(("dreimal", "3x", "3mal", "dreifach"), 3),
    **dict.fromkeys(("viermal", "4x", "4mal", "vierfach"), 4),
}
PARTICLES = frozenset({"ab", "hin", "dazu", "zwischen", "dazwischen", "rein"})
JOINERS = ("mit", "und", "auf", "fuer", "gegen", "mir", "farbe", "dann")
NOBODY_WORDS = ("nicht", "nichts", "nein", "niemand", "niemandem", "keinem")
# What the rulebooks say beside a move: `auf den Stapel`, `die Karten tauschen`.
PILES = ("stapel", "kartenstapel", "zugstapel", "ablage", "ablagestapel", "tisch", "mitte")
PADDING = (*PILES, "in", "vom", "von", "karten", "hand", "blatt", "schnell", "bitte", "jetzt")
# What may follow a verb that needs no words.
OF_CARDS = (
    *PADDING,
    "karte",
    "nachziehstapel",
    "oben",
    "oberste",
    "letzte",
    "neue",
    "drauf",
    "nach",
)
# A player with such a name could not be named in a move.
KEYWORDS = (*CALLS, *COPIES, *PARTICLES, *JOINERS, *NOBODY_WORDS, *FILLERS, "plus", "weiter")
# The short forms of the colours are left out: `li` is more likely Lisa than Lila.
_GAME_WORDS = frozenset(
    {*KEYWORDS, *NUMBER_WORDS, "aus", "karten", "hand", "bot"}
    | (TYPED.keys() - {colour.short for colour in COLOURS.values()})
)
# More words than a line of the game can have are not looked at.
_MOST_WORDS, _LONGEST_WORD = 60, 40


def tidy(words: Sequence[str], *, commas: bool = False) -> list[str]:
    """Without punctuation, articles and particles. A comma may be kept, as a word of its own."""
    line = " ".join(word[:_LONGEST_WORD] for word in words[:_MOST_WORDS])
    parts = line.replace(",", " , " if commas else " ").split()[:_MOST_WORDS]
    stripped = (part.strip(".!") for part in parts)
    return [word for word in stripped if word and word not in FILLERS and word not in PARTICLES]


def names_in(words: Sequence[str]) -> list[str]:
    return [word for word in tidy(words) if word not in KEYWORDS]


def names_like(word: str, names: Sequence[str], among: Sequence[int]) -> list[int]:
    return table_names.names_like(word, names, among, whole=word in _GAME_WORDS)


def find_name(
    word: str, names: Sequence[str], among: Sequence[int], offered: Sequence[int] | None = None
) -> int:
    return table_names.find_name(word, names, among, offered, whole=word in _GAME_WORDS)
