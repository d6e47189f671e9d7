"""What is particular to each rule set and option, in the words of `regel` and the lobby."""

from attrs import Factory, frozen


@frozen
class Rulebook:
    title: str
    # One line for the list of rule sets.
    blurb: str
    # Further excerpts, by keyword: heading and text.
    topics: dict[str, tuple[str, str]] = Factory(dict)
    colour_words: dict[str, str | None] = Factory(dict)
    aliases: tuple[str, ...] = ()


RULEBOOKS = {
    "una": Rulebook(
        "Una",
        "Einwerfen, auf die 9 schlagen, bluffen",
        {
            "bluffen": (
                "Bluffen",
                "Mit „ich legt eine rote 9 ab.“ kannst Du eine 9 vortäuschen. Die Zeile sieht aus "
                "wie die echte, nur fehlt ihr vorn das „Hups!“. Wer bei drei oder mehr Leuten hand "
                "tippt, obwohl keine 9 offen ist, zieht 2 Karten, sofern seit der letzten Karte "
                "jemand anderes am Tisch ich benutzt hat. Jede Täuschung trifft Dich höchstens "
                "einmal. Ohne Täuschung kostet der Fehlgriff nichts.",
            )
        },
    ),
    "darmstadt": Rulebook(
        "UNO-Darmstadt",
        "vorher rufen, Paare legen, Minuspunkte",
        colour_words={"b": "blau", "y": "gelb", "g": "gruen", "r": "rot"},
    ),
    "classic": Rulebook(
        "Classic", "der Klassiker, mit Hausregeln und Zusatzkarten", aliases=("klassisch", "uno")
    ),
    "speed": Rulebook(
        "Speed",
        "mehrere Karten pro Zug",
        {
            "speed": (
                "Der Speed",
                "Der Speed beginnt bei 1 und sagt, wie viele Karten Du in einem Zug legen musst, "
                "jede passend zur vorigen. Steigt er, gilt das ab dem nächsten Zug. Nur die "
                "letzte Karte eines Zuges wirkt, aber jedes Speed-Zeichen zählt, und für jede "
                "schwarze Karte wünschst Du eine Farbe. Kannst oder willst Du nicht weiter, "
                "tippe ziehe: Du ziehst so viele Karten, wie der Speed zu Beginn Deines Zuges "
                "betrug, keine Karte wirkt, und der Speed fällt auf 1. Bei Speed 1 ziehst Du wie "
                "in Classic. Aussetzen und Ziehstrafen ändern den Speed nicht. Eine leere Hand "
                "gewinnt auch mitten im Zug.",
            )
        },
    ),
    "flip": Rulebook(
        "Flip",
        "Karten mit heller und dunkler Seite",
        {
            "seiten": (
                "Die zwei Seiten",
                "Jede Karte hat eine helle und eine dunkle Seite; das Spiel beginnt hell. Die "
                "dunklen Farben sind Pink, Türkis, Orange und Lila. Von Deinen Karten siehst Du "
                "beide Seiten, von fremden keine, denn die Paarung ist fest und würde alles "
                "verraten. Hast Du eine Karte doppelt, wählst Du über die Rückseite: "
                "lege rot 5/pink 3. Gewertet wird die Seite, die am Ende oben liegt.",
            )
        },
    ),
    "nomercy": Rulebook("No Mercy", "hohe Strafen, bei 25 Karten ist Schluss"),
    "flex": Rulebook(
        "Flex",
        "Karten mit zweiter Wirkung",
        {
            "flex": (
                "Flexen und die Power-Karte",
                "Vor Dir liegt eine Power-Karte, anfangs aktiv. Solange sie aktiv ist, kannst Du "
                "eine Flexkarte oder einen Joker auf die zweite Art spielen: lege flex rot 5. "
                "Das verbraucht die Power-Karte. Ohne das Wort flex gilt die normale Wirkung. "
                "Hast Du beide Exemplare, legt lege rot 5 das einfache und lege rot 5 flexkarte "
                "das andere. Sind alle Power-Karten verbraucht, werden alle wieder aktiv. Du "
                "siehst sie im stand.",
            )
        },
    ),
    "allwild": Rulebook("All Wild", "keine Farben, jede Karte passt"),
    "teams": Rulebook(
        "Teams",
        "zu zweit gewinnen",
        {
            "teams": (
                "Die Teams",
                "Wer sich gegenübersitzt, bildet ein Team; mit partner NAME suchst Du Dir vor der "
                "Runde jemanden aus. Zu Beginn tauscht jedes Team verdeckt eine Karte: gib KARTE. "
                "Ihr gewinnt erst, wenn beide Hände leer sind, und beide bekommen die Punkte aller "
                "anderen Hände. Wer leer ist, bekommt vom Gegenüber die Hälfte der Hand, "
                "abgerundet und Karte für Karte ausgesucht. Liegt dort nur eine Karte, wartest Du "
                "ohne eigene Züge, bis Dein Gegenüber zieht und teilt oder Du selbst ziehen musst: "
                "Aussetzen, +2 und Team +4 treffen auch Wartende. Du darfst für Dein Gegenüber UNO "
                "rufen. Geht jemand ohne Nachfolge, ist das ganze Team raus.",
            )
        },
    ),
    "party": Rulebook("Party", "Abstimmungen und Nebenstapel für viele"),
}

# Per option: one line for the lobby, and what `regel` adds to it.
OPTIONS = {
    "geber": (
        "das Geben geht reihum",
        "Nach jeder Runde gibt die nächste Person, und wer nach ihr sitzt, beginnt.",
    ),
    "siebennull": (
        "die 7 tauscht Hände, die 0 gibt alle weiter",
        "Wer eine 7 legt, muss mit jemandem tauschen. Bei einer 0 wandern alle Hände einen Platz.",
    ),
    "einwerfen": (
        "die gleiche Karte darf dazwischen",
        "Kurz nach einer Karte darfst Du genau die gleiche außer der Reihe einwerfen.",
    ),
    "bispassend": ("ziehen, bis eine Karte passt", "Ein ziehe nimmt Karten, bis eine passt."),
    "legezwang": (
        "eine passende gezogene Karte wird gelegt",
        "Passt die gezogene Karte, wird sie von selbst gelegt; sonst endet Dein Zug.",
    ),
    "bluffverbot": (
        "+4 nur ohne die geltende Farbe",
        "Eine unehrliche +4 wird gar nicht erst angenommen. Darum gibt es kein Anfechten.",
    ),
    "handtausch": ("ein Joker, der Hände tauscht", "Ein Handtausch-Joker kommt ins Spiel."),
    "mischjoker": ("ein Joker, der alle Hände mischt", "Ein Mischjoker kommt ins Spiel."),
    "stapeln=gleich": (
        "+2 auf +2, +4 auf +4",
        "Eine Strafe lässt sich mit einer Karte derselben Art weiterreichen.",
    ),
    "stapeln=hoeher": (
        "auch +4 auf +2",
        "Eine Strafe lässt sich mit einer gleich hohen oder höheren Karte weiterreichen.",
    ),
    "swap": (
        "16 Zusatzkarten zum Tauschen",
        "Einzeltausch, Hand auffrischen, Zwangstausch und Hände weitergeben kommen ins Spiel.",
    ),
    "stack": (
        "16 Zusatzkarten zum Stapeln",
        "Stack 1, 2, 3 und der Zahlen-Stack kommen ins Spiel. Sie wirken auch ohne Option stapeln.",
    ),
    "reverse": (
        "16 Zusatzkarten zum Umdrehen",
        "Richtungswechsel mit +2, mit Aussetzen und mit Power kommen ins Spiel, dazu No U.",
    ),
    "ziel": (
        "eine Partie über mehrere Runden; auch ziel=300",
        "Wer zuerst die Zielpunktzahl erreicht, gewinnt die Partie. Das Geben geht reihum, und "
        "jede Runde wird für sich gewertet. Wer aufsteht, verliert seine Punkte in der Partie.",
    ),
}
