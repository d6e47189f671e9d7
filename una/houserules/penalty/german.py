"""The price of a forgotten call in German."""

from mudlib import counted
from una.german.words import Chapter, Group, HouseWords, Words
from una.houserules.penalty import rules

_SILENCE = "Die letzte Karte wird nicht angekündigt, und niemand wird ertappt."


def _in_title(count: int) -> str:
    cost = counted(count, "einer Strafkarte", "Strafkarten")
    return f"mit {cost} für einen vergessenen Ruf" if count else "ohne Ansage der letzten Karte"


WORDS = {
    rules.PENALTY: HouseWords(
        "Rufstrafe",
        "Karten für einen vergessenen Ruf; 0: kein Rufen",
        "So viele Karten zieht, wer beim Schweigen ertappt wird. Mit 0 wird gar nicht gerufen.",
        Words(refusals={rules.Why.NOBODY_CALLS: "An diesem Tisch wird nicht gerufen."}),
        words_by_value={"0": Words(chapters={"rufen": Chapter("Rufen und Ertappen", _SILENCE)})},
        number=lambda in_force: in_force.calling.penalty,
        in_title=_in_title,
        group=Group.CALLING,
    )
}
