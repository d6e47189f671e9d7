"""Marking the methods of a thing as verbs and as listeners, and finding them again."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any, TypeVar

from attrs import frozen

from mudlib.text.charsets import fold

Handler = TypeVar("Handler", bound=Callable[..., None])


@frozen
class Verb:
    names: tuple[str, ...]
    run: Callable[..., None]
    usage: str = ""
    help: str = ""
    # For a thing's verb: it can be typed in any room.
    everywhere: bool = False
    # For a standard verb: its page of the help, and the role it needs.
    section: str = ""
    role: str = "player"


def verb(
    *names: str, usage: str = "", help: str = "", everywhere: bool = False
) -> Callable[[Handler], Handler]:
    """Declare a method of a thing as the verb with these names. It is given a `Command`."""

    def declare(method: Handler) -> Handler:
        folded = tuple(fold(name) for name in names)
        marked: Any = method
        marked.verb = Verb(folded, method, usage or names[0], help, everywhere)
        return method

    return declare


def on(event: type) -> Callable[[Handler], Handler]:
    """Declare a method of a thing as a listener. It is given each event of this class."""

    def declare(method: Handler) -> Handler:
        marked: Any = method
        marked.listens_to = (*getattr(method, "listens_to", ()), event)
        return method

    return declare


def _members(kind: type) -> Iterator[Any]:
    """What is not overridden, in the order of writing, from the bases down to the class."""
    for base in reversed(kind.__mro__):
        for name, member in vars(base).items():
            if next(c for c in kind.__mro__ if name in vars(c)) is base:
                yield getattr(member, "__func__", member)


def declared_verbs(kind: type) -> Mapping[str, Verb]:
    """By each of their names. Of two with one name the subclass's wins, else the later."""
    verbs = (getattr(member, "verb", None) for member in _members(kind))
    return {name: verb for verb in verbs if isinstance(verb, Verb) for name in verb.names}


def declared_listeners(kind: type, event: type) -> tuple[Callable[..., None], ...]:
    return _listeners(kind, event)


# It saves half a move for each thing that an event reaches.
@cache
def _listeners(kind: type, event: type) -> tuple[Callable[..., None], ...]:
    return tuple(member for member in _members(kind) if event in getattr(member, "listens_to", ()))
