"""A table's keys `cards` and `without`: the builder's own cards, and those taken out."""

from collections.abc import Callable, Collection
from typing import Any

from mudlib import Complain, Refusal, fold, suggestion
from mudlib.commands import VERBS
from mudlib.games.lists import verbs as list_verbs
from mudlib.games.rooms import verbs as room_verbs
from mudlib.world.verb_sets import compose
from una import catalogue
from una.catalogue import card_effects, homemade
from una.catalogue.homemade import BLACK, COLOURFUL, PAINTS, OwnCard
from una.engine import Rules
from una.engine.decks import COLOURS
from una.german.colours import colour_choices

MOST_KINDS, MOST_ADDED, MOST_TAKEN_OUT = 20, 200, 60
MOST_COPIES, MOST_POINTS, MOST_EFFECTS = 20, 1000, 6
_LONGEST_CARD = 60

Entry = dict[str, Any]


def _name(value: object) -> str:
    if not isinstance(value, str):
        raise Refusal('Der Name ist ein Text mit Artikel, etwa name = "die Lokalrunde".')
    return homemade.title_of(value)


def _colour(value: object) -> str:
    if (colour := fold(str(value))) not in PAINTS:
        raise Refusal(
            f'Eine eigene Karte ist "{BLACK}" oder "{COLOURFUL}" (eine in jeder Farbe), oder sie '
            f"hat nur eine Farbe: {colour_choices(COLOURS)}."
        )
    return colour


def _number(what: str, least: int, most: int) -> Callable[[object], int]:
    def read(value: object) -> int:
        if type(value) is not int or not least <= value <= most:
            raise Refusal(f"Nenne {what} als ganze Zahl von {least} bis {most}.")
        return value

    return read


def _effects(value: object) -> list[str]:
    if not isinstance(value, list) or not all(isinstance(effect, str) for effect in value):
        raise Refusal('Hier gehört eine Liste von Wirkungen hin, etwa ["ziehen 3", "farbwahl"].')
    if len(value) > MOST_EFFECTS:
        raise Refusal(f"Eine Karte hat höchstens {MOST_EFFECTS} Wirkungen.")
    card_effects.check_together([card_effects.read(effect).effect for effect in value])
    return [card_effects.normal_form(effect) for effect in value]


_READERS: dict[str, Callable[[object], Any]] = {
    "name": _name,
    "colour": _colour,
    "copies": _number("die Anzahl", 1, MOST_COPIES),
    "points": _number("die Punkte", 0, MOST_POINTS),
    "effects": _effects,
}


def _entry(written: Entry, path: str, complain: Complain) -> Entry | None:
    entry: Entry = {}
    for typed, value in written.items():
        key = fold(typed)
        try:
            if key not in _READERS:
                raise Refusal(f"Unbekannter Schlüssel „{typed}“. {suggestion(key, _READERS)}")
            if key in entry:
                raise Refusal(f"„{key}“ steht doppelt da.")
            entry[key] = _READERS[key](value)
        except Refusal as refusal:
            complain(f"{path}.{key}", str(refusal))
    if "name" not in map(fold, written):
        complain(path, 'Der Karte fehlt ihr Name, etwa name = "die Lokalrunde".')
    return entry if "name" in entry else None


def _check_name(card: OwnCard, verbs: Collection[str]) -> None:
    """A card that is typed alone is laid, so its name must be no verb."""
    if (
        card.key in verbs
        or card.key in compose(VERBS, list_verbs, room_verbs)
        or card.key in catalogue.RESERVED
    ):
        raise Refusal(
            f"Der Name „{card.name}“ ließe sich mit dem Befehl oder Spielwort „{card.key}“ "
            "verwechseln. Nimm einen anderen."
        )


def check_cards(
    value: object, rules: Rules | None, verbs: Collection[str], complain: Complain
) -> list[Entry]:
    """The cards that are good enough to build the rules with, in normal form."""
    if not isinstance(value, list) or not all(isinstance(entry, dict) for entry in value):
        complain("cards", "Jede Karte ist ein eigener Abschnitt [[rooms.RAUM.objects.cards]].")
        return []
    good: list[Entry] = []
    added = 0
    for index, written in enumerate(value[:MOST_KINDS]):
        if (entry := _entry(written, f"cards.{index}", complain)) is None:
            continue
        card = OwnCard.of(entry)
        try:
            if rules is not None:
                homemade.check_names(rules, [*map(OwnCard.of, good), card])
            _check_name(card, verbs)
        except Refusal as refusal:
            complain(f"cards.{index}.name", str(refusal))
        else:
            good.append(entry)
            added += card.in_deck
    if len(value) > MOST_KINDS or added > MOST_ADDED:
        complain(
            "cards",
            f"Ein Tisch hat höchstens {MOST_KINDS} eigene Karten, mit allen Exemplaren höchstens "
            f"{MOST_ADDED}.",
        )
    return good


def check_without(value: object, rules: Rules | None, complain: Complain) -> list[str]:
    """The names that mean some card of these rules."""
    is_list = isinstance(value, list) and all(isinstance(name, str) for name in value)
    if not isinstance(value, list) or not is_list or len(value) > MOST_TAKEN_OUT:
        complain(
            "without",
            f"Hier gehört eine Liste von höchstens {MOST_TAKEN_OUT} Karten hin, etwa "
            '["+4", "rot 0"].',
        )
        return []
    good = []
    for written in value:
        name = " ".join(fold(written).split())
        if rules is None or (len(name) <= _LONGEST_CARD and homemade.faces_named(rules, name)):
            good.append(name)
        else:
            complain("without", f"Die Karte „{written}“ gibt es in diesem Spiel nicht.")
    return list(dict.fromkeys(good))
