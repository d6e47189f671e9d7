"""Which house rules a rule set takes, and the normal form of a choice of them."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from mudlib import Refusal, fold, listing, suggestion
from una.catalogue.shelf import EDITIONS, HOUSE_RULES
from una.engine import HouseRule, Rules
from una.german.shared import SHARED

OFF = "aus"
# The value of each house rule that differs from the rule set's own, by name and in rank order.
Choice = Mapping[str, str]


class Mistake(NamedTuple):
    option: str
    reason: str
    # The earlier option that it clashes with, if that is the reason.
    other: str = ""


def spelt(name: str, value: str) -> str:
    return f"{name}={value}" if value else name


def option_named(typed: str) -> str:
    """`Stapeln = höher` and `stapeln hoeher` are both `stapeln=hoeher`."""
    return re.sub(r"\s*=\s*|\s+", "=", fold(typed).strip(), count=1)


@cache
def by_the_book(name: str) -> Rules:
    """Without options, and as yet without words. Making it anew costs about a whole move."""
    edition = EDITIONS[name].edition
    rules = edition.rules
    for included in edition.includes:
        rules = HOUSE_RULES[included].rule.apply(rules, "")
    return rules


def own_value(name: str, house_rule: str) -> str | None:
    return HOUSE_RULES[house_rule].rule.own_value(by_the_book(name))


def what_is_lacking(rules: Rules, house_rule: str) -> str:
    """The sentence for the first of its needs that these rules do not meet, if any."""
    rule, german = HOUSE_RULES[house_rule]
    reasons = {**SHARED.needs, **german.words.needs}
    return next((reasons[need] for need in rule.needs if not need.met(rules)), "")


def why_not_offered(name: str, house_rule: str) -> str:
    """Empty if the rule set takes this house rule."""
    (rule, german), title = HOUSE_RULES[house_rule], EDITIONS[name].german.title
    if own_value(name, house_rule) is None:
        if lack := what_is_lacking(by_the_book(name), house_rule):
            return f"Die Option {house_rule} passt nicht zu {title}. {lack}"
    elif rule.remove is None and rule.numbers is None:
        return f"{german.label} gehört fest zu {title} und lässt sich nicht schalten."
    return ""


def offered(name: str) -> list[str]:
    return [house_rule for house_rule in HOUSE_RULES if not why_not_offered(name, house_rule)]


def forms(name: str) -> list[str]:
    """Each way in which an option can change this rule set, with an example for a number."""
    found = []
    for house_rule in offered(name):
        rule, own = HOUSE_RULES[house_rule].rule, own_value(name, house_rule)
        values = [*rule.values, *([str(rule.example)] if rule.numbers else [])]
        if own is not None and rule.remove is not None:
            values.append(OFF)
        found += [spelt(house_rule, value) for value in values if value != own]
    return found


def _check_value(rule: HouseRule, value: str) -> None:
    if value == OFF or value in rule.values:
        return
    if (numbers := rule.numbers) is None:
        valid = listing((spelt(rule.name, known) for known in rule.values), "oder")
        raise Refusal(f"Die Option „{spelt(rule.name, value)}“ gibt es nicht. Möglich: {valid}.")
    if not (re.fullmatch(r"0|[1-9][0-9]{0,8}", value) and int(value) in numbers):
        raise Refusal(
            f"Zur Option {rule.name} gehört eine Zahl von {numbers[0]} bis {numbers[-1]}, etwa "
            f"{rule.name}={rule.example}."
        )


def read(name: str | None, option: str) -> tuple[HouseRule, str | None]:
    """The house rule and its value, which is None where the rule set plays so anyway."""
    typed, equals, value = option.partition("=")
    if typed not in HOUSE_RULES or (equals and not value):
        known = HOUSE_RULES if name is None else offered(name)
        raise Refusal(f"Die Option „{option}“ gibt es nicht. {suggestion(typed, known)}")
    rule = HOUSE_RULES[typed].rule
    own = None if name is None else own_value(name, typed)
    if own is not None and value in ("", own) and (value or rule.numbers is None):
        return rule, None
    if name is not None and (reason := why_not_offered(name, typed)):
        raise Refusal(reason)
    _check_value(rule, value)
    return rule, None if value == OFF and (own is None or rule.remove is None) else value


def sift(name: str | None, options: Iterable[str]) -> tuple[Choice, list[Mistake]]:
    """What is good of the options. Without a rule set, only what suits none is a mistake."""
    values: dict[str, str] = {}
    claimed: dict[str, str] = {}
    mistakes = []
    for option in dict.fromkeys(options):
        try:
            rule, value = read(name, option)
        except Refusal as refusal:
            mistakes.append(Mistake(option, str(refusal)))
            continue
        places = (rule.name, *rule.replaces, *rule.excludes.get(value or "", ()))
        if other := next((claimed[place] for place in places if place in claimed), None):
            reason = f"Die Optionen {other} und {option} schließen einander aus. Nimm nur eine."
            mistakes.append(Mistake(option, reason, other))
            continue
        claimed |= dict.fromkeys(places, option)
        if value is not None:
            values[rule.name] = value
    return {known: values[known] for known in HOUSE_RULES if known in values}, mistakes


def choice_of(rules: Rules) -> dict[str, str]:
    return dict(option.partition("=")[::2] for option in rules.options)
