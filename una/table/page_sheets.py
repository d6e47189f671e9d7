"""The sheets in which the page offers a table's rule sets and house rules."""

from itertools import groupby

from mudlib import Player, capital
from mudlib.games.sheets import own_host
from mudlib.games.views.offers import offers_for
from mudlib.sheets import Button, Buttons, Feature, Part, Sheet
from una import catalogue
from una.german.vocabulary import seat_range
from una.table.game import card_game

_ROUND_NUMBERS = (100, 200, 300, 500, 1000)
_MOST_NUMBERS = 13
_PRACTICE = "Damit zählt eine Runde nur als Übung."


def _variants(player: Player) -> Sheet:
    host = own_host(player)
    choices = [
        Button(
            catalogue.title(name),
            f"variante {name}",
            on=name == host.sitting.next_game.name,
            detail=f"{capital(catalogue.blurb(name))}. Für {seat_range(catalogue.build(name))}.",
        )
        for name in catalogue.NAMES
    ]
    return Sheet("Variante", [*offers_for(host.snapshot, player).notices, Buttons(choices)])


def _about(offer: catalogue.Offer) -> str:
    text = f"{capital(offer.text.rstrip('.'))}."
    return text if offer.counts else f"{text} {_PRACTICE}"


def _numbers(offer: catalogue.Offer) -> Buttons:
    assert offer.numbers is not None
    few = len(offer.numbers) <= _MOST_NUMBERS
    numbers = {*(offer.numbers if few else _ROUND_NUMBERS), *filter(None, [offer.value])}
    choices = [
        Button(str(n), f"option {offer.name}={n}", on=offer.on and n == offer.value)
        for n in sorted(numbers)
    ]
    off = Button("Aus", f"option {offer.name} aus", on=not offer.on)
    return Buttons([off, *choices], offer.label, _about(offer))


def _house_rules(player: Player) -> Sheet:
    host = own_host(player)
    rules = card_game(host.sitting.next_game).rules
    sets = [
        Button(one.label, one.line, on=one.on, detail=f"{capital(one.text)}.")
        for one in catalogue.option_sets(rules)
    ]
    parts: list[Part] = [*offers_for(host.snapshot, player).notices]
    parts.append(Buttons(sets, "Fertige Mischungen"))
    for group, members in groupby(catalogue.offers(rules), lambda offer: offer.group):
        offers = list(members)
        switches = [
            Button(offer.label, offer.line, on=offer.on, detail=_about(offer), switch=True)
            for offer in offers
            if offer.numbers is None
        ]
        parts.append(Buttons(switches, group))
        parts += [_numbers(offer) for offer in offers if offer.numbers is not None]
    return Sheet("Hausregeln", parts)


FEATURE = Feature(sheets={"variante": _variants, "hausregeln": _house_rules})
