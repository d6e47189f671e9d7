"""The lines of `kommandos` that depend on the rules."""

from mudlib import listing
from una.engine import Rules
from una.german.regel.rules_play import has_challenges
from una.german.vocabulary import TIMES, catch_word
from una.german.words import words_of

_ANSWERING = {
    "wuensche": ("wünsche FARBE", "eine Farbe wählen"),
    "tausche mit": ("tausche mit NAME", "Karten tauschen"),
    "waehle": ("wähle NAME", "jemanden bestimmen"),
    "gib": ("gib KARTE", "eine Karte hergeben"),
    "stimme": ("stimme NAME", "geheim abstimmen"),
}


def card_commands(rules: Rules) -> list[tuple[str, str]]:
    """How each move of these rules is typed, and what it does."""
    words = words_of(rules)
    lines = [("lege KARTE", "eine Karte ablegen")]
    if any(mechanic.lengthens_turns for mechanic in rules.mechanics):
        lines.append(("lege KARTE, KARTE", "mehrere Karten nacheinander ablegen"))
    if rules.together is not None:
        lines.append(("lege KARTE, KARTE", "mehrere Karten auf einmal ablegen"))
    if rules.pairs is not None:
        more = listing(TIMES[copies].strip() for copies in range(3, rules.pairs.most + 1))
        also = f"; auch {more}" if more else ""
        lines.append(("lege zweimal KARTE", f"zwei gleiche Karten ablegen{also}"))
    if use := words.second_use:
        lines.append((f"lege {use.word} KARTE", f"eine Karte {use.infinitive}"))
    lines.append(("ziehe", "Karten oder die ganze Strafe ziehen"))
    if rules.drawing.has_passing:
        lines.append(("passe", "nach dem Ziehen nicht legen"))
    if rules.throwing is not None:
        lines.append(("[ein]werfe [KARTE]", "die gleiche Karte dazwischenwerfen"))
    if has_challenges(rules):
        lines.append(("anfechten", "eine Ziehkarte anzweifeln"))
    asked = {words.questions[topic].verb for topic in rules.topics.values()}
    calling = [
        (rules.calling.word, "die letzte Karte ankündigen"),
        (f"{catch_word(rules)} [NAME]", "wenn jemand nicht gerufen hat"),
    ]
    return [
        *lines,
        *((verb, own.help) for verb, own in words.verbs.items()),
        *(line for verb, line in _ANSWERING.items() if verb in asked),
        *(calling if rules.calling.penalty else ()),
    ]
