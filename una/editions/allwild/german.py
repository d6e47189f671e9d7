"""All Wild in German."""

from una.german.cardwords import HANDS, WHEEL, CardWords
from una.german.words import EditionWords, Words

WORDS = EditionWords(
    "All Wild",
    "keine Farben, jede Karte passt",
    Words(
        cards={
            "joker": CardWords("der Joker", "joker", WHEEL, ("farbwahl", "wild"), "❖", "Joker"),
            "doppelaussetzen": CardWords(
                "das Doppelaussetzen",
                "2xaus",
                "(/);;(/)",
                ("zweimal aussetzen", "doppelaus", "2x aussetzen"),
                "⊘⊘",
                "Zwei aus",
            ),
            "pflichttausch": CardWords("der Pflichttausch", "tausch", HANDS, (), "⇆", "Tausch"),
        }
    ),
)
