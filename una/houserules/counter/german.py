"""Countering in German."""

from una.german.words import Group, HouseWords, Words, told
from una.houserules.counter import rules

_RULE = (
    "Ein Richtungswechsel in der geltenden Farbe dreht die Richtung und schickt eine Strafe "
    "zurück; ein Aussetzen in dieser Farbe reicht sie an die nächste Person weiter. Höher wird sie "
    "dadurch nicht."
)

WORDS = {
    rules.COUNTER: HouseWords(
        "Kontern",
        "Richtungswechsel und Aussetzen wehren Strafen ab",
        _RULE,
        Words(
            policies={rules.counters: _RULE},
            events=told(
                rules.PassedOn, lambda v, e: f"Die Strafe geht weiter an {v.acc(e.victim)}."
            ),
        ),
        group=Group.DRAWING,
    )
}
