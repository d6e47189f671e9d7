"""One entry per kind of card: its German name, its short form, its picture, its other names."""

from functools import cache
from typing import Literal

from attrs import frozen

from mudlib import Span
from una.engine import Face, Kind
from una.german.colours import COLOURS, ORDER, colour_noun

Case = Literal["nominative", "accusative"]


@frozen
class CardWords:
    # With its article.
    title: str
    # Can be typed; at most 7 characters, or 4 on a card with two faces.
    short: str
    # Three lines of at most 7 characters, split at `;`. Without it, `short` is drawn large.
    picture: str = ""
    aliases: tuple[str, ...] = ()

    @property
    def noun(self) -> str:
        return self.title.partition(" ")[2]


NUMBER_WORDS = (
    "null", "eins", "zwei", "drei", "vier", "fuenf", "sechs", "sieben", "acht", "neun", "zehn",
)  # fmt: skip

_BARRED = ".---.;| / |;'---'"
_ARROWS = "---->;;<----"
_WHEEL = "\\ | /;- * -;/ | \\"
_HANDS = "[] -->;;<-- []"

KINDS: dict[str, CardWords] = {
    **{str(n): CardWords(f"die {n}", str(n), "", (NUMBER_WORDS[n],)) for n in range(10)},
    **{
        f"+{n}": CardWords(f"die +{n}", f"+{n}", "", (f"+{NUMBER_WORDS[n]}",))
        for n in (1, 2, 4, 5, 6, 10)
    },
    "aussetzen": CardWords("das Aussetzen", "aus", _BARRED, ("aussetzer", "pause", "skip")),
    "richtungswechsel": CardWords(
        "der Richtungswechsel", "rich", _ARROWS, ("<->", "richtung", "retour", "reverse")
    ),
    "farbwahl": CardWords("die Farbwahl", "farb", _WHEEL, ("choose", "joker", "farbwunsch")),
    "una": CardWords("die Una-Karte", "una", _HANDS, ("uno", "tauschen", "tausch")),
    "uno": CardWords("die UNO-Karte", "uno", _HANDS, ("tauschen", "tausch")),
    "handtausch": CardWords("der Handtausch-Joker", "tausch", _HANDS),
    "mischjoker": CardWords("der Mischjoker", "misch", "[]/[];/[]/;[]/[]"),
    "einzeltausch": CardWords("der Einzeltausch", "einzel", "1 -->;;<-- 1"),
    "hand auffrischen": CardWords(
        "das Hand-Auffrischen", "frisch", "[][];| ^;v |", ("auffrischen",)
    ),
    "erzwungener tausch": CardWords(
        "der Zwangstausch", "zwang", "[]-->;!;<--[]", ("erzwungenen tausch",)
    ),
    "haende weitergeben": CardWords(
        "das Hände-Weitergeben", "weiter", "[]->[];^    v;[]<-[]", ("haende",)
    ),
    "stack 1": CardWords("der Stack 1", "stack1", ";=====;+1"),
    "stack 2": CardWords("der Stack 2", "stack2", "=====;=====;+2"),
    "stack 3": CardWords("der Stack 3", "stack3", "=====;=====;=+3=="),
    "stack zahl": CardWords("der Zahlen-Stack", "stack#", "=====;=====;+?"),
    "richtungswechsel +2": CardWords("der Richtungswechsel +2", "rich+2", "---->;+2;<----"),
    "richtungswechsel mit aussetzen": CardWords(
        "der Richtungswechsel mit Aussetzen",
        "richaus",
        "---->;(/);<----",
        ("richtungswechsel aussetzen",),
    ),
    "power-richtungswechsel": CardWords("der Power-Richtungswechsel", "power", "====>;!;<===="),
    "no u": CardWords("das No U", "nou", "---.;NO U|;<--'"),
    "speedjoker": CardWords("der Speed-Joker", "speed", ">>>>>;+2;>>>>>"),
    "flip": CardWords("der Flip", "flip", ".-->;|   |;<--'"),
    "alle aussetzen": CardWords("das Alle-Aussetzen", "alle", ".---.;|///|;'---'", ("alle aus",)),
    "ziehen bis farbe": CardWords(
        "das Ziehen-bis-Farbe", "bis", "+ + +;+ * +;+ + +", ("bis farbe",)
    ),
    "abwerfen": CardWords("das Farbe-Abwerfen", "abwurf", "[][][];| | |;v v v"),
    "richtungswechsel +4": CardWords("der Richtungswechsel +4", "rich+4", "---->;+4;<----"),
    "farbroulette": CardWords("das Farbroulette", "roul", ".-o-.;( ? );'---'", ("roulette",)),
    "gezielt +2": CardWords("die Gezielt +2", "ziel+2", "|;-(+2)-;|", ("gezielte +2",)),
    "gezielt +4": CardWords("die Gezielt +4", "ziel+4", "|;-(+4)-;|", ("gezielte +4", "+4")),
    "alle +2": CardWords("die Alle +2", "alle+2", "+2 +2;*;+2 +2"),
    "alle wenden": CardWords("das Alle-Wenden", "wenden", "(+)(-);*;(-)(+)"),
    "joker": CardWords("der Joker", "joker", _WHEEL, ("farbwahl", "wild")),
    "doppelaussetzen": CardWords(
        "das Doppelaussetzen",
        "2xaus",
        "(/);;(/)",
        ("zweimal aussetzen", "doppelaus", "2x aussetzen"),
    ),
    "pflichttausch": CardWords("der Pflichttausch", "tausch", _HANDS),
    "teamzug": CardWords("der Teamzug", "teamzug", "o   o;|-->|;^   ^"),
    "team +4": CardWords("die Team +4", "team+4", "o   o;+4 +2;^   ^", ("+4",)),
    "abstimmung": CardWords("die Abstimmung", "wahl", "[x] o;[ ] o;[ ] o"),
    "nebenstapel": CardWords("der Nebenstapel", "neben", ".-. .-.;|#| |?|;'-' '-'"),
    "verbindung": CardWords("die Verbindung", "kette", "o   o;|=8=|;^   ^"),
}

# Stands for any mark where a hand is listed in short forms.
TICK = "'"
# Per mark: how it is spoken after the card's name, and how it is printed on the card.
MARKS = {
    "speed": ("mit Speed", "speed"),
    "weitergabe": ("mit Weitergabe", "weiter"),
    "flexkarte": ("als Flexkarte", "flex"),
    "wende": ("mit Wende", "wende"),
}

# Indefinite article, definite article, and the adjective's ending after each.
_DECLENSION = {
    ("der", "nominative"): ("ein", "er", "der", "e"),
    ("der", "accusative"): ("einen", "en", "den", "en"),
    ("die", "nominative"): ("eine", "e", "die", "e"),
    ("die", "accusative"): ("eine", "e", "die", "e"),
    ("das", "nominative"): ("ein", "es", "das", "e"),
    ("das", "accusative"): ("ein", "es", "das", "e"),
}
_RANK = {name: index for index, name in enumerate(KINDS)}


def words_for(kind: Kind) -> CardWords:
    return KINDS[kind.shown_as or kind.name]


def mark_words(face: Face) -> str:
    if face.second_colour is not None:
        return f"mit Flex-{colour_noun(face.second_colour)}"
    return MARKS[face.kind.mark][0]


@cache
def phrase(face: Face, case: Case = "accusative", *, definite: bool = False) -> str:
    """`einen roten Richtungswechsel`, `die +4`."""
    words = words_for(face.kind)
    a, strong, the, weak = _DECLENSION[words.title[:3], case]
    parts = [the if definite else a]
    if face.colour is not None:
        parts.append(COLOURS[face.colour].adjective(weak if definite else strong))
    parts.append(words.noun)
    if face.kind.mark:
        parts.append(mark_words(face))
    return " ".join(parts)


@cache
def spoken(face: Face) -> str:
    """`roter Richtungswechsel`, for lists."""
    return phrase(face, "nominative").partition(" ")[2]


def painted(face: Face, text: str) -> Span:
    return Span(text, COLOURS[face.colour].style)


@cache
def sort_key(face: Face) -> tuple[int, int, str]:
    return ORDER[face.colour], _RANK[face.kind.shown_as or face.kind.name], face.name
