"""Bots playing each other without a clock."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from una import engine
from una.bots import LEVELS
from una.bots.base import DECIDE, Bot, urges
from una.engine import Event, Game, Move, Rules
from una.engine.moves import CALL, CATCH, THROW

# A round that runs this long is ended unscored, so that a simulation always finishes.
MOST_MOVES = 20_000
# For rules that look at the clock.
SECONDS_A_MOVE = 4


class Played(NamedTuple):
    # Indices into the list of levels.
    winners: list[int]
    moves: int


def simulate(rules: Rules, levels: Sequence[str], games: int, rng: Random) -> Iterator[Played]:
    """Each game moves all bots one seat on; the first seat always begins."""
    seats = len(levels)
    for number in range(games):
        entries = [(seat + number) % seats for seat in range(seats)]
        bots = [LEVELS[levels[entry]](seat, rng) for seat, entry in enumerate(entries)]
        game = engine.deal(rules, engine.shuffled_deck(rules, rng), seats, seats - 1, rng)
        moves = play_out(game, bots, rng)
        winners = game.state.result.winners if game.state.result else []
        yield Played([entries[seat] for seat in winners], moves)


def play_out(game: Game, bots: Sequence[Bot], rng: Random) -> int:
    """Play until the round is over and return the number of moves."""
    passed_up: set[tuple[int, str]] = set()
    _show(game, bots, game.events)
    for count in range(MOST_MOVES):
        if game.state.result is not None:
            return count
        _let_time_pass(game, count)
        seat, move = _next_move(game, bots, passed_up, rng)
        _show(game, bots, engine.apply(game, seat, move))
    engine.abort(game, "stalled")
    return MOST_MOVES


def _let_time_pass(game: Game, moves: int) -> None:
    for wait in engine.awaited(game):
        if wait.seconds and (moves + 1) * SECONDS_A_MOVE % wait.seconds < SECONDS_A_MOVE:
            engine.expire(game, wait.timer, wait.serial)


def _show(game: Game, bots: Sequence[Bot], events: Sequence[Event]) -> None:
    for bot in bots:
        if bot.remembers:
            bot.observe(engine.view(game, bot.seat), [event.seen_by(bot.seat) for event in events])


def _next_move(
    game: Game, bots: Sequence[Bot], passed_up: set[tuple[int, str]], rng: Random
) -> tuple[int, Move]:
    """Calls come first, then catches, then throws; among equals, chance decides who is quicker."""
    chances = {
        (bot.seat, urge): moves
        for bot in bots
        for urge, moves in urges(engine.legal_moves(game, bot.seat)).items()
    }
    passed_up &= chances.keys()
    for urge in (CALL, CATCH, THROW, DECIDE):
        keys = [key for key in chances if key[1] == urge and key not in passed_up]
        rng.shuffle(keys)
        if urge == DECIDE:
            for wait in engine.awaited(game)[1:]:
                if wait.seconds is None:
                    engine.expire(game, wait.timer, wait.serial)
        for seat, _ in keys:
            if move := bots[seat].act(urge, engine.view(game, seat), chances[seat, urge]):
                return seat, move
            passed_up.add((seat, urge))
    raise AssertionError("nobody can act")
