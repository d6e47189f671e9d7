"""What can be said about a choice of house rules: its title, and what is on and on offer."""

from collections.abc import Iterator, Sequence

from mudlib import listing
from una.catalogue import options
from una.catalogue.homemade import OwnCard
from una.catalogue.options import OFF, Choice, spelt
from una.catalogue.shelf import EDITIONS, HOUSE_RULES
from una.engine import Rules
from una.german.vocabulary import with_umlauts
from una.german.words import Group, Offer


def counts(name: str, house_rule: str) -> bool:
    """Whether a round with this house rule switched still counts for the eternal list."""
    official = EDITIONS[name].edition.official
    return HOUSE_RULES[house_rule].rule.always_counts or house_rule in official


def phrases(rules: Rules, choice: Choice, cards: Sequence[OwnCard] = ()) -> list[str]:
    """`mit Sieben-Null`, `ohne Einwerfen`, `als Partie bis 500`."""
    found = []
    for house_rule, value in choice.items():
        german = HOUSE_RULES[house_rule].german
        german = german.values.get(value, german)
        if value == OFF:
            found.append(f"ohne {german.label}")
        elif german.in_title is not None:
            found.append(german.in_title((german.number and german.number(rules)) or 0))
        else:
            found.append(f"mit {german.label}")
    if added := sum(not card.is_taken_out for card in cards):
        found.append("mit einer eigenen Karte" if added == 1 else "mit eigenen Karten")
    if any(card.is_taken_out for card in cards):
        found.append("mit kleinerem Stapel")
    return found


def joined(phrases: list[str]) -> str:
    """`mit Sieben-Null und 5 Handkarten, ohne Einwerfen`."""
    groups: dict[str, list[str]] = {"mit": [], "ohne": []}
    for phrase in phrases:
        preposition, _, rest = phrase.partition(" ")
        groups.setdefault(preposition, []).append(rest)
    return ", ".join(f"{word} {listing(rest)}" for word, rest in groups.items() if rest)


def changes(rules: Rules, choice: Choice, cards: Sequence[OwnCard]) -> Iterator[str]:
    for house_rule, value in choice.items():
        german = HOUSE_RULES[house_rule].german
        german = german.values.get(value, german)
        if value == OFF:
            yield f"Hausregel: Hier wird ohne {german.label} gespielt."
        elif german.number is None:
            yield f"Hausregel {german.label}: {german.text}"
        else:
            meaning = f" {german.text}" if german.number(rules) else ""
            yield f"Hausregel: Gespielt wird {phrases(rules, {house_rule: value})[0]}.{meaning}"
    if taken_out := [with_umlauts(card.name) for card in cards if card.is_taken_out]:
        yield f"An diesem Tisch aussortiert: {listing(taken_out)}."
    if own_cards := [card.name for card in cards if not card.is_taken_out]:
        verb = "gehört" if len(own_cards) == 1 else "gehören"
        yield f"An diesem Tisch {verb} dazu: {listing(own_cards)}."


def offers(rules: Rules, choice: Choice) -> list[Offer]:
    """Group by group."""
    found = (offer for name in options.offered(rules.name) for offer in _forms(rules, choice, name))
    return sorted(found, key=lambda offer: list(Group).index(offer.group))


def _forms(rules: Rules, choice: Choice, house_rule: str) -> Iterator[Offer]:
    rule, german = HOUSE_RULES[house_rule]
    own = options.own_value(rules.name, house_rule)
    in_force = choice.get(house_rule, own)
    values = dict.fromkeys(rule.values if own is None else (own, *rule.values))
    for value in values if rule.numbers is None else ("",):
        words, name = german.values.get(value, german), spelt(house_rule, value)
        on = in_force == value if rule.numbers is None else in_force not in (own, OFF)
        switching_on = name if value in values else spelt(name, str(rule.example))
        yield Offer(
            name,
            words.label,
            words.line,
            words.text,
            on,
            f"option {house_rule} {OFF}" if on else f"option {switching_on}",
            rule.numbers,
            None if german.number is None else german.number(rules),
            value == own or counts(rules.name, house_rule),
            german.group,
        )
