"""What `tipp` says."""

from mudlib import Offer
from mudlib.text.hints import Hinted
from una.bots.advice import Ground
from una.engine import Move
from una.engine.moves import ANSWER, CALL, CATCH, CHALLENGE, DRAW, LAY, PASS, THROW
from una.german.cardwords import phrase
from una.german.colours import colour_noun
from una.german.movelines import shown_line
from una.german.narrating.grounds import AHEAD, worded
from una.german.questions import answer_label, open_question
from una.german.scene import Scene
from una.german.vocabulary import call_word

_PLAIN = {DRAW: "Ziehe", PASS: "Passe", CHALLENGE: "Fechte an"}


def _answer(scene: Scene, word: str) -> str:
    about = open_question(scene)[0].about
    if about == "colour":
        return f"Wähle {colour_noun(word)}"
    if about == "player" and word.isdecimal():
        return f"Wähle {scene.names[int(word)]}"
    if about == "card" and word in scene.view.hand:
        return f"Wähle {phrase(scene.view.face(word), definite=True)}"
    return answer_label(scene, word).rstrip("!")


def _in_words(scene: Scene, move: Move) -> str:
    """For those who do not type."""
    if move.verb in (LAY, THROW):
        card = phrase(scene.view.face(move.card), definite=True)
        more = f", {len(move.cards)} Karten auf einmal" if len(move.cards) > 1 else ""
        how = " auf die zweite Art" if move.alternative else ""
        call = f" und ruf {call_word(scene.rules)}" if move.call else ""
        return f"Lege {card}{how}{more}{call}"
    if move.verb == CALL:
        return f"Ruf {call_word(scene.rules)}"
    if move.verb == CATCH and move.target is not None:
        return f"Ertappe {scene.names[move.target]}"
    return _answer(scene, move.word) if move.verb == ANSWER else _PLAIN[move.verb]


def advice(scene: Scene, move: Move, ground: Ground) -> str:
    """An answer that is no colour, player or card brings its own reason."""
    line = shown_line(scene, move) + (f" {scene.rules.calling.word}" if move.call else "")
    why = worded(AHEAD.get(ground.key) or open_question(scene)[1].advice, ground, scene.names)
    return Hinted(
        f"Tipp: {line}. {why}", f"{_in_words(scene, move)}. {why}", Offer("So spielen", line)
    )
