"""Why a move was refused, and what to type instead."""

from collections.abc import Callable
from string import Formatter

from mudlib import capital, listing, prose
from mudlib.text.hints import Hinted, filled
from una.engine import Move, Reason, Refused, Why
from una.engine.moves import CATCH, CHALLENGE, LAY
from una.german.cardwords import phrase, pronoun, words_for
from una.german.colours import colour_noun
from una.german.movelines import shown_line
from una.german.narrating.prompts import debt_line
from una.german.questions import question_prompt, question_status
from una.german.scene import Scene
from una.german.vocabulary import TIMES, call_word, cards, seat_range
from una.german.words import words_of

_MOST_SUGGESTED = 4


def _no_alternative(scene: Scene, move: Move) -> str:
    use = words_of(scene.rules).second_use
    if use is None:
        return "{card} hat keine zweite Wirkung."
    it = pronoun(scene.view.face(move.card))
    return f"{{card}} lässt sich nicht {use.infinitive}.[[ Lege {it} ohne das Wort {use.word}.]]"


def _no_pair(scene: Scene, move: Move) -> str:
    pairs, face = scene.rules.pairs, scene.view.face(move.card)
    if pairs is None or move.alternative:
        return "Das geht nur mit einer Karte auf einmal."
    if move.copies > pairs.most:
        return f"Mehr als {cards(pairs.most)} auf einmal gehen hier nicht."
    if face.colour is None and not pairs.black_too:
        return "Schwarze Karten legst Du einzeln."
    count = TIMES[move.copies].removesuffix("mal ")
    return f"Dafür brauchst Du {count} gleiche Karten. {{instead}}"


def _nothing_to_throw_on(scene: Scene, move: Move) -> str:
    throwing, why = scene.rules.throwing, "Das geht nur auf eine gelegte Karte, bevor jemand zieht"
    if throwing is not None and not throwing.allows(scene.view.in_force):
        why = f"Auf {phrase(scene.view.in_force)} darf man nichts werfen"
    elif throwing is not None and throwing.timed:
        why = "Das geht nur kurz, nachdem jemand gelegt hat"
    return f"Einwerfen geht gerade nicht: {why}. {{instead}}"


def _call_too_early(scene: Scene, move: Move) -> str:
    calling, view = scene.rules.calling, scene.view
    if calling.before_card or calling.ahead:
        return "Das ist zu früh. {call} rufst Du direkt, bevor Du die vorletzte Karte legst."
    lays = [move for move in scene.suggested if len(move.cards) == 1]
    line = shown_line(scene, lays[0]) if lays and len(view.hand) == 2 else "lege rot 5"
    return (
        f"Das ist zu früh. {{call}} rufst Du erst, wenn Du nur noch eine Karte hast[[, am "
        f"sichersten in derselben Zeile: {line} {calling.word}//.]]"
    )


def _not_your_turn(scene: Scene, move: Move) -> str:
    if move.verb == CHALLENGE:
        return "Anfechten darf nur, wen die Karte trifft. {instead}"
    return "Du bist nicht dran, sondern {other}. Warte auf Deinen Zug."


REFUSALS: dict[Reason, str | Callable[[Scene, Move], str]] = {
    Why.NOT_PLAYING: "Du bist in dieser Runde nicht mehr dabei.[[ Mit stand siehst Du, wie es "
    "steht.]]",
    Why.NO_SUCH_MOVE: "Das gibt es in diesem Spiel nicht.[[ Mit kommandos siehst Du, was geht.]]",
    Why.NO_SUCH_WAIT: "Darauf wartet das Spiel nicht mehr.",
    Why.SEAT_COUNT: lambda scene, move: f"Gespielt wird mit {seat_range(scene.rules)} Leuten.",
    Why.HAND_SIZE: "So viele Karten werden hier nicht ausgeteilt.",
    Why.NOT_YOUR_TURN: _not_your_turn,
    Why.QUICKER: "Zu spät, {other} war schneller.",
    Why.NOT_IN_HAND: "Diese Karte hast Du nicht.[[ Mit karten siehst Du Deine Hand.]]",
    Why.NO_MATCH: "{card} passt nicht: {wanted}. {instead}",
    Why.NO_ALTERNATIVE: _no_alternative,
    Why.DEBT_OPEN: "{card} hilft jetzt nicht. {debt}",
    Why.ONLY_DRAWN: "Nach dem Ziehen darfst Du nur noch die gezogene Karte legen. {instead}",
    Why.BLUFF: "Bluffen ist an diesem Tisch verboten: Du hast noch {colour}. {instead}",
    Why.NO_PAIR: _no_pair,
    Why.TOO_MANY_CARDS: "So viele Karten darfst Du in diesem Zug nicht legen. {instead}",
    Why.LINE_BROKEN: "{card} geht nicht auf die Karte davor, darum liegt noch keine. {instead}",
    Why.BOUNCED_ONCE: "Diese Strafe wurde schon einmal zurückgeworfen. {instead}",
    Why.NOT_TOGETHER: "Diese Karten gehen nicht auf einmal. {instead}",
    Why.NOT_AS_LAST_CARD: "{card} darf nicht Deine letzte Karte sein. {instead}",
    Why.NO_THROWING: "In diesem Spiel wird nicht eingeworfen. Lege die Karte, wenn Du dran bist.",
    Why.NOTHING_TO_THROW_ON: _nothing_to_throw_on,
    Why.NOT_IDENTICAL: "Einwerfen darfst Du nur genau die Karte, die oben liegt. {instead}",
    Why.ALREADY_DRAWN: "Du hast schon gezogen. {instead}",
    Why.NO_PASSING: "In diesem Spiel wird nicht gepasst. Wer nicht legen will, [[tippt "
    "ziehe//zieht]].",
    Why.DRAW_FIRST: "Passen kannst Du erst, wenn Du gezogen hast. {instead}",
    Why.NO_DARE: "Es liegt nichts, was Du anfechten könntest. {instead}",
    Why.NO_QUESTION: "Gerade ist nichts zu wählen. {instead}",
    Why.QUESTION_OPEN: "Einen Moment noch. {question}",
    Why.NOT_ASKED: "Du bist nicht gefragt. {question}",
    Why.ANSWERED: "Das hast Du schon erledigt. {question}",
    Why.BAD_ANSWER: "Das steht nicht zur Wahl. {question}",
    Why.ALREADY_CALLED: "Du hast schon {call} gerufen.",
    Why.CALL_TOO_LATE: "Für {call} ist es jetzt zu spät. Hoffentlich merkt es niemand.",
    Why.CALL_NEEDLESS: "Du musst gerade nicht {call} rufen: Dich kann niemand ertappen.",
    Why.CALL_TOO_EARLY: _call_too_early,
    Why.CATCH_SELF: "Dich selbst kannst Du nicht ertappen.",
    Why.CATCH_PARTNER: "{other} ist in Deinem Team. Ruf lieber für Euch[[: {call_line}//.]]",
    Why.CATCH_NOBODY: "Niemand sonst hat nur noch eine Karte.[[ Mit stand siehst Du alle Zahlen.]]",
    Why.CATCH_IN_TIME: "{other} hat noch Zeit, {call} zu rufen. Warte den nächsten Zug ab.",
    Why.CATCH_CALLED: "{other} hat {call} gerufen.",
    Why.CATCH_SAFE: "{other} kann gerade nicht ertappt werden.",
    Why.CATCH_MANY: "{other} hat mehr als eine Karte, da gibt es nichts zu ertappen.",
    Why.CATCH_USED_UP: "Du hast vorhin falsch bestraft und setzt diesmal damit aus.",
    Why.CATCH_AGAIN: "Gerade ist niemand zu bestrafen, und die nächste Gelegenheit ist schon weg.",
}


def _instead(scene: Scene) -> str:
    if not scene.rules.helps and scene.view.turn == scene.seat and scene.view.question is None:
        return Hinted("Deine Hand zeigt: karten")
    moves = [move for move in scene.suggested if move.verb != CATCH]
    if not moves:
        waiting = scene.view.question is not None
        return question_status(scene) if waiting else f"{scene.names[scene.view.turn]} ist dran."
    lays = [move for move in moves if move.verb == LAY][:_MOST_SUGGESTED]
    lines = [shown_line(scene, move) for move in (*lays, *(m for m in moves if m.verb != LAY))]
    return Hinted(f"Möglich ist: {listing(lines, 'oder')}.")


def _wanted(scene: Scene) -> str:
    view = scene.view
    if view.in_force.colour is None:
        return f"Gewünscht ist {colour_noun(view.colour)}"
    return f"Gefragt ist {colour_noun(view.colour)} oder {words_for(view.in_force.kind).noun}"


def _question(scene: Scene) -> str:
    question = scene.view.question
    if question is None:
        return ""
    return question_prompt(scene) if question.options else question_status(scene)


def explain(scene: Scene, move: Move, refused: Refused) -> str:
    text = words_of(scene.rules).refusals[refused.reason]
    text = text if isinstance(text, str) else text(scene, move)
    card, other = refused.card or move.card, refused.other
    # What a refusal's text may name. Only that is worked out.
    fields: dict[str, Callable[[], str]] = {
        "other": lambda: "" if other is None else scene.names[other],
        "card": lambda: capital(phrase(scene.view.face(card), "nominative", definite=True)),
        "wanted": lambda: _wanted(scene),
        "instead": lambda: _instead(scene),
        "debt": lambda: debt_line(scene),
        "colour": lambda: colour_noun(scene.view.colour),
        "question": lambda: _question(scene),
        "call": lambda: call_word(scene.rules),
        "call_line": lambda: scene.rules.calling.word,
    }
    named = {key: fields[key]() for _, key, _, _ in Formatter().parse(text) if key}
    return filled(prose(text), **named)
