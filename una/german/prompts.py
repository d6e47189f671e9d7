"""What a player sees of their own cards: on their turn, and when they ask."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby

from mudlib import Drawing, Line, Message, Screen, Span, listing, styled
from una.engine import Face
from una.engine.moves import CHALLENGE, LAY, THROW
from una.german.art import Shown, cards_drawn
from una.german.cardwords import TICK, painted, phrase, sort_key, spoken, words_for
from una.german.colours import COLOURS, colour_noun
from una.german.moveparser import shown_line
from una.german.questions import cards, question_prompt, question_status
from una.german.scene import Scene

TURN_LINES = 3
_COMMA = Span(", ")


def sorted_hand(scene: Scene) -> list[Shown]:
    view, sides, playable = scene.view, scene.rules.sides, scene.playable
    faces, backs = sides[view.side], sides[1 - view.side] if len(sides) > 1 else {}
    hand = sorted(view.hand, key=lambda card: sort_key(faces[card]))
    return [Shown(faces[card], backs.get(card), card in playable) for card in hand]


def in_force_parts(scene: Scene) -> list[str | Span]:
    """`Oben liegt eine +4, gewünscht ist Blau.`"""
    view = scene.view
    parts: list[str | Span] = ["Oben liegt ", painted(view.top, phrase(view.top, "nominative"))]
    if view.in_force != view.top and view.in_force.colour is not None:
        parts += [
            ", es gilt ",
            painted(view.in_force, phrase(view.in_force, "nominative", definite=True)),
        ]
    elif view.in_force.colour is None and view.colour is not None:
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
    options = ["ziehe"] + ["anfechten"] * scene.can(CHALLENGE)
    options += ["lege KARTE"] * (scene.can(LAY) or scene.can(THROW))
    return f"Du musst {owed}. Tippe: {listing(options, 'oder')}"


def _names(cards: Sequence[Shown]) -> str:
    return ", ".join(dict.fromkeys(spoken(card.face) for card in cards))


def fitting_sentence(hand: Sequence[Shown]) -> str:
    fitting = [card for card in hand if card.playable]
    if not fitting:
        return "Nichts passt."
    if len(fitting) == len(hand) > 1:
        return "Alle passen."
    return (
        f"Es {'passt' if len({card.face for card in fitting}) == 1 else 'passen'}: "
        f"{_names(fitting)}."
    )


@cache
def _entry(face: Face, playable: bool) -> Span:
    return painted(face, "*" * playable + spoken(face))


def _listed(hand: Sequence[Shown]) -> Line:
    spans = [Span("Hand: ")]
    for face, _, playable in hand:
        spans += (_entry(face, playable), _COMMA)
    return styled(*spans[:-1])


def _short(face: Face) -> str:
    return words_for(face.kind).short + TICK * bool(face.kind.mark)


def _grouped(hand: Sequence[Shown]) -> Line:
    spans: list[str | Span] = ["Hand: "]
    for colour, group in groupby(hand, lambda card: card.face.colour):
        symbols = " ".join("*" * card.playable + _short(card.face) for card in group)
        spans += [Span(f"{COLOURS[colour].shown} {symbols}", COLOURS[colour].style), " | "]
    return styled(*spans[:-1])


def _hand_lines(hand: Sequence[Shown], screen: Screen, *, asked: bool) -> Iterator[Line]:
    """Ever shorter ways to put the hand."""
    fitting = "" if asked else f" {fitting_sentence(hand)}"
    if screen.graphics:
        yield _listed(hand)
        yield _grouped(hand)
    else:
        yield f"Deine Hand: {', '.join(spoken(card.face) for card in hand)}.{fitting}"
    yield f"Du hast {cards(len(hand))}.{fitting}"
    yield f"Du hast {cards(len(hand))}. Mehr mit: karten"


def _hand_line(hand: Sequence[Shown], screen: Screen, lines: int, *, asked: bool = False) -> Line:
    # Wrapping at a space can waste the length of a word on each line but the last.
    room = lines * screen.width - (lines - 1) * 20
    for line in _hand_lines(hand, screen, asked=asked):
        if len(screen.fit(str(line))) <= room:
            break
    return line


def turn_prompt(scene: Scene, screen: Screen, *, pictures: bool = False) -> list[Message]:
    """For the seat that must decide: at most three lines, unless pictures are wanted."""
    view = scene.view
    if view.question is not None:
        first = question_prompt(scene)
        if view.question.about not in ("card", "colour") or not view.hand:
            return [first]
        room = TURN_LINES - 1 - (len(screen.fit(first)) > screen.width)
        return [first, _hand_line(sorted_hand(scene), screen, room, asked=True)]
    if view.drawn is not None and scene.rules.drawing.then == "drawn":
        lays = [shown_line(scene, move) for move in scene.moves if move.verb == LAY]
        return [
            f"Möglich ist: {listing([*lays, 'passe'], 'oder')}."
            if lays
            else "Die Karte passt nicht. Tippe: passe"
        ]
    lead = "Du bist dran." if view.drawn is None else "Lege oder passe."
    if pictures:
        return [styled(Span(lead, "bold")), *show_cards(scene, screen)]
    lines: list[Message] = [styled(Span(lead, "bold"), " ", *in_force_parts(scene))]
    if duty := debt_line(scene) or _quota_line(scene):
        lines.append(duty)
    elif not scene.playable and view.drawn is None:
        lines = [styled(Span(lead, "bold"), " ", *in_force_parts(scene), " Dir bleibt nur: ziehe")]
    used = sum(1 + (len(screen.fit(str(line))) > screen.width) for line in lines)
    return [*lines, _hand_line(sorted_hand(scene), screen, max(TURN_LINES - used, 1))]


def _quota_line(scene: Scene) -> str:
    extras = scene.view.extras
    if extras.get("speed", 1) > 1:
        return f"Speed: Lege noch {cards(extras['to_lay'])}. Wenn Du nicht kannst: ziehe"
    return ""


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
    backs = ", unten die Rückseite" * (bool(hand[0].back) and screen.width > 50)
    return Drawing([f"Deine Hand ({len(hand)}){backs}:", *cards_drawn(hand, screen)], sentences)


def show_cards(scene: Scene, screen: Screen) -> list[Message]:
    top = show_top(scene, screen)
    return [top] if scene.seat is None else [top, show_hand(scene, screen)]


def _spoken_in_group(card: Shown) -> str:
    name = spoken(card.face)
    name = name.partition(" ")[2] if card.face.colour else name
    return f"{name} (hinten {spoken(card.back)})" if card.back else name
