"""What the page needs to know of a rule set: its cards, and the places of its action bar."""

from functools import lru_cache
from typing import Any

from una import catalogue
from una.engine import Rules
from una.engine.moves import CALL, CATCH, CHALLENGE, DRAW, PASS
from una.german.cardwords import phrase, spoken
from una.german.colours import colour_noun
from una.german.regel import deck
from una.german.regel.rules_play import has_challenges
from una.german.vocabulary import call_word, catch_word
from una.german.words import words_of

Json = dict[str, Any]


def _slots(rules: Rules) -> list[Json]:
    slots: list[Json] = [{"place": DRAW, "label": "Ziehen"}]
    if rules.drawing.has_passing:
        slots.append({"place": PASS, "label": "Passen"})
    if has_challenges(rules):
        slots.append({"place": CHALLENGE, "label": "Anfechten"})
    if rules.calling.penalty:
        slots.append({"place": CALL, "label": f"{call_word(rules)}!", "rider": rules.calling.word})
        slots.append({"place": CATCH, "label": f"{catch_word(rules).capitalize()}n"})
    for verb, own in words_of(rules).verbs.items():
        slots.append({"place": verb, "label": own.button, "line": verb})
    feints = [
        {"label": spoken(face), "card": face.name, "lines": [f"ich legt {phrase(face)} ab."]}
        for face in deck.feignable(rules)
    ]
    return [*slots, {"place": "feint", "label": "Bluffen", "actions": feints}] if feints else slots


def house_rules(rules: Rules) -> str:
    """`mit Sieben-Null, ohne Einwerfen`, or the name of their set; empty without any."""
    for named in catalogue.option_sets(rules) if rules.options else ():
        if named.on:
            return named.label
    return catalogue.full_title(rules).removeprefix(catalogue.title(rules.name)).lstrip(", ")


# It saves a tenth of a move for each page at each deal.
@lru_cache(maxsize=64)
def describe(rules: Rules) -> Json:
    """What the faces of one kind share is sent once."""
    kinds: dict[tuple[str, ...], int] = {}
    faces = {}
    first_labels: dict[str, str] = {}
    for rank, (name, card) in enumerate(deck.describe(rules)["cards"].items()):
        sign, label, mark = card["sign"], card["label"], card["mark"]
        # A full hand covers a coloured card's label, so what shares a sign is marked with it.
        if card["colour"] and first_labels.setdefault(sign, label) != label and not mark:
            label, mark = "", label
        kind = (sign, label, mark, card["text"])
        faces[name] = {
            "colour": card["colour"],
            "second": card["second_colour"],
            "spoken": card["spoken"],
            "kind": kinds.setdefault(kind, len(kinds)),
            "rank": rank,
        }
    return {
        "title": catalogue.title(rules.name),
        "subtitle": house_rules(rules),
        "call": call_word(rules),
        "colours": {colour: colour_noun(colour) for side in rules.colours for colour in side},
        "kinds": [dict(zip(("sign", "label", "mark", "about"), k, strict=True)) for k in kinds],
        "faces": faces,
        "slots": _slots(rules),
    }


# It saves a twentieth of a move with two browsers.
@lru_cache(maxsize=128)
def card_keys(rules: Rules, side: int) -> dict[str, str]:
    """How the page knows each card while this side is up: by its face, and then its back."""
    sides = rules.sides[side:] + rules.sides[:side]
    return {card: "/".join(faces[card].name for faces in sides) for card in sides[0]}
