"""How each question is asked, answered and described to those who wait."""

from attrs import frozen

from mudlib import counted, listing
from una.german.colours import colour_choices, colour_noun
from una.german.scene import Scene
from una.german.vocabulary import with_umlauts


@frozen
class QuestionWords:
    # What is typed before the answer.
    verb: str
    prompt: str
    # After the names of those who are asked: for one, and for several.
    one: str
    several: str = ""


_SWAP_ONE = "sucht jemanden zum Tauschen"
QUESTIONS = {
    "colour": QuestionWords("wuensche", "Wünsche Dir eine Farbe", "überlegt sich eine Farbe"),
    "roulette": QuestionWords(
        "wuensche", "Farbroulette! Nenne die Farbe, bis zu der Du ziehst", "nennt eine Farbe"
    ),
    "swap": QuestionWords("tausche mit", "Du musst Deine Hand tauschen", _SWAP_ONE),
    "offered_swap": QuestionWords("tausche mit", "Du darfst Deine Hand tauschen", _SWAP_ONE),
    "take_one": QuestionWords("tausche mit", "Mit wem tauschst Du eine Karte", _SWAP_ONE),
    "give_back": QuestionWords(
        "gib", "Gib dafür eine Deiner bisherigen Karten", "gibt eine Karte zurück"
    ),
    "forced_swap": QuestionWords(
        "waehle", "Wer soll tauschen? Bestimme die {nth} Person", "bestimmt, wer tauscht"
    ),
    "link": QuestionWords(
        "waehle", "Wen verbindest Du? Bestimme die {nth} Person", "bestimmt, wer verbunden wird"
    ),
    "target": QuestionWords("waehle", "Bestimme, wer {cards} zieht", "bestimmt, wer zieht"),
    "vote": QuestionWords(
        "stimme", "Abstimmung! Wähle geheim, wer ziehen soll", "stimmt noch ab", "stimmen ab"
    ),
    "exchange": QuestionWords(
        "gib",
        "Wähle verdeckt eine Karte für den Tausch im Team",
        "wählt noch eine Karte zum Tauschen",
        "wählen Karten zum Tauschen",
    ),
    "hand_over": QuestionWords("gib", "Gib noch {cards} an Dein Team ab", "gibt Karten ab"),
    "side_pile": QuestionWords(
        "lege", "Nebenstapel! Lege {colour} oder Schwarz dazu", "ist am Nebenstapel dran"
    ),
    "slap": QuestionWords("hand", "Schnell, die Hand auf den Stapel", "zögert noch", "zögern noch"),
}
_NAMES_LISTED = 3


def cards(count: int) -> str:
    return counted(count, "eine Karte", "Karten")


def question_prompt(scene: Scene) -> str:
    """For a seat that is asked: what to decide, and what to type."""
    view, question = scene.view, scene.view.question
    assert question is not None
    words = QUESTIONS[question.topic]
    verb = with_umlauts(words.verb)
    nth = "zweite" if question.chosen else "erste"
    text = words.prompt.format(
        nth=nth, cards=cards(question.amount), colour=colour_noun(view.colour)
    )
    if question.about == "colour":
        return f"{text}: {verb} {colour_choices(question.options)}"
    if question.about == "player":
        names = [scene.names[int(seat)] for seat in question.options if seat.isdecimal()]
        whom = listing(names, "oder") if len(names) <= _NAMES_LISTED else "NAME"
        return (
            f"{text}: {verb} {whom}{', oder: tausche nicht' * (len(names) < len(question.options))}"
        )
    return f"{text}: {verb}{' KARTE' * (question.about == 'card')}"


def question_status(scene: Scene) -> str:
    """Whom the table is waiting for, and why."""
    question = scene.view.question
    assert question is not None
    words, waiting = QUESTIONS[question.topic], question.waiting
    if len(waiting) == 1:
        return f"{scene.names[waiting[0]]} {words.one}."
    everyone = len(waiting) == len(scene.view.seats_in)
    return f"{'Alle' if everyone else listing(scene.names[s] for s in waiting)} {words.several}."


def question_text(scene: Scene) -> str:
    """What to decide, without what to type."""
    return question_prompt(scene).partition(": ")[0]


def answer_label(scene: Scene, word: str) -> str:
    """For a button whose answer is no colour, player or card."""
    return "Nicht tauschen" if word == "nobody" else "Hand drauf!"
