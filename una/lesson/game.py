"""The lesson as a game for one."""

from collections.abc import Sequence
from random import Random
from typing import Any, Self, cast

from mudlib import Message, Offer, Player, Span, aside, hint, prose, styled
from mudlib.games.evening.happenings import Cause
from mudlib.games.game import Events, Illegal, Json, Placed, Result, Turn, Wait
from una import catalogue, engine
from una.catalogue import LESSON
from una.engine import Move
from una.german.narrating import prompts
from una.german.scene import Scene
from una.lesson.course import LEARNER, Bookmark, Course, game_at, is_expected
from una.table.solo import SoloGame

_AGAIN = Offer("Lektion", "zocke")
_WENT_ON = aside("Deine Lektion geht weiter, wo Du warst.", "Von vorn: aufgeben, dann zocke")
_GAVE_UP = aside("Du beendest die Lektion.", "Mit zocke beginnt sie von vorn.", _AGAIN)
_WALKED_OFF = aside("Du unterbrichst die Lektion.", "Mit zocke geht sie hier später weiter.")


class LessonScene(Scene):
    @property
    def bookmark(self) -> Bookmark:
        return cast(Course, self._game).bookmark


def _bookmark(view: Scene) -> Bookmark:
    return cast(LessonScene, view).bookmark


def _position(view: Scene, player: Player) -> list[Message]:
    heading = styled(Span(_bookmark(view).heading, "bold"))
    return ["", heading, *prompts.show_cards(view, player.screen)]


def instruction(view: Scene) -> list[Message]:
    beat = _bookmark(view).beat
    return [*filter(None, [beat.emote]), prose(beat.text), aside("", f"Tippe: {beat.line}")]


class LessonGame(SoloGame):
    others, scene = LESSON.teachers, LessonScene

    def __init__(self) -> None:
        super().__init__(catalogue.build(LESSON.rules))

    def apply(self, state: engine.Game, place: int, move: Move) -> Events:
        course = cast(Course, state)
        if is_expected(course.bookmark, move):
            return course.play(move)
        beat = course.bookmark.beat
        if move == beat.trap:
            raise Illegal(hint(beat.trap_text, Offer("Weiter", beat.line)))
        # Tried out, so that a wrong move gets the table's own explanation.
        super().apply(game_at(course.bookmark), LEARNER, move)
        taught = Offer("Wie in der Lektion", beat.line)
        raise Illegal(hint("Das ginge auch.", taught, lead="Für die Lektion tippst Du jetzt aber"))

    def awaited(self, state: engine.Game) -> Sequence[Wait]:
        bookmark = cast(Course, state).bookmark
        return [Turn(bookmark.step, (LEARNER,), timer=f"chapter {bookmark.chapter}")]

    def result(self, state: engine.Game) -> Result | None:
        return None if state.state.result is None else Result([LEARNER], [None])

    def variant(self, terms: Json) -> Self:
        return self

    def dump(self, state: engine.Game) -> Bookmark:
        return cast(Course, state).bookmark

    def load(self, stored: Any, chance: Random) -> Course:
        bookmark = Bookmark(**stored)
        return Course(bookmark if bookmark.exists else Bookmark())

    def aids(self, view: Scene, *, counts: bool) -> list[Placed]:
        return []

    def opening(self, view: Scene, player: Player) -> Sequence[Message]:
        if (bookmark := _bookmark(view)) == Bookmark():
            return [prose(LESSON.welcome)]
        return [_WENT_ON, *(_position(view, player) if bookmark.step else ())]

    def show(self, view: Scene, player: Player) -> Sequence[Message]:
        return [_WENT_ON, *_position(view, player), *instruction(view)]

    def prompt(self, view: Scene, player: Player) -> Sequence[Message]:
        return [*(() if _bookmark(view).step else _position(view, player)), *instruction(view)]

    def ending(self, view: Scene, result: Result) -> Sequence[Message]:
        if result.winners:
            return [prose(LESSON.farewell)]
        return [_GAVE_UP if result.cause == Cause.GAVE_UP else _WALKED_OFF]
