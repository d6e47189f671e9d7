"""The big moments of a round, at which a bot may say something."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from una.engine import Event, Game, awaited
from una.engine.events import Caught, Drew

# Drawing so many at once is a blow.
MANY_CARDS = 4


class Moment(Enum):
    WON = auto()
    LOST = auto()
    HIT = auto()
    CAUGHT = auto()
    CATCHES = auto()
    FOOLS = auto()


def is_quiet(game: Game) -> bool:
    """Whether nobody has to be quick: no race, no window, no last card to call or catch."""
    waits = awaited(game)
    calls_are_open = any(game.rules.calling.moves(game, seat) for seat in game.seats_in())
    return not waits or not (waits[0].race or waits[1:] or calls_are_open)


def moments(
    game: Game, events: Sequence[Event], feigner: int | None
) -> Iterator[tuple[int, Moment]]:
    """Seats with what has just befallen them. `feigner` made the last feint."""
    if (result := game.state.result) is not None:
        for seat in game.seats_in() if result.winners else ():
            yield seat, Moment.WON if seat in result.winners else Moment.LOST
        return
    for event in events:
        if isinstance(event, Caught):
            yield from ((event.seat, Moment.CATCHES), (event.target, Moment.CAUGHT))
        elif isinstance(event, Drew) and event.count >= MANY_CARDS:
            yield event.seat, Moment.HIT
    # A slip that does not bring the round forward, and yet costs cards.
    slipped = events and not events[0].is_move and any(isinstance(e, Drew) for e in events)
    if slipped and feigner is not None:
        yield feigner, Moment.FOOLS
