"""The cards and buttons of a rule set, for clients that draw the table."""

from functools import lru_cache
from typing import Any

from una.engine import Face, Rules
from una.german.cardwords import MARKS, phrase, sort_key, spoken, words_for
from una.german.choices import title
from una.german.rules_cards import CardGroup, card_text
from una.german.vocabulary import has_slapping


def _card(rules: Rules, face: Face) -> dict[str, Any]:
    kind, text = face.kind, card_text(rules, CardGroup("", "", {face: 1}))
    uses = [{"label": word or "Normal", "text": text, "word": word} for word in ("", "flex")]
    return {
        "colour": face.colour,
        "second_colour": face.second_colour,
        "symbol": kind.name,
        "title": words_for(kind).noun,
        "mark": MARKS[kind.mark][1] if kind.mark else "flex" if kind.alternative else "",
        "spoken": spoken(face),
        "sign": words_for(kind).short[:4],
        "label": words_for(kind).noun[:9],
        "points": kind.points,
        "text": text,
        "uses": [] if kind.alternative is None else uses,
    }


@lru_cache(maxsize=64)
def describe(rules: Rules) -> dict[str, Any]:
    faces = sorted(rules.faces.values(), key=sort_key)
    return {
        "title": title(rules.name),
        "call": rules.calling.word,
        "slapping": has_slapping(rules),
        "cards": {face.name: _card(rules, face) for face in faces},
    }


def buttons(rules: Rules) -> list[tuple[str, str]]:
    """A label and a line for each move that can be tried at any time."""
    return [("Hand drauf!", "hand")] if has_slapping(rules) else []


def feints(rules: Rules) -> list[tuple[Face, str]]:
    """The cards that can be feigned, each with the line that does it."""
    nines = [f for f in rules.faces.values() if f.kind.number == 9 and has_slapping(rules)]
    return [(face, f"ich legt {phrase(face)} ab.") for face in nines]
