"""The lesson's stored state and the changes to it. Each learner has a bookmark of their own."""

from collections.abc import Sequence
from enum import Enum, auto
from random import Random
from typing import Any, NamedTuple

from attrs import define

from una import catalogue, engine
from una.catalogue import LESSON
from una.engine import Event, Game, Move
from una.engine.calling import CALLED
from una.engine.moves import ANSWER, CALL, LAY, THROW

VERSION = 1
# Beyond this, the oldest bookmarks of those who have walked off are forgotten.
MOST_BOOKMARKS = 200
LEARNER = 0


@define
class Bookmark:
    chapter: int = 0
    step: int = 0
    seated: bool = True


Bookmarks = dict[int, Bookmark]


class Turn(Enum):
    BEGAN = auto()
    WENT_ON = auto()
    CHAPTER_OPENED = auto()
    PLAYED = auto()
    INSTRUCTED = auto()
    FINISHED = auto()
    GAVE_UP = auto()
    WALKED_OFF = auto()


class Step(NamedTuple):
    """What happened to a learner."""

    learner: int
    turn: Turn
    events: Sequence[Event] = ()


def dump(bookmarks: Bookmarks) -> dict[str, Any]:
    rows = [[learner, b.chapter, b.step, b.seated] for learner, b in bookmarks.items()]
    return {"version": VERSION, "bookmarks": rows}


def load(stored: dict[str, Any] | None) -> Bookmarks:
    """A bookmark for a step that the lesson no longer has is dropped."""
    chapters = LESSON.chapters
    return {
        learner: Bookmark(chapter, step, seated)
        for learner, chapter, step, seated in (stored["bookmarks"] if stored else ())
        if chapter < len(chapters) and step < len(chapters[chapter].beats)
    }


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


def sit_down(bookmarks: Bookmarks, learner: int) -> list[Step]:
    # Taken out and put back, so that it is the newest.
    bookmark = bookmarks.pop(learner, Bookmark())
    bookmarks[learner] = bookmark
    bookmark.seated = True
    resting = [other for other, theirs in bookmarks.items() if not theirs.seated]
    for other in resting[:-MOST_BOOKMARKS]:
        del bookmarks[other]
    first = Turn.WENT_ON if bookmark.chapter or bookmark.step else Turn.BEGAN
    return [Step(learner, turn) for turn in (first, Turn.CHAPTER_OPENED, Turn.INSTRUCTED)]


def walk_off(bookmarks: Bookmarks, learner: int) -> list[Step]:
    bookmarks[learner].seated = False
    return [Step(learner, Turn.WALKED_OFF)]


def give_up(bookmarks: Bookmarks, learner: int) -> list[Step]:
    del bookmarks[learner]
    return [Step(learner, Turn.GAVE_UP)]


def play(bookmarks: Bookmarks, learner: int, move: Move) -> list[Step]:
    """Make the expected move, and let the teachers play until the learner is needed again."""
    bookmark = bookmarks[learner]
    game = game_at(bookmark)
    events = list(engine.apply(game, LEARNER, move))
    beats = LESSON.chapters[bookmark.chapter].beats
    for step in range(bookmark.step + 1, len(beats)):
        for seat, teachers_move in beats[step].before:
            events += engine.apply(game, seat, teachers_move)
        if not _has_ridden_along(game, beats[step].expected):
            bookmark.step = step
            return [Step(learner, Turn.PLAYED, events), Step(learner, Turn.INSTRUCTED)]
    played = Step(learner, Turn.PLAYED, events)
    if bookmark.chapter + 1 == len(LESSON.chapters):
        del bookmarks[learner]
        return [played, Step(learner, Turn.FINISHED)]
    bookmark.chapter, bookmark.step = bookmark.chapter + 1, 0
    return [played, Step(learner, Turn.CHAPTER_OPENED), Step(learner, Turn.INSTRUCTED)]


def _has_ridden_along(game: Game, expected: Move) -> bool:
    """A wish or a call may have come on the same line as the card."""
    return (expected.verb == ANSWER and game.state.question is None) or (
        expected.verb == CALL and game.state.calls[LEARNER].state == CALLED
    )
