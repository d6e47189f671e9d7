"""Flip in German."""

from una.editions.flip import rules
from una.german.cardwords import CardWords, phrase
from una.german.shapes import Moment, Token
from una.german.voice import Voice
from una.german.words import Chapter, EditionWords, Words, seen, told

_SIDES = (
    "Jede Karte hat eine helle und eine dunkle Seite; das Spiel beginnt hell. Die dunklen Farben "
    "sind Pink, Türkis, Orange und Lila. Von Deinen Karten siehst Du beide Seiten, von fremden "
    "keine, denn die Paarung ist fest und würde alles verraten.[[ Hast Du eine Karte doppelt, "
    "wählst Du über die Rückseite: lege rot 5/pink 3.]] Gewertet wird die Seite, die am Ende oben "
    "liegt."
)


def _flipped(v: Voice, e: rules.Flipped) -> str:
    top = phrase(v.faces(e.cards)[0], "nominative")
    return f"Flip! Alles ist jetzt {e.side}. Oben liegt {top}."


WORDS = EditionWords(
    "Flip",
    "Karten mit heller und dunkler Seite",
    Words(
        cards={
            "flip": CardWords("der Flip", "flip", ".-->;|   |;<--'", (), "↻", "Flip"),
            "ziehen bis farbe": CardWords(
                "die Ziehen-bis-Farbe-Karte",
                "bis",
                "+ + +;+ * +;+ + +",
                ("bis farbe",),
                "+?",
                "bis Farbe",
            ),
        },
        sides=("helle Seite", "dunkle Seite"),
        effects={
            rules.flip: "Beide Stapel werden als Ganzes gewendet, dazu alle Hände. Die Karte, die "
            "dabei nach oben kommt, wirkt nicht; ist sie schwarz, wünschst Du die Farbe. Das gilt "
            "auch als letzte Karte.",
            rules.owe_until_colour: "Du wünschst Dir eine Farbe. Wer als Nächstes dran ist, zieht, "
            "bis diese Farbe kommt; schwarze Karten zählen dabei nicht.",
        },
        chapters={"seiten": Chapter("Die zwei Seiten", _SIDES)},
        deck_remarks=(
            "Welche helle Seite zu welcher dunklen gehört, haben wir selbst festgelegt.",
        ),
        events=told(rules.Flipped, _flipped),
        table_notes=(
            lambda scene: [Token(f"Die Seite ist {scene.view.extras['side']}.", "spoken")],
        ),
        sights=seen(rules.Flipped, lambda s, e: [Moment("turnover")]),
    ),
)
