"""The excerpts about how a round is played, worded from the policies in force."""

from collections.abc import Mapping

from mudlib import listing
from una.engine import Rules
from una.engine import effects as fx
from una.engine.rules import holds_colour
from una.german.cardparser import colour_words
from una.german.cardwords import TICK, words_for
from una.german.colours import COLOURS, TYPED
from una.german.vocabulary import call_word, has_slapping, seat_range, seconds

_STACKING = {
    "same_family": "Auf eine Ziehkarte darfst Du eine derselben Art legen, in jeder Farbe: +2 auf "
    "+2, +4 auf +4.",
    "at_least_as_high": "Auf eine Strafe darfst Du in jeder Farbe eine Ziehkarte legen, die "
    "mindestens so hoch ist wie die zuletzt gelegte.",
    "two_on_two": "Auf eine +2 darfst Du direkt aus der Hand eine +2 legen. Eine +4 lässt sich "
    "nicht kontern.",
    "stack_card_answers": "Schwarze Stack-Karten kontern jede Strafe. Farbige kontern eine andere "
    "Stack-Karte immer, eine +2 oder +4 nur in der geltenden Farbe. Eine +2 oder +4 kontert eine "
    "Stack-Karte nur mit stapeln=hoeher.",
    "bounces_once": "No U schickt eine Strafe zurück, aber jede nur einmal.",
}
_PAIRS = {
    "as_if_thrown": "Zwei gleiche Karten legst Du mit lege zweimal rot 5 auf einmal. Die zweite "
    "gilt als eingeworfen: Strafen addieren sich, die Richtung wechselt zweimal, alles andere "
    "geschieht einmal.",
    "twice_over": "Zwei gleiche farbige Karten darfst Du auf einmal legen: lege zweimal rot 5. Sie "
    "wirken doppelt: Zwei setzen aus (zu zweit bist Du wieder dran), vier Karten Strafe, zweimal "
    "Richtungswechsel.",
}


def start(rules: Rules) -> str:
    opening, sizes = rules.opening, rules.opening.hand_sizes
    choice = f" (mit austeilen {sizes[0]} bis austeilen {sizes[-1]} auch weniger oder mehr)"
    begins = {
        "asker": "Es beginnt, wer nach dem Geber sitzt.",
        "last": "Es beginnt, wer in der Liste vorn steht.",
        "rotating": "Das Geben geht reihum, und es beginnt, wer nach dem Geber sitzt.",
    }
    passed_over = dict.fromkeys(
        words_for(face.kind).noun + " mit Zeichen" * bool(face.kind.mark)
        for face in rules.sides[0].values()
        if face.kind.opening is None and (face.kind.number is None or not face.kind.mark)
    )
    card = {
        "inert": "Die aufgedeckte Startkarte wirkt nicht"
        + ("; ist sie schwarz, passt alles darauf." if rules.colours[0] else "."),
        "number": "Aufgedeckt wird, bis eine Zahl kommt; sie wirkt nicht.",
        "acts": "Die Startkarte wirkt: Aussetzen und Ziehkarten treffen, wer beginnt; nach einem "
        "Richtungswechsel beginnt der Geber; auf Schwarz nennt die erste Person nur die Farbe und "
        f"spielt. Zurück in den Stapel gehen: {listing(passed_over)}"
        + (", dazu Zahlen mit Zeichen." if any(f.kind.mark for f in rules.faces.values()) else "."),
    }
    return (
        f"Gespielt wird mit {seat_range(rules)} Leuten, und nur, wenn das Spiel in einem Raum "
        "liegt. Mit zocke setzt Du Dich dazu, mit bot holst Du einen Computergegner. Vor der Runde "
        "kannst Du mit mische und abheben den Stapel durcheinanderbringen. Wer sitzt, darf "
        f"austeilen: Alle bekommen 7 Karten{choice * (len(sizes) > 1)}. {begins[opening.dealer]} "
        f"{card[opening.card]} Mit karten siehst Du Deine Hand, mit stand den ganzen Tisch."
    )


def laying(rules: Rules) -> str:
    if not rules.colours[0]:
        return "Reihum legst Du eine Karte, etwa mit lege joker. Jede Karte passt auf jede."
    pairs = "" if rules.pairs is None else f" {_PAIRS[rules.pairs.__name__]}"
    marks = " Ein ' steht dort für ein Zeichen auf der Karte." * any(
        f.kind.mark for f in rules.faces.values()
    )
    return (
        "Reihum legst Du eine Karte, die in Farbe, Zahl oder Symbol zur obersten passt: lege rot "
        "5. Schwarze Karten passen immer. Eine gewünschte Farbe gilt, bis die nächste Karte sie "
        "ablöst, auch wenn zwischendurch gezogen wird. In der Hand zeigt * an, was "
        f"passt.{marks}{pairs}"
    )


def drawing(rules: Rules) -> str:
    policy = rules.drawing
    how_many = "Karten, bis eine passt" if policy.until_fit else "eine Karte"
    then = {
        "nothing": "Damit endet Dein Zug; passen gibt es nicht.",
        "drawn": "Danach darfst Du nur die gezogene Karte legen, oder Du tippst passe.",
        "any": "Danach darfst Du jede passende Karte legen, oder Du tippst passe.",
    }[policy.then]
    if policy.forced_lay:
        then = "Passt die gezogene Karte, wird sie sofort gelegt; sonst endet Dein Zug."
    kept = listing(sorted(policy.keeps_turn))
    debt = f"Nach einer {kept} bist Du trotzdem noch dran, sonst" if kept else "Außerdem"
    limit = (
        f" Wer {policy.hand_limit} Karten hält, ist sofort raus; der Rest der Strafe verfällt."
        if policy.hand_limit
        else ""
    )
    return (
        f"Statt zu legen darfst Du immer ziehen: Mit ziehe nimmst Du {how_many}. {then} Eine "
        "Ziehstrafe zahlst Du mit ziehe auf einmal; lässt sie sich grundsätzlich nicht abwehren, "
        f"geschieht das von selbst. {debt} kostet sie Dich den Zug.{limit} Ist der Stapel leer, "
        "wird die Ablage gemischt. Reicht auch das nicht, verfällt der Rest, und geht reihum bei "
        "niemandem mehr etwas, endet die Runde ohne Wertung."
    )


def stacking(rules: Rules) -> str:
    if not rules.stacking:
        return "Ziehstrafen lassen sich hier nicht weiterreichen."
    ways = " ".join(_STACKING[policy.__name__] for policy in rules.stacking)
    return f"{ways} Beim Stapeln wächst die Strafe und trifft die nächste Person."


def challenging(rules: Rules) -> str:
    if rules.bluffing.forbidden or not any(f.kind.does(fx.dare) for f in rules.faces.values()):
        return ""
    also = "" if rules.bluffing.dishonest is holds_colour else " oder eine andere schwarze Karte"
    in_stack = (
        " In einem Stapel zahlt, wer geblufft hat, nur die letzte +4; den älteren Rest ziehst Du "
        "selbst und verlierst den Zug. Wer kontert, kann nicht mehr anfechten."
    )
    return (
        f"Eine schwarze Ziehkarte ist geblufft, wenn beim Legen die geltende Farbe{also} auf der "
        "Hand war. Trifft sie Dich, darfst Du anfechten, und nur Du siehst diese Hand. War es ein "
        "Bluff, zieht die andere Seite die Strafe, und Du spielst normal. Sonst ziehst Du die "
        "Strafe und 2 Karten dazu und verlierst den Zug. Der Farbwunsch bleibt so oder so."
        f"{in_stack * bool(rules.stacking)}"
    )


def throwing(rules: Rules, timers: Mapping[str, float]) -> str:
    policy = rules.throwing
    if policy is None:
        return ""
    which = {"all": "Karte", "coloured": "farbige Karte", "numbers": "Zahlenkarte"}[policy.cards]
    parts = [
        f"Hast Du genau die {which}, die oben liegt, darfst Du sie außer der Reihe einwerfen: "
        "werfe genügt. Sie wirkt von Deinem Platz aus, und von dort geht es weiter."
    ]
    if policy.timed:
        parts.append(f"Du hast dafür {seconds(timers['throw_in'])} Zeit; das Spiel wartet nicht.")
    elif policy.ends_on_draw:
        parts.append(
            "Das geht, bis die nächste Karte liegt oder gezogen wird, aber nicht auf die "
            "Startkarte. Es geht auch, wenn Du aussetzen musst, und auf Deine eigene Karte."
        )
    if policy.on_card_in_force:
        parts.append(
            "Es gibt kein Zeitlimit. Die Startkarte zählt mit, ebenso eine Karte unter einer "
            "UNO-Karte, nie aber ein Farbwunsch."
        )
    if policy.cards != "numbers":
        stacks = "lässt sie sich stapeln, wächst die Strafe, sonst ersetzt sie die alte"
        parts.append(
            f"Bei einer Ziehkarte gilt: {stacks}."
            if policy.timed
            else "Eine offene Strafe wächst dabei."
        )
    if policy.cards == "all":
        parts.append("Eine noch offene Wahl geht an Dich über.")
    if policy.wrong_cost:
        parts.append("Eine falsche Karte geht zurück und kostet eine Strafkarte; zu spät ist frei.")
    return " ".join(parts)


def calling(rules: Rules, timers: Mapping[str, float]) -> str:
    word, shown = rules.calling.word, call_word(rules)
    if rules.calling.timed:
        return (
            "Kommst Du auf eine Karte, auch durch Tauschen, läuft ein Fenster von "
            f"{seconds(timers['call'])}: Rufst Du zuerst {word}, bist Du sicher; tippt zuerst "
            "jemand bestrafe, ziehst Du 2 Karten. Danach passiert nichts mehr. Ganz sicher gehst "
            f"Du in derselben Zeile: lege rot 5 {word}. Ist noch eine Wahl offen, beginnt das "
            "Fenster danach. Falsches Bestrafen kostet keine Karte, sperrt Dich aber für das "
            "nächste Fenster."
        )
    if rules.calling.before_card:
        return (
            f"Rufe {word}, bevor Du die Karte legst, nach der Dir nur eine bleibt, oder in "
            f"derselben Zeile: lege rot 5 {word}. Das gilt auch vor einem Paar. Ziehst Du "
            "stattdessen, verfällt der Ruf. Wer schweigt, kann mit ertappe NAME zu 2 Strafkarten "
            "verdonnert werden, bis jemand anderes gelegt hat. Eine einzelne Karte aus einem "
            "Tausch braucht keinen Ruf. Falsches Ertappen kostet nichts."
        )
    return (
        f"Hast Du nur noch eine Karte, egal wodurch, rufe {word}, gern in derselben Zeile: lege "
        f"rot 5 {word}. Zeit hast Du, bis jemand anderes legt, zieht oder einwirft. Danach kann "
        "Dich jeder mit ertappe NAME zu 2 Strafkarten verdonnern, solange Du nur diese Karte "
        "hältst. Wer jemanden ertappen will, der gerufen hat, zieht die 2 selbst. Im stand heißt "
        f"{shown.upper()}: noch Zeit, {shown.upper()}!: gerufen, {shown.upper()}?: vergessen."
    )


def scoring(rules: Rules) -> str:
    policy = rules.scoring
    parts = ["Es gewinnt, wer zuerst keine Karte mehr hat oder allein übrig bleibt."]
    if rules.has_teams:
        parts = ["Es gewinnt das Team, das zuerst keine Karte mehr hat oder allein übrig bleibt."]
    if policy.last_card_acts:
        parts.append(
            "Lässt die letzte Karte ziehen, geschieht das noch vor der Wertung und ohne Gegenwehr; "
            "getauscht wird nicht mehr."
        )
    else:
        parts.append("Die letzte Karte wirkt nicht mehr.")
    if policy.minus:
        parts.append("Alle anderen bekommen den Wert ihrer Hand als Minuspunkte.")
    else:
        parts.append("Der Wert aller anderen Hände wird dem Sieger gutgeschrieben.")
    if policy.wild_finish_factor > 1:
        parts.append("War die letzte Karte schwarz, zählt alles doppelt.")
    if policy.forfeit:
        parts.append(f"Wer ausgeschieden ist, zählt {policy.forfeit} statt seiner Hand.")
    if policy.match_target:
        parts.append(f"Die Partie geht bis {policy.match_target} Punkte.")
    return " ".join([*parts, "Die Werte der Karten stehen in regel deck."])


def race_times(rules: Rules, timers: Mapping[str, float]) -> str:
    return f" Für hand nach einer 9 bleiben {seconds(timers['slap'])}." * has_slapping(rules)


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
