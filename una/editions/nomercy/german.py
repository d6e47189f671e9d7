"""No Mercy in German."""

from una.editions.nomercy import rules
from una.german.cardwords import CardWords
from una.german.words import EditionWords, QuestionWords, Words, told

WORDS = EditionWords(
    "No Mercy",
    "hohe Strafen, bei 25 Karten ist Schluss",
    Words(
        cards={
            "abwerfen": CardWords(
                "die Abwerfen-Karte",
                "abwurf",
                "[][][];| | |;v v v",
                ("farbe abwerfen",),
                "⇊",
                "Abwerfen",
            ),
            "richtungswechsel +4": CardWords(
                "der Richtungswechsel +4", "rich+4", "---->;+4;<----", (), "⇄+4", "Richtung"
            ),
            "farbroulette": CardWords(
                "das Farbroulette", "roul", ".-o-.;( ? );'---'", ("roulette",), "?", "Roulette"
            ),
        },
        effects={
            rules.discard_colour: "Alle Deine Karten dieser Farbe gehen ohne Wirkung mit. So "
            "kannst Du auch gewinnen.",
            rules.backfire: "Zu zweit trifft das Dich selbst, und Du darfst weiterstapeln.",
            rules.roulette: "Wer als Nächstes dran ist, nennt eine Farbe, zieht, bis sie kommt, "
            "und verliert den Zug. Schwarze Karten zählen nicht. Danach gilt diese Farbe. Stapeln "
            "geht damit nicht.",
        },
        events=told(
            rules.Discarded,
            lambda v, e: f"{v.does(e.seat, 'wirfst', 'wirft')} dazu ab: {v.listed(e.cards)}.",
        ),
        questions={
            rules.ROULETTE: QuestionWords(
                "wuensche",
                "Farbroulette! Nenne die Farbe, bis zu der Du ziehst",
                "nennt eine Farbe",
            )
        },
    ),
)
