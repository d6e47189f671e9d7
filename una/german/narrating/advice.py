"""The reasons that `tipp` gives."""

from una.engine import Move
from una.german.movelines import shown_line
from una.german.questions import open_question
from una.german.scene import Scene

REASONS = {
    "call": "Sonst kann man Dich ertappen.",
    "catch": "Da hat jemand nicht gerufen.",
    "throw": "Du hast genau die Karte, die oben liegt, und wirst sie außer der Reihe los.",
    "last": "Das ist Deine letzte Karte.",
    "counter": "Damit reichst Du die Strafe weiter.",
    "challenge": "Mit so vielen Karten war die Farbe wohl dabei: Das riecht nach Bluff.",
    "pay": "Gegen die Strafe hilft Dir nichts.",
    "draw": "Keine Deiner Karten lässt sich jetzt sinnvoll legen.",
    "pass": "Die gezogene Karte hilft Dir jetzt nicht.",
    "only": "Etwas anderes passt nicht.",
    "attack": "Das bremst die anderen.",
    "trade": "Damit bekommst Du eine kleinere Hand.",
    "wild": "Eine schwarze Karte bringt Dich jetzt am weitesten.",
    "colour": "So behältst Du eine Hand, mit der Du gut weiterlegen kannst.",
    "wish": "Diese Farbe passt am besten zu Deiner Hand.",
    "fewest": "Dort liegen die wenigsten Karten.",
    "keep": "Niemand hat weniger Karten als Du.",
    "spare": "Diese Karte kannst Du am ehesten entbehren.",
    "share": "Ihr müsst beide fertig werden, und Dir bleibt noch eine schwarze Karte.",
}


def advice(scene: Scene, move: Move, reason: str) -> str:
    """An answer that is no colour, player or card brings its own reason."""
    call = f" {scene.rules.calling.word}" if move.call else ""
    why = REASONS.get(reason) or open_question(scene)[1].advice
    return f"Tipp: {shown_line(scene, move)}{call}. {why}"
