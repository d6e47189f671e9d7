"""What `rueckblick` says. Only what the rules punish or a sure win is put as a slip."""

from collections.abc import Sequence

from una.engine import Move, View
from una.engine.moves import CATCH, LAY, THROW
from una.german.cardwords import phrase
from una.german.colours import colour_noun
from una.german.narrating.grounds import AFTERWARDS, worded
from una.german.vocabulary import TIMES, call_word, seconds
from una.german.words import words_of
from una.records.review import CAUGHT, SURE_WIN, UNCAUGHT, Finding


def _card(view: View, move: Move) -> str:
    card = f"{TIMES[move.copies]}{phrase(view.face(move.card), definite=True)}"
    use = words_of(view.rules).second_use
    return f"{card} ({use.word})" if move.alternative and use else card


def _sure_win(view: View, line: Sequence[Move]) -> str:
    cards = [_card(view, move) for move in line if move.verb == LAY]
    if len(cards) == 1:
        return f"Hättest Du hier {cards[0]} gelegt, hättest Du gewonnen."
    order = f"Du legst erst {', dann '.join(cards)}"
    return f"Hier hättest Du sicher gewonnen, ohne dass noch jemand drankommt: {order}."


def told(finding: Finding, names: Sequence[str]) -> str:
    view, other = finding.view, names[finding.other]
    call, time = call_word(view.rules), seconds(round(finding.seconds, 1))
    if finding.kind == SURE_WIN:
        return _sure_win(view, finding.moves)
    if finding.kind == CAUGHT:
        return f"Du hast nicht rechtzeitig {call} gerufen, und {other} hat Dich ertappt."
    if finding.kind == UNCAUGHT:
        return f"Du hast nicht {call} gerufen. Zum Glück hat Dich niemand ertappt."
    if finding.kind == CATCH:
        return (
            f"{other} hatte nur noch eine Karte und nicht {call} gerufen. Zum Ertappen hattest "
            f"Du {time} Zeit."
        )
    move = finding.moves[0]
    if finding.kind == THROW:
        return f"Du hättest {_card(view, move)} einwerfen können und hattest dafür {time} Zeit."
    assert finding.ground is not None
    instead = (
        f"{_card(view, move)} gelegt"
        if move.verb == LAY
        else f"sich {colour_noun(move.word)} gewünscht"
    )
    why = worded(AFTERWARDS[finding.ground.key], finding.ground, names)
    return f"Ansichtssache: Ein starker Bot hätte {instead}. {why}"
