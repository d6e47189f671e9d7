"""Everyday ways of asking for a verb that do not begin with it."""

_A_CARD = r"((eine |ne )?(neue )?karten?|eine)( vom (nachzieh)?stapel)?"

SAYINGS = {
    "ziehe": rf"{_A_CARD} (ziehen|nehmen|aufnehmen)|(nimm|nehme?) {_A_CARD}( auf)?",
    "karten": r"(zeige? )?(mir )?meine (karten|hand)|(was|welche karten) habe? ich( noch)?",
    "dran": r"(wer ist|bin ich)( denn| jetzt| gerade)* (dran|am zug|an der reihe)",
    "passend": r"(was|welche karten?) (passt|passen|kann ich (legen|spielen))( denn| jetzt)*",
    "ablage": r"(was|welche karte) liegt( denn)?( oben| da| auf der ablage)?|welche farbe( gilt)?",
}
