"""Verbs: how they are declared, what they are given, and how they say no."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import frozen

from mudlib.text.charsets import fold

if TYPE_CHECKING:
    from mudlib.world.players import Player

Handler = TypeVar("Handler", bound=Callable[..., None])

SWITCH = {"an": True, "ein": True, "ja": True, "aus": False, "nein": False}


class Refusal(Exception):
    """The verb takes the line but does nothing; the player reads why."""


class Decline(Exception):
    """The line is not for this verb. Its hint shows only if nothing else takes the line."""

    def __init__(self, hint: str = "") -> None:
        super().__init__(hint)
        self.hint = hint


class Command:
    """A typed line: `verb` and `words` are folded, `text` is the rest as it was typed."""

    __slots__ = ("player", "text", "verb")

    def __init__(self, player: Player, verb: str, text: str = "") -> None:
        self.player, self.verb, self.text = player, verb, text

    @property
    def words(self) -> list[str]:
        return fold(self.text).split()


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


def forms(*imperatives: str) -> tuple[str, ...]:
    """Each verb with and without its final e, and as an infinitive: lege, leg, legen."""
    stems = [imperative.removesuffix("e") for imperative in imperatives]
    return tuple(form for stem in stems for form in (f"{stem}e", stem, f"{stem}en"))


def verb(
    *names: str, usage: str = "", help: str = "", everywhere: bool = False
) -> Callable[[Handler], Handler]:
    """Declare a method of a thing as the verb with these names. It is given a `Command`."""

    def declare(method: Handler) -> Handler:
        folded = tuple(fold(name) for name in names)
        declared: Any = method
        declared.verb = Verb(folded, method, usage or names[0], help, everywhere)
        return method

    return declare
