"""A table's timers. After each change they are made to match what the round is waiting for."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from attrs import define

from mudlib import Span, StorageError, Timer, styled
from una.engine import Wait, awaited
from una.german.vocabulary import seconds as in_words
from una.table.config import WINDOWS

if TYPE_CHECKING:
    from una.table.table import Table

RESTART_GRACE = 120
IDLE_ROUND = 30 * 60
# How long a match keeps the seats of those who have not come back after a restart.
MATCH_GRACE = 10 * 60
WARNING = 15
# After the database refused a timer's move.
RETRY = 5

Key = tuple[str, int]


@define
class _Countdown:
    total: float
    left: float
    # Held back by the grace after a restart.
    patient: bool
    since: float = 0
    timer: Timer | None = None

    def remaining(self, now: float) -> float:
        return self.left if self.timer is None else max(self.left - (now - self.since), 0)

    def stop(self, now: float) -> None:
        if self.timer is not None:
            self.left = self.remaining(now)
            self.timer.cancel()
            self.timer = None


class Clocks:
    def __init__(self, table: Table) -> None:
        self._table, self._sitting, self._now = table, table.sitting, table.world.now
        self._countdowns: dict[Key, _Countdown] = {}
        self._grace: Timer | None = None
        self._housekeeping: Timer | None = None
        self._housekeeping_for = ""
        self.last_move = self._resumed = self._now()
        # Since when play has been waiting for the current decision.
        self.wait_began = self._now()
        self.away_since: dict[int, float] = {}

    def resume_after_restart(self) -> None:
        self._grace = self._table.after(RESTART_GRACE, self._end_grace)
        self._resumed = self._now() + RESTART_GRACE
        self.sync()
        for countdown in self._countdowns.values():
            countdown.patient = True

    def _end_grace(self) -> None:
        self._grace = None
        self._table.refresh()

    def new_round(self) -> None:
        for countdown in self._countdowns.values():
            countdown.stop(self._now())
        self._countdowns.clear()
        if self._grace is not None:
            self._grace.cancel()
        self._grace = None
        self._resumed = self.last_move = self._now()

    def absent_since(self, player_id: int) -> float:
        return max(self.away_since.get(player_id, 0), self._resumed)

    def sync(self) -> None:
        sitting, now = self._sitting, self._now()
        game = sitting.running
        waits = {(wait.timer, wait.serial): wait for wait in awaited(game)} if game else {}
        for key in self._countdowns.keys() - waits.keys():
            self._countdowns.pop(key).stop(now)
        someone_is_there = next(sitting.present(), None) is not None
        for key in waits:
            countdown = self._countdowns.get(key)
            if countdown is None:
                total, is_window = sitting.seconds[key[0]], key[0] in WINDOWS
                countdown = self._countdowns[key] = _Countdown(total, total, not is_window)
                if not is_window:
                    self.wait_began = max(now, self._resumed)
            if not someone_is_there or (self._grace is not None and countdown.patient):
                countdown.stop(now)
            elif countdown.timer is None:
                self._start(key, countdown)
        self._keep_house(
            "round" if game else "absent" * any(map(sitting.is_away, sitting.everyone))
        )

    def _start(self, key: Key, countdown: _Countdown) -> None:
        warning = min(WARNING, countdown.total / 3) if key[0] == "turn" else 0
        warns = 0 < warning < countdown.left
        countdown.since = self._now()
        countdown.timer = self._table.after(
            countdown.left - warning * warns,
            partial(self._warn, key, warning) if warns else partial(self._expire, key),
        )

    def _wait(self, key: Key) -> Wait | None:
        game = self._sitting.running
        waits = awaited(game) if game is not None else []
        return next((wait for wait in waits if (wait.timer, wait.serial) == key), None)

    def _warn(self, key: Key, warning: float) -> None:
        countdown, wait = self._countdowns[key], self._wait(key)
        countdown.left = warning
        self._start(key, countdown)
        for seat, player in self._sitting.present():
            if wait is not None and self._sitting.place_in_round(seat) in wait.seats:
                left = in_words(max(round(warning), 1))
                player.tell(styled(Span(f"Alle warten auf Dich. Du hast noch {left}.", "bold")))
                player.bell()

    def _expire(self, key: Key) -> None:
        countdown = self._countdowns[key]
        countdown.timer, countdown.left = None, 0
        try:
            self._table.rounds.expire(*key)
        except StorageError:
            countdown.since = self._now()
            countdown.timer = self._table.after(RETRY, partial(self._expire, key))
            self._table.report_storage_failure()

    def _keep_house(self, duty: str) -> None:
        """A round must not stand for ever, nor an absent player hold a seat between rounds."""
        if duty == self._housekeeping_for:
            return
        if self._housekeeping is not None:
            self._housekeeping.cancel()
        self._housekeeping_for, self._housekeeping = duty, None
        if duty:
            delay = MATCH_GRACE if self._sitting.state.match_rounds else RETRY
            self._housekeeping = self._table.after(
                IDLE_ROUND if duty == "round" else delay, self._clean
            )

    def _clean(self) -> None:
        table = self._table
        left = self.last_move + IDLE_ROUND - self._now()
        try:
            if self._housekeeping_for == "absent":
                table.seating.free_absent()
            elif left <= 0:
                table.rounds.abort("idle")
            else:
                self._housekeeping = table.after(left, self._clean)
        except StorageError:
            self._housekeeping = table.after(RETRY, self._clean)

    def window(self, timer: str, serial: int) -> float | None:
        """How long an open wait lasts in all."""
        countdown = self._countdowns.get((timer, serial))
        return None if countdown is None else countdown.total

    def remaining(self) -> list[dict[str, Any]]:
        now, names = self._now(), self._sitting.names
        return [
            {
                "timer": key[0],
                "players": [names[seat] for seat in wait.seats],
                "seconds": countdown.total,
                "left": round(countdown.remaining(now), 2),
                "running": countdown.timer is not None,
            }
            for key, countdown in self._countdowns.items()
            if (wait := self._wait(key)) is not None
        ]
