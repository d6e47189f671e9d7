"""The Stack pack in German."""

from una.german.cardwords import CardWords
from una.german.voice import Voice
from una.german.words import PROVISIONAL_PACK, HouseWords, Words, told
from una.houserules.stack import rules

_CARDS = {
    "stack 1": CardWords("der Stack 1", "stack1", ";=====;+1", (), "+1", "Stack"),
    "stack 2": CardWords("der Stack 2", "stack2", "=====;=====;+2", (), "+2", "Stack"),
    "stack 3": CardWords("der Stack 3", "stack3", "=====;=====;=+3==", (), "+3", "Stack"),
    "stack zahl": CardWords("der Zahlen-Stack", "stack#", "=====;=====;+?", (), "+?", "Stack"),
}


def _turned_up(v: Voice, e: rules.TurnedUp) -> str:
    return f"Aufgedeckt: {v.listed(e.cards, sort=False) or 'nichts'}. Das zählt {e.amount}."


WORDS = {
    rules.PACK: HouseWords(
        "Stack-Paket",
        f"{len(rules.CARDS)} Zusatzkarten zum Stapeln",
        "Stack 1, 2, 3 und der Zahlen-Stack kommen ins Spiel. Sie wirken auch ohne Option stapeln.",
        Words(
            cards=_CARDS,
            effects={
                rules.owe_turned: "Vom Stapel wird aufgedeckt, bis eine Zahl kommt; um so viel "
                "wächst die Strafe. Eine 0 bringt keine Karte, kostet aber den Zug. Das "
                "Aufgedeckte kommt unter die Ablage."
            },
            policies={
                rules.stack_card_answers: "Schwarze Stack-Karten kontern jede Strafe. Farbige "
                "kontern eine andere Stack-Karte immer, eine Ziehkarte nur in der geltenden Farbe. "
                "Eine Ziehkarte kontert eine Stack-Karte nur mit stapeln=hoeher."
            },
            deck_remarks=(PROVISIONAL_PACK,),
            events=told(rules.TurnedUp, _turned_up),
        ),
    )
}
