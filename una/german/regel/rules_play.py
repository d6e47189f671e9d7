"""The excerpts about how a round is played, worded from the policies in force."""

from collections.abc import Callable

from mudlib import counted, listing
from una.engine import Rules, policies
from una.engine import effects as fx
from una.engine.calling import PENALTY
from una.engine.debts import WRONG_CHALLENGE_EXTRA
from una.engine.rules import holds_colour
from una.engine.state import Debt
from una.german.cardwords import TICK, sort_key, words_for
from una.german.colours import COLOURS, TYPED
from una.german.parsing.cardparser import colour_words
from una.german.vocabulary import call_word, cards, seat_range, seconds
from una.german.words import Chapter, Clause, Timers, words_of


def _same_family(rules: Rules) -> str:
    families = sorted({(k.value, k.family) for k in rules.kinds if k.family.startswith("+")})
    pairs = ", ".join(f"{family} auf {family}" for _, family in families)
    return f"Auf eine Ziehkarte darfst Du eine derselben Art legen, in jeder Farbe: {pairs}."


POLICIES: dict[object, str | Callable[[Rules], str]] = {
    policies.same_family: _same_family,
    policies.at_least_as_high: "Auf eine Strafe darfst Du in jeder Farbe eine Ziehkarte legen, die "
    "mindestens so hoch ist wie die zuletzt gelegte.",
    policies.COLOURED_PAIRS: "Zwei gleiche farbige Karten darfst Du auf einmal legen[[: lege "
    "zweimal rot 5]]. Sie wirken doppelt: Zwei setzen aus (zu zweit bist Du wieder dran), die "
    "Strafe zählt zweifach, die Richtung wechselt zweimal.",
    holds_colour: "",
}


CLAUSES = {
    Clause.WHAT_FITS: "[[In der Hand zeigt * an, was passt//Was passt, steht aus Deiner Hand "
    "heraus]].",
    Clause.WHEN_TO_DRAW: "Statt zu legen darfst Du immer ziehen.",
    Clause.WHEN_TIME_IS_UP: "Danach zahlst Du eine offene Strafe oder ziehst und passt",
}


def penalty_cards(rules: Rules) -> str:
    """For a forgotten call, in the dative."""
    return counted(rules.calling.penalty, "einer Strafkarte", "Strafkarten")


def policy_text(rules: Rules, policy: object) -> str:
    text = words_of(rules).policies[policy]
    return text if isinstance(text, str) else text(rules)


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _start_card(rules: Rules) -> str:
    if rules.opening.card == "number":
        return "Aufgedeckt wird, bis eine Zahl kommt; sie wirkt nicht."
    if rules.opening.card == "inert":
        black = "; ist sie schwarz, passt alles darauf" if rules.colours[0] else ""
        return f"Die aufgedeckte Startkarte wirkt nicht{black}."
    kinds = [face.kind for face in sorted(rules.sides[0].values(), key=lambda f: sort_key(f)[1])]
    passed_over = dict.fromkeys(
        "Zahlen mit Zeichen" if kind.number is not None else words_for(kind).noun
        for kind in kinds
        if kind.opening is None
    )
    return (
        "Die Startkarte wirkt: Aussetzen und Ziehkarten treffen, wer beginnt; nach einem "
        "Richtungswechsel beginnt der Geber; auf Schwarz nennt die erste Person nur die Farbe und "
        f"spielt. Zurück in den Stapel gehen: {listing(passed_over)}."
    )


def _start(rules: Rules, timers: Timers) -> str:
    opening, sizes = rules.opening, rules.opening.hand_sizes
    choice = (
        f"[[ (oder so viele, wie Du mit austeilen {sizes[0]} bis austeilen {sizes[-1]} wählst)]]"
    )
    begins = {
        "asker": "Es beginnt, wer nach dem Geber sitzt.",
        "last": "Es beginnt, wer in der Liste vorn steht.",
        "rotating": "Das Geben geht reihum, und es beginnt, wer nach dem Geber sitzt.",
    }
    return (
        f"Gespielt wird mit {seat_range(rules)} Leuten[[, und nur, wenn das Spiel in einem Raum "
        "liegt. Mit zocke setzt Du Dich dazu, mit bot holst Du einen Computergegner. Vor der Runde "
        "kannst Du mit mische und abheben den Stapel durcheinanderbringen]]. Wer sitzt, darf "
        f"austeilen: Alle bekommen {opening.hand_size} Karten{choice if len(sizes) > 1 else ''}. "
        f"{begins[opening.dealer]} {_start_card(rules)}[[ Mit karten siehst Du Deine Hand, mit "
        "stand den ganzen Tisch.]]"
    )


def _laying(rules: Rules, timers: Timers) -> str:
    if not rules.colours[0]:
        example = min(rules.faces.values(), key=lambda face: len(face.kind.effects)).name
        return f"Reihum legst Du eine Karte[[, etwa mit lege {example}]]. Jede passt auf jede."
    return _joined(
        "Reihum legst Du eine Karte, die in Farbe, Zahl oder Symbol zur obersten passt[[: lege rot "
        "5, oder einfach rot 5]]. Schwarze Karten passen immer. Eine gewünschte Farbe gilt, bis "
        "die nächste Karte sie ablöst, auch wenn zwischendurch gezogen wird.",
        words_of(rules).clauses[Clause.WHAT_FITS],
        "" if rules.pairs is None else policy_text(rules, rules.pairs),
    )


def drawing(rules: Rules, timers: Timers) -> str:
    policy = rules.drawing
    how_many = "Karten, bis eine passt" if policy.until_fit else "eine Karte"
    then = {
        "nothing": "Damit endet Dein Zug; passen gibt es nicht.",
        "drawn": "Danach darfst Du nur die gezogene Karte legen, oder Du [[tippst passe//passt]].",
        "any": "Danach darfst Du jede passende Karte legen, oder Du [[tippst passe//passt]].",
    }[policy.then]
    if policy.forced_lay and policy.until_fit:
        then = "Diese wird sofort gelegt."
    elif policy.forced_lay:
        then = "Passt die gezogene Karte, wird sie sofort gelegt; sonst endet Dein Zug."
    kept = listing(sorted(policy.keeps_turn))
    debt = f"Nach einer {kept} bist Du trotzdem noch dran, sonst" if kept else "Außerdem"
    limit = f"Wer {policy.hand_limit} Karten hält, ist sofort raus; der Rest der Strafe verfällt."
    return _joined(
        words_of(rules).clauses[Clause.WHEN_TO_DRAW],
        f"[[Mit ziehe//Vom Stapel]] nimmst Du {how_many}. {then} Eine Ziehstrafe zahlst Du [[mit "
        "ziehe ]]auf einmal; lässt sie sich grundsätzlich nicht abwehren, geschieht das von "
        f"selbst. {debt} kostet sie Dich den Zug.",
        limit if policy.hand_limit else "",
        "Ist der Stapel leer, wird die Ablage gemischt. Reicht auch das nicht, verfällt der Rest, "
        "und geht reihum bei niemandem mehr etwas, endet die Runde ohne Wertung.",
    )


def _debts_can_grow(rules: Rules) -> bool:
    return any(
        allows(face, Debt(face.kind.value, 0, face.kind.family, face.kind.value), face.colour)
        for face in rules.faces.values()
        if face.kind.value
        for allows in rules.stacking
    )


def _stacking(rules: Rules, timers: Timers) -> str:
    parrying = dict.fromkeys(words_for(kind).title for kind in rules.kinds if kind.parries)
    own = f"Gegen jede Strafe hilft {listing(parrying, 'oder')}." if parrying else ""
    if not rules.stacking:
        return own or "Ziehstrafen lassen sich hier nicht weiterreichen."
    ways = " ".join(policy_text(rules, policy) for policy in rules.stacking)
    grows = "Beim Stapeln wächst die Strafe und trifft die nächste Person."
    return _joined(ways, grows if _debts_can_grow(rules) else "", own)


def has_challenges(rules: Rules) -> bool:
    return fx.dare.name in rules.effects and not rules.bluffing.forbidden


def _challenging(rules: Rules, timers: Timers) -> str:
    if not has_challenges(rules):
        return ""
    in_stack = (
        "In einem Stapel zahlt, wer geblufft hat, nur die letzte Karte; den älteren Rest ziehst Du "
        "selbst und verlierst den Zug. Wer kontert, kann nicht mehr anfechten."
    )
    return _joined(
        "Eine schwarze Ziehkarte ist geblufft, wenn beim Legen die geltende Farbe"
        f"{policy_text(rules, rules.bluffing.dishonest)} auf der Hand war. Trifft sie Dich, darfst "
        "Du anfechten, und nur Du siehst diese Hand. War es ein Bluff, zieht die andere Seite die "
        f"Strafe, und Du spielst normal. Sonst ziehst Du die Strafe und {WRONG_CHALLENGE_EXTRA} "
        "Karten dazu und verlierst den Zug. Der Farbwunsch bleibt so oder so.",
        in_stack if rules.stacking else "",
    )


def _throwing(rules: Rules, timers: Timers) -> str:
    policy = rules.throwing
    if policy is None:
        return ""
    which = {"all": "Karte", "coloured": "farbige Karte", "numbers": "Zahlenkarte"}[policy.cards]
    parts = [
        f"Hast Du genau die {which}, die oben liegt, darfst Du sie außer der Reihe einwerfen[[: "
        "werfe genügt]]. Sie wirkt von Deinem Platz aus, und von dort geht es weiter."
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
            "Es gibt kein Zeitlimit. Die Startkarte zählt mit, ebenso eine Karte, die unter einer "
            "schwarzen weiter gilt, nie aber ein Farbwunsch."
        )
    if policy.cards != "numbers":
        parts.append(
            "Lässt sich eine Ziehkarte stapeln, wächst dabei die offene Strafe; sonst ersetzt sie "
            "die alte."
        )
    if policy.cards == "all":
        parts.append("Eine noch offene Wahl geht an Dich über.")
    if policy.wrong_cost:
        parts.append(
            "Eine falsche Karte geht zurück und kostet eine Strafkarte, aber nur einmal, bis die "
            "nächste Karte liegt. Zu spät zu kommen kostet nichts."
        )
    return " ".join(parts)


def _calling(rules: Rules, timers: Timers) -> str:
    calling, word, shown = rules.calling, rules.calling.word, call_word(rules).upper()
    moves = "legt oder zieht" if rules.throwing is None else "legt, zieht oder einwirft"
    if calling.timed:
        usual = (
            "Kommst Du auf eine Karte, auch durch Tauschen, läuft ein Fenster von "
            f"{seconds(timers['call'])}: Rufst Du zuerst {word}, bist Du sicher; [[tippt zuerst "
            f"jemand bestrafe//bestraft Dich zuerst jemand]], ziehst Du {cards(calling.penalty)}. "
            "Danach passiert nichts mehr. [[Ganz sicher gehst Du in derselben Zeile: lege rot 5 "
            f"{word}//Ganz sicher gehst Du, wenn Du schon vor der vorletzten Karte auf den Ruf "
            "drückst]]. Ist noch eine Wahl offen, beginnt das Fenster danach. Wer ohne Fenster "
            "bestraft, zieht keine Karte, ist aber für das nächste gesperrt; ein knapp verlorenes "
            "Rennen sperrt nicht."
        )
    else:
        usual = (
            f"Hast Du nur noch eine Karte, egal wodurch, rufe {word}[[, gern in derselben Zeile: "
            f"lege rot 5 {word}]]. Zeit hast Du, bis jemand anderes {moves}. Danach kann Dich "
            f"jeder [[mit ertappe NAME//ertappen und]] zu {penalty_cards(rules)} verdonnern, "
            "solange Du nur diese Karte hältst. Wer jemanden ertappen will, der gerufen hat, zieht "
            f"selbst {PENALTY}, einmal je Ruf.[[ Im stand heißt {shown}: noch Zeit, {shown}!: "
            f"gerufen, {shown}?: vergessen.]]"
        )
    ahead = (
        "Bist Du mit zwei Karten dran, darfst Du auch schon vor dem Legen rufen; ziehst Du dann, "
        "verfällt der Ruf."
    )
    return _joined(usual, ahead if calling.ahead else "")


def _scoring(rules: Rules, timers: Timers) -> str:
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
    if policy.match_target and policy.minus:
        parts.append(
            f"Die Partie endet, sobald jemand {policy.match_target} Minuspunkte hat; wer dann die "
            "wenigsten hat, gewinnt sie. Eine verpasste Runde kostet den Schnitt der Partie."
        )
    elif policy.match_target:
        parts.append(f"Die Partie geht bis {policy.match_target} Punkte.")
    return " ".join([*parts, "Die Werte der Karten stehen [[in regel deck//bei ihren Bildern]]."])


def race_times(rules: Rules, timers: Timers) -> str:
    """A sentence for each timer that a mechanic brings, with a space before it."""
    own = words_of(rules).timers
    return "".join(f" {t.text.format(seconds=seconds(timers[name]))}" for name, t in own.items())


def _abbreviations(rules: Rules, timers: Timers) -> str:
    own = {word: name for word, name in colour_words(rules).items() if word not in TYPED}
    shorts = [(COLOURS[colour].short, colour) for side in rules.colours for colour in side]
    colours = ", ".join(f"{word} = {COLOURS[name].shown}" for word, name in (*shorts, *own.items()))
    tick = f"In einer langen Hand steht {TICK} hinter jeder Karte mit Zusatzzeichen."
    has_marks = any(face.kind.mark for face in rules.faces.values())
    return _joined(
        f"Farben: {colours}." if colours else "",
        "[[Karten: aus = Aussetzen, rich = "
        "Richtungswechsel, farb = Farbwahl, plus 2 = +2, plus 4 = +4; Zahlen auch als Wort, und "
        "jede Karte so, wie es unten auf ihrem Bild steht. Reihenfolge, Endungen und Artikel "
        "sind egal: lege die rote Zwei, leg 2 rot, lege ro2. Passt nur eine Karte, darf die "
        "Farbe fehlen. Eine Wahl darf gleich mit in die Zeile: lege +4 blau. Namen darfst Du "
        "abkürzen. Kommt Dir ein anderes Ding im Raum in die Quere, setze ein u vor den Befehl: "
        "ulege, uziehe, ust, uka.]]",
        tick if has_marks else "",
    )


# A chapter without a text is left out.
CHAPTERS = {
    "start": Chapter("Start", _start),
    "legen": Chapter("Legen", _laying),
    "ziehen": Chapter("Ziehen", drawing),
    "stapeln": Chapter("Stapeln", _stacking),
    "anfechten": Chapter("Anfechten", _challenging),
    "einwerfen": Chapter("Einwerfen", _throwing),
    "rufen": Chapter("Rufen und Ertappen", _calling),
    "punkte": Chapter("Sieg und Punkte", _scoring),
    "kuerzel": Chapter("Kürzel", _abbreviations),
}
SYNONYMS = {
    "abkuerzungen": "kuerzel",
    **dict.fromkeys(("austeilen", "zocke"), "start"),
    **dict.fromkeys(("lege", "zweimal"), "legen"),
    **dict.fromkeys(("ziehe", "passe"), "ziehen"),
    **dict.fromkeys(("werfe", "werfen", "zwischenwerfen"), "einwerfen"),
    **dict.fromkeys(("ertappe", "ertappen", "bestrafe", "una", "uno"), "rufen"),
    "wertung": "punkte",
    "hausregeln": "optionen",
}
