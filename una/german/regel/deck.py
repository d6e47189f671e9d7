"""The cards of a rule set, for clients that draw the table."""

from functools import lru_cache
from typing import Any

from mudlib import capital
from una.engine import Face, Rules, Trait
from una.german.cardwords import sort_key, spoken, words_for
from una.german.regel.rules_cards import card_text, first_use, second_use
from una.german.words import book, words_of


def _uses(rules: Rules, face: Face) -> list[dict[str, str]]:
    use = words_of(rules).second_use
    if use is None or face.kind.alternative is None:
        return []
    second = f"{second_use(rules, face, hints=False)} {use.cost}"
    return [
        {"label": "Normal legen", "text": first_use(rules, face, hints=False), "word": ""},
        {"label": capital(use.infinitive), "text": second, "word": use.word},
    ]


def _card(rules: Rules, face: Face) -> dict[str, Any]:
    words = words_for(face.kind)
    return {
        "colour": face.colour,
        "second_colour": face.second_colour,
        "symbol": face.kind.name,
        "title": words.noun,
        "mark": words.note,
        "spoken": spoken(face),
        "sign": words.sign or words.short[:4],
        "label": words.label,
        "points": face.kind.points,
        "text": card_text(rules, face, hints=False),
        "uses": _uses(rules, face),
    }


# Each call saves half a move.
@lru_cache(maxsize=64)
def describe(rules: Rules) -> dict[str, Any]:
    """The body of `Una.Table.Deck`. It is shared, so leave it as it is."""
    faces = sorted(rules.faces.values(), key=sort_key)
    return {
        "title": book(rules).title,
        "call": rules.calling.word,
        "slapping": any(topic.race for topic in rules.topics.values()),
        "helps": rules.helps,
        "cards": {face.name: _card(rules, face) for face in faces},
    }


# Each call saves a tenth of a move.
@lru_cache(maxsize=64)
def feignable(rules: Rules) -> tuple[Face, ...]:
    faces = sorted(rules.faces.values(), key=sort_key)
    return tuple(face for face in faces if Trait.FEIGNABLE in face.kind.traits())
