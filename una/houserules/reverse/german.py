"""The Reverse pack in German."""

from una.german.cardwords import CardWords
from una.german.words import PROVISIONAL_PACK, HouseWords, Words
from una.houserules.reverse import rules

_CARDS = {
    "richtungswechsel +2": CardWords(
        "der Richtungswechsel +2", "rich+2", "---->;+2;<----", (), "⇄+2", "Richtung"
    ),
    "richtungswechsel mit aussetzen": CardWords(
        "der Richtungswechsel mit Aussetzen",
        "richaus",
        "---->;(/);<----",
        ("richtungswechsel aussetzen",),
        "⇄⊘",
        "Richtung",
    ),
    "power-richtungswechsel": CardWords(
        "der Power-Richtungswechsel", "power", "====>;!;<====", (), "⇄!", "Power"
    ),
    "no u": CardWords("das No U", "nou", "---.;NO U|;<--'", (), "↩", "No U"),
}

WORDS = {
    rules.PACK: HouseWords(
        "Reverse-Paket",
        f"{len(rules.CARDS)} Zusatzkarten zum Umdrehen",
        "Richtungswechsel mit +2, mit Aussetzen und mit Power kommen ins Spiel, dazu No U.",
        Words(
            cards=_CARDS,
            policies={rules.bounces_once: "No U schickt eine Strafe zurück, aber jede nur einmal."},
            deck_remarks=(PROVISIONAL_PACK,),
        ),
    )
}
