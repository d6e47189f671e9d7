"""A hand in one line."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from mudlib import Line, Screen, Span, aside, styled
from una.engine import Face, Rules
from una.german.art import Shown
from una.german.cardwords import TICK, painted, sort_key, spoken, words_for
from una.german.colours import COLOURS
from una.german.scene import Scene
from una.german.vocabulary import cards

_LABEL, _COMMA = Span("Hand: "), Span(", ")
# Wrapping at a space can waste the length of a word on each line but the last.
_LONGEST_WORD = 20


def sorted_hand(scene: Scene) -> list[Shown]:
    view, sides, playable = scene.view, scene.rules.sides, scene.marked
    faces, backs = sides[view.side], sides[1 - view.side] if len(sides) > 1 else {}
    hand = sorted(view.hand, key=lambda card: sort_key(faces[card]))
    return [Shown(faces[card], backs.get(card), card in playable) for card in hand]


def fitting_sentence(hand: Sequence[Shown]) -> str:
    fitting = dict.fromkeys(spoken(card.face) for card in hand if card.playable)
    if not fitting:
        return "Nichts passt."
    if len(hand) > 1 and all(card.playable for card in hand):
        return "Alle passen."
    return f"Es {'passt' if len(fitting) == 1 else 'passen'}: {', '.join(fitting)}."


class _Names(NamedTuple):
    """By card."""

    order: dict[str, tuple[int, int, str]]
    plain: dict[str, Span]
    starred: dict[str, Span]


# It saves a thirtieth of a move.
@lru_cache(maxsize=128)
def _names(rules: Rules, side: int) -> _Names:
    faces = rules.sides[side].items()
    return _Names(
        {card: sort_key(face) for card, face in faces},
        {card: painted(face, spoken(face)) for card, face in faces},
        {card: painted(face, f"*{spoken(face)}") for card, face in faces},
    )


def _listed(scene: Scene, screen: Screen, room: int) -> Line | None:
    (order, plain, starred), playable = _names(scene.rules, scene.view.side), scene.marked
    spans = [_LABEL]
    for card in sorted(scene.view.hand, key=order.__getitem__):
        spans += (starred[card] if card in playable else plain[card], _COMMA)
    line = styled(*spans[:-1])
    return line if len(screen.fit(str(line))) <= room else None


def _short(face: Face, *, playable: bool) -> str:
    return f"{'*' if playable else ''}{words_for(face.kind).short}{TICK if face.kind.mark else ''}"


def _grouped(hand: Sequence[Shown]) -> Line:
    spans: list[str | Span] = [_LABEL]
    for colour, group in groupby(hand, lambda card: card.face.colour):
        symbols = " ".join(_short(card.face, playable=card.playable) for card in group)
        spans += [Span(f"{COLOURS[colour].shown} {symbols}", COLOURS[colour].style), " | "]
    return styled(*spans[:-1])


def hand_line(scene: Scene, screen: Screen, lines: int, *, asked: bool = False) -> Line:
    """The fullest form that takes no more than so many lines. `asked` leaves out what fits."""
    room = lines * screen.width - (lines - 1) * _LONGEST_WORD
    if screen.graphics and (listed := _listed(scene, screen, room)):
        return listed
    hand = sorted_hand(scene)
    names, count = ", ".join(spoken(card.face) for card in hand), f"Du hast {cards(len(hand))}."
    forms: list[Line] = [_grouped(hand) if screen.graphics else f"Deine Hand: {names}."]
    if scene.rules.helps and not asked:
        forms.append(f"{count} {fitting_sentence(hand)}")
    short_enough = (form for form in forms if len(screen.fit(str(form))) <= room)
    return next(short_enough, aside(count, "Mehr mit: karten"))
