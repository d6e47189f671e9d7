"""Why a move was refused, and what to type instead."""

from mudlib import capital, listing
from una.engine import Move, Refused
from una.engine.moves import CATCH, CHALLENGE, LAY
from una.german.cardwords import phrase, words_for
from una.german.colours import colour_noun
from una.german.moveparser import shown_line
from una.german.prompts import debt_line
from una.german.questions import question_prompt, question_status
from una.german.scene import Scene
from una.german.vocabulary import call_word

_REASONS = {
    "not_playing": "Du bist in dieser Runde nicht mehr dabei. Mit stand siehst Du, wie es steht.",
    "no_such_move": "Das gibt es in diesem Spiel nicht. Mit kommandos siehst Du, was geht.",
    "not_your_turn": "Du bist nicht dran, sondern {other}. Warte auf Deinen Zug.",
    "quicker": "Zu spät, {other} war schneller.",
    "not_in_hand": "Diese Karte hast Du nicht. Mit karten siehst Du Deine Hand.",
    "no_match": "{card} passt nicht: {wanted}. {instead}",
    "no_flex_match": "Die Flex-Farbe dieser Karte liegt nicht: {wanted}. {instead}",
    "no_power": "Deine Power-Karte ist verbraucht, darum kannst Du nicht flexen. {instead}",
    "no_alternative": "{card} lässt sich nicht flexen. Lege sie ohne das Wort flex.",
    "debt_open": "{card} hilft jetzt nicht. {debt}",
    "only_drawn": "Nach dem Ziehen darfst Du nur noch die gezogene Karte legen. {instead}",
    "bluff": "Bluffen ist an diesem Tisch verboten: Du hast noch {colour}. {instead}",
    "no_pair": (
        "Das geht nicht doppelt: Du brauchst zwei gleiche Karten{coloured}. Lege eine allein."
    ),
    "bounced_once": "Diese Strafe wurde schon einmal zurückgeworfen. {instead}",
    "no_throwing": "In diesem Spiel wird nicht eingeworfen. Lege die Karte, wenn Du dran bist.",
    "nothing_to_throw_on": "Einwerfen geht gerade nicht: {why_no_throw}. {instead}",
    "not_identical": "Einwerfen darfst Du nur genau die Karte, die oben liegt. {instead}",
    "already_drawn": "Du hast schon gezogen. {instead}",
    "must_lay": "Nach einem Teamzug musst Du legen, wenn Du kannst. {instead}",
    "no_passing": "In diesem Spiel wird nicht gepasst. Wer nicht legen will, tippt ziehe.",
    "draw_first": "Passen kannst Du erst, wenn Du gezogen hast. {instead}",
    "no_dare": "Es liegt nichts, was Du anfechten könntest. {instead}",
    "no_question": "Gerade ist nichts zu wählen. {instead}",
    "question_open": "Einen Moment noch. {question}",
    "not_asked": "Du bist nicht gefragt. {question}",
    "answered": "Das hast Du schon erledigt. {question}",
    "bad_answer": "Das steht nicht zur Wahl. {question}",
    "already_called": "Du hast schon {call} gerufen.",
    "call_too_late": "Für {call} ist es jetzt zu spät. Hoffentlich merkt es niemand.",
    "call_needless": "Du musst gerade nicht {call} rufen: Dich kann niemand ertappen.",
    "call_too_early": "Das ist zu früh. {call} rufst Du {call_moment}.",
    "catch_self": "Dich selbst kannst Du nicht ertappen.",
    "catch_nobody": "Niemand sonst hat nur noch eine Karte. Mit stand siehst Du alle Zahlen.",
    "catch_in_time": "{other} hat noch Zeit, {call} zu rufen. Warte den nächsten Zug ab.",
    "catch_called": "{other} hat {call} gerufen.",
    "catch_safe": "{other} kann gerade nicht ertappt werden.",
    "catch_many": "{other} hat mehr als eine Karte, da gibt es nichts zu ertappen.",
    "catch_used_up": "Du hast vorhin falsch bestraft und setzt diesmal damit aus.",
    "nothing_to_slap": "Es liegt keine 9, auf die Du schlagen müsstest. Deine Hand zeigt: karten",
    "slap_too_late": "Zu spät, die anderen waren schneller. Deine Hand zeigt: karten",
}
_MOST_SUGGESTED = 4


def _instead(scene: Scene) -> str:
    moves = [move for move in scene.moves if move.verb != CATCH]
    if not moves:
        waiting = scene.view.question is not None
        return question_status(scene) if waiting else f"{scene.names[scene.view.turn]} ist dran."
    lays = [move for move in moves if move.verb == LAY][:_MOST_SUGGESTED]
    lines = [shown_line(scene, move) for move in (*lays, *(m for m in moves if m.verb != LAY))]
    return f"Möglich ist: {listing(lines, 'oder')}."


def _wanted(scene: Scene) -> str:
    view = scene.view
    if view.in_force.colour is None:
        return f"Gewünscht ist {colour_noun(view.colour)}"
    return f"Gefragt ist {colour_noun(view.colour)} oder {words_for(view.in_force.kind).noun}"


def _why_no_throw(scene: Scene) -> str:
    throwing = scene.rules.throwing
    if throwing is not None and not throwing.allows(scene.view.in_force):
        return f"Auf {phrase(scene.view.in_force)} darf man nichts werfen"
    if throwing is not None and throwing.timed:
        return "Das geht nur kurz, nachdem jemand gelegt hat"
    return "Das geht nur auf eine gelegte Karte, bevor jemand zieht"


def explain(scene: Scene, move: Move, refused: Refused) -> str:
    view, rules = scene.view, scene.rules
    if refused.reason == "not_playing":
        return _REASONS[refused.reason]
    question = ""
    if view.question is not None:
        question = question_prompt(scene) if view.question.options else question_status(scene)
    held = move.card in view.hand
    text = _REASONS[refused.reason].format(
        other="" if refused.other is None else scene.names[refused.other],
        card=capital(phrase(view.face(move.card), "nominative", definite=True)) if held else "",
        wanted=_wanted(scene),
        instead=_instead(scene),
        debt=debt_line(scene),
        colour=colour_noun(view.colour),
        coloured=" in einer Farbe" if held and view.hand.count(move.card) > 1 else "",
        why_no_throw=_why_no_throw(scene),
        question=question,
        call=call_word(rules),
        call_moment="direkt, bevor Du die vorletzte Karte legst"
        if rules.calling.before_card
        else "erst, wenn Du nur noch eine Karte hast",
    )
    if move.verb == CHALLENGE and refused.reason == "not_your_turn":
        return f"Anfechten darf nur, wen die Karte trifft. {_instead(scene)}"
    return text
