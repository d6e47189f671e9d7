"""From a move to the line that makes it."""

import re

from una.engine import Face, Move
from una.engine.effects import NOBODY
from una.engine.moves import ANSWER, CALL, CATCH, CHALLENGE, DRAW, LAY, PASS, THROW
from una.german.cardwords import spelt
from una.german.questions import declining_line, open_question
from una.german.scene import Scene
from una.german.vocabulary import TIMES, catch_word, with_umlauts
from una.german.words import words_of

# Names start with a capital.
_OWN_WORD = re.compile(r"(?<![\w-])[a-z][a-z-]*")
_SIMPLE_LINES = {DRAW: "ziehe", PASS: "passe", CHALLENGE: "anfechten"}


def _card_name(scene: Scene, card: str) -> str:
    """By its face, with the back only where a playable twin comes first in the hand."""
    if len(scene.rules.sides) == 1:
        return card
    view = scene.view
    face = view.face(card)
    first = next(held for held in view.hand if held in scene.playable and view.face(held) is face)
    back = scene.rules.sides[1 - view.side][card]
    return face.name if first == card else f"{face.name}/{back.name}"


def _further(scene: Scene, move: Move) -> list[Face]:
    return [scene.view.face(part.card) for part in move.then]


def line_for(scene: Scene, move: Move) -> str:
    """What to type for one of the scene's moves, in ASCII but for players' names."""
    verb = move.verb
    if move.then:
        return ", ".join(
            [
                line_for(scene, move._replace(then=())),
                *(face.name for face in _further(scene, move)),
            ]
        )
    if verb in (LAY, THROW):
        manner = TIMES[move.copies]
        if move.alternative and (use := words_of(scene.rules).second_use):
            manner = f"{use.word} "
        return f"{'lege' if verb == LAY else 'werfe'} {manner}{_card_name(scene, move.card)}"
    if verb == CALL:
        return scene.rules.calling.word
    if verb == CATCH and move.target is not None:
        return f"{catch_word(scene.rules)} {scene.names[move.target]}"
    if verb != ANSWER:
        return _SIMPLE_LINES[verb]
    question, words = open_question(scene)
    if move.word == NOBODY:
        return declining_line(words)
    if question.about == "player":
        return f"{words.verb} {scene.names[int(move.word)]}"
    if question.about == "card":
        return f"{words.verb} {_card_name(scene, move.word)}"
    return f"{words.verb} {move.word}" if question.about == "colour" else words.verb


def shown_line(scene: Scene, move: Move) -> str:
    """`line_for` as a person reads it: the game's own words get their umlauts back."""
    if move.then:
        first = shown_line(scene, move._replace(then=()))
        return ", ".join([first, *map(spelt, _further(scene, move))])
    start, card = line_for(scene, move), ""
    question = scene.view.question
    gives_a_card = move.verb == ANSWER and question is not None and question.about == "card"
    if move.card or (gives_a_card and move.word != NOBODY):
        name = _card_name(scene, move.card or move.word)
        start = start.removesuffix(name)
        card = "/".join(spelt(scene.rules.faces[face]) for face in name.split("/"))
        if move.alternative:
            # Its second use already tells it from its plain twin.
            card = card.removesuffix(f" {scene.view.face(move.card).kind.mark}")
    return _OWN_WORD.sub(lambda word: with_umlauts(word[0]), start) + card
