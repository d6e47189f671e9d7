"""Whether a seat can go out by its own moves alone, whatever the cards that it cannot see."""

from collections.abc import Iterator, Sequence
from copy import deepcopy

from una import engine
from una.engine import Event, Game, Move, Refused
from una.engine.events import Drew, NewHand
from una.engine.moves import ANSWER, LAY

MOST_CARDS, MOST_TRIES = 5, 150


class _Unshuffled:
    """No line that counts depends on the order of a pile."""

    def shuffle(self, cards: list[str], /) -> None:
        pass


def copy_of(game: Game) -> Game:
    return Game(game.rules, deepcopy(game.state), _Unshuffled())


def _depends_on_luck(events: Sequence[Event], seat: int) -> bool:
    return any(
        event.mixes_hands or (isinstance(event, Drew | NewHand) and event.seat == seat)
        for event in events
    )


def _others_can_step_in(game: Game, seat: int) -> bool:
    state, rules = game.state, game.rules
    if engine.awaited(game)[0].seats != (seat,):
        return True
    if state.throwable is None:
        return False
    # Only a twin that is in its own hand or on top is known not to be thrown in.
    twins = sum(game.looks_like(card, state.throwable) for card in rules.card_names)
    return twins > 1 + sum(game.looks_like(card, state.throwable) for card in state.hands[seat])


def _lines(game: Game, seat: int, tries: Iterator[int]) -> Iterator[list[Move]]:
    for move in engine.legal_moves(game, seat):
        if move.verb not in (LAY, ANSWER) or next(tries, None) is None:
            continue
        after = copy_of(game)
        try:
            events = engine.apply(after, seat, move._replace(call=move.verb == LAY))
        except Refused:
            continue
        state = after.state
        if _depends_on_luck(events, seat):
            continue
        if state.result is not None or state.finishers:
            winners = state.finishers if state.result is None else state.result.winners
            if seat in winners and not state.hands[seat]:
                yield [move]
        elif state.side == game.state.side and not _others_can_step_in(after, seat):
            yield from ([move, *rest] for rest in _lines(after, seat, tries))


def sure_win(game: Game, seat: int) -> list[Move] | None:
    """The moves that win, for a seat whose decision is awaited."""
    if len(game.state.hands[seat]) > MOST_CARDS or game.state.finishers:
        return None
    return next(_lines(game, seat, iter(range(MOST_TRIES))), None)
