"""The knock-out match in German."""

from una.german.words import Group, HouseWords, Words
from una.houserules.knockout import rules

_RULE = (
    "Nach jeder Runde scheidet aus der Partie aus, wer die meisten Punkte auf der Hand hat, bei "
    "Gleichstand mehrere. Ist jemand schon während der Runde ausgestiegen oder herausgeflogen, "
    "trifft es diese Person. Wer übrig bleibt, gewinnt die Partie."
)

WORDS = {
    rules.KNOCK_OUT: HouseWords(
        "K.-o.-System",
        "die schlechteste Hand jeder Runde scheidet aus",
        _RULE,
        Words(
            addenda=(("punkte", _RULE),),
            needs={rules.DOWN_TO_TWO: "Dort können die letzten zwei nicht allein weiterspielen."},
        ),
        group=Group.ROUND,
    )
}
