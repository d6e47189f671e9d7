"""Finding the editions and house rules: each is a folder with `rules.py` and `german.py`."""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType
from typing import NamedTuple

from una import editions, houserules
from una.engine import Edition, HouseRule
from una.german.words import EditionWords, HouseWords


class Boxed(NamedTuple):
    edition: Edition
    german: EditionWords


class Shelved(NamedTuple):
    rule: HouseRule
    german: HouseWords


def _folders(package: ModuleType) -> Iterator[tuple[ModuleType, ModuleType]]:
    for folder in iter_modules(package.__path__, f"{package.__name__}."):
        if folder.ispkg:
            yield import_module(f"{folder.name}.rules"), import_module(f"{folder.name}.german")


def _editions() -> dict[str, Boxed]:
    found = [Boxed(rules.EDITION, german.WORDS) for rules, german in _folders(editions)]
    found.sort(key=lambda boxed: boxed.edition.rank)
    by_name = {boxed.edition.rules.name: boxed for boxed in found}
    if len(by_name) < len(found):
        raise ValueError("two editions have the same name")
    return by_name


def _house_rules() -> dict[str, Shelved]:
    found = [
        Shelved(*entry) for _, german in _folders(houserules) for entry in german.WORDS.items()
    ]
    found.sort(key=lambda shelved: shelved.rule.rank)
    by_name = {shelved.rule.name: shelved for shelved in found}
    if len(by_name) < len(found):
        raise ValueError("two house rules have the same name")
    return by_name


EDITIONS = _editions()
HOUSE_RULES = _house_rules()
