"""The rules as a sheet: the cards as pictures, and the chapters of `regel`."""

from mudlib import Player, capital
from mudlib.games.hosting import Hosting
from mudlib.sheets.parts import Button, Buttons, Drawn, Part, Reading, Sheet
from una import catalogue
from una.engine import Rules
from una.german.regel import rulebook
from una.german.regel.rules_cards import card_groups, card_text, copies_line
from una.german.words import words_of
from una.page import posters
from una.table import Table, page_deck
from una.table.game import CardGame

_CARDS, _PLAY, _TABLE = "karten", "ablauf", "tisch"
_TABS = {_CARDS: "Die Karten", _PLAY: "So geht’s", _TABLE: "Am Tisch"}
_ABOUT_TYPING = "kuerzel"
_TABLE_CHAPTERS = ("zeit", "vertretung", "abend", "aufgeben", "bestenliste")


def _rules_at_hand(player: Player, name: str) -> Rules:
    """Those in play or of the nearest table, with house rules, unless another rule set is named."""
    tables = (thing for thing in player.room.things if isinstance(thing, Table))
    for thing in (player.engaged_with, *tables):
        game = thing.rules_for(player)[0] if isinstance(thing, Hosting) else None
        if isinstance(game, CardGame) and name in ("", game.rules.name):
            return game.rules
    return catalogue.build(name or catalogue.DEFAULT)


def _cards(rules: Rules) -> Drawn:
    sides = words_of(rules).sides
    # What is special comes first.
    groups, rows = sorted(card_groups(rules), key=lambda g: not g.sample.kind.effects), []
    for index, group in enumerate(groups):
        side = f" ({sides[group.sides[0]]})" if sides and len(group.sides) == 1 else ""
        text = card_text(rules, group.sample, hints=False)
        faces = list(group.faces)
        face = faces[index % len(faces)]
        rows.append((face.name, f"{group.heading}{side}", text, f"{capital(copies_line(group))}."))
    return Drawn("cards", {"deck": page_deck.describe(rules), "rows": rows})


def sheet(player: Player, name: str = "", tab: str = _CARDS) -> Sheet:
    rules = _rules_at_hand(player, name if name in catalogue.NAMES else "")
    name, tab = rules.name, tab if tab in _TABS else _CARDS
    variants = [
        Button(catalogue.title(other), opens=("regeln", other, tab), on=other == name)
        for other in catalogue.NAMES
    ]
    tabs = [
        Button(label, opens=("regeln", name, key), on=key == tab) for key, label in _TABS.items()
    ]
    parts: list[Part] = [Buttons(variants, strip=True), Buttons(tabs, tabs=True)]
    if tab == _CARDS:
        parts += [f"Werde vor den anderen alle Karten los. {posters.line(name)}", _cards(rules)]
    else:
        own = [key for key in rulebook.chapter_keywords(rules) if key != _ABOUT_TYPING]
        keys = own if tab == _PLAY else _TABLE_CHAPTERS
        parts += [Reading(f"regel {name} {key}") for key in keys]
    return Sheet(f"Regeln: {catalogue.full_title(rules)}", parts, tall=True)
