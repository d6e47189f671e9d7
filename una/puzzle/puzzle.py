"""A puzzle, and the situations that its moves lead to."""

import pickle
from random import Random
from typing import NamedTuple

from attrs import frozen

from una import catalogue, engine
from una.engine import Event, Game, Move, Position
from una.engine.moves import CALL, CATCH

SOLVER, DEFENDER = 0, 1


@frozen
class Puzzle:
    """Field names are part of the stored format."""

    rules: str
    hands: tuple[tuple[str, ...], ...]
    top: str
    # All of the pile, from the top down.
    pile: tuple[str, ...]
    turns: int

    def start(self) -> "Situation":
        cards = (self.top, *self.pile, *(card for hand in self.hands for card in hand))
        position = Position(self.hands, self.top, self.pile)
        game = engine.deal_position(catalogue.build(self.rules), position, cards, Random(0))
        return Situation(game, self.turns)


class Situation(NamedTuple):
    """It never changes: a move makes a new one."""

    game: Game
    # How many more turns the solver may begin. One that they must sit out is not counted.
    turns: int
    # The engine's count of their turns, as it stood in the one that they began last.
    begun: int = -1

    @property
    def mover(self) -> int:
        state = self.game.state
        return state.turn if state.question is None else state.question.waiting[0]

    @property
    def begins_a_turn(self) -> bool:
        state = self.game.state
        return (state.turn, state.question) == (SOLVER, None) and state.turns[SOLVER] != self.begun

    @property
    def verdict(self) -> bool | None:
        """Whether the solver has won, once it is over."""
        if (result := self.game.state.result) is not None:
            return SOLVER in result.winners
        return False if self.begins_a_turn and not self.turns else None

    def moves(self) -> list[Move]:
        return [m for m in engine.legal_moves(self.game, self.mover) if m.verb not in (CALL, CATCH)]

    def after(self, move: Move) -> "Situation":
        """May raise the engine's `Refused`."""
        game = self.game
        # Ten times as fast as deepcopy, and a search does little else.
        copy = Game(game.rules, pickle.loads(pickle.dumps(game.state)), _SameEveryTime())
        engine.apply(copy, self.mover, move)
        if self.begins_a_turn:
            return Situation(copy, self.turns - 1, game.state.turns[SOLVER])
        return Situation(copy, self.turns, self.begun)

    @property
    def events(self) -> list[Event]:
        """What the move that led here has done."""
        return self.game.events


class _SameEveryTime:
    """No proof rests on a shuffle, but someone who strays far enough can still cause one."""

    def shuffle(self, cards: list[str]) -> None:
        Random(0).shuffle(cards)
