"""A host's sentences for what happens to seats and rules, and for what may not."""

from mudlib.games.evening.happenings import Act, Obstacle
from mudlib.text.hints import Offer, aside, hint
from mudlib.text.messages import Typed

_BACK = Offer("Wieder mitspielen", "zocke", next=True)
_SIT = Offer("Platz nehmen", "zocke", next=True)
_STAND = Offer("Spielstand", "stand")
_GO_ON = Offer("Weiter", "weiter", next=True)
_AGREE = Offer("Einverstanden", "{agree}", next=True)
STOOD_IN = "Für Dich spielt jetzt die Vertretung."
OWN_TABLE = Offer("Eigener Tisch", "eroeffne")
ELSEWHERE = aside("", "Sofort spielst Du an einem eigenen Tisch: eroeffne", OWN_TABLE)

# What the doer reads, and what the others read. `[one|several]` agrees with `names`.
DEEDS = {
    Act.SAT_DOWN: (
        "Du setzt Dich an {table}. Gespielt wird {rules}.",
        "{by} setzt sich an {table}.",
    ),
    Act.SPOILED_STAKES: (
        "Mit {whom} wird die nächste Runde zur Übungsrunde.",
        "Achtung: Mit {names} wird die nächste Runde zur Übungsrunde.",
    ),
    Act.ASKED_TO_JOIN: ("", ""),
    Act.STOOD_UP: ("Du stehst vom Tisch auf.", "{by} steht vom Tisch auf."),
    Act.WENT_AFK: (
        hint(
            "Du setzt ab dem nächsten Austeilen aus. Dein Platz wartet {seat_waits}.",
            _BACK,
            lead="Zurück",
        ),
        "{by} setzt ab dem nächsten Austeilen aus.",
    ),
    Act.LEFT_TO_STAND_IN: (
        hint(
            "Ab dem nächsten Austeilen spielt die Vertretung für Dich; das Ergebnis ist Deines.",
            _BACK,
            lead="Zurück",
        ),
        "{by} lässt sich ab dem nächsten Austeilen vertreten.",
    ),
    Act.CAME_BACK: ("Du spielst wieder mit.", "{by} spielt wieder mit."),
    Act.FETCHED: (
        "Du holst {names} ({level}) an den Tisch.",
        "{by} holt {names} ({level}) an den Tisch.",
    ),
    Act.DISMISSED: ("Du schickst {names} weg.", "{by} schickt {names} weg."),
    Act.KICKED: ("Du kickst {names}.", "{by} kickt {names}."),
    Act.SEAT_LAPSED: ("", "{names} ist nicht zurückgekommen; der Platz wird frei."),
    Act.CALLED_AWAY: ("", "{names} [geht|gehen] zum Turnier."),
    Act.BOTS_FOLLOWED: ("", "{names} [geht|gehen] auch."),
    Act.GAVE_WAY: ("", "Der Tisch ist voll, darum [steht|stehen] {names} auf."),
    Act.OFFERED: ("Du bietest {names} Deinen Platz an. Bis zur Antwort spielst Du weiter.", ""),
    Act.TOOK_OVER: ("Du übernimmst für {names}.", "{by} übernimmt für {names}."),
    Act.STOOD_IN: ("", "Für {names} spielt jetzt die Vertretung."),
    Act.TOOK_BACK: ("Du spielst wieder selbst.", "{by} spielt wieder selbst."),
    Act.ADMITTED: ("Du holst {names} in die Partie.", "{by} holt {names} in die Partie."),
    Act.SHUFFLED: ("Du mischst.", "{by} mischt."),
    Act.SHUFFLED_WITH: (Typed("Du mischst mit „{detail}“."), Typed("{by} mischt mit „{detail}“.")),
    Act.CUT: ("Du hebst vom Stapel ab.", "{by} hebt vom Stapel ab."),
    Act.CHOSE_RULES: (
        "Du wählst {rules}, für {seats} Leute. {practice}",
        "{by} wählt {rules}, für {seats} Leute. {practice}",
    ),
    Act.CHOSE_OPTIONS: (
        "Du schaltest {detail}. Gespielt wird {rules}. {practice}",
        "{by} schaltet {detail}. Gespielt wird {rules}. {practice}",
    ),
    Act.WARNED_OF_THE_END: (
        hint(
            "Andere Regeln beenden die laufende Partie, und dem müssen alle zustimmen, die in ihr "
            "spielen. Danach gälte: {detail}.",
            Offer("Die anderen fragen", "abbrechen", next=True),
            lead="Die anderen fragst Du mit",
        ),
        "",
    ),
    Act.CHOSE_TEMPO: ("Du stellst das Tempo auf {tempo}.", "{by} stellt das Tempo auf {tempo}."),
    Act.CHOSE_TIME: (
        "Du stellst die Zeit für einen Zug auf {turn}.",
        "{by} stellt die Zeit für einen Zug auf {turn}.",
    ),
    Act.CHOSE_PARTNER: (
        "Du spielst jetzt mit {names}. {pairs}",
        "{by} spielt jetzt mit {names}. {pairs}",
    ),
    Act.ASKED: (
        "Du möchtest {wish}. Zustimmen [muss|müssen] noch {voters}.",
        "{by} möchte {wish}.",
    ),
    Act.AGREED: (
        "Du stimmst zu. Zustimmen [muss|müssen] noch {voters}.",
        "{by} möchte auch {wish}.",
    ),
    Act.OBJECTED: ("Du bist dagegen; alles bleibt, wie es ist.", "{by} ist dagegen."),
    Act.VOTE_LAPSED: ("", "Nicht alle haben zugestimmt; alles bleibt, wie es ist."),
    Act.PAUSED: (
        "",
        hint("Pause: Uhren und Bots warten höchstens {pause}.", _GO_ON, lead="Weiter geht es mit"),
    ),
    Act.RESUMED: ("Du beendest die Pause.", "{by} beendet die Pause."),
    Act.PAUSE_RAN_OUT: ("", "Die Pause ist vorbei."),
    Act.CLOCK_SHORTENED: ("", "Alle sind einverstanden. Das Tempo ist jetzt {tempo}."),
    Act.MATCH_CANCELLED: (
        "",
        "Die Partie ist abgebrochen.{conceded} Gespielt wird {rules}. {practice}",
    ),
    Act.ROOM_CHOSE_RULES: (
        "",
        "Das Zimmer hat neue Regeln. Ab der nächsten Runde spielt Ihr {rules}. {practice}",
    ),
    Act.ROOM_CHOSE_CLOCK: ("", "Das Tempo im Zimmer ist jetzt {tempo}."),
    Act.EVENING_LAPSED: ("", "Hier wird schon lange nicht mehr gespielt. Jetzt sind alle dran."),
}

# What a person reads whom the deed is about.
DONE_TO_YOU = {
    Act.ASKED_TO_JOIN: hint(
        "{by} möchte in die Partie. Nehmt Ihr {by} auf?",
        Offer("Aufnehmen", "einladen {by}", next=True),
        lead="Dann tippe",
    ),
    Act.KICKED: hint("{by} kickt Dich, weil Du untätig warst.", _BACK, lead="Zurück an den Tisch"),
    Act.SEAT_LAPSED: hint(
        "Du hast so lange ausgesetzt, dass Dein Platz frei wird.", _BACK, lead="Zurück"
    ),
    Act.CALLED_AWAY: "",
    Act.GAVE_WAY: "Der Tisch ist voll, darum stehst Du auf.",
    Act.OFFERED: hint(
        "{by} bietet Dir den Platz {at} an.",
        Offer("Übernehmen", "zocke", next=True),
        lead="Übernehmen",
    ),
    Act.TOOK_OVER: "{by} übernimmt für Dich.",
    Act.STOOD_IN: hint(
        STOOD_IN,
        Offer("Selbst spielen", "zocke", next=True),
        lead="Selbst spielst Du wieder mit jedem Zug, oder mit",
    ),
    Act.ADMITTED: "{by} holt Dich in die Partie.",
    Act.CHOSE_PARTNER: "{by} spielt jetzt mit Dir. {pairs}",
    Act.ASKED: hint("{by} möchte {wish}.", _AGREE, lead="Wer einverstanden ist, tippt"),
    Act.AGREED: hint("{by} möchte auch {wish}.", _AGREE, lead="Wer einverstanden ist, tippt"),
}

DENIALS = {
    Obstacle.NOT_SEATED: hint("Dafür musst Du am Tisch sitzen.", _SIT, lead="Nimm erst Platz"),
    Obstacle.ALREADY_SEATED: "Du sitzt schon {at}.",
    Obstacle.ALREADY_AFK: hint("Du setzt schon aus.", _BACK, lead="Zurück"),
    Obstacle.FULL: "Der Tisch ist voll: Hier spielen höchstens {most} Leute.",
    Obstacle.ACCOUNTS_ONLY: "Hier spielen nur Leute mit Konto, keine Gäste und keine Bots.",
    Obstacle.NEEDS_ACCOUNT: aside(
        "Hier spielen nur Leute mit Konto.", "Eines legst Du mit neu an.", Offer("Konto", "neu")
    ),
    Obstacle.GIVEN: "Das geht an diesem Tisch nicht: Hier stehen Plätze und Ablauf fest.",
    Obstacle.NO_MORE_DEALS: "An diesem Tisch wird nicht mehr ausgeteilt, also auch nicht gemischt.",
    Obstacle.HELD: "Das Turnier macht gerade Pause.",
    Obstacle.ROUND_RUNS: aside(
        "Das geht nur zwischen den Runden.", "Mit stand siehst Du, wie es steht.", _STAND
    ),
    Obstacle.NO_ROUND: "Gerade läuft keine Runde.",
    Obstacle.NOT_IN_ROUND: "In einer laufenden Runde darf das nur, wer mitspielt.",
    Obstacle.NEWCOMER: "Hier [spielt|spielen] schon {names}. Austeilen, Bots holen und Regeln "
    "ändern kannst Du, sobald Du eine Runde mitgespielt hast.",
    Obstacle.MATCH_RUNS: "Hier läuft eine Partie, in der Du nicht mitspielst.",
    Obstacle.NOTHING_TO_CANCEL: "Gerade läuft weder eine Runde noch eine Partie.",
    Obstacle.LOCKED: "An diesem Tisch stehen die Regeln fest.",
    Obstacle.HEAD_COUNT: "{head_count}",
    Obstacle.TOO_MANY: "{rules} ist für {seats} Leute, aber Ihr seid {count}.",
    Obstacle.NO_PAIRS_YET: "Paare gibt es erst mit {seats} Leuten; Ihr seid {count}.",
    Obstacle.TEAMS_FIXED: "Während einer Partie bleiben die Teams, wie sie sind.",
    Obstacle.BOT_PLAYS: "{names} [spielt|spielen] gerade mit. Wegschicken geht nach der Runde.",
    Obstacle.BOT_KICKED: hint(
        "Bots halten niemanden auf.",
        Offer("Bot wegschicken", "bot weg"),
        lead="Zwischen den Runden geht",
    ),
    Obstacle.NOT_AWAITED: "Das Spiel wartet gerade nicht auf {names}.",
    Obstacle.NOT_IDLE: "{names} ist noch nicht lange genug untätig. Warte noch {wait}.",
    Obstacle.EXCUSED: "{names} setzt aus und hält niemanden auf. Der Platz wartet {seat_waits}.",
    Obstacle.STANDS_IN: "Für {names} spielt schon die Vertretung.",
    Obstacle.NOTHING_TO_GIVE: hint(
        "Weitergeben kannst Du nur Deinen Platz in einer laufenden Runde.",
        Offer("Aufstehen", "aufgeben"),
        lead="Sonst",
    ),
    Obstacle.WAS_IN_ROUND: "{names} war in dieser Runde schon dabei. Such jemand anderen aus.",
    Obstacle.ALREADY_OFFERED: "{names} hat schon ein Angebot.",
    Obstacle.ALREADY_VOTED: "Du bist schon dafür. Zustimmen [muss|müssen] noch {voters}.",
    Obstacle.PAUSED: hint("Gerade ist Pause.", _GO_ON, lead="Weiter geht es mit"),
    Obstacle.PAUSES_USED_UP: "Diese Runde hatte schon {pauses} Pause; mehr gibt es nicht.",
    Obstacle.NOT_PAUSED: "Gerade ist keine Pause.",
}
# After these, a table of one's own is the way out.
LEAD_ELSEWHERE = (
    Obstacle.FULL,
    Obstacle.ACCOUNTS_ONLY,
    Obstacle.NEEDS_ACCOUNT,
    Obstacle.NEWCOMER,
    Obstacle.MATCH_RUNS,
    Obstacle.LOCKED,
)
