"""Kinds of questions. A stored round holds a topic's name, so keep it."""

from collections.abc import Callable
from typing import Literal

from attrs import frozen

from una.engine.hooks import AnyGame
from una.engine.state import Question


def first_option(game: AnyGame, options: list[str]) -> str:
    return options[0]


def no_answer(game: AnyGame, options: list[str]) -> str:
    return ""


@frozen(eq=False)
class Topic:
    """`resolve` must cope with empty answers."""

    name: str
    about: Literal["colour", "player", "card", "word"]
    options: Callable[[AnyGame, int, Question], list[str]]
    resolve: Callable[[AnyGame, Question], None]
    default: Callable[[AnyGame, list[str]], str] = first_option
    # For a seat that leaves: no answer, the default, or the default while it has its cards.
    on_leaving: Literal["lapse", "default", "default_first"] = "lapse"
    # Everyone is to answer at once, unprompted. It is settled when only one has not.
    race: bool = False
    # Throwing in the same card takes the choice over.
    yields: bool = False
    # Those who are named swap their hands.
    swaps_hands: bool = False
    delays_call_windows: bool = True
    timer: str = "turn"
