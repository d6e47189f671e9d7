"""The rules for the last card in German."""

from una.engine import Why
from una.german.words import Group, HouseWords, Words
from una.houserules.lastcard import rules

_NUMBER, _COLOURED = (
    "Die letzte Karte muss eine Zahl sein.",
    "Die letzte Karte darf nicht schwarz sein.",
)
_STUCK = "Mit der falschen Karte auf der Hand bleibt Dir nur das Ziehen."


def _words(rule: str) -> Words:
    return Words(
        addenda=(("legen", f"{rule} {_STUCK}"),),
        refusals={Why.NOT_AS_LAST_CARD: f"{rule} {{instead}}"},
    )


WORDS = {
    rules.LAST_CARD: HouseWords(
        "Schlussregel",
        "nicht jede Karte darf die letzte sein",
        "Nicht jede Karte darf die letzte sein.",
        values={
            "zahl": HouseWords(
                "Zahlenschluss",
                "die letzte Karte muss eine Zahl sein",
                f"{_NUMBER} {_STUCK}",
                in_title=lambda _: "mit einer Zahl als letzter Karte",
            ),
            "bunt": HouseWords(
                "Farbschluss",
                "die letzte Karte darf nicht schwarz sein",
                f"{_COLOURED} {_STUCK}",
                in_title=lambda _: "ohne Schwarz als letzte Karte",
            ),
        },
        words_by_value={"zahl": _words(_NUMBER), "bunt": _words(_COLOURED)},
        group=Group.LAYING,
    )
}
