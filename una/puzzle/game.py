"""The puzzle as a game for one. The defender has a seat on the felt, but no place."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, cast

from attrs import asdict
from cattrs import structure

from mudlib import Message, Offer, Player, hint
from mudlib.games.evening.happenings import Cause
from mudlib.games.game import Events, Illegal, Json, Placed, Result, SetUp, Turn, Wait
from una import engine
from una.engine import Move, Refused
from una.engine.moves import CALL, CATCH
from una.german.movelines import shown_line
from una.german.narrating.narration import Narrator
from una.german.scene import Scene
from una.puzzle import wording
from una.puzzle.attempt import Attempt, Progress
from una.puzzle.puzzle import SOLVER
from una.puzzle.wording import OPPONENT, PuzzleScene
from una.table.game import CardGame


def dumped(progress: Progress) -> Json:
    return vars(progress) | {"puzzle": asdict(progress.puzzle)}


def gives_up(attempt: Attempt, result: Result) -> bool:
    """Who has only looked at it keeps their try."""
    progress = attempt.progress
    return result.cause == Cause.GAVE_UP and bool(progress.moves) and not progress.guided


def _own(view: Scene) -> PuzzleScene:
    return cast(PuzzleScene, view)


class PuzzleGame(CardGame):
    prepared_for = 1

    def set_up(self, set_up: SetUp) -> tuple[Attempt, Events]:
        return self.load(set_up.wishes, set_up.chance), ()

    def apply(self, state: engine.Game, place: int, move: Move) -> Events:
        attempt = cast(Attempt, state)
        if move.verb in (CALL, CATCH):
            raise Illegal(wording.NO_CALLS)
        move = move._replace(call=False, then=tuple(m._replace(call=False) for m in move.then))
        if attempt.progress.guided:
            scene = self.view(state, [""], SOLVER)
            if move._replace(riders=(), then=()) != scene.solution:
                right = Offer("Weiter", shown_line(scene, scene.solution))
                raise Illegal(hint("Die Lösung geht anders.", right))
            move = scene.solution
        try:
            return attempt.play(move)
        except Refused as refused:
            raise Illegal(refused) from None

    def awaited(self, state: engine.Game) -> Sequence[Wait]:
        return [Turn(len(cast(Attempt, state).progress.moves), (SOLVER,), timer="thinking")]

    def result(self, state: engine.Game) -> Result | None:
        verdict = cast(Attempt, state).situation.verdict
        return None if verdict is None else Result([SOLVER] if verdict else [], [None])

    def places_in(self, state: engine.Game) -> Sequence[int]:
        return (SOLVER,)

    def abort(self, state: engine.Game, cause: str) -> Events:
        return ()

    def tallies(self, events: Events) -> Sequence[tuple[int, str]]:
        return ()

    def dump(self, state: engine.Game) -> Json:
        """It shares the list of moves, which is all that changes."""
        return dumped(cast(Attempt, state).progress)

    def load(self, stored: Any, chance: Random) -> Attempt:
        return Attempt(structure(stored, Progress))

    def view(self, state: engine.Game, names: Sequence[str], place: int | None) -> PuzzleScene:
        scene = PuzzleScene(state, (*names, OPPONENT), place)
        scene.attempt = cast(Attempt, state)
        return scene

    def narrator(self, state: engine.Game, names: Sequence[str], events: Events) -> Narrator:
        return super().narrator(state, (*names, OPPONENT), events)

    def stand(self, view: Scene, marks: Mapping[int, str]) -> Sequence[Message]:
        return [*wording.position(_own(view)), wording.task(_own(view))]

    def aids(self, view: Scene, *, counts: bool) -> list[Placed]:
        if (progress := _own(view).attempt.progress).guided:
            return []
        return [
            *([] if progress.is_first else [Placed(wording.SOLUTION, icon="bulb")]),
            Placed(Offer("Aufgeben", "aufgeben"), confirm="Gibst Du auf?", icon="flag"),
        ]

    def explain(self, view: Scene, move: Move, illegal: Illegal) -> str:
        (why,) = illegal.args
        return why if isinstance(why, str) else super().explain(view, move, illegal)

    def opening(self, view: Scene, player: Player) -> Sequence[Message]:
        # A try that is taken up again may stand in the middle of a turn.
        is_midway = view.view.question is not None or view.has_drawn
        return [*wording.opening(_own(view)), *(self.stand(view, {}) if is_midway else ())]

    def show(self, view: Scene, player: Player) -> Sequence[Message]:
        return [*wording.opening(_own(view)), *wording.prompt(_own(view), player, whole=True)]

    def prompt(self, view: Scene, player: Player) -> Sequence[Message]:
        return wording.prompt(_own(view), player, whole=False)

    def waiting(self, view: Scene) -> Sequence[Message]:
        return ()

    def ending(self, view: Scene, result: Result) -> Sequence[Message]:
        attempt = _own(view).attempt
        return [wording.ending(attempt, given_up=gives_up(attempt, result))]
