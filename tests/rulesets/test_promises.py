"""Promises about the rule sets' source and manual."""

import ast
import re
import subprocess
import sys
from functools import reduce
from importlib import import_module
from operator import or_
from random import Random

import pytest
from attrs import evolve

from tests import manual
from tests.german.test_typing import all_rules
from una import catalogue
from una.catalogue.options import forms
from una.catalogue.shelf import HOUSE_RULES
from una.engine import Event, Reason, deal, events, refusals, view
from una.german.shared import SHARED
from una.german.words import words_of


def comparisons_with_rule_set_names(source):
    return [
        ast.unparse(node)
        for node in ast.walk(ast.parse(source))
        if isinstance(node, (ast.Compare, ast.Match))
        and re.search(r"rules(\.name|_name)?\b", ast.unparse(node))
        and any(getattr(part, "value", None) in [*catalogue.NAMES] for part in ast.walk(node))
    ]


def test_no_code_branches_on_the_name_of_a_rule_set():
    assert comparisons_with_rule_set_names('if game.rules.name in ("flip", "flex"): pass')
    for path in (manual.ROOT / "una").rglob("*.py"):
        assert comparisons_with_rule_set_names(path.read_text()) == [], path


def test_the_manual_names_every_rule_set_and_option():
    words = set(re.findall(r"`(\w+)[`=]", manual.page("rules.md")))
    assert {*catalogue.NAMES, *HOUSE_RULES} - words == set()


def declared(module):
    """The events and reasons that a module declares."""
    for value in vars(module).values():
        if isinstance(value, type) and value.__module__ == module.__name__:
            if issubclass(value, Event) and hasattr(value, "kind"):
                yield value
            elif issubclass(value, Reason):
                yield from value


def unsaid(modules, words, rules=()):
    missing = [
        thing
        for module in modules
        for thing in declared(module)
        if thing not in words.events and thing not in words.refusals
    ]
    for in_force in rules:
        said = words_of(in_force)
        effects = {e.of(0) for k in in_force.kinds for e in (*k.effects, *(k.alternative or ()))}
        policies = (*in_force.stacking, in_force.pairs, in_force.bluffing.dishonest)
        missing += [effect.name for effect in effects if effect not in said.effects]
        missing += [topic.name for topic in in_force.topics.values() if topic not in said.questions]
        missing += [policy for policy in policies if policy and policy not in said.policies]
    return missing


def test_nothing_lacks_its_sentence():
    assert unsaid([events, refusals], SHARED) == []
    for folder in sorted(manual.ROOT.glob("una/*/*/rules.py")):
        package = ".".join(folder.parts[-4:-1])
        module, german = import_module(f"{package}.rules"), import_module(f"{package}.german").WORDS
        entries = german.values() if isinstance(german, dict) else [german]
        assert unsaid([module], reduce(or_, [entry.words for entry in entries])) == [], package
    for rule, german in HOUSE_RULES.values():
        assert set(rule.needs) <= {*SHARED.needs, *german.words.needs}, rule.name
        assert set(rule.values) - {""} <= set(german.values), rule.name
    for name in catalogue.NAMES:
        # A card without words cannot even be built.
        rules = [catalogue.build(name, options) for options in ([], *([o] for o in forms(name)))]
        assert unsaid([], SHARED, rules) == [], name


def test_a_missing_sentence_is_noticed():
    speed, module = catalogue.build("speed"), import_module("una.editions.speed.rules")
    mute = evolve(speed, wording=evolve(speed.wording, words=SHARED))
    assert {*unsaid([module], SHARED, [mute])} == {
        *(module.Why.KEEP_UP, module.SpedUp, module.TooFast, "faster")
    }


def editions_own_names():
    """Rule sets, and the effects and keys of `extras` that the engine does not have."""
    names = set(catalogue.NAMES)
    for rules in all_rules():
        names |= {key for mechanic in rules.mechanics for key in mechanic.keys}
        names |= {e.name for e in rules.effects.values() if "engine" not in e.run.__module__}
        game = deal(rules, rules.card_names, rules.seats[0], 0, Random(1))
        names |= view(game, None).extras.keys()
    return names


def test_the_shared_parts_name_nothing_of_an_edition():
    # The call, an event of the engine, and the page's words for its connection.
    names, found = editions_own_names() - {"una", "laid", "link", "slow"}, {}
    assert {"flip", "slap", "quota", "to_lay", "faster", "pool"} <= names
    for part in ("table", "german", "bots", "engine", "catalogue", "web"):
        for path in (manual.ROOT / "una" / part).iterdir():
            if path.suffix in (".py", ".js"):
                text = path.read_text()
                quoted = set(re.findall(r"""["'`](\w+)["'`]""", text))
                if hits := quoted & names | set(re.findall(r"""extras\[["']\w+""", text)):
                    found[f"{part}/{path.name}"] = hits
    assert found == {}


@pytest.mark.full
def test_a_misspelt_event_or_refusal_fails_mypy(tmp_path):
    source = tmp_path / "slip.py"
    source.write_text(
        "from una.engine import Game, Refused, Why, events\n"
        "def slip(game: Game) -> None:\n"
        "    game.emit(events.Skiped(0))\n"
        "    game.emit(events.Skipped(place=0))\n"
        "    raise Refused(Why.NO_MACH)\n"
        "def text() -> None:\n"
        "    raise Refused('no_match')\n"
    )
    command = [sys.executable, "-m", "mypy", str(source)]
    report = subprocess.run(command, cwd=manual.ROOT, capture_output=True, text=True).stdout
    assert re.findall(r"slip.py:(\d+): error", report) == ["3", "4", "5", "7"]
