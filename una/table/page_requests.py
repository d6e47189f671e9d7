"""What the page may ask about card tables: where they stand, and the panels of their offers."""

from collections.abc import Callable
from functools import partial

from mudlib import Player, capital, counted, listing
from mudlib.games.lists.nearby import GameNearby, games_near
from mudlib.games.rooms.room import BackRoom
from una import catalogue
from una.german.regel import rulebook
from una.german.vocabulary import seat_range, seconds, with_umlauts
from una.table.base import CardThing
from una.table.card_table import CardTable
from una.table.config import TEMPOS
from una.table.page_deck import Json
from una.table.page_lobby import action, opening, table_name

TABLES_LISTED = 24
_TURN_SECONDS = (15, 30, 60, 120, 300)
_ROUND_NUMBERS = (100, 200, 300, 500, 1000)
_MOST_NUMBERS = 13
_PRACTICE = "Damit zählt eine Runde nur als Übung."
_BY_CODE = {
    "title": "Code eingeben",
    "line": "folge",
    "submit": "Eintreten",
    "leads": True,
    "fields": [{"key": "", "label": "Der Code Deiner Freunde", "kind": "off"}],
}


def _own_table(player: Player) -> CardTable | None:
    engaged = player.engaged_with
    return engaged if isinstance(engaged, CardTable) else None


def _rules_at_hand(player: Player) -> str:
    for thing in (player.engaged_with, *player.room.things):
        if isinstance(thing, CardThing):
            return thing.rules.name
    return catalogue.DEFAULT


def _table_entry(player: Player, table: CardTable, way: list[str]) -> Json:
    assert table.room is not None
    occupancy = table.occupancy()
    bots = [counted(occupancy.bots, "ein Bot", "Bots")] if occupancy.bots else []
    company = listing([*occupancy.people.values(), *bots])
    join, watch = [*way, f"zocke am {table.id}"], [*way, f"zusehen am {table.id}"]
    if way and isinstance(table.room, BackRoom):
        # The way into a back room ends at its table.
        join, watch = way, [f"{table.room.entrance} zusehen"]
    actions = [action("Zusehen", *watch)] if company else []
    if occupancy.free:
        actions.append(action("Mitspielen", *join, primary=not way or bool(company)))
    return {
        "id": table.id,
        "name": table_name(table),
        "status": catalogue.full_title(table.rules),
        "people": company,
        "here": not way,
        "where": table.room.name if way and not isinstance(table.room, BackRoom) else "",
        "running": occupancy.running,
        "actions": actions,
    }


def _tavern(player: Player, data: object) -> Json:
    games = [game for game in games_near(player, TABLES_LISTED) if game.way is not None]
    offers, tables = [], []
    is_host = isinstance(player.room, BackRoom) and player.room.host == player.id
    if player.world.limits.back_rooms and not is_host:
        own = action("Eigener Tisch", "eroeffne", icon="plus", detail="für Deine Freunde")
        offers.append(own | {"primary": True})
    if player.world.limits.back_rooms:
        offers.append({"label": "Code eingeben", "form": _BY_CODE, "icon": "key"})
    lesson = next(filter(_is_lesson, games), None)
    if lesson is not None:
        lines = (*(lesson.way or ()), f"zocke am {lesson.thing.id}")
        offers.append(action("Spielen lernen", *lines, icon="book", detail="in fünf Minuten"))
    for game in games:
        if isinstance(game.thing, CardTable):
            tables.append(_table_entry(player, game.thing, list(game.way or ())))
    return {
        "offers": offers,
        "tables": sorted(tables, key=lambda entry: (not entry["here"], not entry["people"])),
        "follow": _BY_CODE["line"],
        "menu": [
            opening("Regeln", "Page.Rules", icon="book"),
            opening("Bestenlisten", "Page.Boards", icon="cup"),
        ],
    }


def _is_lesson(game: GameNearby) -> bool:
    return isinstance(game.thing, CardThing) and not isinstance(game.thing, CardTable)


def _pair(data: object) -> tuple[str, str]:
    """A rule set's name and one more word, as the page was given them."""
    match data:
        case [str(name), str(word)] if name in catalogue.NAMES:
            return name, word
    return "", ""


def _rule_sets(request: str, chosen: str, word: str) -> list[Json]:
    return [
        opening(catalogue.title(name), request, (name, word), on=name == chosen)
        for name in catalogue.NAMES
    ]


def _rules(player: Player, data: object) -> Json:
    name, keyword = _pair(data)
    name, table = name or _rules_at_hand(player), _own_table(player)
    rules = table.rules if table and table.rules.name == name else catalogue.build(name)
    chapters = rulebook.chapters(rules, {})
    for index, (heading, key) in enumerate(chapters):
        if key == keyword:
            onward = [
                opening(f"Weiter: {title}", "Page.Rules", (name, word), on=False)
                for title, word in chapters[index + 1 : index + 2]
            ]
            return {"title": heading, "groups": [], "read": f"regel {name} {key}", "foot": onward}
    contents = [opening(heading, "Page.Rules", (name, key)) for heading, key in chapters]
    return {
        "title": f"Regeln: {catalogue.full_title(rules)}",
        "groups": [
            {"text": f"{capital(catalogue.blurb(name))}.", "actions": contents},
            {"title": "Alle Varianten", "actions": _rule_sets("Page.Rules", name, "")},
        ],
    }


def _variants(table: CardTable, player: Player) -> Json:
    choices = [
        action(
            catalogue.title(name),
            f"variante {name}",
            on=name == table.choice[0],
            detail=f"{capital(catalogue.blurb(name))}. Für {seat_range(catalogue.build(name))}.",
        )
        for name in catalogue.NAMES
    ]
    return {"title": "Variante", "groups": [{"actions": choices}]}


def _numbers(offer: catalogue.Offer) -> list[Json]:
    assert offer.numbers is not None
    few = len(offer.numbers) <= _MOST_NUMBERS
    numbers = {*(offer.numbers if few else _ROUND_NUMBERS), *filter(None, [offer.value])}
    choices = [
        action(str(n), f"option {offer.name}={n}", on=offer.on and n == offer.value)
        for n in sorted(numbers)
    ]
    return [action("Aus", f"option {offer.name} aus", on=not offer.on), *choices]


def _options(table: CardTable, player: Player) -> Json:
    switches: dict[bool, list[Json]] = {True: [], False: []}
    groups: list[Json] = []
    for offer in catalogue.offers(table.rules):
        text = f"{capital(offer.text.rstrip('.'))}."
        if offer.numbers is None:
            switch = action(offer.label, offer.line, on=offer.on, detail=text, switch=True)
            switches[offer.counts].append(switch)
        else:
            text = text if offer.counts else f"{text} {_PRACTICE}"
            groups.append({"title": offer.label, "text": text, "actions": _numbers(offer)})
    more = {"title": "Zum Ausprobieren", "text": _PRACTICE, "actions": switches[False]}
    groups = [{"actions": switches[True]}, more, *groups]
    return {"title": "Hausregeln", "groups": [group for group in groups if group["actions"]]}


def _tempo(table: CardTable, player: Player) -> Json:
    tempos = [
        action(capital(with_umlauts(tempo)), f"tempo {tempo}", on=tempo == table.choice[2])
        for tempo in TEMPOS
    ]
    current = int(table.seconds["turn"])
    times = [
        action(seconds(n), f"zeit {n}", on=n == current) for n in sorted({*_TURN_SECONDS, current})
    ]
    slow = "Gemütlich bleibt mehr Zeit für alles, was schnell gehen muss, und Bots sind träger."
    return {
        "title": "Tempo",
        "groups": [
            {"title": "Reflexe", "text": slow, "actions": tempos},
            {"title": "Zeit für einen Zug", "actions": times},
        ],
    }


def _inside(
    answer: Callable[[Player, object], object], world: object, player: Player | None, data: object
) -> object:
    return player is not None and answer(player, data)


def _seated(
    panel: Callable[[CardTable, Player], Json], world: object, player: Player | None, data: object
) -> Json:
    table = _own_table(player) if player is not None else None
    if player is None or table is None:
        return {"title": "Du sitzt an keinem Tisch.", "groups": []}
    return panel(table, player)


REQUESTS: dict[str, Callable[[object, Player | None, object], object]] = {
    "Page.Tavern": partial(_inside, _tavern),
    "Page.Rules": partial(_inside, _rules),
    "Page.Variants": partial(_seated, _variants),
    "Page.Options": partial(_seated, _options),
    "Page.Tempo": partial(_seated, _tempo),
}
