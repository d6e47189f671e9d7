"""The puzzle on the felt and in `Una.State`: the defender's hand and the pile lie open."""

from collections.abc import Sequence
from typing import cast

from mudlib.games.game import AnyGame, Json
from mudlib.games.views.display import Company
from mudlib.games.views.snapshot import Snapshot
from mudlib.sheets.parts import Button, as_json
from mudlib.text.hints import bare
from una.engine import Move
from una.engine.moves import CHALLENGE, DRAW, PASS
from una.german.narrating import prompts
from una.german.scene import Scene
from una.puzzle import wording
from una.puzzle.puzzle import SOLVER
from una.puzzle.wording import PuzzleScene
from una.table.solo import SoloDisplay


def _faces(scene: Scene, cards: Sequence[str], *, backs: bool = False) -> list[str]:
    faces = scene.rules.sides[scene.view.side ^ backs]
    return [faces[card].name for card in cards]


def _panel(scene: PuzzleScene) -> Json:
    progress, (hand, pile) = scene.attempt.progress, scene.open_cards
    rows = [("Stapel, von oben", _faces(scene, pile))]
    if len(scene.rules.sides) > 1:
        rows += [
            ("hinten", _faces(scene, pile, backs=True)),
            ("Gegner hinten", _faces(scene, hand, backs=True)),
            ("Nach Flip", _faces(scene, scene.attempt.state.discards[:1], backs=True)),
        ]
    more = wording.FOLLOW if progress.guided else wording.stakes(progress)
    # The backs need the room.
    is_news = progress.guided or not (progress.moves or rows[1:])
    text = prompts.duty(scene) or (more if is_news else "")
    heading = wording.task(scene) if scene.moves else wording.heading(progress)
    return {"heading": heading, "text": bare(text), "cards": rows}


class PuzzleDisplay(SoloDisplay):
    def state(self, shot: Snapshot, place: int | None, company: Company) -> Json:
        state = super().state(shot, place, company)
        if not shot.waits:
            return state
        scene: PuzzleScene = shot.view(place)
        hand, pile = scene.open_cards
        return state | {
            "players": [player | {"call": "none"} for player in state["players"]],
            "puzzle": {
                "turns": scene.attempt.situation.turns,
                "defender": _faces(scene, hand),
                "pile": _faces(scene, pile),
            },
        }

    def deck(self, game: AnyGame) -> Json:
        deck = super().deck(game)
        slots = [slot for slot in deck["slots"] if slot["place"] in (DRAW, PASS, CHALLENGE)]
        return deck | {"slots": slots}

    def moves_on_offer(self, scene: Scene) -> Sequence[Move]:
        own = cast(PuzzleScene, scene)
        return [own.attempt.solution] if own.attempt.progress.guided and own.moves else own.moves

    def felt(
        self, shot: Snapshot, place: int | None, company: Company, *, was_playing: bool
    ) -> tuple[Json, Json]:
        fields, news = super().felt(shot, place, company, was_playing=was_playing)
        if shot.play is None:
            return fields, news
        scene: PuzzleScene = shot.view(SOLVER)
        hands = [None, _faces(scene, scene.open_cards[0])]
        return fields | {"lesson": _panel(scene), "hands": hands, "calls": ["none"] * 2}, news

    def settings(self, shot: Snapshot, *, may_choose: bool) -> Sequence[Button]:
        return [
            Button(wording.AGAIN.label, wording.AGAIN.line, icon="↻"),
            Button(wording.SOLUTION.label, wording.SOLUTION.line, icon="bulb"),
        ]

    def frame(self, shot: Snapshot, place: int | None, frame: Json) -> Json:
        if shot.waits:
            return frame | {"leave": as_json(wording.LATER)}
        if shot.play is None or (attempt := shot.play.state).situation.verdict is None:
            return frame
        (heading, line), won = wording.outcome(attempt), attempt.situation.verdict
        winners = shot.names if won and not attempt.progress.guided else []
        result = {"heading": heading, "won": bool(winners), "winners": winners, "lines": [line]}
        return frame | {"result": result | {"rows": []}, "menu": []}
