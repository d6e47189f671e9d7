"""Speed in German."""

from mudlib import aside
from una.editions.speed import rules
from una.engine import Rules
from una.german.cardwords import CardWords, Mark
from una.german.regel import rules_play
from una.german.scene import Scene
from una.german.shapes import Moment, Token
from una.german.vocabulary import cards
from una.german.voice import Voice
from una.german.words import PROVISIONAL_PACK, Chapter, EditionWords, Timers, Words, seen, told

_SPEED = (
    "Der Speed beginnt bei 1 und sagt, wie viele Karten Du in einem Zug legen musst, jede passend "
    "zur vorigen: eine nach der anderen[[, oder in einer Zeile wie lege rot 7, blau 7]]. Steigt "
    "er, gilt das ab dem nächsten Zug. Nur die letzte Karte eines Zuges wirkt, aber jedes "
    "Speed-Zeichen zählt, und für jede schwarze Karte wünschst Du eine Farbe. Kannst oder willst "
    "Du nicht weiter, [[tippe ziehe (regel ziehen)//ziehst Du]]. Aussetzen und Ziehstrafen ändern "
    "den Speed nicht, und wo sich eine Strafe kontern lässt, ist diese eine Karte der ganze Zug. "
    "Eine leere Hand gewinnt auch mitten im Zug."
)


def _drawing(in_force: Rules, timers: Timers) -> str:
    return (
        "Ab Speed 2 ziehst Du [[mit ziehe ]]so viele Karten, wie der Speed zu Beginn Deines Zuges "
        "betrug. Dein Zug ist dann vorbei, keine Deiner Karten wirkt, und der Speed fällt auf 1. "
        f"Bei Speed 1 gilt: {rules_play.drawing(in_force, timers)}"
    )


def _speed(v: Voice, way: str, speed: int) -> str:
    return f"Speed {speed}." if v.brief else f"Der Speed {way} auf {speed}."


def _duty(scene: Scene) -> str:
    extras = scene.view.extras
    if extras["speed"] == 1:
        return ""
    return aside(f"Speed: Lege noch {cards(extras['to_lay'])}.", "Wenn Du nicht kannst: ziehe")


def _note(scene: Scene) -> list[str]:
    speed, due = scene.view.extras["speed"], scene.view.extras["to_lay"]
    words = f"Der Speed ist {speed}. Noch zu legen: {cards(due)}."
    return [Token(words, "gauge", f"Speed {speed}", amount=due)]


WORDS = EditionWords(
    "Speed",
    "mehrere Karten pro Zug",
    Words(
        cards={
            "speedjoker": CardWords(
                "der Speed-Joker", "speed", ">>>>>;+2;>>>>>", (), "»»", "Speed +2"
            )
        },
        marks={"speed": Mark("mit Speed", "speed")},
        effects={rules.faster: "Der Speed steigt um {amount}."},
        chapters={"speed": Chapter("Der Speed", _SPEED), "ziehen": Chapter("Ziehen", _drawing)},
        deck_remarks=(PROVISIONAL_PACK,),
        events={
            **told(rules.SpedUp, lambda v, e: _speed(v, "steigt", e.speed)),
            **told(
                rules.TooFast,
                lambda v, e: (
                    f"{v.does(e.seat, 'kommst', 'kommt')} nicht mit. {_speed(v, 'fällt', 1)}"
                ),
            ),
        },
        refusals={
            rules.Why.KEEP_UP: "Ab Speed 2 wird nicht gepasst: Lege weiter, oder nimm [[mit ziehe "
            "]]die Strafkarten. {instead}"
        },
        sights={
            **seen(rules.SpedUp, lambda s, e: [Moment("word", None, f"Speed {e.speed}!")]),
            **seen(rules.TooFast, lambda s, e: [Moment("catch", e.seat, "Zu schnell!")]),
        },
        table_notes=(_note,),
        duties=(_duty,),
    ),
)
