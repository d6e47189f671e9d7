"""The rule sets and house rules on offer, and how a choice of them becomes the rules of a round."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from attrs import frozen

from mudlib import Message, Refusal
from una import rulesets
from una.engine import Rules
from una.german import choices, lesson, moveparser
from una.german.colours import TYPED
from una.german.rulebooks import OPTIONS, RULEBOOKS

DEFAULT = rulesets.DEFAULT
NAMES = tuple(rulesets.RULE_SETS)
OWN_VERBS: tuple[str, ...] = ("hand",)
SIGNALS: tuple[str, ...] = ("Hups!",)
RESERVED = ("hups", *moveparser.KEYWORDS, *TYPED)
LESSON = lesson.LESSON

named, unknown, title = choices.rule_set_named, choices.unknown_rule_set, choices.title
full_title, rule_set_list = choices.with_options, choices.rule_set_list


@frozen
class Offer:
    name: str
    label: str
    text: str
    on: bool
    line: str
    reason: str = ""
    numbers: range | None = None
    value: int | None = None
    counts: bool = True


@frozen
class Switch:
    rules: Rules
    change: str


def blurb(name: str) -> str:
    return RULEBOOKS[name].blurb


def build(name: str, options: Iterable[str] = (), cards: Iterable[Mapping[str, Any]] = ()) -> Rules:
    options = tuple(options)
    try:
        return rulesets.build(name, options)
    except ValueError:
        conflict = rulesets.conflicts(name, options)[0]
        raise Refusal(choices.explain_conflict(name, conflict)) from None


def own_cards(rules: Rules) -> list[dict[str, Any]]:
    return []


def why_practice(rules: Rules) -> str:
    return ""


def option_list(rules: Rules) -> list[Message]:
    return choices.option_list(rules.name, rules.options)


def offers(rules: Rules) -> list[Offer]:
    on = {name if name in OPTIONS else rulesets.option_group(name) for name in rules.options}
    return [
        Offer(name, name, OPTIONS[name][0], name in on, f"option {name}{' aus' * (name in on)}")
        for name in rulesets.option_names(rules.name)
    ]


def switch(rules: Rules, words: Sequence[str]) -> Switch:
    text = " ".join(words).replace("=", " ").split()
    off = len(text) > 1 and text[-1] == "aus"
    option = choices.option_named(" ".join(text[:-1] if off else text).removesuffix(" an"))
    group = rulesets.option_group(option)
    others = [chosen for chosen in rules.options if rulesets.option_group(chosen) != group]
    if off:
        if len(others) == len(rules.options):
            raise Refusal(f"Die Option {group} ist gar nicht an. Mit option siehst Du alle.")
        return Switch(build(rules.name, others), f"die Option {group} aus")
    if option in rules.options:
        raise Refusal(f"Die Option {option} ist schon an. Ausschalten: option {group} aus")
    kept = others if group == rulesets.MATCH else rules.options
    return Switch(build(rules.name, [*kept, option]), f"die Option {option} ein")
