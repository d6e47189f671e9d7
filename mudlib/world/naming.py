"""Which things the words of a line can mean."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Protocol, TypeVar

from mudlib.text.charsets import fold
from mudlib.text.german import ARTICLES, Noun


class Named(Protocol):
    id: str
    name: Noun
    aliases: ClassVar[tuple[str, ...]]


AnyNamed = TypeVar("AnyNamed", bound=Named)


def without_articles(words: Sequence[str]) -> str:
    return " ".join(words[1:] if words and words[0] in ARTICLES else words)


def _is_called(thing: Named, phrase: str) -> bool:
    name = thing.name
    cases = (name.nominative, name.accusative, name.dative)
    nouns = (case if case.startswith(name.head) else case.partition(" ")[2] for case in cases)
    return phrase in map(fold, (thing.id, name.head, *nouns))


def _has_alias(thing: Named, phrase: str) -> bool:
    return phrase in thing.aliases or phrase in fold(thing.name.head).split("-")


def _named(things: Sequence[AnyNamed], words: Sequence[str]) -> list[AnyNamed]:
    phrase = without_articles(words)
    called = [thing for thing in things if _is_called(thing, phrase)]
    return called or [thing for thing in things if _has_alias(thing, phrase)]


def find_things(things: Iterable[AnyNamed], words: Sequence[str]) -> list[AnyNamed]:
    """The things that these folded words can mean. `tisch 2` is the second of them."""
    things = list(things)
    if found := _named(things, words):
        return found
    if len(words) > 1 and words[-1].isdecimal() and len(words[-1]) < 4 and int(words[-1]):
        return _named(things, words[:-1])[int(words[-1]) - 1 :][:1]
    return []
