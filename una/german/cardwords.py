"""A kind of card in German: its name in every case, its short form, its picture."""

from functools import lru_cache
from typing import Literal

from attrs import frozen

from mudlib import Noun, Span, fold
from una.engine import Face, Kind
from una.german.colours import COLOURS, ORDER, colour_noun
from una.german.vocabulary import with_umlauts

Case = Literal["nominative", "accusative"]


@frozen
class Mark:
    """A sign that is printed on some cards."""

    # After the card's name; `{}` in the other stands for the card's second colour.
    spoken: str
    printed: str
    with_colour: str = ""
    aliases: tuple[str, ...] = ()


@frozen
class CardWords:
    # With its article.
    title: str
    # Can be typed; at most 7 characters.
    short: str
    # Three lines of at most 7 characters, split at `;`. Without it, `short` is drawn large.
    picture: str = ""
    aliases: tuple[str, ...] = ()
    # For the browser: up to 4 characters in the middle, and a word at the foot.
    sign: str = ""
    label: str = ""
    # Its keyword in `regel`, where that is not the kind's name.
    keyword: str = ""
    # The catalogue fills these in: its place in a hand, its mark, and what is printed for that.
    rank: int = 0
    mark: Mark | None = None
    note: str = ""

    @property
    def noun(self) -> str:
        return without_article(self.title)


def without_article(title: str) -> str:
    """`der letzte Schluck` is `letzter Schluck`."""
    words, ending = title.split()[1:], _DECLENSION[title[:3], "nominative"][1]
    head = words.index(Noun.parse(title).head)
    return " ".join([*_with_ending(words[:head], ending), *words[head:]])


def _with_ending(adjectives: list[str], ending: str) -> list[str]:
    return [word[:-1] + ending if word.endswith("e") else word for word in adjectives]


NUMBER_WORDS = (
    "null", "eins", "zwei", "drei", "vier", "fuenf", "sechs", "sieben", "acht", "neun", "zehn",
)  # fmt: skip

WHEEL = "\\ | /;- * -;/ | \\"
HANDS = "[] -->;;<-- []"

CARDS: dict[str, CardWords] = {
    **{str(n): CardWords(f"die {n}", str(n), "", (NUMBER_WORDS[n],)) for n in range(10)},
    **{
        f"+{n}": CardWords(f"die +{n}", f"+{n}", "", (f"+{NUMBER_WORDS[n]}",)) for n in range(1, 11)
    },
    "aussetzen": CardWords(
        "das Aussetzen",
        "aus",
        ".---.;| / |;'---'",
        ("aussetzer", "pause", "skip"),
        "⊘",
        "Aussetzen",
    ),
    "richtungswechsel": CardWords(
        "der Richtungswechsel",
        "rich",
        "---->;;<----",
        ("<->", "richtung", "retour", "reverse"),
        "⇄",
        "Richtung",
    ),
    "farbwahl": CardWords(
        "die Farbwahl", "farb", WHEEL, ("choose", "joker", "farbwunsch"), "❖", "Farbwahl"
    ),
    "alle aussetzen": CardWords(
        "die Alle-aussetzen-Karte", "alle", ".---.;|///|;'---'", ("alle aus",), "⊘⊘", "Alle aus"
    ),
    "gezielt +2": CardWords(
        "die Gezielt +2", "ziel+2", "|;-(+2)-;|", ("gezielte +2",), "+2", "Gezielt"
    ),
}

# Stands for any mark where a hand is listed in short forms.
TICK = "'"

# Indefinite article, definite article, and the adjective's ending after each.
_DECLENSION = {
    ("der", "nominative"): ("ein", "er", "der", "e"),
    ("der", "accusative"): ("einen", "en", "den", "en"),
    ("die", "nominative"): ("eine", "e", "die", "e"),
    ("die", "accusative"): ("eine", "e", "die", "e"),
    ("das", "nominative"): ("ein", "es", "das", "e"),
    ("das", "accusative"): ("ein", "es", "das", "e"),
}


def words_for(kind: Kind) -> CardWords:
    words: CardWords = kind.wording
    return words


def mark_words(face: Face) -> str:
    mark = words_for(face.kind).mark
    if mark is None:
        return ""
    if face.second_colour is not None:
        return mark.with_colour.format(colour_noun(face.second_colour))
    return mark.spoken


# It saves a fifteenth of a move. Builders can make up cards without end, so it has a bound.
@lru_cache(maxsize=4096)
def phrase(
    face: Face, case: Case = "accusative", *, definite: bool = False, marked: bool = True
) -> str:
    """`einen roten Richtungswechsel`, `die +4`."""
    title = words_for(face.kind).title
    a, strong, the, weak = _DECLENSION[title[:3], case]
    ending, noun = weak if definite else strong, Noun.parse(title)
    plain, declined = title.split()[1:], getattr(noun, case).split()[1:]
    head = plain.index(noun.head)
    parts = [the if definite else a]
    if face.colour is not None:
        parts.append(COLOURS[face.colour].adjective(ending))
    parts += _with_ending(plain[:head], ending)
    return " ".join([*parts, *declined[head:], mark_words(face) if marked else ""]).rstrip()


def spoken(face: Face) -> str:
    """`roter Richtungswechsel`, for lists."""
    return phrase(face, "nominative").partition(" ")[2]


def spelt(face: Face) -> str:
    """The name under which it is typed, with its umlauts: `grün könig`."""
    kind = face.kind
    noun = words_for(kind).noun.lower()
    name = noun if fold(noun) == kind.name else with_umlauts(kind.name)
    parts = (with_umlauts(face.colour or ""), name, kind.mark if kind.mark_in_name else "")
    return " ".join(filter(None, parts))


def pronoun(face: Face) -> str:
    """In the accusative."""
    return {"der": "ihn", "die": "sie", "das": "es"}[words_for(face.kind).title[:3]]


def painted(face: Face, text: str) -> Span:
    return Span(text, COLOURS[face.colour].style)


def sort_key(face: Face) -> tuple[int, int, str]:
    return ORDER[face.colour], words_for(face.kind).rank, face.name
