"""The hand limit in German."""

from una.german.words import Group, HouseWords, Words
from una.houserules.handlimit import rules

WORDS = {
    rules.HAND_LIMIT: HouseWords(
        "Handlimit",
        "wer so viele Karten hält, ist raus",
        "Wer die gewählte Zahl an Karten hält, ist sofort aus der Runde.",
        Words(needs={rules.ROOM_TO_DRAW: "Mit so vielen Handkarten wären alle sofort raus."}),
        number=lambda in_force: in_force.drawing.hand_limit,
        in_title="mit Handlimit {}".format,
        group=Group.DRAWING,
    )
}
