"""When the bots of a round act: at a pace that a typing person can beat."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from random import Random
from typing import Any

from mudlib.games.game import AnyGame, Bots, Events, Feint, Pace, Span, Wait
from una import engine
from una.bots import LEVELS, Bot, urges
from una.bots.base import DECIDE
from una.engine import Game, Move
from una.engine.calling import EARLY, FORGOTTEN, OPEN
from una.engine.moves import CALL, CATCH, THROW
from una.table.bot_manners import Manners

# The bot's place, and what it feels like doing on which occasion.
Chance = tuple[int, tuple[str, int]]
Windows = Mapping[tuple[str, int], float | None]

_RACE, _RACE_AMONG_BOTS, _IMPULSE = "race", "race among bots", "impulse"
_AFTER_FEINT = "after a feint"
# A shorter turn leaves no time for a feint, its victims and the real move.
_FEINTS_FROM = 20
# Seconds, where no timed window sets the pace. The slow tempo stretches those that race a person.
_REFLEXES = {CATCH: (2.5, 4.0), THROW: (2.0, 3.5), _RACE: (2.0, 4.0), _IMPULSE: (1.5, 2.5)}
_UNHURRIED = {DECIDE: (1.2, 2.2), CALL: (1.5, 2.5), _RACE_AMONG_BOTS: (0.3, 1.0)}
# While someone may call, be caught or throw in, the next bot leaves them time for it.
_PATIENT = (3.6, 4.6)
_SLOW_REFLEXES, _SLOW_PATIENCE = 4, 2
# Fractions of a timed window, all in its last third. A bot's call beats another bot's catch.
_IN_WINDOW = {CALL: (0.68, 0.8), CATCH: (0.82, 0.95), THROW: (0.68, 0.95)}


def _times(span: Span, factor: float) -> Span:
    return span[0] * factor, span[1] * factor


def _delay(urge: str, pace: Pace) -> Span:
    return _UNHURRIED.get(urge) or _times(_REFLEXES[urge], _SLOW_REFLEXES if pace.slow else 1)


class CardBots(Bots[Game, Move]):
    def __init__(self, game: AnyGame, rng: Random) -> None:
        super().__init__(game, rng)
        self._bots: dict[int, Bot] = {}
        self._levels: Mapping[int, str] = {}
        self._manners, self._has_time = Manners(rng), False
        # The place and the serial of the decision that began with a feint.
        self._feigned: tuple[int, int] | None = None

    def observe(self, state: Game, levels: Mapping[int, str], events: Events) -> None:
        if levels != self._levels:
            kept = {p: bot for p, bot in self._bots.items() if self._levels[p] == levels.get(p)}
            self._bots = {p: kept.get(p) or LEVELS[lv](p, self.rng) for p, lv in levels.items()}
            self._levels = levels
        for place, bot in self._bots.items() if events else ():
            bot.observe(engine.view(state, place), [event.seen_by(place) for event in events])

    def chances(
        self, state: Game, levels: Mapping[int, str], waits: Sequence[Wait], pace: Pace
    ) -> Mapping[tuple[int, Hashable], Span]:
        return dict(sorted(self._wanted(state, waits, pace)))

    def _wanted(
        self, game: Game, waits: Sequence[Wait], pace: Pace
    ) -> Iterator[tuple[Chance, Span]]:
        state = game.state
        windows = {(wait.timer, wait.serial): pace.seconds.get(wait.timer) for wait in waits[1:]}
        for place, bot in self._bots.items():
            if bot.impulse is not None:
                yield (place, (_IMPULSE, state.plays)), _delay(_IMPULSE, pace)
            for urge, moves in urges(engine.legal_moves(game, place)).items():
                if urge == DECIDE:
                    yield self._decision(game, place, waits[0], windows, pace)
                    continue
                if urge == THROW:
                    occasion, window = state.plays, windows.get(("throw_in", state.plays))
                    if window is None and state.question is not None:
                        continue
                else:
                    calling = game.rules.calling
                    whose = calling.caller_for(game, place) if urge == CALL else moves[0].target
                    call = state.calls[place if whose is None else whose]
                    if call.state == EARLY:
                        continue
                    window = windows.get(("call", call.window))
                    occasion = call.window if window else whose or 0
                span = _delay(urge, pace) if window is None else _times(_IN_WINDOW[urge], window)
                yield (place, (urge, occasion)), span

    def _decision(
        self, game: Game, place: int, wait: Wait, windows: Windows, pace: Pace
    ) -> tuple[Chance, Span]:
        state, urge = game.state, DECIDE
        if engine.is_race(game):
            urge = _RACE_AMONG_BOTS if self._bots.keys() >= set(wait.seats) else _RACE
        low, high = _delay(urge, pace)
        patient = _times(_PATIENT, _SLOW_PATIENCE if pace.slow else 1)
        self._has_time = pace.seconds[wait.timer] >= _FEINTS_FROM
        if urge == DECIDE and self._feigned == (place, wait.serial):
            return (place, (_AFTER_FEINT, wait.serial)), patient
        if urge == DECIDE:
            calls_are_open = not game.rules.calling.timed and any(
                call.state in (OPEN, FORGOTTEN) for call in state.calls
            )
            may_throw = self._someone_may_throw(game)
            window = windows.get(("throw_in", state.plays))
            if calls_are_open or (may_throw and window is None):
                low, high = patient
            elif may_throw and window is not None and window > low:
                low, high = window, window + high - low
        limit = pace.seconds[wait.timer]
        return (place, (urge, wait.serial)), (min(low, 0.68 * limit), min(high, 0.9 * limit))

    def _someone_may_throw(self, game: Game) -> bool:
        card = game.state.throwable
        people = [place for place in game.seats_in() if place not in self._bots]
        # Among several people, a bot that waited only for a real chance would give a card away.
        return card is not None and (
            len(people) > 1 or any(card in game.state.hands[place] for place in people)
        )

    def act(self, state: Game, place: int, occasion: Any) -> Move | Feint | None:
        bot, (urge, serial) = self._bots[place], occasion
        may_feign = urge == DECIDE and self._has_time and place in self.names
        if may_feign and self._feigned != (place, serial):
            feint = self._manners.feint(state, place, self.names[place], self._levels[place])
            if feint is not None:
                self._feigned = place, serial
                return feint
        if urge == _IMPULSE:
            return bot.take_impulse()
        urge = urge if urge in _IN_WINDOW else DECIDE
        moves = urges(engine.legal_moves(state, place))[urge]
        return bot.act(urge, engine.view(state, place), moves)

    def remark(self, state: Game, events: Events) -> tuple[int, str] | None:
        return self._manners.remark(state, events, self.names)
