"""Kinds of cards that several rule sets share, and ways to build and change a deck."""

from collections.abc import Callable, Iterable

from attrs import evolve

from una.engine import effects as fx
from una.engine.cards import Card, Effect, Face, Kind
from una.engine.rules import Rules

COLOURS = ("rot", "gelb", "gruen", "blau")

Deck = tuple[Card, ...]


def number(value: int) -> Kind:
    return Kind(str(value), value, number=value)


def numbers(values: Iterable[int]) -> list[Kind]:
    return [number(value) for value in values]


def draw_card(amount: int, points: int = 20) -> Kind:
    effects, opening = (fx.owe.of(amount),), (fx.owe_first.of(amount),)
    return Kind(f"+{amount}", points, effects, opening, family=f"+{amount}", value=amount)


def wild_draw_card(amount: int, points: int = 50, *, dare: bool = False) -> Kind:
    effects = (fx.owe.of(amount), *([fx.dare] if dare else []), fx.wish)
    return evolve(draw_card(amount, points), effects=effects, opening=None)


SKIP = Kind("aussetzen", 20, (fx.skip.of(1),), (fx.lose_first_turn,))
SKIP_ALL = Kind("alle aussetzen", 30, (fx.again,))
REVERSE = Kind("richtungswechsel", 20, (fx.reverse,), (fx.dealer_begins,))
TURN_ROUND = evolve(REVERSE, effects=(fx.turn_round,))
DRAW_TWO = draw_card(2)
WILD = Kind("farbwahl", 50, (fx.wish,), (fx.wish,))
WILD_FOUR = wild_draw_card(4, dare=True)


def coloured(copies: int, *kinds: Kind) -> Deck:
    """So many copies of each kind in each colour."""
    cards = [Card((Face(colour, kind),)) for colour in COLOURS for kind in kinds]
    return tuple(card for card in cards for _ in range(copies))


def wild(copies: int, *kinds: Kind) -> Deck:
    cards = [Card((Face(None, kind),)) for kind in kinds]
    return tuple(card for card in cards for _ in range(copies))


STANDARD = (
    coloured(1, number(0))
    + coloured(2, *numbers(range(1, 10)), DRAW_TWO, SKIP, REVERSE)
    + wild(4, WILD, WILD_FOUR)
)


def with_cards(rules: Rules, cards: Deck) -> Rules:
    """Add one-faced cards in a form that suits: a face for each side, in that side's colours."""

    def suited(face: Face, colours: tuple[str, ...]) -> Face:
        if not colours:
            return Face(None, without_effect(face.kind, fx.wish))
        return Face(face.colour and colours[COLOURS.index(face.colour)], face.kind)

    added = (Card(tuple(suited(card.faces[0], side) for side in rules.colours)) for card in cards)
    return evolve(rules, deck=(*rules.deck, *added))


def with_seats_that_fit(rules: Rules) -> Rules:
    """Only so many may play that the largest hands leave a card to turn up."""
    most = (len(rules.deck) - 1) // max(rules.opening.hand_size, *rules.opening.hand_sizes)
    return evolve(rules, seats=rules.seats[: sum(count <= most for count in rules.seats)])


def with_kinds(rules: Rules, change: Callable[[Face], Kind]) -> Rules:
    """Give every face of every card the kind that `change` makes of it."""
    faces = {face: evolve(face, kind=change(face)) for face in rules.faces.values()}
    cards = {card: Card(tuple(faces[face] for face in card.faces)) for card in set(rules.deck)}
    return evolve(rules, deck=tuple(cards[card] for card in rules.deck))


def with_effect(kind: Kind, effect: Effect, *, first: bool = False) -> Kind:
    """In both of its uses, the card does this as well as what it did."""
    if kind.does(effect):
        return kind

    def added(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
        return (effect, *effects) if first else (*effects, effect)

    alternative = None if kind.alternative is None else added(kind.alternative)
    return evolve(kind, effects=added(kind.effects), alternative=alternative)


def without_effect(kind: Kind, effect: Effect) -> Kind:
    def rest(effects: tuple[Effect, ...] | None) -> tuple[Effect, ...] | None:
        return effects and tuple(own for own in effects if own.name != effect.name)

    return evolve(
        kind,
        effects=rest(kind.effects) or (),
        opening=rest(kind.opening),
        alternative=rest(kind.alternative),
    )
