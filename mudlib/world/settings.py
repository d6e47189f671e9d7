"""The keys that a type of thing has in the world file."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from attrs import frozen

from mudlib.text.charsets import fold
from mudlib.world.faults import Refusal

SWITCH = {"an": True, "ein": True, "ja": True, "aus": False, "nein": False}

# Takes the path of a key within the object's table, such as "timers.turn", and a German message.
Complain = Callable[[str, str], None]


def _as_typed(text: str, current: Any) -> Any:
    return text


def _as_switch(text: str, current: Any) -> bool:
    if fold(text) not in SWITCH:
        raise Refusal("Hier geht nur an oder aus.")
    return SWITCH[fold(text)]


@frozen
class Setting:
    """A key of the world file. With a `word`, builders can also set it in the game."""

    key: str
    word: str = ""
    help: str = ""
    # Turns what the builder typed, and the current value, into the new value; may raise Refusal.
    parse: Callable[[str, Any], Any] = _as_typed
    # The value as a builder would type it, where that differs from how the file says it.
    show: Callable[[Any], str] | None = None

    @classmethod
    def switch(cls, key: str, word: str, help: str = "") -> Setting:
        """A setting that builders turn `an` or `aus`."""
        return cls(key, word, help, _as_switch)
