"""A table's deadlines. They are read from the state after a commit, and send a change when due."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import inf
from typing import Any

from mudlib import StorageError, Thing, Timer
from una.engine import Wait, awaited
from una.table import evening, motions, rounds, seats
from una.table.attendance import INSTANT, Attendance
from una.table.config import WINDOWS
from una.table.happenings import Cause, Happening
from una.table.sitting import Sitting
from una.table_times import (
    IDLE_ROUND,
    LONGEST_PAUSE,
    MATCH_WAITS,
    RESTART_GRACE,
    RETRY,
    SEAT_WAITS,
    VOTE_LASTS,
)

Change = Callable[[Sitting], list[Happening]]

WARNING = 15


class _Countdown:
    __slots__ = ("due", "left", "total", "wait", "warning")

    def __init__(self, wait: Wait, total: float) -> None:
        self.wait, self.total, self.left = wait, total, total
        # How long before the end a warning is still to come.
        self.warning = min(WARNING, total / 3) if wait.timer == "turn" else 0
        # Infinite while it stands still.
        self.due = inf

    def remaining(self, now: float) -> float:
        return self.left if self.due == inf else max(self.due - now, 0)


class Clocks:
    def __init__(
        self,
        table: Thing,
        sitting: Sitting,
        attendance: Attendance,
        *,
        send: Callable[[Change], None],
        warn: Callable[[Sequence[int], float], None],
        wake: Callable[[], None],
    ) -> None:
        """`warn` is for places whose time is short, `wake` for clocks that start by themselves."""
        self._table, self._sitting, self._attendance = table, sitting, attendance
        self._send, self._warn, self._wake = send, warn, wake
        self._countdowns: dict[tuple[str, int], _Countdown] = {}
        self._seconds: dict[str, float] = {}
        self._ticking = self._in_grace = False
        # The waits from before a restart. Only windows that open later run during the grace.
        self._restored: set[tuple[str, int]] = set()
        self._since: dict[str, float] = {}
        self._chore: tuple[float, Change | None] = (inf, None)
        self._alarm: Timer | None = None
        self._alarm_at, self._not_before = inf, -inf

    def grant_grace(self) -> None:
        """After a restart, so that nobody loses a turn while logging in again."""
        self._in_grace = True
        self._attendance.resumed = self._attendance.now() + RESTART_GRACE
        game = self._sitting.running
        self._restored = {(wait.timer, wait.serial) for wait in (awaited(game) if game else ())}

    def new_round(self) -> None:
        self._countdowns.clear()
        self._in_grace = False

    def restart_decision(self) -> None:
        """Nobody can move while nothing can be stored, so that must cost nobody their time."""
        for countdown in self._countdowns.values():
            if countdown.wait.timer not in WINDOWS and countdown.due < inf:
                self._attendance.wait_began = now = self._attendance.now()
                countdown.due = now + countdown.total

    def sync(self) -> None:
        """Work out anew all that a plain move cannot change."""
        sitting, state, now = self._sitting, self._sitting.state, self._attendance.now()
        self._seconds = sitting.seconds
        self._ticking = not (state.paused or sitting.is_abandoned())
        open_now = {"pause": state.paused, "votes": bool(state.votes)}
        self._since = {key: self._since.get(key, now) for key in open_now if open_now[key]}
        self._chore = min(self._chores(), key=lambda chore: chore[0], default=(inf, None))
        self.follow_round()

    def _chores(self) -> Iterator[tuple[float, Change | None]]:
        sitting, attendance, state = self._sitting, self._attendance, self._sitting.state
        for seat in sitting.people:
            if (since := attendance.missed.get(seat.id)) is not None:
                waits = MATCH_WAITS if seat.afk or seat.id in state.match else SEAT_WAITS
                earliest = attendance.away.get(seat.id, -inf) + SEAT_WAITS
                yield max(since + waits, earliest), partial(seats.lapse, person=seat.id)
        if evening.lacks_rivals(sitting):
            gone = [attendance.missed[m] for m in state.match if sitting.seat_of(m) is None]
            yield max(gone, default=-inf) + MATCH_WAITS, evening.walkover
        if evening.is_held_by_one(sitting):
            yield attendance.last_move + IDLE_ROUND, evening.lapse
        if (due := attendance.given_up_at(sitting)) is not None:
            yield due, partial(rounds.abort, cause=Cause.ABANDONED)
        if state.paused:
            yield self._since["pause"] + LONGEST_PAUSE, motions.end_pause
        if state.votes:
            yield self._since["votes"] + VOTE_LASTS, motions.drop_votes
        if self._in_grace:
            yield attendance.resumed, None

    def follow_round(self) -> None:
        """Match the countdowns to what the round is waiting for."""
        attendance, game, old = self._attendance, self._sitting.running, self._countdowns
        now, self._countdowns = attendance.now(), {}
        for wait in () if game is None else awaited(game):
            key, is_window = (wait.timer, wait.serial), wait.timer in WINDOWS
            countdown = self._countdowns[key] = old.get(key) or _Countdown(
                wait, wait.seconds or self._seconds[wait.timer]
            )
            countdown.wait = wait
            if wait.seats and not is_window and (key not in old or countdown.due == inf):
                attendance.wait_began = max(now, attendance.resumed)
            if not self._ticking or (self._in_grace and (not is_window or key in self._restored)):
                countdown.left, countdown.due = countdown.remaining(now), inf
            elif countdown.due == inf:
                countdown.due = now + countdown.left
        self._not_before = -inf
        self._set_alarm()

    def _idle_at(self) -> float:
        return self._attendance.last_move + IDLE_ROUND if self._countdowns else inf

    def _set_alarm(self) -> None:
        due = min(self._chore[0], self._idle_at())
        for countdown in self._countdowns.values():
            due = min(due, countdown.due - countdown.warning)
        due = max(due, self._not_before)
        # Most moves only put the next deadline off. Ringing too early once is cheaper than
        # setting a timer for each of them.
        if self._alarm_at <= due < inf:
            return
        if self._alarm is not None:
            self._alarm.cancel()
        self._alarm, self._alarm_at = None, due
        if due < inf:
            self._alarm = self._table.after(due - self._attendance.now(), self._ring)

    def _ring(self) -> None:
        now = self._attendance.now() + INSTANT
        self._alarm, self._alarm_at = None, inf
        try:
            if (change := self._due(now)) is not None:
                # Unless the commit goes through.
                self._not_before = now + RETRY
                self._send(change)
        except StorageError:
            pass
        finally:
            self._set_alarm()

    def _due(self, now: float) -> Change | None:
        if self._idle_at() <= now:
            return partial(rounds.abort, cause=Cause.IDLE)
        for (timer, serial), countdown in self._countdowns.items():
            if countdown.due <= now:
                return partial(rounds.expire, timer=timer, wait=serial)
            if countdown.due - countdown.warning <= now:
                countdown.warning = 0
                self._warn(countdown.wait.seats, countdown.remaining(now))
        due, change = self._chore
        if due > now:
            return None
        if change is None:
            self._in_grace = False
            self._wake()
        return change

    def listed(self) -> list[dict[str, Any]]:
        """For `Una.Table.Timers`."""
        now, entrants = self._attendance.now(), self._sitting.entrants
        return [
            {
                "timer": countdown.wait.timer,
                "players": [entrants[place].name for place in countdown.wait.seats],
                "seconds": countdown.total,
                "left": round(countdown.remaining(now), 2),
                "running": countdown.due < inf,
            }
            for countdown in self._countdowns.values()
            if not countdown.wait.silent
        ]
