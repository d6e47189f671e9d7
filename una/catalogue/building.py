"""From a rule set's name and options to rules with all their words."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from attrs import evolve

from mudlib import Refusal
from una.catalogue import offers, options
from una.catalogue.options import OFF, Choice
from una.catalogue.shelf import EDITIONS, HOUSE_RULES
from una.engine import Face, Kind, Rules
from una.engine.decks import with_kinds
from una.german.shared import SHARED
from una.german.words import Book, Words

# Players and builders can make up combinations without end.
_MOST_KEPT = 256


def build(name: str, chosen: Iterable[str] = (), cards: Iterable[Mapping[str, Any]] = ()) -> Rules:
    """Raises `Refusal` with the reason if these do not go together."""
    return _as_written(name, tuple(chosen))


@lru_cache(maxsize=_MOST_KEPT)
def _as_written(name: str, chosen: tuple[str, ...]) -> Rules:
    choice, mistakes = options.sift(name, chosen)
    if mistakes:
        raise Refusal(mistakes[0].reason)
    return _in_normal_form(name, tuple(choice.items()))


@lru_cache(maxsize=_MOST_KEPT)
def _in_normal_form(name: str, items: tuple[tuple[str, str], ...]) -> Rules:
    choice, rules = dict(items), options.by_the_book(name)
    for house_rule, value in items:
        rule = HOUSE_RULES[house_rule].rule
        rules = rule.remove(rules) if value == OFF and rule.remove else rule.apply(rules, value)
    words, title = _words(name, choice), EDITIONS[name].german.title
    book = Book(
        title,
        f"{title} {offers.joined(offers.phrases(rules, choice))}".rstrip(),
        words,
        tuple(offers.offers(rules, choice)),
        tuple(offers.changes(rules, choice)),
        (),
    )
    chosen = tuple(options.spelt(*item) for item in items)
    return evolve(_with_card_words(rules, words), options=chosen, wording=book)


def _words(name: str, choice: Choice) -> Words:
    edition, german = EDITIONS[name]
    words = SHARED | german.words
    for house_rule in (*edition.includes, *choice):
        if choice.get(house_rule) != OFF:
            words |= HOUSE_RULES[house_rule].german.words
    return words


def _with_card_words(rules: Rules, words: Words) -> Rules:
    ranks = {name: rank for rank, name in enumerate(words.cards)}

    def worded(face: Face) -> Kind:
        kind = face.kind
        mark = words.marks[kind.mark] if kind.mark else None
        note = mark.printed if mark else ""
        if not note and kind.alternative is not None and words.second_use is not None:
            note = words.second_use.word
        card = evolve(words.cards[kind.name], rank=ranks[kind.name], mark=mark, note=note)
        return evolve(kind, wording=card)

    return with_kinds(rules, worded)
