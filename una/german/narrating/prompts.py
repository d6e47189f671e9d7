"""What a player sees of their own cards: on their turn, and when they ask."""

from itertools import groupby

from mudlib import (
    Drawing,
    Line,
    Message,
    Refusal,
    Screen,
    Span,
    aside,
    joined,
    listing,
    prose,
    styled,
)
from mudlib.text.hints import Hinted
from una.engine.moves import CHALLENGE, DRAW, LAY
from una.german.art import Shown, cards_drawn
from una.german.cardwords import painted, phrase, spoken
from una.german.colours import COLOURS, colour_noun
from una.german.movelines import shown_line
from una.german.narrating.brief import brief_gift, brief_wish
from una.german.narrating.hands import fitting_sentence as fitting_sentence
from una.german.narrating.hands import hand_line
from una.german.narrating.hands import sorted_hand as sorted_hand
from una.german.questions import question_prompt, question_status
from una.german.scene import Scene
from una.german.vocabulary import cards
from una.german.words import words_of

TURN_LINES = 3
NO_HELP = "An diesem Tisch wird ohne Hilfe gespielt. Was passt, musst Du selbst sehen."


def in_force_parts(scene: Scene) -> list[str | Span]:
    """`Oben liegt eine +4, es gilt Blau.`"""
    view = scene.view
    top, colour = view.top, view.colour
    # The card to match, if that is not the top one.
    below = None if view.in_force is top else view.in_force
    parts: list[str | Span] = ["Oben liegt ", painted(top, phrase(top, "nominative"))]
    if colour not in (None, (below or top).colour):
        parts += [", es gilt ", Span(colour_noun(colour), COLOURS[colour].style)]
    elif below is not None and below.colour is not None:
        parts += [", es gilt ", painted(below, phrase(below, "nominative", definite=True))]
    elif colour is None and view.question is None and view.colours:
        parts.append(", darauf passt alles")
    return [*parts, "."]


def debt_line(scene: Scene) -> str:
    view = scene.view
    if (debt := view.debt) is None or view.question is not None:
        return ""
    owed = f"{cards(debt.amount)} ziehen" if debt.amount else "aussetzen"
    if debt.until_colour:
        owed = f"ziehen, bis {colour_noun(view.colour)} kommt"
    if view.turn != scene.seat:
        return f"{scene.names[view.turn]} muss {owed}."
    helps = scene.rules.helps
    ways = {
        "ziehe": scene.can(DRAW) or not helps,
        "anfechten": scene.can(CHALLENGE),
        "lege KARTE": bool(scene.playable) or not helps,
    }
    return aside(f"Du musst {owed}.", f"Tippe: {listing(filter(ways.get, ways), 'oder')}")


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


def turn_prompt(scene: Scene, screen: Screen, *, pictures: bool = False) -> list[Message]:
    """For the seat that must decide: about three lines, unless pictures are wanted."""
    view = scene.view
    if view.question is not None:
        first = (screen.brief and brief_gift(scene)) or question_prompt(scene)
        if view.question.about not in ("card", "colour") or not view.hand:
            return [first]
        if screen.brief and view.question.about == "colour":
            return [brief_wish(scene)]
        return [first, hand_line(scene, screen, TURN_LINES - _rows(first, screen), asked=True)]
    helps = scene.rules.helps
    if view.drawn is not None and scene.rules.drawing.then == "drawn":
        if not helps:
            return ["Lege die gezogene Karte, wenn sie passt, oder passe."]
        lays = [shown_line(scene, move) for move in scene.moves if move.verb == LAY]
        return [
            Hinted(f"Möglich ist: {listing([*lays, 'passe'], 'oder')}.", "Lege oder passe.")
            if lays
            else aside("Die Karte passt nicht.", "Tippe: passe")
        ]
    lead = "Du bist dran." if view.drawn is None else "Lege oder passe."
    if pictures:
        return [
            styled(Span(lead, "bold")),
            *show_cards(scene, screen),
            *filter(None, [duty(scene)]),
        ]
    obligation = debt_line(scene) or duty(scene)
    must_draw = helps and not (obligation or scene.playable or view.drawn)
    if screen.brief and helps:
        if scene.playable:
            # On a line of its own, since an obligation ends in words to be typed.
            fits = fitting_sentence(sorted_hand(scene))
            return [obligation, fits] if obligation else [f"{lead} {fits}"]
        if view.drawn is not None:
            return [obligation or prose("Nichts passt[[: passe//.]]")]
        return [obligation or prose(f"{lead} Nichts passt[[: ziehe//.]]")]
    # A screen reader says what fits before all else.
    gap = " " if screen.graphics or not helps else f" {fitting_sentence(sorted_hand(scene))} "
    last = [Hinted(" Dir bleibt nur: ziehe")] if must_draw else []
    opening = styled(Span(lead, "bold"), gap, *in_force_parts(scene), *last)
    lines: list[Message] = [opening]
    rows = _rows(opening, screen)
    if obligation:
        lines.append(obligation)
        rows += _rows(obligation, screen)
    lines.append(hand_line(scene, screen, max(TURN_LINES - rows, 1), asked=not screen.graphics))
    return lines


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
    on_turn = scene.view.turn == scene.seat and scene.view.question is None
    if scene.rules.helps and (scene.playable or on_turn):
        sentences.append(fitting_sentence(hand))
    backs = ", unten die Rückseite" if hand[0].back and screen.width > 50 else ""
    return Drawing([f"Deine Hand ({len(hand)}){backs}:", *cards_drawn(hand, screen)], sentences)


def what_fits(scene: Scene) -> str:
    """For a seat that asks."""
    if not scene.rules.helps:
        raise Refusal(NO_HELP)
    if scene.playable or (scene.view.turn == scene.seat and scene.view.question is None):
        return fitting_sentence(sorted_hand(scene))
    return joined(["Gerade kannst Du nichts legen.", turn_sentence(scene)])


def show_cards(scene: Scene, screen: Screen) -> list[Message]:
    top = show_top(scene, screen)
    return [top] if scene.seat is None else [top, show_hand(scene, screen)]


def _spoken_in_group(card: Shown) -> str:
    name = spoken(card.face)
    name = name.partition(" ")[2] if card.face.colour else name
    return f"{name} (hinten {spoken(card.back)})" if card.back else name
