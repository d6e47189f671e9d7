"""The panels in which the page offers a table's rules and tempo."""

from collections.abc import Callable
from functools import partial

from mudlib import Player, capital
from una import catalogue
from una.german.vocabulary import seat_range, seconds, with_umlauts
from una.table.card_table import CardTable
from una.table.config import TEMPOS
from una.table.page_deck import Json
from una.table.page_lobby import action

_TURN_SECONDS = (15, 30, 60, 120, 300)
_ROUND_NUMBERS = (100, 200, 300, 500, 1000)
_MOST_NUMBERS = 13
_PRACTICE = "Damit zählt eine Runde nur als Übung."


def _own_table(player: Player) -> CardTable | None:
    engaged = player.engaged_with
    return engaged if isinstance(engaged, CardTable) else None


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


def _seated(
    panel: Callable[[CardTable, Player], Json], world: object, player: Player | None, data: object
) -> Json:
    table = _own_table(player) if player is not None else None
    if player is None or table is None:
        return {"title": "Du sitzt an keinem Tisch.", "groups": []}
    return panel(table, player)


REQUESTS: dict[str, Callable[[object, Player | None, object], object]] = {
    "Page.Variants": partial(_seated, _variants),
    "Page.Options": partial(_seated, _options),
    "Page.Tempo": partial(_seated, _tempo),
}
