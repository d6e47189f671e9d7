"""The form of a lesson: prepared positions, and what a teacher says to each move."""

from attrs import frozen

from una.engine import Move, Position


@frozen
class Beat:
    """The teachers move, something is said, and the learner, in seat 0, makes `expected`."""

    # Here and in the farewell, what only typists need is marked as for `prose`.
    text: str
    line: str
    expected: Move
    before: tuple[tuple[int, Move], ...] = ()
    # A feigned line, shown before the text, and the seat and card that it is about.
    emote: str = ""
    feigned: tuple[int, str] | None = None
    # The move that the emote tempts to, and what the teacher says to it.
    trap: Move | None = None
    trap_text: str = ""


@frozen
class Chapter:
    title: str
    position: Position
    beats: tuple[Beat, ...]


@frozen
class Lesson:
    rules: str
    teachers: tuple[str, ...]
    chapters: tuple[Chapter, ...]
    status: str
    welcome: str
    farewell: str
