"""The puzzle as a game for one."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, cast

from attrs import asdict
from cattrs import structure

from mudlib import Message, Offer, Player, hint
from mudlib.games.evening.happenings import Cause
from mudlib.games.game import Events, Illegal, Json, Placed, Result, Turn, Wait
from una import engine
from una.engine import Move, Refused
from una.engine.moves import CALL, CATCH
from una.german.movelines import shown_line
from una.german.scene import Scene
from una.puzzle import wording
from una.puzzle.attempt import Attempt, Progress
from una.puzzle.puzzle import SOLVER
from una.puzzle.wording import OPPONENT, PuzzleScene
from una.table.solo import SoloGame


def dumped(progress: Progress) -> Json:
    return vars(progress) | {"puzzle": asdict(progress.puzzle)}


def gives_up(attempt: Attempt, result: Result) -> bool:
    """Who has only looked at it keeps their try."""
    progress = attempt.progress
    return result.cause == Cause.GAVE_UP and bool(progress.moves) and not progress.guided


def _own(view: Scene) -> PuzzleScene:
    return cast(PuzzleScene, view)


class PuzzleGame(SoloGame):
    others, scene = (OPPONENT,), PuzzleScene

    def apply(self, state: engine.Game, place: int, move: Move) -> Events:
        attempt = cast(Attempt, state)
        if move.verb in (CALL, CATCH):
            raise Illegal(wording.NO_CALLS)
        move = move._replace(call=False, then=tuple(m._replace(call=False) for m in move.then))
        if attempt.progress.guided:
            scene = self.view(state, [""], SOLVER)
            if move._replace(riders=(), then=()) != attempt.solution:
                right = Offer("Weiter", shown_line(scene, attempt.solution))
                raise Illegal(hint("Die Lösung geht anders.", right))
            move = attempt.solution
        try:
            return attempt.play(move)
        except Refused as refused:
            raise Illegal(refused) from None

    def awaited(self, state: engine.Game) -> Sequence[Wait]:
        return [Turn(len(cast(Attempt, state).progress.moves), (SOLVER,), timer="thinking")]

    def result(self, state: engine.Game) -> Result | None:
        verdict = cast(Attempt, state).situation.verdict
        return None if verdict is None else Result([SOLVER] if verdict else [], [None])

    def dump(self, state: engine.Game) -> Json:
        """It shares the list of moves, which is all that changes."""
        return dumped(cast(Attempt, state).progress)

    def load(self, stored: Any, chance: Random) -> Attempt:
        return Attempt(structure(stored, Progress))

    def stand(self, view: Scene, marks: Mapping[int, str]) -> Sequence[Message]:
        return [*wording.position(_own(view)), wording.task(_own(view))]

    def aids(self, view: Scene, *, counts: bool) -> list[Placed]:
        if (progress := _own(view).attempt.progress).guided:
            return []
        return [
            *([] if progress.is_first else [Placed(wording.SOLUTION, icon="bulb")]),
            Placed(Offer("Aufgeben", "aufgeben"), confirm="Gibst Du auf?", icon="flag"),
        ]

    def opening(self, view: Scene, player: Player) -> Sequence[Message]:
        # A try that is taken up again may stand in the middle of a turn.
        is_midway = view.view.question is not None or view.has_drawn
        return [*wording.opening(_own(view)), *(self.stand(view, {}) if is_midway else ())]

    def show(self, view: Scene, player: Player) -> Sequence[Message]:
        return [*wording.opening(_own(view)), *wording.prompt(_own(view), player, whole=True)]

    def prompt(self, view: Scene, player: Player) -> Sequence[Message]:
        return wording.prompt(_own(view), player, whole=False)

    def ending(self, view: Scene, result: Result) -> Sequence[Message]:
        attempt = _own(view).attempt
        return [wording.ending(attempt, given_up=gives_up(attempt, result))]
