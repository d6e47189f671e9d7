"""Effects and question topics by name. A stored round holds only the names, so keep them."""

from collections.abc import Callable
from typing import Literal

from attrs import frozen

from una.engine.cards import Effect
from una.engine.game import Game
from una.engine.state import Question, Step

Run = Callable[[Game, Step], None]


@frozen
class Action:
    run: Run
    # It is still carried out for a winning card.
    final: bool


def first_option(game: Game, options: list[str]) -> str:
    return options[0]


def no_answer(game: Game, options: list[str]) -> str:
    return ""


@frozen
class Topic:
    """A kind of question. `resolve` must cope with empty answers."""

    name: str
    about: Literal["colour", "player", "card", "word"]
    options: Callable[[Game, int, Question], list[str]]
    resolve: Callable[[Game, Question], None]
    default: Callable[[Game, list[str]], str] = first_option
    # For a seat that leaves: no answer, the default, or the default while it has its cards.
    on_leaving: Literal["lapse", "default", "default_first"] = "lapse"
    # It is settled when only this many answers are missing.
    spare: int = 0
    # Throwing in the same card takes the choice over.
    yields: bool = False
    delays_call_windows: bool = True
    timer: str = "turn"

    def __attrs_post_init__(self) -> None:
        _register(TOPICS, self.name, self)


ACTIONS: dict[str, Action] = {}
TOPICS: dict[str, Topic] = {}


def _register(table: dict[str, Action] | dict[str, Topic], name: str, entry: object) -> None:
    if name in table:
        raise ValueError(f"{name!r} is already registered")
    table[name] = entry  # type: ignore[assignment]


def effect(name: str, *, final: bool = False) -> Callable[[Run], Effect]:
    """Register a function as an effect that kinds of cards can list."""

    def register(run: Run) -> Effect:
        _register(ACTIONS, name, Action(run, final))
        return Effect(name)

    return register
