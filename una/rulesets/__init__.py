"""All rule sets, and how options turn one into the rules of a round."""

import re
from collections.abc import Iterable
from functools import lru_cache

from attrs import evolve, frozen

from una.engine import Rules
from una.rulesets.allwild import ALL_WILD
from una.rulesets.classic import CLASSIC
from una.rulesets.darmstadt import DARMSTADT
from una.rulesets.flex import FLEX
from una.rulesets.flip import FLIP
from una.rulesets.nomercy import NO_MERCY
from una.rulesets.parts import RuleSet
from una.rulesets.party import PARTY
from una.rulesets.speed import SPEED
from una.rulesets.teams import TEAMS
from una.rulesets.una import UNA

_ALL = (
    UNA,
    DARMSTADT,
    CLASSIC,
    SPEED,
    FLIP,
    NO_MERCY,
    FLEX,
    ALL_WILD,
    TEAMS,
    PARTY,
)
RULE_SETS: dict[str, RuleSet] = {ruleset.rules.name: ruleset for ruleset in _ALL}
DEFAULT = UNA.rules.name

MATCH = "ziel"
_MATCH_WITH_TARGET = re.compile(rf"{MATCH}=[1-9][0-9]{{0,4}}")


@frozen
class Conflict:
    """Why an option cannot be had: `unknown`, `elsewhere`, `target`, or `clash` with `other`."""

    reason: str
    option: str
    other: str = ""


def option_group(option: str) -> str:
    return option.partition("=")[0]


def option_names(name: str) -> list[str]:
    ruleset = RULE_SETS[name]
    return [option.name for option in ruleset.options] + [MATCH] * bool(ruleset.match_target)


def conflicts(name: str, options: Iterable[str]) -> list[Conflict]:
    known = option_names(name)
    found: list[Conflict] = []
    groups: dict[str, str] = {}
    for option in dict.fromkeys(options):
        group = option_group(option)
        listed = MATCH if group == MATCH else option
        if listed not in known:
            elsewhere = any(listed in option_names(other) for other in RULE_SETS)
            found.append(Conflict("elsewhere" if elsewhere else "unknown", option))
        elif listed != option and not _MATCH_WITH_TARGET.fullmatch(option):
            found.append(Conflict("target", option))
        elif groups.setdefault(group, option) != option:
            found.append(Conflict("clash", option, groups[group]))
    return found


def build(name: str, options: Iterable[str] = ()) -> Rules:
    """The rules with these options, which must be free of conflicts."""
    return _build(name, frozenset(options))


@lru_cache(maxsize=256)
def _build(name: str, options: frozenset[str]) -> Rules:
    if found := conflicts(name, options):
        raise ValueError(found)
    ruleset = RULE_SETS[name]
    rules = ruleset.rules
    chosen = [option for option in ruleset.options if option.name in options]
    for option in chosen:
        rules = option.transform(rules)
    names = [option.name for option in chosen]
    for match in (option for option in options if option_group(option) == MATCH):
        target = int(match.partition("=")[2] or ruleset.match_target or 0)
        rules = evolve(
            rules,
            scoring=evolve(rules.scoring, match_target=target),
            opening=evolve(rules.opening, dealer="rotating"),
        )
        names.append(match)
    return evolve(rules, options=tuple(names))
