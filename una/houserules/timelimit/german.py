"""The time limit in German."""

from mudlib import counted
from una.engine import Rules
from una.german.scene import Scene
from una.german.words import Group, HouseWords, Words, told
from una.houserules.timelimit import rules

_RULE = (
    "Ist die Spielzeit um, kommen alle noch einmal dran; Aussetzen zählt als Zug, und eine offene "
    "Strafe wird noch gezahlt. Dann gewinnt, wer die wenigsten Punkte auf der Hand hat, bei "
    "Gleichstand die kleinere Hand, sonst beide."
)


def _minutes(in_force: Rules) -> int | None:
    return next((m.minutes for m in in_force.mechanics if isinstance(m, rules.Hourglass)), None)


def _note(scene: Scene) -> list[str]:
    left = scene.view.extras["minutes_left"]
    return [f"Noch {counted(left, 'eine Minute', 'Minuten')}." if left else "Letzter Umlauf!"]


WORDS = {
    rules.TIME_LIMIT: HouseWords(
        "Spielzeit",
        "nach so vielen Minuten zählen die Hände",
        _RULE,
        Words(
            addenda=(("punkte", _RULE),),
            events={
                **told(rules.LastMinute, lambda v, e: "Noch eine Minute Spielzeit."),
                **told(
                    rules.LastCircle,
                    lambda v, e: (
                        "Die Spielzeit ist um! Alle kommen noch einmal dran, dann zählen die Hände."
                    ),
                ),
                **told(rules.TimeIsUp, lambda v, e: "Schluss! Die wenigsten Punkte gewinnen."),
            },
            table_notes=(_note,),
        ),
        number=_minutes,
        in_title=lambda count: f"mit {counted(count, 'einer Minute', 'Minuten')} Spielzeit",
        group=Group.ROUND,
    )
}
