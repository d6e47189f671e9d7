"""A learner's way through the lesson's prepared positions."""

from dataclasses import dataclass
from random import Random

from una import catalogue, engine
from una.catalogue import LESSON
from una.engine import Event, Game, Move
from una.engine.calling import CALLED
from una.engine.moves import ANSWER, CALL, LAY, THROW
from una.german.lesson import Beat

LEARNER = 0


@dataclass
class Bookmark:
    """Field names are a stored format."""

    chapter: int = 0
    step: int = 0

    @property
    def exists(self) -> bool:
        """False if the lesson has since been shortened."""
        chapters = LESSON.chapters
        return self.chapter < len(chapters) and self.step < len(chapters[self.chapter].beats)

    @property
    def beat(self) -> Beat:
        return LESSON.chapters[self.chapter].beats[self.step]

    @property
    def heading(self) -> str:
        chapters = LESSON.chapters
        return f"Teil {self.chapter + 1} von {len(chapters)}: {chapters[self.chapter].title}"


def game_at(bookmark: Bookmark) -> Game:
    """Every card that matters is prepared, so the round need not be stored: it is played again."""
    rules, chapter = catalogue.build(LESSON.rules), LESSON.chapters[bookmark.chapter]
    game = engine.deal_position(rules, chapter.position, rules.card_names, Random(0))
    for step, beat in enumerate(chapter.beats[: bookmark.step + 1]):
        for seat, move in beat.before:
            engine.apply(game, seat, move)
        if step < bookmark.step:
            engine.apply(game, LEARNER, beat.expected)
    return game


def is_expected(bookmark: Bookmark, move: Move) -> bool:
    beats = LESSON.chapters[bookmark.chapter].beats[bookmark.step :]
    expected = beats[0].expected
    return (
        move.verb in ((LAY, THROW) if expected.card else (expected.verb,))
        and (move.card, move.word, move.target) == (expected.card, expected.word, expected.target)
        and move.riders in ((), *((beat.expected.word,) for beat in beats[1:2]))
    )


def _has_ridden_along(game: Game, expected: Move) -> bool:
    """A wish or a call may have come on the same line as the card."""
    return (expected.verb == ANSWER and game.state.question is None) or (
        expected.verb == CALL and game.state.calls[LEARNER].state == CALLED
    )


class Course(Game):
    """The round that the learner is in. It gives way to that of the next chapter."""

    __slots__ = ("bookmark",)

    def __init__(self, bookmark: Bookmark) -> None:
        self.bookmark = bookmark
        self._turn_to_the_bookmark()

    def _turn_to_the_bookmark(self) -> None:
        game = game_at(self.bookmark)
        super().__init__(game.rules, game.state, game.rng)

    def play(self, move: Move) -> list[Event]:
        """Make the expected move, and let the teachers play until the learner is needed again."""
        bookmark, events = self.bookmark, list(engine.apply(self, LEARNER, move))
        beats = LESSON.chapters[bookmark.chapter].beats
        for step in range(bookmark.step + 1, len(beats)):
            for seat, teachers_move in beats[step].before:
                events += engine.apply(self, seat, teachers_move)
            if not _has_ridden_along(self, beats[step].expected):
                bookmark.step = step
                return events
        if bookmark.chapter + 1 < len(LESSON.chapters):
            bookmark.chapter, bookmark.step = bookmark.chapter + 1, 0
            self._turn_to_the_bookmark()
        return events
