"""Exhaustive search: whether the solver wins against every defence.

Each search is a generator that yields after every move it tries, so its caller can take breaks.
"""

from collections.abc import Generator
from functools import lru_cache
from typing import TypeVar

from una.engine import Move, Rules, Trait
from una.engine.applying import cards_due
from una.engine.events import Exhausted, Reshuffled
from una.puzzle.puzzle import SOLVER, Situation

T = TypeVar("T")
# What is yielded says whether the move has run through the pile.
Search = Generator[bool, None, T]

_EMPTY_A_HAND = {Trait.TRADES, Trait.ROTATES, Trait.SHEDS_ITS_COLOUR, Trait.UNCONDITIONAL}


# Each call saves a sixth of a move.
@lru_cache(maxsize=16)
def shortcuts(rules: Rules) -> frozenset[str]:
    """The cards through which a hand can shrink by more than one card a turn."""
    return frozenset(
        card.name
        for card in rules.deck
        for face in card.faces
        if _EMPTY_A_HAND & (face.kind.traits() | face.kind.traits(alternative=True))
    )


def _is_hopeless(situation: Situation) -> bool:
    """It needs cards that all differ wherever equal ones can be thrown in or laid together."""
    game, state = situation.game, situation.game.state
    return (
        situation.begins_a_turn
        and len(state.hands[SOLVER]) > situation.turns
        and (state.debt is None and cards_due(game) == 1)
        and all(map(shortcuts(game.rules).isdisjoint, (*state.hands, state.draw_pile)))
    )


def _wins_with(situation: Situation, move: Move) -> Search[bool]:
    following = situation.after(move)
    yield any(isinstance(event, (Reshuffled, Exhausted)) for event in following.events)
    return (yield from wins(following))


def wins(situation: Situation) -> Search[bool]:
    if (verdict := situation.verdict) is not None:
        return verdict
    if _is_hopeless(situation):
        return False
    aim = situation.mover == SOLVER
    for move in situation.moves():
        if (yield from _wins_with(situation, move)) == aim:
            return aim
    return not aim


def winning_moves(situation: Situation) -> Search[list[Move]]:
    found = []
    for move in situation.moves():
        if (yield from _wins_with(situation, move)):
            found.append(move)
    return found


def at_once(search: Generator[object, None, T]) -> T:
    try:
        while True:
            next(search)
    except StopIteration as done:
        result: T = done.value
        return result


def best_move(situation: Situation) -> Move:
    """For either side: one that wins, or else the defence that holds out longest."""
    moves, aim = situation.moves(), situation.mover == SOLVER
    if len(moves) > 1:
        for turns in (situation.turns,) if aim else range(situation.turns, 0, -1):
            for move in moves:
                if at_once(_wins_with(situation._replace(turns=turns), move)) == aim:
                    return move
    return moves[0]
