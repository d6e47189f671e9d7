"""How a question is asked, and how it is described to those who wait."""

from mudlib import listing
from mudlib.text.hints import Hinted
from una.engine import effects as fx
from una.engine.view import QuestionView
from una.german.colours import colour_choices
from una.german.scene import Scene
from una.german.vocabulary import cards, with_umlauts
from una.german.words import QuestionWords, words_of

SEEKS_A_TRADE = "sucht jemanden zum Tauschen"
QUESTIONS = {
    fx.COLOUR: QuestionWords("wuensche", "Wünsche Dir eine Farbe", "überlegt sich eine Farbe"),
    fx.SWAP: QuestionWords("tausche mit", "Du musst Deine Hand tauschen", SEEKS_A_TRADE),
    fx.TARGET: QuestionWords("waehle", "Bestimme, wer {cards} zieht", "bestimmt, wer zieht"),
    fx.PEEK: QuestionWords("waehle", "Bestimme, wessen Hand Du siehst", "sucht eine Hand aus"),
}
_NAMES_LISTED = 3


def open_question(scene: Scene) -> tuple[QuestionView, QuestionWords]:
    question, rules = scene.view.question, scene.rules
    assert question is not None
    return question, words_of(rules).questions[rules.topics[question.topic]]


def question_text(scene: Scene) -> str:
    """What to decide, without what to type."""
    question, words = open_question(scene)
    text = words.prompt if isinstance(words.prompt, str) else words.prompt(scene)
    return text.format(nth="zweite" if question.chosen else "erste", cards=cards(question.amount))


def answer_label(scene: Scene, word: str) -> str:
    """For a button whose answer is no colour, player or card."""
    return open_question(scene)[1].label or word


def declining_line(words: QuestionWords) -> str:
    return f"{words.verb.split()[0]} nicht"


def question_prompt(scene: Scene) -> str:
    """For a seat that is asked: what to decide, and what to type."""
    text = question_text(scene)
    return Hinted(f"{text}: {_answering_line(scene)}", f"{text}.")


def _answering_line(scene: Scene) -> str:
    question, words = open_question(scene)
    lead = with_umlauts(words.verb)
    if question.about == "colour":
        return f"{lead} {colour_choices(question.options)}"
    if question.about == "player":
        names = [scene.names[int(seat)] for seat in question.options if seat.isdecimal()]
        whom = listing(names, "oder") if len(names) <= _NAMES_LISTED else "NAME"
        way_out = f", oder: {declining_line(words)}" if fx.NOBODY in question.options else ""
        return f"{lead} {whom}{way_out}"
    return f"{lead} KARTE" if question.about == "card" else lead


def question_status(scene: Scene) -> str:
    """Whom the table is waiting for, and why."""
    question, words = open_question(scene)
    waiting = question.waiting
    if len(waiting) == 1:
        return f"{scene.names[waiting[0]]} {words.one}."
    everyone = len(waiting) == len(scene.view.seats_in)
    return f"{'Alle' if everyone else listing(scene.names[s] for s in waiting)} {words.several}."
