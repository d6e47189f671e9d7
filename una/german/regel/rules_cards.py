"""The excerpts about cards. Copies, points and effects all come from the rule set's data."""

from collections import Counter
from collections.abc import Callable, Container, Mapping, Sequence
from functools import lru_cache

from attrs import evolve, frozen

from mudlib import (
    Drawing,
    Message,
    Screen,
    Span,
    capital,
    counted,
    joined,
    listing,
    prose,
    styled,
    times,
)
from una.engine import Effect, Face, Rules
from una.engine import effects as fx
from una.german.art import Shown, cards_drawn
from una.german.cardwords import sort_key, words_for
from una.german.regel.rules_play import policy_text
from una.german.vocabulary import cards
from una.german.words import words_of


def _skip(rules: Rules, effect: Effect) -> str:
    if effect.amount == 1:
        return "Wer als Nächstes dran wäre, setzt aus."
    if effect.amount == 2:
        return "Die nächsten zwei setzen aus. Zu zweit oder zu dritt bist Du gleich wieder dran."
    return "Die nächsten {amount} setzen aus. Trifft das alle anderen, bist Du wieder dran."


def _dare(rules: Rules, effect: Effect) -> str:
    verdict = "Erlaubt" if rules.bluffing.forbidden else "Ehrlich"
    also = policy_text(rules, rules.bluffing.dishonest)
    return f"{verdict} ist das nur, wenn Du nicht die geltende Farbe{also} auf der Hand hast."


EFFECTS: dict[Effect, str | Callable[[Rules, Effect], str]] = {
    fx.skip: _skip,
    fx.turn_round: "Die Spielrichtung dreht sich um.",
    fx.reverse: (
        "Die Spielrichtung dreht sich um. Haben nur zwei noch Karten, bist Du gleich wieder dran."
    ),
    fx.again: "Du bist gleich noch einmal dran.",
    fx.owe: "Wer als Nächstes dran ist, muss {cards} ziehen.",
    fx.next_draws: "Wer nach Dir sitzt, zieht sofort {cards} und kann das nicht abwehren.",
    fx.all_draw: "Alle anderen ziehen {cards}, verlieren aber keinen Zug.",
    fx.dare: _dare,
    fx.wish: "Du wünschst Dir eine Farbe.",
    fx.swap: "Du musst Deine Hand mit jemandem tauschen.",
    fx.rotate: "Alle geben ihre Hand in Spielrichtung einen Platz weiter.",
    fx.bounce: "Eine offene Strafe geht ganz an die Person zurück, von der sie zuletzt kam.",
    fx.parry: "Eine offene Strafe verfällt.",
    fx.peek: "Du siehst die Hand von jemandem Deiner Wahl.",
    fx.aim: "Jemand Deiner Wahl zieht {cards}, verliert aber keinen Zug.",
}
HINTS: Mapping[Effect, str] = {
    fx.swap: "Zum Tauschen tippst Du: tausche mit NAME.",
    fx.aim: "Zum Zielen tippst Du: wähle NAME.",
    fx.peek: "Zum Nachsehen tippst Du: wähle NAME.",
}


@frozen
class CardGroup:
    """Faces that share an excerpt: one kind, or the numbers that behave alike."""

    keyword: str
    heading: str
    # With the number of copies of each, on the first side that has them.
    faces: dict[Face, int]
    sides: tuple[int, ...]
    # The faces of every side.
    named: frozenset[Face]

    @property
    def sample(self) -> Face:
        return next(iter(self.faces))


# Each call saves a third of a move.
@lru_cache(maxsize=64)
def card_groups(rules: Rules) -> tuple[CardGroup, ...]:
    found: dict[object, CardGroup] = {}
    for side in range(len(rules.sides)):
        for group in _groups_of_side(rules, side):
            key = (group.heading, group.sample.kind, copies_line(group))
            if (same := found.get(key)) is not None:
                group = evolve(same, sides=(*same.sides, side), named=same.named | group.named)
            found[key] = group
    return tuple(sorted(found.values(), key=lambda group: sort_key(group.sample)[1]))


def _groups_of_side(rules: Rules, side: int) -> list[CardGroup]:
    copies = Counter(card.faces[side] for card in rules.deck)
    grouped: dict[object, dict[Face, int]] = {}
    for face in sorted(copies, key=lambda face: (sort_key(face)[1], sort_key(face))):
        kind = face.kind
        by_value = kind.points == kind.number and (kind.mark or not kind.effects)
        key = (kind.effects, kind.mark) if by_value else kind
        grouped.setdefault(key, {})[face] = copies[face]
    return [
        CardGroup(*_keyword_and_heading(faces), faces, (side,), frozenset(faces))
        for faces in grouped.values()
    ]


def _keyword_and_heading(faces: dict[Face, int]) -> tuple[str, str]:
    kind = next(iter(faces)).kind
    words = words_for(kind)
    numbers = sorted({face.kind.number for face in faces if face.kind.number is not None})
    mark = f" {words.mark.spoken}" if words.mark else ""
    if len(numbers) < 2:
        return f"{words.keyword or kind.name} {kind.mark}".strip(), capital(words.noun) + mark
    unbroken = numbers == list(range(numbers[0], numbers[-1] + 1))
    span = f"{numbers[0]}-{numbers[-1]}" if unbroken else ", ".join(map(str, numbers))
    return kind.mark or (span if unbroken else "zahlen"), f"Zahlen {span}{mark}"


def copies_line(group: CardGroup) -> str:
    total, kind = sum(group.faces.values()), group.sample.kind
    by_value = len({face.kind.points for face in group.faces}) > 1
    points = "Punkte nach ihrer Zahl" if by_value else counted(kind.points, "1 Punkt", "Punkte")
    colours = {face.colour for face in group.faces}
    spread = ""
    if len(colours) > 1 and len(set(group.faces.values())) == 1 and not (kind.mark and by_value):
        each = (
            f"jede {times(total // len(group.faces))}" if by_value else times(total // len(colours))
        )
        spread = f" ({each} je Farbe)"
    return f"{times(total)} im Spiel{spread}, {points}"


def _effects(rules: Rules, effects: Sequence[Effect], *, hints: bool) -> str:
    words, sentences = words_of(rules), []
    for effect in effects:
        text = words.effects[effect.of(0)]
        text = text if isinstance(text, str) else text(rules, effect)
        sentences.append(text.format(cards=cards(effect.amount), amount=effect.amount))
        if hints and (hint := words.hints.get(effect.of(0))):
            sentences.append(f"[[{hint}]]")
    return " ".join(sentences)


def first_use(rules: Rules, face: Face, *, hints: bool) -> str:
    kind = face.kind
    parts = [_effects(rules, kind.effects, hints=hints) or "Ohne besondere Wirkung."]
    if hints and kind.does(fx.dare) and not rules.bluffing.forbidden:
        parts.append("[[Mehr dazu in regel anfechten.]]")
    if hints and kind.family and rules.stacking:
        parts.append("[[Wie man kontert, steht in regel stapeln.]]")
    if kind.parries:
        parts.append("Diese Karte darfst Du auf jede Strafe legen.")
    if kind.transparent:
        parts.append("Die Karte oder der Wunsch darunter gilt weiter.")
    if len(kind.symbols) > 1 and face.colour is not None:
        others = listing(sorted(symbol.capitalize() for symbol in kind.symbols))
        parts.append(f"Zählt beim Legen als {others}.")
    return " ".join(parts)


def second_use(rules: Rules, face: Face, *, hints: bool) -> str:
    use = words_of(rules).second_use
    if use is None or face.kind.alternative is None:
        return ""
    if face.second_colour is not None:
        return use.by_colour
    return f"{use.instead} {_effects(rules, face.kind.alternative, hints=hints)}"


def card_text(rules: Rules, face: Face, *, hints: bool = True) -> str:
    uses = first_use(rules, face, hints=hints), second_use(rules, face, hints=hints)
    return prose(" ".join(filter(None, uses)))


def card_excerpt(
    rules: Rules, group: CardGroup, screen: Screen, *, art: bool = True, asked: Container[Face] = ()
) -> list[Message]:
    """The picture shows a face that was `asked` about, if there is one."""
    heading, copies, text = group.heading, copies_line(group), card_text(rules, group.sample)
    if sides := words_of(rules).sides:
        heading += f" ({sides[group.sides[0]] if len(group.sides) == 1 else 'auf jeder Seite'})"
    if not art:
        return [styled(Span(heading, "bold"), f": {copies}."), joined([" ", text])]
    face = next(
        (f for f in (*group.faces, *sorted(group.named, key=sort_key)) if f in asked), group.sample
    )
    drawn = cards_drawn([Shown(face)], screen, beside=[heading, *copies.split(", ")])
    return [Drawing(drawn, [f"{heading}: {copies}."]), text]
