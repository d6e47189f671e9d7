"""Kinds of cards, deck lines and policies that several rule sets share."""

from collections.abc import Callable, Iterable

from attrs import evolve, frozen

from una.engine import Card, Face, Kind, Rules
from una.engine import effects as fx
from una.engine.calling import InWindow
from una.engine.rules import Stacking
from una.engine.state import Debt

COLOURS = ("rot", "gelb", "gruen", "blau")
CALL_WINDOW = InWindow("uno")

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
DRAW_TWO = draw_card(2)
WILD = Kind("farbwahl", 50, (fx.wish,), (fx.wish,))
WILD_FOUR = wild_draw_card(4, dare=True)


def coloured(copies: int, *kinds: Kind) -> Deck:
    """So many copies of each kind in each colour."""
    faces = [Face(colour, kind) for colour in COLOURS for kind in kinds]
    return tuple(Card((face,)) for face in faces for _ in range(copies))


def wild(copies: int, *kinds: Kind) -> Deck:
    return tuple(Card((Face(None, kind),)) for kind in kinds for _ in range(copies))


def same_family(face: Face, debt: Debt, colour: str | None) -> bool:
    return face.kind.family == debt.family


def at_least_as_high(face: Face, debt: Debt, colour: str | None) -> bool:
    return face.kind.family.startswith("+") and face.kind.value >= debt.value


@frozen
class Option:
    """A change to a rule set. Options whose names differ only after `=` clash."""

    name: str
    transform: Callable[[Rules], Rules]
    # It adds cards whose exact split is not published.
    provisional: bool = False


@frozen
class RuleSet:
    rules: Rules
    # Applied in this order, whatever the order of choosing.
    options: tuple[Option, ...] = ()
    # The default target of a match, where there are matches.
    match_target: int | None = None
    # The published rules do not give the whole deck list.
    provisional: bool = False


def more_cards(name: str, cards: Deck) -> Option:
    return Option(name, lambda rules: evolve(rules, deck=rules.deck + cards))


def pack(name: str, cards: Deck, *stacking: Stacking) -> Option:
    def add(rules: Rules) -> Rules:
        return evolve(rules, deck=rules.deck + cards, stacking=rules.stacking + stacking)

    return Option(name, add, provisional=True)
