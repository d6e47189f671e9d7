"""The Swap pack in German."""

from una.german.cardwords import CardWords
from una.german.questions import SEEKS_A_TRADE
from una.german.voice import Voice
from una.german.words import PROVISIONAL_PACK, HouseWords, QuestionWords, Words, told
from una.houserules.swap import rules

_CARDS = {
    "einzeltausch": CardWords("der Einzeltausch", "einzel", "1 -->;;<-- 1", (), "1⇆", "Einzeln"),
    "hand auffrischen": CardWords(
        "die Hand-auffrischen-Karte", "frisch", "[][];| ^;v |", ("auffrischen",), "⇅", "Neue Hand"
    ),
    "erzwungener tausch": CardWords(
        "der Zwangstausch", "zwang", "[]-->;!;<--[]", ("erzwungenen tausch",), "⇆!", "Zwang"
    ),
    "haende weitergeben": CardWords(
        "die Hände-weitergeben-Karte", "weiter", "[]->[];^    v;[]<-[]", ("haende",), "⇉", "Weiter"
    ),
}


def _robbed(v: Voice, e: rules.Robbed) -> str:
    return f"{v.does(e.taker, 'nimmst', 'nimmt')} {v.dat(e.seat)} {v.one_card(e.cards)} ab."


def _refreshed(v: Voice, e: rules.Refreshed) -> str:
    return f"{v.does(e.seat, 'schiebst', 'schiebt')} die ganze Hand unter die Ablage."


WORDS = {
    rules.PACK: HouseWords(
        "Swap-Paket",
        f"{len(rules.CARDS)} Zusatzkarten zum Tauschen",
        "Einzeltausch, Hand auffrischen, Zwangstausch und Hände weitergeben kommen ins Spiel.",
        Words(
            cards=_CARDS,
            effects={
                rules.swap_one: "Du nimmst jemandem blind eine Karte ab und gibst dafür eine "
                "Deiner bisherigen.",
                rules.refresh: "Deine Hand kommt unter die Ablage, und Du ziehst ebenso viele neue "
                "Karten.",
                rules.force_swap: "Du bestimmst zwei Leute, die ihre Hände tauschen; Du darfst "
                "dazugehören.",
            },
            deck_remarks=(PROVISIONAL_PACK,),
            events={**told(rules.Robbed, _robbed), **told(rules.Refreshed, _refreshed)},
            questions={
                rules.TAKE_ONE: QuestionWords(
                    "tausche mit", "Bestimme, mit wem Du eine Karte tauschst", SEEKS_A_TRADE
                ),
                rules.GIVE_BACK: QuestionWords(
                    "gib", "Gib dafür eine Deiner bisherigen Karten", "sucht dafür eine Karte aus"
                ),
                rules.FORCED_SWAP: QuestionWords(
                    "waehle",
                    "Wer soll tauschen? Bestimme die {nth} Person",
                    "bestimmt, wer tauscht",
                ),
            },
        ),
    )
}
