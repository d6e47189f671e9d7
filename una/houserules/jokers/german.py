"""The two single wild cards in German."""

from una.german.cardwords import HANDS, CardWords
from una.german.words import HouseWords, Words, told
from una.houserules.jokers import rules

_SWAP = CardWords("der Handtausch-Joker", "tausch", HANDS, (), "⇆", "Tausch")
_POOL = CardWords("der Mischjoker", "misch", "[]/[];/[]/;[]/[]", (), "⁂", "Mischen")

WORDS = {
    rules.SWAP_JOKER: HouseWords(
        "Handtausch-Joker",
        "ein Joker, der Hände tauscht",
        "Ein Handtausch-Joker kommt ins Spiel.",
        Words(cards={"handtausch": _SWAP}),
    ),
    rules.POOL_JOKER: HouseWords(
        "Mischjoker",
        "ein Joker, der alle Hände mischt",
        "Ein Mischjoker kommt ins Spiel.",
        Words(
            cards={"mischjoker": _POOL},
            effects={rules.pool: "Alle Hände werden gemischt und ab dem nächsten Platz verteilt."},
            events=told(
                rules.Pooled, lambda v, e: "Alle Hände werden zusammen gemischt und neu verteilt."
            ),
        ),
    ),
}
