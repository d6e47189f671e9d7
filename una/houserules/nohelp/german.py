"""Playing without help in German."""

from una.german.words import Clause, Group, HouseWords, Words
from una.houserules.nohelp import rules

WORDS = {
    rules.NO_HELP: HouseWords(
        "Selberschauen",
        "nichts zeigt an, welche Karte passt",
        "Keine Karte wird markiert oder vorgeschlagen, und es gibt keine Tipps. Eine Karte, die "
        "nicht passt, bleibt einfach auf der Hand.",
        Words(clauses={Clause.WHAT_FITS: "Was passt, musst Du selbst sehen."}),
        in_title=lambda _: "ohne Anzeige passender Karten",
        group=Group.LAYING,
    )
}
