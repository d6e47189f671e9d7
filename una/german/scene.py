"""One listener's picture of a round: the view, the names, and the moves they could make."""

from collections.abc import Sequence

from una.engine import Game, Move, Result, is_race, legal_moves, view
from una.engine.moves import ANSWER, LAY, THROW


class Scene:
    """Make a new one after every move. It keeps its moves, which saves a twentieth of one."""

    __slots__ = ("_game", "_moves", "_playable", "names", "rules", "seat", "view")

    def __init__(self, game: Game, names: Sequence[str], seat: int | None) -> None:
        self._game, self.rules, self.names, self.seat = game, game.rules, names, seat
        self.view = view(game, seat)
        self._moves: list[Move] | None = None
        self._playable: set[str] | None = None

    @property
    def moves(self) -> list[Move]:
        if self._moves is None:
            self._moves = [] if self.seat is None else legal_moves(self._game, self.seat)
        return self._moves

    @property
    def playable(self) -> set[str]:
        """The cards that some move would play or give."""
        if self._playable is None:
            question = self.view.question
            if question is not None and question.about == "card":
                self._playable = {move.word for move in self.moves if move.verb == ANSWER}
            else:
                self._playable = {move.card for move in self.moves if move.verb in (LAY, THROW)}
        return self._playable

    @property
    def marked(self) -> set[str]:
        """The playable cards, where the rules let players be shown them."""
        return self.playable if self.rules.helps else set()

    @property
    def suggested(self) -> list[Move]:
        """The moves, less those that would give away what fits where the rules forbid that."""
        if self.rules.helps:
            return self.moves
        cards = self.playable
        return [move for move in self.moves if not move.card and move.word not in cards]

    @property
    def is_race(self) -> bool:
        """Nothing but its first word may tell a card that starts one from a feigned one."""
        return is_race(self._game)

    @property
    def has_drawn(self) -> bool:
        """Whether whoever is on turn has yet to lay or pass after drawing."""
        return self._game.state.drawn is not None

    @property
    def result(self) -> Result | None:
        return self._game.state.result

    def can(self, verb: str) -> bool:
        return any(move.verb == verb for move in self.moves)
