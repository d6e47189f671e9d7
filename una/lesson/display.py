"""The lesson on the felt: only the move that is taught can be tapped."""

from collections.abc import Sequence
from typing import cast

from mudlib import prose
from mudlib.games.game import Json
from mudlib.games.views.display import Company
from mudlib.games.views.snapshot import Snapshot
from mudlib.sheets.parts import Button, as_json
from mudlib.text.hints import bare
from una.catalogue import LESSON
from una.engine import Move
from una.german.scene import Scene
from una.lesson.game import LessonScene
from una.table.display import NO_ROUND
from una.table.solo import SoloDisplay

_ANEW = "Neuer Teil, neue Karten."
_ONWARD = Button("Gegen einen Bot spielen", primary=True, deals=True)


def _is_taught(scene: Scene, move: Move, expected: Move) -> bool:
    if move.copies > 1:
        return False
    if scene.is_race:
        return True
    if expected.card:
        return move.card == expected.card
    return (move.verb, move.word, move.target) == (expected.verb, expected.word, expected.target)


class LessonDisplay(SoloDisplay):
    def moves_on_offer(self, scene: Scene) -> Sequence[Move]:
        expected = cast(LessonScene, scene).bookmark.beat.expected
        return [move for move in scene.moves if _is_taught(scene, move, expected)]

    def felt(
        self, shot: Snapshot, place: int | None, company: Company, *, was_playing: bool
    ) -> tuple[Json, Json]:
        if not shot.waits:
            return NO_ROUND, {}
        fields, news = super().felt(shot, place, company, was_playing=was_playing)
        bookmark = shot.view(place).bookmark
        lesson = {"heading": bookmark.heading, "text": bare(prose(bookmark.beat.text))}
        if not bookmark.step:
            # Cards of the last chapter would be shown moving on the table of the next.
            news = {"timer": None} | ({"anew": _ANEW} if bookmark.chapter else {})
        return fields | {"lesson": lesson}, news

    def settings(self, shot: Snapshot, *, may_choose: bool) -> Sequence[Button]:
        return ()

    def frame(self, shot: Snapshot, place: int | None, frame: Json) -> Json:
        if shot.waits:
            return frame
        farewell = bare(prose(LESSON.farewell))
        return frame | {
            "phase": "lobby",
            "lobby": frame["lobby"] | {"seats": [], "hint": "", "main": as_json(_ONWARD)},
            "result": frame["result"] | {"heading": "Geschafft!", "lines": [farewell], "rows": []},
        }
