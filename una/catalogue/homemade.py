"""A builder's own cards: from the entries of a world file to cards of a deck, with their words."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from itertools import chain, count
from typing import Any, NamedTuple

from attrs import evolve

from mudlib import Noun, Refusal, fold
from una.catalogue import card_effects
from una.catalogue.shelf import HOUSE_RULES
from una.engine import Card, Rules
from una.engine.decks import COLOURS, coloured, wild, with_cards
from una.german.cardwords import CardWords, without_article
from una.german.parsing.cardparser import FILLERS, colour_words, read_card, squeeze
from una.german.parsing.names import KEYWORDS
from una.german.words import Words, words_of

BLACK, COLOURFUL = "schwarz", "bunt"
# What a card's `colour` can be.
PAINTS = (BLACK, COLOURFUL, *COLOURS)
_LONGEST_NAME, _LONGEST_SHORT = 30, 7
# They take their place in a turn's line, so that a card's name could not be told from them.
_TAKEN_WORDS = frozenset(KEYWORDS) - FILLERS - {"mit", "und", "auf", "fuer", "gegen"}


class OwnCard(NamedTuple):
    """With 0 `copies`, it is no card to add, but names those to take out of the deck."""

    # With its article.
    name: str
    colour: str
    copies: int
    points: int
    effects: tuple[str, ...]

    @classmethod
    def of(cls, entry: Mapping[str, Any]) -> "OwnCard":
        colour = entry.get("colour", BLACK)
        points = entry.get("points", 50 if colour == BLACK else 20)
        effects = tuple(entry.get("effects", ()))
        return cls(entry["name"], colour, entry.get("copies", 1), points, effects)

    def entry(self) -> dict[str, Any]:
        return self._asdict() | {"effects": list(self.effects)}

    @property
    def is_taken_out(self) -> bool:
        return self.copies == 0

    @property
    def in_deck(self) -> int:
        return self.copies * (len(COLOURS) if self.colour == COLOURFUL else 1)

    @property
    def key(self) -> str:
        """As it is typed, sent and stored."""
        return fold(without_article(self.name))


def title_of(typed: str) -> str:
    """A card's name in normal form."""
    article, *words = typed.split() or [""]
    noun = " ".join(words)
    if article.lower() not in ("der", "die", "das") or not noun:
        raise Refusal(f"Der Name „{typed}“ braucht vorn der, die oder das, etwa „die Lokalrunde“.")
    is_plain = all(char.isalnum() or char in " +-" for char in noun)
    if not (is_plain and re.fullmatch(r"[a-z][a-z0-9 +-]*", fold(noun))):
        raise Refusal(
            f"Der Name „{typed}“ lässt sich nicht tippen. Beginne nach dem Artikel mit einem "
            "Buchstaben, und nimm nur lateinische Buchstaben, Ziffern, + und -."
        )
    if len(noun) > _LONGEST_NAME or len(words) > 5:
        raise Refusal(f"Ein Name hat höchstens {_LONGEST_NAME} Zeichen in 5 Wörtern.")
    return f"{article.lower()} {noun}"


def _typed(card: OwnCard) -> str:
    """What is left of its name once a line has lost its articles."""
    return squeeze(" ".join(word for word in card.key.split() if word not in FILLERS))


def _is_a_card(rules: Rules, text: str) -> bool:
    return any(read_card(rules, side, text) for side in range(len(rules.sides)))


def _clash(card: OwnCard, other: str) -> Refusal:
    return Refusal(
        f"Der Name „{card.name}“ ließe sich mit {other} verwechseln. Nimm einen anderen."
    )


def check_names(plain: Rules, cards: Sequence[OwnCard]) -> None:
    """`plain` are the rules without these cards."""
    taken: set[str] = set()
    second_use = words_of(plain).second_use
    use = () if second_use is None else (second_use.word,)
    for card in cards:
        for word in card.key.split():
            if word in colour_words(plain) or word == COLOURFUL:
                raise _clash(card, "einer Farbe")
            if word in _TAKEN_WORDS or word in use or card.key in KEYWORDS or not _typed(card):
                raise _clash(card, f"dem Spielwort „{word}“")
        if _typed(card) in taken or any(_is_a_card(plain, t) for t in (card.key, _typed(card))):
            raise _clash(card, "einer anderen Karte")
        taken.add(_typed(card))


def _start(word: str, most: int) -> str:
    """As much of it as fits even where an umlaut takes two letters."""
    return next(word[:end] for end in range(most, -1, -1) if len(fold(word[:end])) <= most)


def _card_words(plain: Rules, card: OwnCard, taken: set[str]) -> CardWords:
    """Its short form and its bare noun can be typed, so they are added to what is `taken`."""

    def is_free(text: str) -> bool:
        return text == _typed(card) or not (text in (*taken, *KEYWORDS) or _is_a_card(plain, text))

    head = Noun.parse(card.name).head
    aliases = (squeeze(head),) if is_free(squeeze(head)) else ()
    words = [head] if aliases else without_article(card.name).split()
    stem = re.sub("[ -]", "", "".join(w for w in words if fold(w) not in FILLERS)).lower()
    numbered = (f"{_start(stem, _LONGEST_SHORT - len(str(n)))}{n}" for n in count(2))
    shorts = chain([_start(stem, _LONGEST_SHORT)], numbered)
    short = next(short for short in shorts if is_free(squeeze(short)))
    taken.update((squeeze(short), *aliases))
    parts = [card_effects.read(effect) for effect in card.effects]
    rows = [part.row for part in parts[:3]] or ["* * *"]
    picture = ["", *rows, ""] if len(rows) == 1 else [*rows, ""][:3]
    sign = parts[0].sign if parts else "★"
    keyword = without_article(card.name).lower()
    return CardWords(card.name, short, ";".join(picture), aliases, sign, head, keyword)


def _lenders(cards: Iterable[OwnCard]) -> list[str]:
    """The house rules whose effects these cards borrow."""
    used = {effect for card in cards for effect in card.effects}
    return [name for name, (rule, _) in HOUSE_RULES.items() if used & rule.lends.keys()]


def words_of_cards(plain: Rules, cards: Sequence[OwnCard]) -> Words:
    taken = {_typed(card) for card in cards}
    words = Words(cards={card.key: _card_words(plain, card, taken) for card in cards})
    for lender in _lenders(cards):
        words |= HOUSE_RULES[lender].german.words
    return words


def _has_colour(paint: str, card: Card) -> bool:
    return paint in (BLACK, COLOURFUL, card.faces[0].colour)


def faces_named(plain: Rules, text: str) -> set[str]:
    """What `without` takes out for this text, on either side. „rot +4“ is no black +4."""
    readings = (read_card(plain, side, text) for side in range(len(plain.sides)))
    return {face.name for read in readings if read and not read.wish for face in read.faces}


def taken_from(rules: Rules, faces: Collection[str]) -> Rules:
    deck = tuple(card for card in rules.deck if all(f.name not in faces for f in card.faces))
    return evolve(rules, deck=deck)


def added_to(rules: Rules, cards: Sequence[OwnCard]) -> Rules:
    for card in cards:
        effects = [card_effects.read(effect).effect for effect in card.effects]
        black = card.colour == BLACK
        kind = card_effects.kind_of(rules, card.key, card.points, effects, black=black)
        made = (wild if black else coloured)(card.copies, kind)
        rules = with_cards(rules, tuple(filter(partial(_has_colour, card.colour), made)))
    for lender in _lenders(cards):
        for mechanic in HOUSE_RULES[lender].rule.mechanics:
            rules = rules.with_mechanic(mechanic)
    return rules
