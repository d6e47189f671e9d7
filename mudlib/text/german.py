"""A little German grammar: declined names, lists and counts."""

from collections.abc import Iterable
from difflib import get_close_matches

from attrs import frozen

from mudlib.text.charsets import fold

ARTICLES = frozenset({"der", "die", "das", "den", "dem", "ein", "eine", "einen", "einem", "einer"})

# Article and adjective ending in nominative, accusative and dative.
_DECLENSION = {
    "der": (("der", ""), ("den", "n"), ("dem", "n")),
    "die": (("die", ""), ("die", ""), ("der", "n")),
    "das": (("das", ""), ("das", ""), ("dem", "n")),
}


@frozen
class Noun:
    """A singular name in three cases, each with its definite article."""

    nominative: str
    accusative: str
    dative: str
    # The noun itself, without article, adjectives or anything after it.
    head: str

    @classmethod
    def parse(cls, name: str) -> "Noun":
        """Decline a name like `der runde Tisch am Fenster`; ValueError if it has no article."""
        article, *words = name.split() or [""]
        article = article.lower()
        if article not in _DECLENSION or not words:
            raise ValueError(f"{name!r} does not start with der, die or das")
        index = next((i for i, word in enumerate(words) if word[0].isupper()), len(words) - 1)
        # Masculine nouns in -e are weak and decline like adjectives: der Bote, den Boten.
        weak = article == "der" and not words[index].lower().endswith(("ee", "käse"))
        declined = index + weak
        nominative, accusative, dative = (
            " ".join(
                [form]
                + [word + ending if word.endswith("e") else word for word in words[:declined]]
                + words[declined:]
            )
            for form, ending in _DECLENSION[article]
        )
        return cls(nominative, accusative, dative, words[index])

    @classmethod
    def numbered(cls, name: str) -> "Noun | None":
        """A name like `Tisch 2`, which has no article; None for any other."""
        head, _, number = name.partition(" ")
        return cls(name, name, name, head) if number.isdecimal() and head.istitle() else None

    @property
    def at(self) -> str:
        """`am Tisch`, `an der Theke`."""
        return f"an {self.dative}".replace("an dem ", "am ", 1)

    def __str__(self) -> str:
        return self.nominative


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def listing(items: Iterable[str], conjunction: str = "und") -> str:
    """`a, b und c`."""
    *others, last = list(items) or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def counted(count: int, one: str, many: str) -> str:
    """`counted(1, "eine Karte", "Karten")` is `eine Karte`; with 3 it is `3 Karten`."""
    return one if count == 1 else f"{count} {many}"


def asking(text: str) -> str:
    """What follows `Du fragst Anna`: ` nach Bier.`, `, ob sie spielt.` or `: Spielst Du?`"""
    if text.startswith("ob "):
        return f", {text.rstrip('?.')}."
    if text.startswith("nach ") and not text.endswith("?"):
        return f" {text.rstrip('.')}."
    return f": {text}" if text.endswith(("?", "!", ".")) else f": {text}?"


def times(count: int) -> str:
    """`nie`, `einmal`, `2-mal`."""
    return {0: "nie", 1: "einmal"}.get(count, f"{count}-mal")


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or else lists them."""
    choices = list(known)
    if close := get_close_matches(fold(word), choices, 1):
        return f"Meinst Du „{close[0]}“?"
    if not choices:
        return "Es gibt keine zur Auswahl."
    return f"Möglich: {', '.join(choices[:16])}{', …' if len(choices) > 16 else '.'}"
