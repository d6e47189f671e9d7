"""The tables that a player could go to, and the quickest way into a round."""

from collections.abc import Iterator, Sequence
from typing import Any

from attrs import evolve

from mudlib.games.furniture import Table
from mudlib.games.lists.nearby import games_near
from mudlib.games.rooms.room import BackRoom
from mudlib.sheets.features import Feature
from mudlib.sheets.parts import Button, Field, Form, Item, Items, Poster, Sheet
from mudlib.text.german import capital, listing
from mudlib.world.model import Player

TABLES_LISTED = 24
_FOLLOW = "folge"
_QUICK = "Sofort spielen"
_BY_CODE = Form("Code eingeben", _FOLLOW, "Eintreten", [Field("", "Der Code Deiner Freunde")])

# A table, and the lines that lead to its room.
Nearby = tuple[Table, Sequence[str]]


def _joining(table: Table, way: Sequence[str]) -> Sequence[str]:
    # The way into a back room ends at its table.
    return way if way and isinstance(table.room, BackRoom) else (*way, f"zocke am {table.id}")


def _entry(features: Sequence[Feature], table: Table, way: Sequence[str]) -> dict[str, Any]:
    room, occupancy = table.room, table.occupancy()
    assert room is not None
    is_back_room, actions = isinstance(room, BackRoom), []
    watch = (f"{way[0]} zusehen",) if way and is_back_room else (*way, f"zusehen am {table.id}")
    if occupancy.people:
        actions.append(Button("Zusehen", watch))
    if occupancy.free:
        actions.append(Button("Mitspielen", _joining(table, way), primary=bool(occupancy.people)))
    posters = filter(None, (feature.poster(table) for feature in features))
    return {
        "id": table.id,
        # From outside, the tables of back rooms all have the same name.
        "name": room.name if way and is_back_room else capital(table.name.nominative),
        "where": room.name if way and not is_back_room else "",
        "poster": next(posters, Poster(table.variant.title)),
        "people": list(occupancy.people.values()),
        "bots": occupancy.bots,
        "here": not way,
        "running": occupancy.running,
        "watch": watch,
        "actions": actions,
    }


def _to_people(tables: Sequence[Nearby]) -> Button | None:
    """To those who wait in this room."""
    here = [(table, table.occupancy()) for table, way in tables if not way]
    for table, occupancy in here:
        if occupancy.people and occupancy.free and not occupancy.running:
            first, *others = occupancy.people.values()
            company = listing([first, *(others if len(others) < 2 else [f"{len(others)} anderen"])])
            return Button(
                _QUICK, _joining(table, ()), detail=f"{table.variant.title} mit {company}"
            )
    return None


def _to_bots(player: Player, tables: Sequence[Nearby]) -> Button | None:
    """To an empty table, or one's own."""
    empty = [(t, way) for t, way in tables if t.occupancy().free and not t.occupancy().people]
    own_room = player.world.limits.back_rooms and not isinstance(player.room, BackRoom)
    if own_room and not (empty and not empty[0][1]):
        return Button(_QUICK, "eroeffne", detail="gegen den Computer", deals=True)
    if not empty:
        return None
    detail = f"{empty[0][0].variant.title} gegen den Computer"
    return Button(_QUICK, _joining(*empty[0]), detail=detail, deals=True)


def _offers(player: Player) -> Iterator[Button]:
    if player.world.limits.back_rooms:
        if not (isinstance(player.room, BackRoom) and player.room.host == player.id):
            yield Button("Eigener Tisch", "eroeffne", icon="plus", detail="für Deine Freunde")
        yield Button(_BY_CODE.title, form=_BY_CODE, icon="key", detail="zu Deinen Freunden")


def _tables(player: Player) -> list[Nearby]:
    return [
        (game.thing, game.way)
        for game in games_near(player, TABLES_LISTED)
        if game.way is not None and isinstance(game.thing, Table)
    ]


def sheet(features: Sequence[Feature], player: Player) -> Sheet:
    """The tables in short, those with people first."""
    entries = [_entry(features, *table) for table in _tables(player)]
    items = [
        Item(
            one["poster"].title,
            listing(one["people"]) if one["people"] else "",
            " · ".join(filter(None, [one["name"], one["where"]])),
            actions=[evolve(action, closes=True) for action in one["actions"]],
        )
        for one in sorted(entries, key=lambda one: not one["people"])
    ]
    return Sheet("Tische", [Items(items) if items else "In der Nähe steht kein Tisch."])


def describe(features: Sequence[Feature], player: Player, data: object) -> dict[str, Any]:
    tables = _tables(player)
    entries = [_entry(features, *table) for table in tables]
    # Each game shows once before any shows again.
    firsts = {entry["poster"].line: entry["id"] for entry in reversed(entries)}.values()
    entries.sort(key=lambda one: (not one["here"], not one["people"], one["id"] not in firsts))
    alone = _to_bots(player, tables)
    return {
        "quick": _to_people(tables) or alone,
        "alone": alone,
        "offers": list(_offers(player)),
        "tables": entries,
        "follow": _FOLLOW,
    }
