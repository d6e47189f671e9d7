"""Drawing seats in German."""

from una.german.words import Group, HouseWords, Words
from una.houserules.drawnseats import rules

_RULE = "Vor jeder Runde wird neu ausgelost, wer neben wem sitzt."

WORDS = {
    rules.DRAWN_SEATS: HouseWords(
        "Platzauslosung",
        "die Plätze werden jede Runde neu ausgelost",
        _RULE,
        Words(addenda=(("start", _RULE),)),
        group=Group.ROUND,
    )
}
