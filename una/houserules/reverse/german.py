"""The Reverse pack in German."""

from una.german.cardwords import CardWords
from una.german.words import PROVISIONAL_PACK, HouseWords, Words, told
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
            effects={
                rules.bounce: "Eine offene Strafe geht ganz an die Person zurück, die sie zuletzt "
                "erhöht hat. Das geht mit jeder Strafe nur einmal."
            },
            policies={rules.bounces_once: "No U schickt eine Strafe zurück, aber jede nur einmal."},
            deck_remarks=(PROVISIONAL_PACK,),
            events=told(
                rules.Bounced, lambda v, e: f"Die Strafe geht zurück an {v.acc(e.back_to)}."
            ),
        ),
    )
}
