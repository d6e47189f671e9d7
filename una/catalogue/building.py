"""From a rule set's name and options to rules with all their words."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from attrs import evolve

from mudlib import Refusal
from una.catalogue import homemade, offers, options
from una.catalogue.homemade import OwnCard
from una.catalogue.options import OFF, Choice
from una.catalogue.shelf import EDITIONS, HOUSE_RULES
from una.engine import Face, Kind, Rules
from una.engine.decks import with_kinds
from una.engine.rules import Collision
from una.engine.variants import DECK_COMPLETE
from una.german.shared import SHARED
from una.german.words import Book, Words

# Players and builders can make up combinations without end.
_MOST_KEPT = 256


def build(name: str, chosen: Iterable[str] = (), cards: Iterable[Mapping[str, Any]] = ()) -> Rules:
    """Raises `Refusal` with the reason if these do not go together."""
    return _as_written(name, tuple(chosen), tuple(map(OwnCard.of, cards)))


@lru_cache(maxsize=_MOST_KEPT)
def _as_written(name: str, chosen: tuple[str, ...], cards: tuple[OwnCard, ...]) -> Rules:
    choice, mistakes = options.sift(name, chosen)
    if mistakes:
        raise Refusal(mistakes[0].reason)
    try:
        return _in_normal_form(name, tuple(choice.items()), cards)
    except Collision as collision:
        raise Refusal(
            f"Diese Regeln vertragen sich nicht: Zwei brauchen den Namen „{collision.name}“."
        ) from collision


@lru_cache(maxsize=_MOST_KEPT)
def _in_normal_form(
    name: str, items: tuple[tuple[str, str], ...], cards: tuple[OwnCard, ...]
) -> Rules:
    choice = dict(items)
    words, title = _words(name, choice), EDITIONS[name].german.title
    if cards:
        plain = _in_normal_form(name, items, ())
        homemade.check_names(plain, cards)
        words |= homemade.words_of_cards(plain, cards)
    rules = _changed(name, choice, cards)
    phrases = offers.phrases(rules, choice, len(cards))
    book = Book(
        title,
        f"{title} {offers.joined(phrases)}".rstrip(),
        words,
        tuple(offers.offers(rules, choice)),
        tuple(offers.changes(rules, choice, [card.name for card in cards])),
        tuple(card.entry() for card in cards),
    )
    chosen = tuple(options.spelt(*item) for item in items)
    return evolve(_with_card_words(rules, words), options=chosen, wording=book)


def _changed(name: str, choice: Choice, cards: tuple[OwnCard, ...]) -> Rules:
    rules = options.by_the_book(name)
    for house_rule, value in choice.items():
        rule = HOUSE_RULES[house_rule].rule
        if rule.rank > DECK_COMPLETE:
            rules, cards = homemade.added_to(rules, cards), ()
        rules = rule.remove(rules) if value == OFF and rule.remove else rule.apply(rules, value)
    return homemade.added_to(rules, cards)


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
