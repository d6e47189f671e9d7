"""A table's own cards as a builder types them. The table's check decides what is a card."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from mudlib import Refusal, Setting, aside, fold
from una.catalogue.homemade import PAINTS

Card = Mapping[str, Any]

_EXAMPLE = "die Lokalrunde: alle ziehen 1, farbwahl"
_USAGE = aside(
    f"Nenne den Namen und nach einem Doppelpunkt die Wirkungen, etwa „{_EXAMPLE}“. "
    "Dahinter passen bunt oder eine Farbe, 2-mal und 30 Punkte.",
    "Mit NAME weg verschwindet eine Karte wieder.",
)
_NUMBERS = {
    "copies": re.compile(r"([0-9]{1,9}) ?-?(?:mal|x)"),
    "points": re.compile(r"(-?[0-9]{1,9}) ?punkte?"),
}


def _key(name: str) -> str:
    return re.sub(r"^(der|die|das|den) ", "", " ".join(fold(name).split()))


def _card(name: str, details: str) -> Card:
    card: dict[str, Any] = {"name": name}
    effects = []
    for part in re.split(r", ?| und ", " ".join(fold(details).split())):
        numbers = {k: int(found[1]) for k, p in _NUMBERS.items() if (found := p.fullmatch(part))}
        if numbers:
            card |= numbers
        elif part in PAINTS:
            card["colour"] = part
        elif part:
            effects.append(part)
    return card | {"effects": effects}


def _parse(text: str, current: Sequence[Card] | None) -> list[Card] | None:
    """The cards that the line does not name stay."""
    if fold(text) in ("keine", "aus"):
        return None
    cards = {_key(card["name"]): card for card in current or ()}
    for entry in text.split("|"):
        name, colon, details = (part.strip() for part in entry.partition(":"))
        key = _key(name)
        if colon:
            cards[key] = _card(name, details)
        elif not key.endswith(" weg"):
            raise Refusal(_USAGE)
        elif cards.pop(key.removesuffix(" weg"), None) is None:
            raise Refusal("Eine eigene Karte mit diesem Namen hat der Tisch nicht.")
    return list(cards.values()) or None


def _as_typed(card: Card) -> str:
    forms = {"colour": "{}", "copies": "{}-mal", "points": "{} Punkte"}
    details = [form.format(card[key]) for key, form in forms.items() if key in card]
    return f"{card['name']}: {', '.join([*card['effects'], *details])}".rstrip()


def _show(cards: Sequence[Card]) -> str:
    return " | ".join(map(_as_typed, cards)) or "keine"


def _parse_without(text: str, current: object) -> list[str] | None:
    return None if fold(text) in ("keine", "nichts") else [name.strip() for name in text.split(",")]


SETTING = Setting("cards", "karten", f"eigene Karten, etwa {_EXAMPLE}", _parse, _show)
WITHOUT = Setting(
    "without", "ohne", "aussortierte Karten, etwa: +4, rot 0; oder: keine", _parse_without
)
