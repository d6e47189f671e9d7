"""What `regel` says about the sealed shuffle and the record of a round."""

PROVES = (
    "Das beweist: Niemand hat sich die Karten ausgesucht, auch der Server nicht, sofern jemand "
    "mitgemischt hat und alle Anteile echt sind. Es beweist nicht, dass niemand hineinschaut: "
    "Der Server kennt alle Hände."
)
SHUFFLING = (
    "Vor dem Austeilen zieht der Tisch ein Geheimnis und zeigt dessen Fingerabdruck, das Siegel[[ "
    "(siegel)]]. Danach kann er es nicht mehr ändern. [[Mit mische, mische WORT oder abheben gibst "
    "Du einen eigenen Anteil dazu; im Browser geschieht das von selbst//Dein Browser gibt von "
    "selbst einen eigenen Anteil dazu]]. Aus dem Geheimnis und allen Anteilen folgt jedes Mischen "
    "der Runde. Nach der Runde liegt das Geheimnis offen[[ (protokoll)]], und alle können "
    f"nachrechnen; der Browser tut es und zeigt einen Haken. {PROVES}"
)
REPLAYING = (
    "Jede Runde hat eine Nummer und wird aufgezeichnet, ohne Eure Gespräche. [[Während sie läuft, "
    "zeigt verlauf, was Du sehen konntest. Danach zeigt nachspielen sie Zug für Zug mit offenen "
    "Karten, protokoll alles auf einmal mit Zeiten, und rückblick,//Danach kannst Du sie Zug für "
    "Zug mit offenen Karten nachspielen und sehen,]] was Du besser machen konntest. Ansehen darf "
    "sie, wer mitgespielt hat, wem das Hinterzimmer gehört, und die Admins."
)
