"""A picture and a line for each rule set."""

from collections import Counter
from functools import cache

from mudlib import Thing, capital
from mudlib.sheets.parts import Drawn, Poster
from una import catalogue
from una.engine import Face
from una.table import Table, page_deck

CARDS_SHOWN = 3


def _likeness(face: Face) -> object:
    return face.kind.name, face.kind.mark, face.kind.effects, face.second_colour is None


@cache
def _spread() -> Counter[object]:
    """In how many rule sets there are such cards."""
    decks = (catalogue.build(name).faces.values() for name in catalogue.NAMES)
    return Counter(like for faces in decks for like in set(map(_likeness, faces)))


def _telling_cards(name: str) -> list[str]:
    """Those that the fewest other rule sets have, each of another kind and colour if possible."""
    faces, chosen = list(catalogue.build(name).faces.values()), list[Face]()
    turn = catalogue.NAMES.index(name)
    colours = list(dict.fromkeys(face.colour for face in faces if face.colour))

    def dullness(face: Face) -> tuple[int, ...]:
        repeats = sum(face.kind.name == c.kind.name or face.colour == c.colour for c in chosen)
        hue = (colours.index(face.colour) + turn) % len(colours) if face.colour else 0
        return repeats, face in chosen, not face.kind.effects, _spread()[_likeness(face)], hue

    for _ in range(CARDS_SHOWN):
        chosen.append(min(faces, key=dullness))
    # The most telling one lies on top.
    return [face.name for face in reversed(chosen)]


@cache
def picture(name: str) -> Drawn:
    deck, cards = page_deck.describe(catalogue.build(name)), _telling_cards(name)
    faces = [deck["faces"][card] for card in cards]
    few = {
        "colours": deck["colours"],
        "kinds": [deck["kinds"][face["kind"]] | {"about": ""} for face in faces],
        "faces": {card: faces[index] | {"kind": index} for index, card in enumerate(cards)},
    }
    return Drawn("poster", {"deck": few, "cards": cards, "cloth": catalogue.NAMES.index(name)})


def line(name: str) -> str:
    return f"{capital(catalogue.blurb(name))}."


def poster(table: Thing) -> Poster | None:
    if not isinstance(table, Table):
        return None
    name = table.variant.name
    return Poster(catalogue.full_title(table.rules), line(name), picture(name))
