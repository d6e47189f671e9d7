"""Making a day's puzzle: change a random position card by card until a search proves it."""

from collections.abc import Generator
from datetime import date
from itertools import filterfalse, islice
from random import Random
from typing import NamedTuple, TypeVar

from una import catalogue
from una.engine import Rules
from una.engine.moves import LAY
from una.puzzle import search
from una.puzzle.puzzle import SOLVER, Puzzle

T = TypeVar("T")
# It yields after every move that a search tries.
Work = Generator[None, None, T]


class Level(NamedTuple):
    turns: int
    # At least so many cards can be laid first.
    choices: int


# From Monday on.
LEVELS = (Level(2, 2), Level(3, 2), Level(3, 2), Level(3, 3), Level(4, 2), Level(4, 3), Level(5, 2))
PILE, DEFENDERS_CARDS = 10, (2, 3)
# A proof that takes more moves is given up. This also bounds the search for a defence in play.
MOST_MOVES = 400
_CHANGES = 60


def rule_sets() -> list[str]:
    """Those for two. The others have secret, simultaneous choices, which no open hand shows."""
    return [name for name in catalogue.NAMES if 2 in catalogue.build(name).seats]


class _Unproved(Exception):
    pass


def _proving(proof: search.Search[T]) -> Work[T]:
    try:
        for _ in range(MOST_MOVES):
            if next(proof):
                break
            yield
    except StopIteration as done:
        result: T = done.value
        return result
    raise _Unproved


def _stock(rules: Rules) -> list[str]:
    """Where equal cards could start a race or be mistaken for each other, one of each."""
    if rules.throwing is None and rules.pairs is None and len(rules.sides) == 1:
        return list(rules.card_names)
    return list({face: card for card, face in rules.sides[0].items()}.values())


class _Layout(NamedTuple):
    """Cards in a row: the top card, both hands, the pile, and those that are left over."""

    cards: list[str]
    own: int
    other: int

    def puzzle(self, rules: Rules, turns: int) -> Puzzle:
        top, *rest = self.cards
        end = self.own + self.other
        hands = tuple(rest[: self.own]), tuple(rest[self.own : end])
        # With one of these in the pile, every draw would have to be followed to the end.
        pile = filterfalse(search.shortcuts(rules).__contains__, rest[end:])
        return Puzzle(rules.name, hands, top, tuple(islice(pile, PILE)), turns)

    def lengthened(self, rng: Random) -> "_Layout":
        """The solver gets a spare card, or gets the top card and a spare one takes its place."""
        cards, spare = list(self.cards), 1 + self.own + self.other + PILE
        cards.insert(rng.randrange(2), cards.pop(rng.randrange(spare, len(cards))))
        return self._replace(cards=cards, own=self.own + 1)

    def changed(self, rng: Random) -> "_Layout":
        cards = list(self.cards)
        # The solver's hand matters most, and the depth of the pile least.
        place = rng.randrange(rng.choice((1 + self.own, 3 + self.own + self.other)))
        other = rng.randrange(len(cards))
        cards[place], cards[other] = cards[other], cards[place]
        return self._replace(cards=cards)


def _choices(puzzle: Puzzle) -> int:
    start = puzzle.start()
    if start.game.state.colour is None and start.game.rules.colours[0]:
        return 0
    return len({move.card for move in start.moves() if move.verb == LAY})


def _faults(puzzle: Puzzle, level: Level) -> Work[int | None]:
    """How far it is from what the day asks for; None if it cannot be won."""
    start = puzzle.start()
    try:
        winning = yield from _proving(search.winning_moves(start))
        if not winning:
            return None
        faults = len(winning) - 1 + 2 * max(level.choices - _choices(puzzle), 0)
        if faults:
            return faults
        # A wish is typed on the same line as its card, so it must not offer a second way either.
        following = start.after(winning[0])
        if following.game.state.question is not None and following.mover == SOLVER:
            faults += len((yield from _proving(search.winning_moves(following)))) > 1
        return faults + (yield from _proving(search.wins(start._replace(turns=puzzle.turns - 1))))
    except _Unproved:
        return None


def _can_be_won(puzzle: Puzzle) -> Work[bool]:
    yield
    try:
        return _choices(puzzle) > 0 and (yield from _proving(search.wins(puzzle.start())))
    except _Unproved:
        return False


def _grown(rules: Rules, turns: int, rng: Random) -> Work[_Layout | None]:
    """A long win is too rare to be drawn by lot, so a short one is lengthened turn by turn."""
    stock = _stock(rules)
    layout = _Layout(rng.sample(stock, len(stock)), 0, rng.choice(DEFENDERS_CARDS))
    for own in range(1, turns + 1):
        for _ in range(_CHANGES):
            longer = layout.lengthened(rng)
            if (yield from _can_be_won(longer.puzzle(rules, own))):
                layout = longer
                break
        else:
            return None
    return layout


def _refined(layout: _Layout, rules: Rules, level: Level, rng: Random) -> Work[Puzzle | None]:
    puzzle = layout.puzzle(rules, level.turns)
    faults = yield from _faults(puzzle, level)
    for _ in range(_CHANGES):
        if not faults:
            break
        changed = layout.changed(rng)
        other = changed.puzzle(rules, level.turns)
        yield
        if _choices(other) >= min(_choices(puzzle), level.choices):
            fewer = yield from _faults(other, level)
            if fewer is not None and fewer <= faults:
                layout, puzzle, faults = changed, other, fewer
    return puzzle if faults == 0 else None


def make(day: date, rng: Random) -> Work[Puzzle]:
    names, level = rule_sets(), LEVELS[day.weekday()]
    rules = catalogue.build(names[day.toordinal() % len(names)])
    while True:
        layout = yield from _grown(rules, level.turns, rng)
        if layout and (puzzle := (yield from _refined(layout, rules, level, rng))):
            return puzzle
