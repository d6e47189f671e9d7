"""From a rule set's name and options to rules with all their words."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from attrs import evolve

from mudlib import Refusal
from una.catalogue import ending, homemade, offers, options
from una.catalogue.homemade import OwnCard
from una.catalogue.options import OFF, Choice
from una.catalogue.shelf import EDITIONS, HOUSE_RULES
from una.engine import Face, Kind, Rules
from una.engine.decks import with_kinds, with_seats_that_fit
from una.engine.rules import Collision
from una.german.shared import SHARED
from una.german.words import Book, Words, book

# Players and builders can make up combinations without end.
_MOST_KEPT = 256


class Misfit(Refusal):
    def __init__(self, option: str, lack: str) -> None:
        super().__init__(f"Die Option {option} passt nicht zu den übrigen Regeln. {lack}")
        self.option, self.lack = option, lack


def build(name: str, chosen: Iterable[str] = (), cards: Iterable[Mapping[str, Any]] = ()) -> Rules:
    """Raises `Refusal` with the reason if these do not go together."""
    choice, mistakes = options.sift(name, chosen)
    if mistakes:
        raise Refusal(mistakes[0].reason)
    try:
        return _in_normal_form(name, tuple(choice.items()), tuple(map(OwnCard.of, cards)))
    except Collision as collision:
        raise Refusal(
            f"Diese Regeln vertragen sich nicht: Zwei brauchen den Namen „{collision.name}“."
        ) from collision


def choose(name: str, chosen: Iterable[str] = (), cards: Iterable[Mapping[str, Any]] = ()) -> Rules:
    """Rules for new rounds, which also have to end. One that is running plays on as it is."""
    rules = build(name, chosen, cards)
    if book(rules).own_cards:
        ending.check(rules)
    return rules


@lru_cache(maxsize=_MOST_KEPT)
def _in_normal_form(
    name: str, items: tuple[tuple[str, str], ...], cards: tuple[OwnCard, ...]
) -> Rules:
    """Keeping them saves the time of three moves, and makes equal rules one object."""
    choice = dict(items)
    words, title = _words(name, choice), EDITIONS[name].german.title
    rules = _changed(name, choice)
    if cards:
        plain = _in_normal_form(name, items, ())
        added = [card for card in cards if not card.is_taken_out]
        homemade.check_names(plain, added)
        words |= homemade.words_of_cards(plain, added)
        gone = {f for c in cards if c.is_taken_out for f in homemade.faces_named(plain, c.name)}
        rules = homemade.added_to(homemade.taken_from(rules, gone), added)
    rules = with_seats_that_fit(rules)
    _check_complete(rules, choice)
    phrases = offers.phrases(rules, choice, cards)
    book = Book(
        title,
        f"{title} {offers.joined(phrases)}".rstrip(),
        words,
        tuple(offers.offers(rules, choice)),
        tuple(offers.changes(rules, choice, cards)),
        tuple(card.entry() for card in cards),
    )
    chosen = tuple(options.spelt(*item) for item in items)
    return evolve(_with_card_words(rules, words), options=chosen, wording=book)


def _changed(name: str, choice: Choice) -> Rules:
    rules = options.by_the_book(name)
    for house_rule, value in choice.items():
        rule = HOUSE_RULES[house_rule].rule
        rules = rule.remove(rules) if value == OFF and rule.remove else rule.apply(rules, value)
    return rules


def _check_complete(rules: Rules, choice: Choice) -> None:
    """What only shows once all choices are made."""
    if not rules.seats:
        raise Refusal(f"Mit {len(rules.deck)} Karten im Spiel reicht es nicht zum Austeilen.")
    for house_rule, value in choice.items():
        if value != OFF and (lack := options.what_is_lacking(rules, house_rule)):
            raise Misfit(options.spelt(house_rule, value), lack)


def _words(name: str, choice: Choice) -> Words:
    edition, german = EDITIONS[name]
    words = SHARED | german.words
    for house_rule in (*edition.includes, *choice):
        if choice.get(house_rule) != OFF:
            own = HOUSE_RULES[house_rule].german
            words = words | own.words | own.words_by_value.get(choice.get(house_rule, ""), Words())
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
