"""What a player sees of their own cards: on their turn, and when they ask."""

from itertools import groupby

from mudlib import Drawing, Line, Message, Screen, Span, listing, styled
from una.engine.moves import CHALLENGE, LAY
from una.german.art import Shown, cards_drawn
from una.german.cardwords import painted, phrase, spoken
from una.german.colours import COLOURS, colour_noun
from una.german.hands import fitting_sentence as fitting_sentence
from una.german.hands import hand_line
from una.german.hands import sorted_hand as sorted_hand
from una.german.movelines import shown_line
from una.german.questions import question_prompt, question_status
from una.german.scene import Scene
from una.german.vocabulary import cards
from una.german.words import words_of

TURN_LINES = 3


def in_force_parts(scene: Scene) -> list[str | Span]:
    """`Oben liegt eine +4, gewünscht ist Blau.`"""
    view = scene.view
    parts: list[str | Span] = ["Oben liegt ", painted(view.top, phrase(view.top, "nominative"))]
    is_wished = view.colour not in (None, view.in_force.colour)
    if view.in_force is not view.top and view.in_force.colour is not None and not is_wished:
        parts += [
            ", es gilt ",
            painted(view.in_force, phrase(view.in_force, "nominative", definite=True)),
        ]
    elif is_wished:
        parts += [", es gilt ", Span(colour_noun(view.colour), COLOURS[view.colour].style)]
    elif view.colour is None and view.question is None and view.colours:
        parts.append(", darauf passt alles")
    return [*parts, "."]


def debt_line(scene: Scene) -> str:
    view, debt = scene.view, scene.view.debt
    if debt is None or view.question is not None:
        return ""
    owed = f"{cards(debt.amount)} ziehen" if debt.amount else "aussetzen"
    if debt.until_colour:
        owed = f"ziehen, bis {colour_noun(view.colour)} kommt"
    if view.turn != scene.seat:
        return f"{scene.names[view.turn]} muss {owed}."
    ways = {"ziehe": True, "anfechten": scene.can(CHALLENGE), "lege KARTE": bool(scene.playable)}
    return f"Du musst {owed}. Tippe: {listing(filter(ways.get, ways), 'oder')}"


def duty(scene: Scene) -> str:
    """What the player on turn has to do beyond laying one card."""
    for own_duty in words_of(scene.rules).duties:
        if text := own_duty(scene):
            return text
    return ""


def _rows(line: Line, screen: Screen) -> int:
    text = str(line)
    length = len(text if text.isascii() else screen.fit(text))
    return 1 + (length > screen.width)


def _opening(scene: Scene, screen: Screen, lead: str, *, bound: bool) -> Line:
    """A screen reader says what fits before all else."""
    parts = in_force_parts(scene)
    if not (bound or scene.playable or scene.view.drawn):
        parts.append(" Dir bleibt nur: ziehe")
    if screen.graphics:
        return styled(Span(lead, "bold"), " ", *parts)
    return styled(Span(lead, "bold"), f" {fitting_sentence(sorted_hand(scene))} ", *parts)


def turn_prompt(scene: Scene, screen: Screen, *, pictures: bool = False) -> list[Message]:
    """For the seat that must decide: about three lines, unless pictures are wanted."""
    view = scene.view
    if view.question is not None:
        first = question_prompt(scene)
        if view.question.about not in ("card", "colour") or not view.hand:
            return [first]
        return [first, hand_line(scene, screen, TURN_LINES - _rows(first, screen), asked=True)]
    if view.drawn is not None and scene.rules.drawing.then == "drawn":
        lays = [shown_line(scene, move) for move in scene.moves if move.verb == LAY]
        return [
            f"Möglich ist: {listing([*lays, 'passe'], 'oder')}."
            if lays
            else "Die Karte passt nicht. Tippe: passe"
        ]
    lead = "Du bist dran." if view.drawn is None else "Lege oder passe."
    if pictures:
        return [
            styled(Span(lead, "bold")),
            *show_cards(scene, screen),
            *filter(None, [duty(scene)]),
        ]
    obligation = debt_line(scene) or duty(scene)
    opening = _opening(scene, screen, lead, bound=bool(obligation))
    lines = [opening, obligation] if obligation else [opening]
    left = max(TURN_LINES - sum([_rows(line, screen) for line in lines]), 1)
    return [*lines, hand_line(scene, screen, left, asked=not screen.graphics)]


def waiting_line(scene: Scene) -> str:
    """For everyone else: whom the game is waiting for."""
    if scene.view.question is not None:
        return question_status(scene)
    return debt_line(scene) or f"{scene.names[scene.view.turn]} ist dran."


def turn_sentence(scene: Scene) -> str:
    view = scene.view
    if view.question is not None:
        return question_prompt(scene) if view.question.options else question_status(scene)
    return debt_line(scene) or ("Du bist dran." if view.turn == scene.seat else waiting_line(scene))


def show_top(scene: Scene, screen: Screen) -> Message:
    sentences = [str(styled(*in_force_parts(scene))), turn_sentence(scene)]
    fits = all(len(screen.fit(sentence)) <= screen.width - 11 for sentence in sentences)
    top = [Shown(scene.view.top)]
    drawn = cards_drawn(
        top, screen, beside=sentences if fits else (), small=len(scene.view.hand) > 16
    )
    return Drawing(drawn if fits else [*drawn, *sentences], sentences)


def show_hand(scene: Scene, screen: Screen) -> Message:
    hand = sorted_hand(scene)
    if not hand:
        return "Du hast keine Karten."
    sentences = [f"Du hast {cards(len(hand))}."]
    for colour, group in groupby(hand, lambda card: card.face.colour):
        names = ", ".join(_spoken_in_group(card) for card in group)
        sentences.append(f"{colour_noun(colour)}: {names}.")
    if scene.playable or (scene.view.turn == scene.seat and scene.view.question is None):
        sentences.append(fitting_sentence(hand))
    backs = ", unten die Rückseite" if hand[0].back and screen.width > 50 else ""
    return Drawing([f"Deine Hand ({len(hand)}){backs}:", *cards_drawn(hand, screen)], sentences)


def show_cards(scene: Scene, screen: Screen) -> list[Message]:
    top = show_top(scene, screen)
    return [top] if scene.seat is None else [top, show_hand(scene, screen)]


def _spoken_in_group(card: Shown) -> str:
    name = spoken(card.face)
    name = name.partition(" ")[2] if card.face.colour else name
    return f"{name} (hinten {spoken(card.back)})" if card.back else name
