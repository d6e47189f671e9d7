"""The concrete reasons that `tipp` gives ahead of a move, and `rueckblick` after it."""

from collections.abc import Sequence

from una.bots.advice import Ground
from una.german.cardwords import phrase
from una.german.colours import colour_noun
from una.german.vocabulary import TIMES, cards

AHEAD = {
    "call": "Sonst kann man Dich ertappen.",
    "catch": "{name} hat nur noch eine Karte und nicht gerufen.",
    "throw": "Du hast genau die Karte, die oben liegt, und wirst sie außer der Reihe los.",
    "last": "Das ist Deine letzte Karte.",
    "counter": "Damit trifft die Strafe nicht Dich.",
    "challenge": "{name} hält noch {other}; da ist die verlangte Farbe oft dabei, nicht immer.",
    "trust": "Zum Anfechten spricht zu wenig dafür, dass {name} die verlangte Farbe hatte.",
    "pay": "Keine Deiner Karten hilft gegen diese Strafe.",
    "draw": "Keine Deiner Karten passt.",
    "pass": "Die gezogene Karte passt nicht.",
    "only": "Etwas anderes passt nicht.",
    "trade": "Nach dem Tausch hältst Du {cards} statt {others}.",
    "bad_trade": "Legst Du {face}, hältst Du nach dem Tausch {cards} statt {others}.",
    "sheds": "Damit wirst Du {cards} auf einmal los.",
    "close": "{name} hat nur noch {cards}, und das bremst.",
    "again": "Du bist gleich wieder dran und kannst {colour} nachlegen.",
    "lacks": "{name} hat auf {colour} {times} gezogen.",
    "saves": "So hebst Du Dir {face} für später auf.",
    "holds": "In {colour} hast Du danach noch {cards}.",
    "rid": "Das ist Deine einzige Karte in {colour}; so wirst Du sie los, solange sie passt.",
    "wish": "In {colour} hast Du {cards}.",
    "fewest": "{name} hat nur {cards}.",
    "keep": "Niemand von den Gegnern hat weniger Karten als Du.",
    "spare": "In {colour} hast Du {cards}; diese kannst Du am ehesten entbehren.",
    "share": "Ihr müsst beide fertig werden, und Dir bleibt noch eine schwarze Karte.",
    "any": "Einen klaren Vorteil hat hier keine Wahl.",
}
AFTERWARDS = {
    "fits": "Du hast nichts gelegt, obwohl diese Karte passte.",
    "trade": "Nach dem Tausch hättest Du {cards} statt {others} gehalten.",
    "bad_trade": "Dein Tausch brachte Dir {cards} statt {others}.",
    "sheds": "Damit wärst Du {cards} auf einmal losgeworden.",
    "close": "{name} hatte nur noch {cards}, und das hätte gebremst.",
    "again": "Du wärst gleich wieder dran gewesen und hättest {colour} nachlegen können.",
    "lacks": "{name} hatte auf {colour} {times} gezogen.",
    "saves": "So wäre Dir {the_face} für später geblieben.",
}


def worded(sentence: str, ground: Ground, names: Sequence[str]) -> str:
    face = ground.face
    return sentence.format(
        name=names[ground.seat],
        cards=cards(ground.amount),
        other=cards(ground.other),
        others="einer" if ground.other == 1 else ground.other,
        times=(TIMES.get(ground.amount, f"{ground.amount}-mal") or "einmal").strip(),
        colour=ground.colour and colour_noun(ground.colour),
        face=face and phrase(face, definite=True),
        the_face=face and phrase(face, "nominative", definite=True),
    )
