"""The house rules about laying, drawing and calling in German."""

from una.engine.variants import ONE_CARD_A_TURN
from una.german.words import Group, HouseWords, Words
from una.houserules.play import rules

WORDS = {
    rules.SEVEN_ZERO: HouseWords(
        "Sieben-Null",
        "die 7 tauscht Hände, die 0 gibt alle weiter",
        "Wer eine 7 legt, muss mit jemandem tauschen. Bei einer 0, wo es sie gibt, wandern alle "
        "Hände einen Platz. Was die Karte sonst tut, tut sie weiterhin.",
    ),
    rules.THROWING_IN: HouseWords(
        "Einwerfen",
        "die gleiche Karte darf dazwischen",
        "Genau die Karte, die oben liegt, darfst Du außer der Reihe einwerfen.",
        Words(
            needs={
                ONE_CARD_A_TURN: "Dort würde ein Einwurf einen Zug aus mehreren Karten zerreißen."
            }
        ),
        group=Group.LAYING,
    ),
    rules.UNTIL_FIT: HouseWords(
        "Weiterziehen",
        "ziehen, bis eine Karte passt",
        "Ein ziehe nimmt Karten, bis eine passt; die darfst Du gleich legen.",
        group=Group.DRAWING,
    ),
    rules.FORCED_LAY: HouseWords(
        "Legezwang",
        "eine passende gezogene Karte wird gelegt",
        "Passt die gezogene Karte, wird sie von selbst gelegt; sonst endet Dein Zug.",
        group=Group.DRAWING,
    ),
    rules.NO_BLUFFING: HouseWords(
        "Bluffverbot",
        "schwarze Ziehkarten nur ohne die geltende Farbe",
        "Eine schwarze Ziehkarte wird nicht angenommen, solange Du die geltende Farbe hast. Darum "
        "gibt es kein Anfechten.",
        group=Group.DRAWING,
    ),
    rules.STACKING: HouseWords(
        "Stapeln",
        "Strafen lassen sich weiterreichen",
        "Eine Strafe lässt sich mit einer passenden Ziehkarte weiterreichen.",
        values={
            "gleich": HouseWords(
                "Gleich-Stapeln",
                "+2 auf +2, +4 auf +4",
                "Eine Strafe lässt sich mit einer Karte derselben Art weiterreichen.",
            ),
            "hoeher": HouseWords(
                "Höher-Stapeln",
                "auch +4 auf +2",
                "Eine Strafe lässt sich mit einer gleich hohen oder höheren Karte weiterreichen.",
            ),
        },
        group=Group.DRAWING,
    ),
    rules.PAIRS: HouseWords(
        "Paarlegen",
        "gleiche Karten auf einmal legen",
        "Gleiche Karten darfst Du auf einmal legen[[: lege zweimal rot 5]].",
        Words(needs={rules.TWINS: "Dort gibt es keine farbige Karte zweimal."}),
        group=Group.LAYING,
    ),
    rules.CALLING_AHEAD: HouseWords(
        "Vorrufen",
        "schon vor der vorletzten Karte rufen",
        "Bist Du mit zwei Karten dran, darfst Du schon vor dem Legen rufen. Ziehst Du dann, "
        "verfällt der Ruf.",
        group=Group.CALLING,
    ),
}
