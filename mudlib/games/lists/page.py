"""The leaderboards as a sheet of the page."""

from typing import Any

from mudlib.games.furniture import PRACTICE
from mudlib.games.lists.boards import EVERY_PLACE, STRENGTH, Boards
from mudlib.world.model import Player, World

Json = dict[str, Any]

_LISTS = {
    "": "Ewig",
    "heute": "Heute",
    "woche": "Woche",
    "vorwoche": "Vorwoche",
    "monat": "Monat",
    "jahr": "Jahr",
    STRENGTH: "Stärke",
    PRACTICE: "Übung",
}


def _opening(label: str, name: str, word: str, *, on: bool) -> Json:
    return {"label": label, "panel": ("Page.Boards", (name, word)), "on": on}


def _reading(label: str, line: str) -> Json:
    return {"label": label, "lines": [line], "shows": "page"}


def _boards(world: World, player: Player | None, data: object) -> Json | bool:
    if player is None:
        return False
    boards = Boards(player)
    at_hand, table = boards.variant_at_hand, boards.table_at_hand
    name, chosen = at_hand.name if at_hand else "", ""
    match data:
        case [str(variant), str(word)] if variant in boards.variants:
            name, chosen = variant, word if word in _LISTS else ""
    variants = [
        _opening(variant.title, variant.name, chosen, on=variant.name == name)
        for variant in boards.variants.values()
    ]
    lists = [_opening(label, name, word, on=word == chosen) for word, label in _LISTS.items()]
    more = [
        _reading("Alle Plätze", f"beste {name} {chosen} {EVERY_PLACE}"),
        _reading("Deine Zahlen", "statistik"),
    ]
    if table is not None and table.board:
        more.append(_reading("Liste dieses Tisches", f"beste {table.board}"))
    return {
        "title": "Bestenlisten",
        "groups": [
            {"actions": variants, "strip": True},
            {"actions": [*lists, *more], "strip": True},
        ],
        "read": f"beste {name} {chosen}",
    }


REQUESTS = {"Page.Boards": _boards}
