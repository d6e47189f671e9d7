"""What can be said about a choice of house rules: its title, and what is on and on offer."""

from collections.abc import Iterator

from mudlib import listing
from una.catalogue import options
from una.catalogue.options import OFF, Choice, spelt
from una.catalogue.shelf import EDITIONS, HOUSE_RULES
from una.engine import Rules
from una.german.words import Offer


def counts(name: str, house_rule: str) -> bool:
    """Whether a round with this house rule switched still counts for the eternal list."""
    official = EDITIONS[name].edition.official
    return HOUSE_RULES[house_rule].rule.always_counts or house_rule in official


def phrases(rules: Rules, choice: Choice, own_cards: int = 0) -> list[str]:
    """`mit Sieben-Null`, `ohne Einwerfen`, `als Partie bis 500`."""
    found = []
    for house_rule, value in choice.items():
        german = HOUSE_RULES[house_rule].german
        if value == OFF:
            found.append(f"ohne {german.label}")
        elif german.number is not None:
            found.append(german.in_title.format(german.number(rules)))
        else:
            found.append(f"mit {german.values.get(value, german).label}")
    if own_cards:
        found.append("mit einer eigenen Karte" if own_cards == 1 else "mit eigenen Karten")
    return found


def joined(phrases: list[str]) -> str:
    """`mit Sieben-Null und 5 Handkarten, ohne Einwerfen`."""
    groups: dict[str, list[str]] = {"mit": [], "ohne": []}
    for phrase in phrases:
        preposition, _, rest = phrase.partition(" ")
        groups.setdefault(preposition, []).append(rest)
    return ", ".join(f"{word} {listing(rest)}" for word, rest in groups.items() if rest)


def changes(rules: Rules, choice: Choice, own_cards: list[str]) -> Iterator[str]:
    for house_rule, value in choice.items():
        german = HOUSE_RULES[house_rule].german
        german = german.values.get(value, german)
        if value == OFF:
            yield f"Hausregel: Hier wird ohne {german.label} gespielt."
        elif german.number is None:
            yield f"Hausregel {german.label}: {german.text}"
        else:
            yield f"Hausregel: Gespielt wird {phrases(rules, {house_rule: value})[0]}."
    if own_cards:
        verb = "gehört" if len(own_cards) == 1 else "gehören"
        yield f"An diesem Tisch {verb} dazu: {listing(own_cards)}."


def offers(rules: Rules, choice: Choice) -> Iterator[Offer]:
    for house_rule in options.offered(rules.name):
        rule, german = HOUSE_RULES[house_rule]
        own = options.own_value(rules.name, house_rule)
        in_force = choice.get(house_rule, own)
        values = dict.fromkeys(rule.values if own is None else (own, *rule.values))
        for value in values if rule.numbers is None else ("",):
            words, name = german.values.get(value, german), spelt(house_rule, value)
            on = in_force == value if rule.numbers is None else house_rule in choice
            is_own = own is not None and value == own
            yield Offer(
                name,
                words.label,
                words.line,
                words.text,
                on,
                f"option {house_rule} {OFF}" if on else f"option {name}",
                rule.numbers,
                None if german.number is None else german.number(rules),
                is_own or counts(rules.name, house_rule),
                is_own,
            )
