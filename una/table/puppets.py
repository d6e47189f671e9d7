"""Letting the bots at a table act, at a pace that a typing person can beat."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from mudlib import StorageError, Thing, Timer
from una import engine
from una.bots import LEVELS, Bot, urges
from una.bots.base import DECIDE
from una.engine import Event, Game, Move, Refused
from una.engine.calling import EARLY, FORGOTTEN, OPEN
from una.engine.moves import CALL, CATCH, THROW
from una.table.config import TEMPOS
from una.table.sitting import Sitting
from una.table_times import RETRY

Span = tuple[float, float]
# The bot's place, what it feels like doing, and the occasion.
Chance = tuple[int, str, int]

_RACE, _RACE_AMONG_BOTS, _IMPULSE = "race", "race among bots", "impulse"
# Seconds, where no timed window sets the pace. A slower tempo stretches those that race a person.
_REFLEXES = {CATCH: (2.5, 4.0), THROW: (2.0, 3.5), _RACE: (2.0, 4.0), _IMPULSE: (1.5, 2.5)}
_UNHURRIED = {DECIDE: (1.2, 2.2), CALL: (1.5, 2.5), _RACE_AMONG_BOTS: (0.3, 1.0)}
# While someone may call, be caught or throw in, the next bot leaves them time for it.
_PATIENT, _MOST_PATIENT = (3.6, 4.6), 2
# Fractions of a timed window, all in its last third. A bot's call beats another bot's catch.
_IN_WINDOW = {CALL: (0.68, 0.8), CATCH: (0.82, 0.95), THROW: (0.68, 0.95)}


def _times(span: Span, factor: float) -> Span:
    return span[0] * factor, span[1] * factor


class Puppets:
    def __init__(self, table: Thing, sitting: Sitting, send: Callable[[int, Move], None]) -> None:
        self._table, self._sitting, self._send = table, sitting, send
        self._bots: dict[int, Bot] = {}
        # A chance stays here, with its spent timer, for as long as it lasts: it is weighed once.
        self._chances: dict[Chance, Timer] = {}
        self._seconds: dict[str, float] = {}
        self._awake = False

    def new_round(self) -> None:
        self._bots.clear()
        self._keep_only({})

    def sync(self) -> None:
        """Work out anew all that a plain move cannot change."""
        sitting = self._sitting
        running = sitting.running is not None
        if not running:
            self._bots.clear()
        for place, entrant in enumerate(sitting.entrants if running else ()):
            if entrant.bot and place not in self._bots:
                self._bots[place] = LEVELS[entrant.bot](place, sitting.rng)
        self._awake = bool(self._bots) and not (sitting.state.paused or sitting.is_abandoned())
        if self._awake:
            self._seconds = sitting.seconds
        else:
            self._keep_only({})

    def follow_round(self, events: Sequence[Event]) -> None:
        game = self._sitting.running if self._bots else None
        if game is None:
            return
        for place, bot in self._bots.items() if events else ():
            bot.observe(engine.view(game, place), [event.seen_by(place) for event in events])
        wanted = dict(self._wanted(game)) if self._awake else {}
        self._keep_only(wanted)
        for chance in sorted(wanted.keys() - self._chances.keys()):
            delay = self._sitting.rng.uniform(*wanted[chance])
            self._chances[chance] = self._table.after(delay, partial(self._act, chance))

    def _keep_only(self, wanted: dict[Chance, Span]) -> None:
        for chance in self._chances.keys() - wanted.keys():
            self._chances.pop(chance).cancel()

    def _pace(self, urge: str) -> Span:
        return _UNHURRIED.get(urge) or _times(_REFLEXES[urge], TEMPOS[self._sitting.tempo])

    def _wanted(self, game: Game) -> Iterator[tuple[Chance, Span]]:
        state, waits = game.state, engine.awaited(game)
        windows = {(wait.timer, wait.serial): self._seconds[wait.timer] for wait in waits[1:]}
        for place, bot in self._bots.items():
            if bot.impulse is not None and game.is_in(place):
                yield (place, _IMPULSE, state.plays), self._pace(_IMPULSE)
            for urge, moves in urges(engine.legal_moves(game, place)).items():
                if urge == DECIDE:
                    yield self._decision(game, place, waits[0], windows)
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
                span = self._pace(urge) if window is None else _times(_IN_WINDOW[urge], window)
                yield (place, urge, occasion), span

    def _decision(
        self, game: Game, place: int, wait: engine.Wait, windows: dict[tuple[str, int], float]
    ) -> tuple[Chance, Span]:
        state, urge = game.state, DECIDE
        if wait.race:
            urge = _RACE_AMONG_BOTS if self._bots.keys() >= set(wait.seats) else _RACE
        low, high = self._pace(urge)
        if not wait.race:
            calls_are_open = not game.rules.calling.timed and any(
                call.state in (OPEN, FORGOTTEN) for call in state.calls
            )
            may_throw, window = (
                self._someone_may_throw(game),
                windows.get(("throw_in", state.plays)),
            )
            if calls_are_open or (may_throw and window is None):
                low, high = _times(_PATIENT, min(TEMPOS[self._sitting.tempo], _MOST_PATIENT))
            elif may_throw and window is not None and window > low:
                low, high = window, window + high - low
        limit = self._seconds[wait.timer]
        return (place, urge, wait.serial), (min(low, 0.68 * limit), min(high, 0.9 * limit))

    def _someone_may_throw(self, game: Game) -> bool:
        card = game.state.throwable
        people = [place for place in game.seats_in() if place not in self._bots]
        # Among several people, a bot that waited only for a real chance would give a card away.
        return card is not None and (
            len(people) > 1 or any(card in game.state.hands[place] for place in people)
        )

    def _act(self, chance: Chance) -> None:
        place, urge, _ = chance
        game, bot = self._sitting.running, self._bots[place]
        assert game is not None
        try:
            if urge == _IMPULSE:
                with suppress(Refused):
                    if (impulse := bot.take_impulse()) is not None:
                        self._send(place, impulse)
                return
            urge = urge if urge in _IN_WINDOW else DECIDE
            moves = urges(engine.legal_moves(game, place))[urge]
            if (move := bot.act(urge, engine.view(game, place), moves)) is not None:
                self._send(place, move)
        except StorageError:
            self._chances[chance] = self._table.after(RETRY, partial(self._act, chance))
