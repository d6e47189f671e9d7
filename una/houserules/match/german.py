"""The house rules about the deal and the match in German."""

from una.german.words import Group, HouseWords, Words
from una.houserules.match import rules

WORDS = {
    rules.HAND_SIZE: HouseWords(
        "Handkarten",
        "so viele Karten bekommen alle",
        "Alle bekommen die gewählte Zahl an Karten. Bei großen Händen reicht der Stapel für "
        "weniger Leute.",
        number=lambda in_force: in_force.opening.hand_size,
        in_title="mit {} Handkarten".format,
        group=Group.ROUND,
    ),
    rules.ROTATING_DEALER: HouseWords(
        "Geberwechsel",
        "das Geben geht reihum",
        "Nach jeder Runde gibt die nächste Person, und wer nach ihr sitzt, beginnt.",
        Words(needs={rules.FIXED_DEALER: "Dort gibt ohnehin, wer austeilt."}),
        group=Group.ROUND,
    ),
    rules.MATCH: HouseWords(
        "Partie",
        "eine Partie über mehrere Runden",
        "Gespielt wird eine Partie, bis jemand die Zielpunktzahl erreicht[[ (regel punkte)]]. Das "
        "Geben geht reihum, und jede Runde wird für sich gewertet.",
        number=lambda in_force: in_force.scoring.match_target or in_force.scoring.usual_target,
        in_title="als Partie bis {}".format,
        group=Group.ROUND,
    ),
}
