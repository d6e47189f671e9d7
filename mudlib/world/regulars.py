"""Named computer players, whom one can examine, ask after and ignore like a person."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from mudlib.text.charsets import fold

Kind = TypeVar("Kind", bound=type)


class Regular(NamedTuple):
    # Negative, so that it can stand among the accounts that someone ignores.
    id: int
    name: str
    description: str


def employs(regulars: Iterable[Regular]) -> Callable[[Kind], Kind]:
    """For a type of thing: these are to be met wherever one stands."""

    def mark(kind: Kind) -> Kind:
        marked: Any = kind
        marked._employs = tuple(regulars)
        return kind

    return mark


def regulars_of(kinds: Iterable[type]) -> list[Regular]:
    return [regular for kind in dict.fromkeys(kinds) for regular in getattr(kind, "_employs", ())]


def regular_named(kinds: Iterable[type], word: str) -> Regular | None:
    """`Bot-` may be left out."""
    return next((r for r in regulars_of(kinds) if fold(r.name) in (word, f"bot-{word}")), None)
