"""The lines of `kommandos` that depend on the rules."""

from una.engine import Rules
from una.german import rules_play
from una.german.vocabulary import catch_word, has_slapping


def card_commands(rules: Rules) -> list[tuple[str, str]]:
    """How each move of these rules is typed, and what it does."""
    passes = rules.drawing.then != "nothing" and not rules.drawing.forced_lay
    entries = [
        (True, "lege KARTE", "eine Karte ablegen"),
        (rules.pairs is not None, "lege zweimal KARTE", "zwei gleiche Karten ablegen"),
        (True, "ziehe", "eine Karte oder die ganze Strafe ziehen"),
        (passes, "passe", "nach dem Ziehen nicht legen"),
        (rules.throwing is not None, "[ein]werfe [KARTE]", "die gleiche Karte dazwischenwerfen"),
        (bool(rules_play.challenging(rules)), "anfechten", "eine Ziehkarte anzweifeln"),
        (has_slapping(rules), "hand", "nach „Hups!“ auf den Stapel schlagen"),
        (bool(rules.colours[0]), "wünsche FARBE", "eine Farbe wählen"),
        (True, rules.calling.word, "die letzte Karte ankündigen"),
        (True, f"{catch_word(rules)} [NAME]", "wenn jemand nicht gerufen hat"),
    ]
    return [(usage, text) for wanted, usage, text in entries if wanted]
