"""The sheets in which the page offers a table's rule sets and house rules."""

from collections.abc import Sequence

from mudlib import Player, capital
from mudlib.games.sheets import own_host
from mudlib.games.views.offers import offers_for
from mudlib.sheets.parts import Button, Buttons, Part, Sheet
from una import catalogue
from una.engine import Rules
from una.german.vocabulary import seat_range
from una.page import posters
from una.table.game import card_game

_ROUND_NUMBERS = (1, 2, 3, 5, 10, 15, 20, 25, 30, 40, 50, 60, 100, 200, 300, 500, 1000)
_MOST_NUMBERS = 13
_PRACTICE = "Nur für Übungsrunden."
_SETS = "Mischungen"


def variants(player: Player) -> Sheet:
    host = own_host(player)
    choices = [
        Button(
            catalogue.title(name),
            f"variante {name}",
            on=name == host.sitting.next_game.name,
            detail=f"{posters.line(name)} Für {seat_range(catalogue.build(name))}.",
            picture=posters.picture(name),
        )
        for name in catalogue.NAMES
    ]
    return Sheet("Variante", [*offers_for(host.snapshot, player).notices, Buttons(choices)])


def _about(offer: catalogue.Offer) -> str:
    text = f"{capital(offer.text.rstrip('.'))}."
    return text if offer.counts else f"{text} {_PRACTICE}"


def _numbers(rules: Rules, offer: catalogue.Offer) -> Buttons:
    allowed = offer.numbers
    assert allowed is not None
    # Of a wide range, round numbers that are not tiny for it.
    rounded = [n for n in _ROUND_NUMBERS if n in allowed and n * 1000 >= allowed[-1]]
    numbers = {
        *(allowed if len(allowed) <= _MOST_NUMBERS else rounded),
        *filter(None, [offer.value]),
    }
    own = catalogue.own_value(rules.name, offer.name)
    in_force = offer.value if offer.on or own else None
    # What the rule set has a number for cannot be switched off.
    choices = [] if own else [Button("Aus", f"option {offer.name} aus", on=not offer.on)]
    choices += [
        Button(str(n), f"option {offer.name}={n}", on=n == in_force)
        for n in sorted({*numbers, int(own)} if own else numbers)
    ]
    return Buttons(choices, offer.label, _about(offer))


def _group(rules: Rules, offers: Sequence[catalogue.Offer]) -> list[Part]:
    switches = [
        Button(offer.label, offer.line, on=offer.on, detail=_about(offer), switch=True)
        for offer in offers
        if offer.numbers is None
    ]
    return [
        Buttons(switches),
        *(_numbers(rules, offer) for offer in offers if offer.numbers is not None),
    ]


def house_rules(player: Player, tab: str = _SETS) -> Sheet:
    """A tab of named sets, and one for each group, which counts what is switched on in it."""
    host = own_host(player)
    rules = card_game(host.sitting.next_game).rules
    groups: dict[str, list[catalogue.Offer]] = {_SETS: []}
    for offer in catalogue.offers(rules):
        groups.setdefault(offer.group, []).append(offer)
    tab = tab if tab in groups else _SETS
    tabs = [
        Button(name, opens=("hausregeln", name), on=name == tab, badge=str(count or ""))
        for name, offers in groups.items()
        for count in [sum(offer.on for offer in offers)]
    ]
    sets = [
        Button(one.label, one.line, on=one.on, detail=f"{capital(one.text)}.")
        for one in catalogue.option_sets(rules)
    ]
    parts = [Buttons(sets)] if tab == _SETS else _group(rules, groups[tab])
    notices = offers_for(host.snapshot, player).notices
    return Sheet("Hausregeln", [Buttons(tabs, tabs=True), *notices, *parts], tall=True)
