"""UNO-Darmstadt in German."""

from una.editions.darmstadt import rules
from una.engine import Rules
from una.german.cardwords import HANDS, CardWords
from una.german.regel.rules_play import penalty_cards
from una.german.words import Chapter, EditionWords, Timers, Words


def _calling(in_force: Rules, timers: Timers) -> str:
    return (
        "Rufe uno, bevor Du die Karte legst, nach der Dir nur eine bleibt[[, oder in derselben "
        "Zeile: lege rot 5 uno]]. Das gilt auch vor einem Paar. Ziehst Du stattdessen, verfällt "
        "der Ruf. Wer schweigt, kann [[mit ertappe NAME//ertappt und]] zu "
        f"{penalty_cards(in_force)} verdonnert werden, bis jemand anderes gelegt hat. Eine "
        "einzelne Karte aus einem Tausch braucht keinen Ruf. Falsches Ertappen kostet nichts."
    )


WORDS = EditionWords(
    "UNO-Darmstadt",
    "vorher rufen, Paare legen, Minuspunkte",
    Words(
        cards={
            "una": CardWords(
                "die UNO-Karte", "uno", HANDS, ("tauschen", "tausch"), "UNO", "Tausch", "uno"
            )
        },
        colour_words={"b": "blau", "y": "gelb", "g": "gruen", "r": "rot"},
        policies={
            rules.two_on_two: "Auf eine +2 darfst Du direkt aus der Hand eine +2 legen. Eine +4 "
            "lässt sich so nicht kontern."
        },
        chapters={"rufen": Chapter("Rufen und Ertappen", _calling)},
    ),
)
