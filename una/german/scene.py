"""One listener's picture of a round: the view, the names, and the moves they could make."""

from collections.abc import Sequence
from functools import cached_property

from una.engine import Game, Move, View, legal_moves, view
from una.engine.moves import ANSWER, LAY, THROW


class Scene:
    def __init__(self, game: Game, names: Sequence[str], seat: int | None) -> None:
        self._game = game
        self.rules, self.names, self.seat = game.rules, names, seat

    @cached_property
    def view(self) -> View:
        return view(self._game, self.seat)

    @cached_property
    def moves(self) -> list[Move]:
        return [] if self.seat is None else legal_moves(self._game, self.seat)

    @cached_property
    def playable(self) -> set[str]:
        """The cards that some move would play or give."""
        question = self.view.question
        if question is not None and question.about == "card":
            return {move.word for move in self.moves if move.verb == ANSWER}
        return {move.card for move in self.moves if move.verb in (LAY, THROW)}

    def can(self, verb: str) -> bool:
        return any(move.verb == verb for move in self.moves)
