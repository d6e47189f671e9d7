"""Kinds of questions. A stored round holds a topic's name, so keep it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from attrs import frozen

from una.engine.state import Question

if TYPE_CHECKING:
    from una.engine.game import Game


def first_option(game: Game, options: list[str]) -> str:
    return options[0]


def no_answer(game: Game, options: list[str]) -> str:
    return ""


@frozen(eq=False)
class Topic:
    """`resolve` must cope with empty answers."""

    name: str
    about: Literal["colour", "player", "card", "word"]
    options: Callable[[Game, int, Question], list[str]]
    resolve: Callable[[Game, Question], None]
    default: Callable[[Game, list[str]], str] = first_option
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
