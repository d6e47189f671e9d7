"""The rule sets and house rules on offer, and how a choice of them becomes the rules of a round."""

from typing import Any

from mudlib import fold, suggestion
from una.catalogue.building import build, choose
from una.catalogue.choosing import option_list, rule_set_list, switch, why_practice
from una.catalogue.options import option_named, own_value, sift, spelt
from una.catalogue.sets import OptionSet, option_sets
from una.catalogue.shelf import EDITIONS, HOUSE_RULES
from una.engine import Rules
from una.german.colours import TYPED
from una.german.parsing.cardparser import squeeze
from una.german.parsing.names import KEYWORDS
from una.german.words import Offer, book

__all__ = [
    "DEFAULT",
    "LESSON",
    "NAMES",
    "OWN_TIMERS",
    "OWN_VERBS",
    "RESERVED",
    "SIGNALS",
    "Offer",
    "OptionSet",
    "blurb",
    "build",
    "choose",
    "full_title",
    "named",
    "offers",
    "option_list",
    "option_named",
    "option_sets",
    "own_cards",
    "own_value",
    "rule_set_list",
    "sift",
    "spelt",
    "switch",
    "title",
    "unknown",
    "why_practice",
]

NAMES = tuple(EDITIONS)
DEFAULT = NAMES[0]
LESSON = next(german.lesson for _, german in EDITIONS.values() if german.lesson)

_ALL_WORDS = [entry.german.words for entry in EDITIONS.values()] + [
    entry.german.words for entry in HOUSE_RULES.values()
]
# The verbs that mechanics bring, and the words that open a line which no player can forge.
OWN_VERBS = tuple(dict.fromkeys(verb for words in _ALL_WORDS for verb in words.verbs))
SIGNALS = tuple(dict.fromkeys(word for words in _ALL_WORDS for word in words.signals.values()))
OWN_TIMERS = {name: timer for words in _ALL_WORDS for name, timer in words.timers.items()}
# A player with such a name could not be named in a move.
RESERVED = (*(fold(signal).rstrip("!") for signal in SIGNALS), *KEYWORDS, *TYPED)

_BY_WORD = {
    squeeze(word): name
    for name, (_, german) in EDITIONS.items()
    for word in (name, german.title, *german.aliases)
}


def named(typed: str) -> str | None:
    return _BY_WORD.get(squeeze(typed))


def unknown(typed: str) -> str:
    return f"Die Variante „{typed}“ gibt es nicht. {suggestion(typed, NAMES)}"


def title(name: str) -> str:
    return EDITIONS[name].german.title


def blurb(name: str) -> str:
    return EDITIONS[name].german.blurb


def full_title(rules: Rules) -> str:
    return book(rules).full_title


def offers(rules: Rules) -> tuple[Offer, ...]:
    return book(rules).offers


def own_cards(rules: Rules) -> list[dict[str, Any]]:
    """As `build` takes them, so that a stored round can bring its own."""
    return [dict(card) for card in book(rules).own_cards]
