"""Reading a card as people type it: in either order, inflected, abbreviated or run together."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from mudlib import fold
from una.engine import Face, Rules
from una.german.cardwords import TICK, mark_words, words_for
from una.german.colours import TYPED
from una.german.words import words_of

FILLERS = frozenset(
    {"der", "die", "das", "den", "dem", "des", "karte"}
    | {stem + ending for stem in ("ein", "mein") for ending in ("", "e", "en", "em", "er")}
)


class Reading(NamedTuple):
    faces: tuple[Face, ...]
    # The other face, if it was named after a slash.
    backs: tuple[Face, ...] = ()
    # A colour named with a black card.
    wish: str | None = None


def squeeze(text: str) -> str:
    return re.sub(r"[\s,.!-]", "", fold(text)).replace("plus", "+")


def colour_words(rules: Rules) -> Mapping[str, str | None]:
    return {**TYPED, **words_of(rules).colour_words}


def _without_fillers(title: str) -> list[str]:
    """A typed line has lost its articles by now, and its adjectives may have any ending."""
    words = [word for word in fold(title).split() if word not in FILLERS]
    return [
        " ".join(word + ending if word.endswith("e") else word for word in words[:split])
        + " ".join(words[split:])
        for split in range(len(words) + 1)
        for ending in "nrs"
    ]


# It saves the time of two moves for each card that is typed.
@lru_cache(maxsize=64)
def _symbols(rules: Rules, side: int) -> dict[str, tuple[Face, ...]]:
    """For each way to type a symbol, the faces that show it."""
    faces = dict.fromkeys(rules.sides[side].values())
    exact: dict[str, list[Face]] = {}
    loose: dict[str, list[Face]] = {}
    for face in faces:
        words, marks = words_for(face.kind), [""]
        if mark := words.mark:
            marks += [face.kind.mark, mark.spoken, mark.printed, *mark.aliases]
            marks += [mark_words(face), TICK]
        for table, names in (
            (exact, (face.kind.name, words.noun, words.short)),
            (loose, (*words.aliases, *_without_fillers(words.title))),
        ):
            for typed in {squeeze(name + suffix) for name in names for suffix in marks}:
                table.setdefault(typed, []).append(face)
    return {typed: tuple(found) for typed, found in (loose | exact).items()}


def read_card(rules: Rules, side: int, text: str) -> Reading | None:
    """The faces that the text can mean; a bare colour means all of that colour."""
    # No card is that long.
    front, slash, back = squeeze(text[:80]).partition("/")
    reading = _read_face(rules, side, front)
    if reading is None or not slash:
        return reading
    other = _read_face(rules, 1 - side, back) if len(rules.sides) > 1 else None
    return None if other is None or other.wish else reading._replace(backs=other.faces)


# It saves a thirtieth of a move.
@lru_cache(maxsize=2048)
def _read_face(rules: Rules, side: int, text: str) -> Reading | None:
    symbols, colours = _symbols(rules, side), colour_words(rules)
    if text in symbols:
        return Reading(symbols[text])
    if text in colours:
        faces = dict.fromkeys(f for f in rules.sides[side].values() if f.colour == colours[text])
        return Reading(tuple(faces)) if faces else None
    for cut in range(1, min(len(text), 48)):
        for word, symbol in ((text[:cut], text[cut:]), (text[-cut:], text[:-cut])):
            if word in colours and symbol in symbols:
                colour = colours[word]
                if found := tuple(face for face in symbols[symbol] if face.colour == colour):
                    return Reading(found)
                if found := tuple(face for face in symbols[symbol] if face.colour is None):
                    return Reading(found, wish=colour)
    return None


def cards_meant(rules: Rules, side: int, reading: Reading, cards: tuple[str, ...]) -> list[str]:
    """Those of `cards` that the reading can mean, each once."""
    names, faces = {face.name for face in reading.faces}, rules.sides[side]
    meant = [card for card in dict.fromkeys(cards) if faces[card].name in names]
    if reading.backs:
        return [card for card in meant if rules.sides[1 - side][card] in reading.backs]
    return meant


def plainest(faces: Mapping[str, Face], cards: list[str]) -> list[str]:
    """A card named without its mark means the unmarked twin, where there is one."""
    plain = {faces[card].name for card in cards}
    return [
        card
        for card in cards
        if not (face := faces[card]).kind.mark
        or face.name.removesuffix(face.kind.mark).strip() not in plain - {face.name}
    ]
