"""What `variante` and `option` list, and what switching an option makes of the rules."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from mudlib import Columns, Message, Refusal, Span, aside, prose, styled
from una.catalogue import offers, options
from una.catalogue.building import Misfit, choose
from una.catalogue.homemade import OwnCard
from una.catalogue.options import OFF, spelt
from una.catalogue.sets import option_sets, set_named
from una.catalogue.shelf import EDITIONS
from una.engine import Rules
from una.german.vocabulary import seat_range
from una.german.words import Offer, book


class Switch(NamedTuple):
    rules: Rules
    # Completes „Du schaltest …“.
    change: str


def rule_set_list(current: str) -> list[Message]:
    rows, spoken = [], []
    for name, (edition, german) in EDITIONS.items():
        seats, is_current = seat_range(edition.rules), name == current
        rows.append((" *" if is_current else "", name, seats, german.blurb))
        spoken.append(f"{name}{' (gewählt)' if is_current else ''}, für {seats}: {german.blurb}.")
    return [
        aside("Die Varianten und ihre Spielerzahl.", "Wählen: variante NAME"),
        Columns(rows, spoken),
    ]


def _as_typed(offer: Offer) -> str:
    if offer.numbers is None:
        return offer.name
    return spelt(offer.name, "N" if offer.value is None else str(offer.value))


def _listed(rules: Rules, offer: Offer, width: int) -> tuple[tuple[str, ...], str]:
    """Its row, and the same in words."""
    house_rule = offer.name.partition("=")[0]
    # Some number is always in force where the rule set has one of its own.
    has_its_own = offer.numbers and options.own_value(rules.name, house_rule)
    name, state = _as_typed(offer), "an" if offer.on or has_its_own else OFF
    is_free = offers.counts(rules.name, house_rule)
    return (
        (f"  {name:{width}}", state if is_free else f"{state}*", offer.text),
        f"{name} ist {state}: {offer.text}{'' if is_free else ' (Stern)'}.",
    )


def option_list(rules: Rules) -> list[Message]:
    lines: list[Message] = [
        aside(f"Die Optionen von {book(rules).title}.", "Schalten: option NAME, option NAME aus")
    ]
    width = max(len(_as_typed(offer)) for offer in book(rules).offers)
    for group, members in groupby(book(rules).offers, lambda offer: offer.group):
        rows, spoken = zip(*(_listed(rules, offer, width) for offer in members), strict=True)
        lines += [styled(Span(f"{group}:", "bold")), Columns(rows, spoken)]
    sets = option_sets(rules)
    return [
        *lines,
        "Stellst Du eine Option mit Stern um, zählen die Runden nur als Übung.",
        styled(Span("Fertige Mischungen", "bold"), ", die alle Optionen ersetzen:"),
        Columns(
            [(f"  {s.line}", "an" if s.on else "", s.text) for s in sets],
            [f"{s.line}{' (gewählt)' if s.on else ''}: {s.text}." for s in sets],
        ),
    ]


def switch(rules: Rules, words: Sequence[str]) -> Switch:
    """`option NAME`, `option NAME an`, `option NAME WERT`, `option NAME aus`, or a named set."""
    if (chosen_set := set_named(rules, " ".join(words))) is not None:
        if chosen_set.on:
            raise Refusal(f"So wird schon gespielt: {book(rules).full_title}.")
        new_rules = choose(rules.name, chosen_set.options, book(rules).own_cards)
        return Switch(new_rules, f"auf „{chosen_set.label}“ um")
    name, *rest = " ".join(words).replace("=", " ").split() or [""]
    if rest[-1:] in (["an"], ["ein"]):
        rest.pop()
    value = OFF if rest[-1:] == [OFF] else " ".join(rest)
    rule, new = options.read(rules.name, spelt(name, value))
    choice = options.choice_of(rules)
    if choice.pop(rule.name, None) == new:
        if value == OFF and rule.numbers and options.own_value(rules.name, rule.name):
            raise Refusal(
                prose(
                    f"Ganz ohne geht es in {book(rules).title} nicht. Nenne eine Zahl von "
                    f"{rule.numbers[0]} bis {rule.numbers[-1]}[[, etwa: option "
                    f"{name}={rule.example}//.]]"
                )
            )
        if value == OFF:
            raise Refusal(
                aside(f"Die Option {name} ist gar nicht an.", "Mit option siehst Du alle.")
            )
        if new is None and (rule.numbers or options.why_not_offered(rules.name, name)):
            raise Refusal(f"So wird {book(rules).title} ohnehin gespielt.")
        shown = spelt(name, value)
        raise Refusal(aside(f"Die Option {shown} ist schon an.", f"Ausschalten: option {name} aus"))
    if new is not None:
        choice[rule.name] = new
    chosen = [spelt(*item) for item in choice.items()]
    change = f"die Option {name} aus" if value == OFF else f"die Option {spelt(name, value)} ein"
    try:
        return Switch(choose(rules.name, chosen, book(rules).own_cards), change)
    except Misfit as misfit:
        if misfit.option.partition("=")[0] == rule.name:
            raise
        # The other option was in force before, so it is this change that does not fit.
        clash = f"Die Option {spelt(name, value)} passt nicht zu {misfit.option}."
        if value == OFF:
            clash = f"Die Option {name} wird für {misfit.option} gebraucht."
        raise Refusal(f"{clash} {misfit.lack}") from None


def why_practice(rules: Rules) -> str:
    """Empty if rounds under these rules can count for the eternal list."""
    choice = options.choice_of(rules)
    foreign = {name: choice[name] for name in choice if not offers.counts(rules.name, name)}
    phrases = offers.phrases(rules, foreign, [*map(OwnCard.of, book(rules).own_cards)])
    if not phrases:
        return ""
    if len(foreign) == len(choice) or len(phrases) > 1:
        return "Mit diesen Regeln zählen die Runden nur als Übung."
    return f"Runden {phrases[0]} zählen nur als Übung."
