"""The excerpts about the table itself, and the list of commands."""

from collections.abc import Mapping

from mudlib import Columns, FewestPoints
from una.engine import Rules
from una.engine.doors import TIMEOUTS_ALLOWED
from una.german import rules_play
from una.german.cardparser import colour_words
from una.german.cardwords import TICK
from una.german.colours import COLOURS, TYPED
from una.german.vocabulary import catch_word, has_slapping, seconds

MINUS_RANKING = FewestPoints(rounds=20, opponents=3)

LEAVING = (
    "Mit aufgeben steigst Du aus. Deine Karten kommen unter die Ablage, ihr Wert zählt als "
    "verlorene Runde und für den Sieger; die anderen spielen weiter. Würdiger ist weitergeben "
    "NAME: Wer im Raum ist und nirgends spielt, übernimmt mit zocke Platz, Hand und Ergebnis. "
    "Auch weitergeben bot geht. Bricht Deine Verbindung ab, wartet Dein Platz bis zum Ende der "
    "Runde. Zwischen den Runden behalten alle ihre Plätze, und wer während einer Runde zocke "
    "tippt, ist bei der nächsten dabei."
)


def kicking(timers: Mapping[str, float]) -> str:
    return (
        "Mit kicke NAME wirfst Du jemanden von Deinem Tisch, der den Betrieb aufhält. In der Runde "
        "geht das, wenn das Spiel auf diese Person wartet oder ihre Verbindung weg ist und sie "
        f"dabei {seconds(timers['kick'])} lang nichts getippt hat. Zwischen den Runden genügt es, "
        "dass sie so lange untätig ist. Gekickt zu werden zählt wie aufgeben."
    )


def timing(rules: Rules, timers: Mapping[str, float]) -> str:
    slap = f" Für hand nach einer 9 bleiben {seconds(timers['slap'])}." * has_slapping(rules)
    windows = " Mit tempo gemuetlich werden die Fenster viermal so lang." * rules.calling.timed
    return (
        f"Für einen Zug hast Du {seconds(timers['turn'])}. Danach zahlst Du eine offene Strafe "
        f"oder ziehst und passt; eine Wahl wird für Dich getroffen. Nach {TIMEOUTS_ALLOWED} Mal "
        f"in Folge bist Du raus.{slap}{windows} Die Uhren stehen, solange niemand am Tisch "
        "verbunden ist, und zwei Minuten nach einem Neustart. Nach 30 Minuten ohne Zug endet die "
        "Runde ohne Wertung."
    )


def leaderboard(rules: Rules, daily_cap: int) -> str:
    order = f"Pro Tag bringt Dir dieselbe Person höchstens {daily_cap} Punkte ein."
    if rules.scoring.minus:
        order = (
            "Vorn steht, wer pro Runde die wenigsten Minuspunkte hat. Wer noch keine "
            f"{MINUS_RANKING.rounds} Runden oder keine {MINUS_RANKING.opponents} verschiedenen "
            "Gegner hatte, steht hinter den anderen."
        )
    return (
        "Jede Variante hat ihre ewige Bestenliste: beste. Eine Runde zählt dafür, wenn beim "
        "Austeilen nur Leute mit Konto am Tisch sitzen. Runden mit Bots oder Gästen kommen auf die "
        f"Übungsliste (beste uebung), vorbereitete Stellungen auf keine. {order}"
    )


def abbreviations(rules: Rules) -> str:
    own = {word: name for word, name in colour_words(rules.name).items() if word not in TYPED}
    shorts = [(COLOURS[colour].short, colour) for side in rules.colours for colour in side]
    colours = ", ".join(f"{word} = {COLOURS[name].shown}" for word, name in (*shorts, *own.items()))
    tick = f" In einer langen Hand steht {TICK} hinter jeder Karte mit Zusatzzeichen."
    has_marks = any(face.kind.mark for face in rules.faces.values())
    return (
        f"{f'Farben: {colours}. ' * bool(colours)}Karten: aus = Aussetzen, rich = "
        "Richtungswechsel, farb = Farbwahl, plus 2 = +2, plus 4 = +4; Zahlen auch als Wort, und "
        "jede Karte so, wie es unten auf ihrem Bild steht. Reihenfolge, Endungen und Artikel "
        "sind egal: lege die rote Zwei, leg 2 rot, lege ro2. Passt nur eine Karte, darf die "
        "Farbe fehlen. Eine Wahl darf gleich mit in die Zeile: lege +4 blau. Namen darfst Du "
        "abkürzen. Kommt Dir ein anderes Ding im Raum in die Quere, setze ein u vor den Befehl: "
        f"ulege, uziehe, ust, uka.{tick * has_marks}"
    )


def commands(rules: Rules) -> Columns:
    effects = {
        effect.name
        for face in rules.faces.values()
        for effect in (*face.kind.effects, *(face.kind.alternative or ()))
    }
    sizes = rules.opening.hand_sizes
    entries = [
        (True, "zocke", "Platz nehmen; bei mehreren Tischen: zocke am ecktisch"),
        (True, "bot [STUFE]", "einen Bot holen (zufall, normal, stark); bot weg"),
        (True, "variante, option, tempo", "die Regeln ansehen oder wählen"),
        (rules.has_teams, "partner NAME", "sich jemandem gegenübersetzen"),
        (True, "mische, abheben", "den Stapel vor der Runde mischen"),
        (True, f"austeilen{f' [{sizes[0]}-{sizes[-1]}]' * (len(sizes) > 1)}", "die Runde beginnen"),
        (True, "ka[rten]", "Deine Hand und die oberste Karte"),
        (True, "st[and]", "der Spielstand"),
        (True, "lege KARTE", "eine Karte ablegen"),
        (rules.pairs is not None, "lege zweimal KARTE", "zwei gleiche Karten ablegen"),
        (any(f.kind.alternative for f in rules.faces.values()), "lege flex KARTE", "flexen"),
        (True, "ziehe", "eine Karte oder die ganze Strafe ziehen"),
        (
            rules.drawing.then != "nothing" and not rules.drawing.forced_lay,
            "passe",
            "nach dem Ziehen nicht legen",
        ),
        (rules.throwing is not None, "[ein]werfe [KARTE]", "die gleiche Karte dazwischenwerfen"),
        (bool(rules_play.challenging(rules)), "anfechten", "eine Ziehkarte anzweifeln"),
        (has_slapping(rules), "hand", "nach „Hups!“ auf den Stapel schlagen"),
        (bool(rules.colours[0]), "wünsche FARBE", "eine Farbe wählen"),
        (bool(effects & {"swap", "may_swap", "swap_one"}), "tausche mit NAME", "Karten tauschen"),
        (bool(effects & {"aim", "link", "force_swap"}), "wähle NAME", "jemanden bestimmen"),
        (bool(effects & {"exchange", "swap_one"}), "gib KARTE", "eine Karte hergeben"),
        ("vote" in effects, "stimme NAME", "geheim abstimmen"),
        (True, rules.calling.word, "die letzte Karte ankündigen"),
        (True, f"{catch_word(rules)} [NAME]", "wenn jemand nicht gerufen hat"),
        (True, "ablage, passend, dran", "oberste Karte, was passt, wer dran ist"),
        (True, "verlauf, tipp", "die letzten Züge; ein Rat in Übungsrunden"),
        (True, "aufgeben", "aussteigen oder aufstehen"),
        (True, "weitergeben NAME|bot", "Deinen Platz übergeben"),
        (True, "kicke NAME", "Untätige hinauswerfen"),
        (True, "einladen NAME, tische", "Leute und Tische finden"),
        (True, "wegsehen, zusehen", "als Zaungast den Tisch ausblenden"),
        (True, "beste[nliste], statistik", "die ewige Liste; Deine Zahlen"),
        (True, "regel [STICHWORT]", "die Regeln"),
        (True, "komma[ndos]", "diese Liste"),
    ]
    shown = [(usage, text) for wanted, usage, text in entries if wanted]
    plain = str.maketrans({"[": "", "]": "", "|": " oder "})
    spoken = [f"{usage.translate(plain)}: {text}." for usage, text in shown]
    return Columns([(f"  {usage}", text) for usage, text in shown], spoken)
