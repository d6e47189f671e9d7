"""Letting the bots and stand-ins of a round act, each after the delay that the game asks for."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from mudlib.games.evening.customs import SLOW
from mudlib.games.evening.sitting import Sitting
from mudlib.games.game import DEFAULT_LEVEL, Bots, Events, Illegal, Pace, Span, Wait
from mudlib.games.patience import RETRY
from mudlib.games.round import Person
from mudlib.store.database import StorageError
from mudlib.world.model import Thing, Timer

Chance = tuple[int, Hashable]


class BotDriver:
    def __init__(self, table: Thing, sitting: Sitting, send: Callable[[int, Any], None]) -> None:
        self._table, self._sitting, self._send = table, sitting, send
        self._bots: Bots[Any, Any] | None = None
        self._levels: dict[int, str] = {}
        # A chance stays here, with its spent timer, for as long as it lasts: it is weighed once.
        self._chances: dict[Chance, Timer] = {}
        # None while they must not act.
        self._pace: Pace | None = None

    def stop(self) -> None:
        self._bots = None
        self._keep_only({})

    def sync(self) -> None:
        """Work out anew all that a plain move cannot change."""
        sitting, play = self._sitting, self._sitting.running
        self._levels = {
            place: entrant.bot or DEFAULT_LEVEL
            for place, entrant in sitting.hands().items()
            if entrant.bot or entrant.stand_in
        }
        if play is None or not self._levels:
            self.stop()
            return
        self._bots = self._bots or play.game.bots(self._table.world.random)
        self._bots.names = {p: e.name for p, e in sitting.hands().items() if e.bot}
        rests = sitting.evening.paused or sitting.is_abandoned()
        self._pace = None if rests else Pace(sitting.seconds, sitting.tempo == SLOW)

    def follow(self, waits: Sequence[Wait], events: Events) -> None:
        if (bots := self._bots) is None or (play := self._sitting.running) is None:
            return
        bots.observe(play.state, self._levels, events)
        wanted = bots.chances(play.state, self._levels, waits, self._pace) if self._pace else {}
        self._keep_only(wanted)
        for chance, span in wanted.items():
            if chance not in self._chances:
                self._plan(chance, bots.rng.uniform(*span))

    def remark(self, events: Events) -> tuple[Person, str] | None:
        if self._bots is None or not events or (play := self._sitting.play) is None:
            return None
        said = self._bots.remark(play.state, events)
        return said and (play.round.entrants[said[0]], said[1])

    def _plan(self, chance: Chance, delay: float) -> None:
        self._chances[chance] = self._table.after(delay, partial(self._act, chance))

    def _keep_only(self, wanted: Mapping[Chance, Span]) -> None:
        for chance in self._chances.keys() - wanted.keys():
            self._chances.pop(chance).cancel()

    def _act(self, chance: Chance) -> None:
        play, (place, occasion) = self._sitting.running, chance
        assert play is not None and self._bots is not None
        try:
            # A bot may try what it only believes to be possible.
            with suppress(Illegal):
                if (move := self._bots.act(play.state, place, occasion)) is not None:
                    self._send(place, move)
        except StorageError:
            self._plan(chance, RETRY)
