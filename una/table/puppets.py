"""Letting the bots at a table act, at a pace that a typing person can beat."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from mudlib import StorageError, Timer
from una import engine
from una.bots import LEVELS, Bot, urges
from una.bots.base import DECIDE
from una.engine import Event, Game, Move, Refused
from una.engine.calling import EARLY, FORGOTTEN, OPEN
from una.engine.moves import CALL, CATCH, THROW
from una.rulesets.una import SLAP
from una.table.clocks import RETRY

if TYPE_CHECKING:
    from una.table.table import Table

# Seconds, where no timed window sets the pace.
_DELAYS = {
    DECIDE: (1.2, 2.2),
    CALL: (1.5, 2.5),
    CATCH: (2.5, 4.0),
    THROW: (2.0, 3.5),
    SLAP: (2.0, 4.0),
}
# While someone may call, be caught or throw in, the next bot leaves them time for it.
_PATIENT = (3.6, 4.6)
# Fractions of a timed window, all in its last third. A bot's call beats another bot's catch.
_IN_WINDOW = {CALL: (0.68, 0.8), CATCH: (0.82, 0.95), THROW: (0.68, 0.95)}

Key = tuple[int, str, int]


class Puppets:
    def __init__(self, table: Table) -> None:
        self._table, self._sitting, self._rng = table, table.sitting, table.world.random
        self._bots: dict[int, Bot] = {}
        # A chance stays here, with its spent timer, for as long as it lasts: it is weighed once.
        self._chances: dict[Key, Timer] = {}
        self._fooled: dict[int, int] = {}

    def new_round(self) -> None:
        self._bots.clear()
        self._fooled.clear()
        self._keep_only({})

    def _seated(self) -> dict[int, Bot]:
        deal = self._sitting.state.deal
        for seat, entrant in enumerate(deal.entrants if deal is not None else ()):
            if entrant.bot and seat not in self._bots:
                self._bots[seat] = LEVELS[entrant.bot](seat, self._rng)
        return self._bots

    def observe(self, game: Game, events: Sequence[Event]) -> None:
        for seat, bot in self._seated().items():
            bot.observe(engine.view(game, seat), [event.seen_by(seat) for event in events])
            if any(event.kind == "feint" and event.word for event in events) and bot.is_fooled():
                self._fooled[seat] = game.state.plays

    def sync(self) -> None:
        game = self._sitting.running
        wanted: dict[Key, tuple[float, float]] = {}
        if game is not None and self._seated() and next(self._sitting.present(), None):
            for seat in self._bots:
                for urge, moves in urges(engine.legal_moves(game, seat)).items():
                    wanted |= self._chance(game, seat, urge, moves[0])
                if self._fooled.get(seat) == game.state.plays and game.is_in(seat):
                    wanted[seat, SLAP, game.state.plays] = _DELAYS[CALL]
        self._keep_only(wanted)
        for key in sorted(wanted.keys() - self._chances.keys()):
            self._chances[key] = self._table.after(
                self._rng.uniform(*wanted[key]), partial(self._act, key)
            )

    def _keep_only(self, wanted: dict[Key, tuple[float, float]]) -> None:
        for key in self._chances.keys() - wanted.keys():
            self._chances.pop(key).cancel()

    def _chance(
        self, game: Game, seat: int, urge: str, move: Move
    ) -> dict[Key, tuple[float, float]]:
        state, clocks = game.state, self._table.clocks
        if urge == DECIDE:
            wait = engine.awaited(game)[0]
            pending = not game.rules.calling.timed and any(
                c.state in (OPEN, FORGOTTEN) for c in state.calls
            )
            low, high = (
                _DELAYS[SLAP] if wait.timer == "slap" else _PATIENT if pending else _DELAYS[DECIDE]
            )
            limit = clocks.window(wait.timer, wait.serial) or high
            return {(seat, urge, wait.serial): (min(low, 0.68 * limit), min(high, 0.9 * limit))}
        if urge == THROW:
            serial, window = state.plays, clocks.window("throw_in", state.plays)
            if window is None and state.question is not None:
                return {}
        else:
            concerned = game.rules.calling.caller_for(game, seat) if urge == CALL else move.target
            call = state.calls[seat if concerned is None else concerned]
            if call.state == EARLY:
                return {}
            window = clocks.window("call", call.window)
            serial = call.window if window else concerned or 0
        low, high = _IN_WINDOW[urge] if window else _DELAYS[urge]
        return {(seat, urge, serial): (low * (window or 1), high * (window or 1))}

    def _act(self, key: Key) -> None:
        seat, urge, _ = key
        game = self._sitting.running
        if game is None:
            return
        move: Move | None = Move(SLAP)
        if urge == SLAP:
            self._fooled.pop(seat, None)
        else:
            moves = urges(engine.legal_moves(game, seat))[urge]
            move = self._bots[seat].act(urge, engine.view(game, seat), moves)
        try:
            if move is not None:
                self._table.rounds.move(seat, move)
        except Refused:
            if urge != SLAP:
                raise
        except StorageError:
            self._chances[key] = self._table.after(RETRY, partial(self._act, key))
            self._table.report_storage_failure()
