"""Everyday ways of asking for a verb that do not begin with it."""

_A_CARD = r"((eine |ne )?(neue )?karten?|eine)( vom (nachzieh)?stapel)?"
_NOW = r"( denn| jetzt| gerade| hier| noch)*"

SAYINGS = {
    "ziehe": rf"{_A_CARD} (ziehen|nehmen|aufnehmen)|(nimm|nehme?) {_A_CARD}( auf)?",
    "karten": rf"(zeige? )?(mir )?meine (karten|hand)|(was|welche karten) habe? ich{_NOW}",
    "dran": rf"(wer ist|bin ich){_NOW} (dran|am zug|an der reihe)",
    "passend": rf"(was|welche karten?) (passt{_NOW}|passen|kann ich{_NOW} (legen|spielen))",
    "ablage": rf"(was|welche karte) liegt{_NOW}( oben| da| auf der ablage)?|welche farbe( gilt)?",
}
