"""One person's try at a puzzle, and what an account keeps of its tries."""

from dataclasses import asdict, dataclass, field
from datetime import date, timedelta
from typing import Any, Self

from mudlib import Player
from una.engine import Event, Game, Move
from una.engine.events import WindowClosed, WindowOpened
from una.puzzle import search
from una.puzzle.puzzle import DEFENDER, Puzzle, Situation

_KEY = "puzzle"


@dataclass
class Progress:
    """Field names are a stored format."""

    day: str
    puzzle: Puzzle
    # Of both sides, each as the list of its fields.
    moves: list[list[Any]] = field(default_factory=list)
    is_first: bool = False
    # What solving it would make of the streak. 0 for a guest and for a later try.
    streak: int = 0
    # The solution is shown, move by move.
    guided: bool = False


def _fields(move: Move) -> list[Any]:
    return [*move[:-1], [*map(_fields, move.then)]]


def _move(fields: list[Any]) -> Move:
    move = Move(*fields)
    return move._replace(riders=tuple(move.riders), then=tuple(map(_move, fields[-1])))


class Attempt(Game):
    """The round as it stands after the moves so far. The defence answers at once."""

    __slots__ = ("_solution", "pile_is_news", "progress", "situation")

    def __init__(self, progress: Progress) -> None:
        self.progress, situation = progress, progress.puzzle.start()
        for fields in progress.moves:
            situation = situation.after(_move(fields))
        self._stand_at(situation)
        # Whether it has changed since the solver last began a turn.
        self.pile_is_news = True

    def _pile(self) -> tuple[int, list[str]]:
        return self.state.side, list(self.state.draw_pile)

    def _stand_at(self, situation: Situation) -> None:
        self.situation = situation
        self._solution: Move | None = None
        super().__init__(situation.game.rules, situation.game.state, situation.game.rng)

    @property
    def solution(self) -> Move:
        self._solution = self._solution or search.best_move(self.situation)
        return self._solution

    def play(self, move: Move) -> list[Event]:
        """May raise the engine's `Refused`."""
        situation, events = self.situation, []
        pile, is_untold = self._pile(), self.pile_is_news and not situation.begins_a_turn
        while True:
            situation = situation.after(move)
            self.progress.moves.append(_fields(move))
            events += situation.events
            if situation.verdict is not None or situation.mover != DEFENDER:
                break
            move = search.best_move(situation)
        self._stand_at(situation)
        self.pile_is_news = is_untold or self._pile() != pile
        return [event for event in events if not isinstance(event, WindowOpened | WindowClosed)]


@dataclass
class Diary:
    """It lasts as long as the account. Field names are a stored format."""

    # Of the last first try, which goes on from its `moves` until it is over.
    day: str = ""
    moves: list[list[Any]] = field(default_factory=list)
    is_over: bool = False
    last_solved: str = ""
    streak: int = 0
    longest: int = 0

    @classmethod
    def of(cls, player: Player) -> Self:
        return cls(**player.recall(_KEY) or {})

    def keep(self, player: Player) -> None:
        player.remember(_KEY, asdict(self))

    def has_tried(self, day: date) -> bool:
        return self.day > day.isoformat() or (self.day == day.isoformat() and self.is_over)

    def streak_on(self, day: date) -> int:
        return self.streak if self.last_solved >= (day - timedelta(1)).isoformat() else 0

    def begin(self, day: date, puzzle: Puzzle, *, guest: bool) -> Progress:
        if self.has_tried(day):
            return Progress(day.isoformat(), puzzle)
        moves = list(self.moves) if self.day == day.isoformat() else []
        streak = 0 if guest else self.streak_on(day) + 1
        return Progress(day.isoformat(), puzzle, moves, is_first=True, streak=streak)

    def note(self, first: Progress, solved: bool | None) -> None:
        """`solved` is None while the try goes on."""
        self.day, self.is_over = first.day, solved is not None
        self.moves = [] if self.is_over else list(first.moves)
        if solved:
            self.last_solved, self.streak = first.day, first.streak
            self.longest = max(self.longest, self.streak)
        elif self.is_over:
            self.streak = 0
