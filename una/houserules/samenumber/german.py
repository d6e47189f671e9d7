"""Laying equal numbers together in German."""

from una.engine import Why
from una.engine.variants import ONE_CARD_A_TURN
from una.german.words import Group, HouseWords, Words
from una.houserules.samenumber import rules

_RULE = (
    "Mehrere Karten mit derselben Zahl darfst Du auf einmal legen, in beliebigen Farben[[: lege "
    "rot 5, blau 5]]. Die erste muss passen; die letzte liegt oben, und nur sie wirkt."
)

WORDS = {
    rules.SAME_NUMBER: HouseWords(
        "Zahlenbündeln",
        "gleiche Zahlen in allen Farben auf einmal legen",
        _RULE,
        Words(
            addenda=(("legen", _RULE),),
            refusals={
                Why.NOT_TOGETHER: "Auf einmal gehen nur Karten mit derselben Zahl. {instead}"
            },
            needs={ONE_CARD_A_TURN: "Dort sagt der Speed, wie viele Karten Du legst."},
        ),
        in_title=lambda _: "mit mehreren gleichen Zahlen pro Zug",
        group=Group.LAYING,
    )
}
