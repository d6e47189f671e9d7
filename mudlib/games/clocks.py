"""A host's deadlines. They are read from the state after a commit, and send a change when due."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from typing import Protocol

from mudlib.games.attendance import Attendance
from mudlib.games.chores import Chore, Chores
from mudlib.games.evening import hands, rounds
from mudlib.games.evening.happenings import Change
from mudlib.games.evening.sitting import Sitting
from mudlib.games.game import TURN, Json, Wait
from mudlib.games.patience import INSTANT, RESTART_GRACE, RETRY, STAND_IN_AFTER
from mudlib.store.database import StorageError
from mudlib.world.model import Thing, Timer

WARNING = 15


class Sender(Protocol):
    def unasked(self, change: Change) -> None: ...

    def refresh(self) -> None: ...


class Warner(Protocol):
    def warn(self, places: Sequence[int], left: float) -> None: ...

    def warn_of_kick(self, places: Sequence[int], left: float) -> None: ...


class _Countdown:
    __slots__ = ("due", "kick_warning", "left", "renewed", "total", "wait", "warning")

    def __init__(self, wait: Wait, total: float) -> None:
        self.wait, self.total, self.left, self.renewed = wait, total, total, False
        # How long before the end a warning is still to come.
        self.warning = min(WARNING, total / 3) if wait.timer == TURN else 0
        self.kick_warning = self.warning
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
        host: Sender,
        warner: Warner,
    ) -> None:
        self._table, self._sitting, self._attendance = table, sitting, attendance
        self._host, self._warner, self._chores = host, warner, Chores(sitting, attendance)
        self._countdowns: dict[tuple[str, int], _Countdown] = {}
        self._decision: _Countdown | None = None
        self._seconds: dict[str, float] = {}
        self._ticking = False
        # The waits from before a restart. Only windows that open later run during the grace.
        self._restored: set[tuple[str, int]] = set()
        self._chore: Chore = (inf, None)
        self._alarm: Timer | None = None
        self._alarm_at, self._not_before = inf, -inf
        # Play has waited so long that a kick is on offer.
        self.overdue = False

    def grant_grace(self, waits: Sequence[Wait]) -> None:
        """After a restart, so that nobody loses a turn while logging in again."""
        self._attendance.resumed = self._attendance.now() + RESTART_GRACE
        self._restored = {(wait.timer, wait.serial) for wait in waits}

    def new_round(self) -> None:
        self._countdowns.clear()

    def restart_decision(self) -> None:
        """Nobody can move while nothing can be stored, so that must cost nobody their time."""
        if (decision := self._decision) is not None and decision.due < inf:
            self._attendance.wait_began = now = self._attendance.now()
            decision.due = now + decision.total

    def make_time_for_stand_in(self) -> None:
        """Once per decision, or dropping the link in the last second would gain time for ever."""
        if (decision := self._decision) is not None and decision.due < inf and not decision.renewed:
            decision.due, decision.renewed = self._attendance.now() + decision.total, True

    def sync(self) -> None:
        """Work out anew all that a plain move cannot change."""
        sitting, attendance = self._sitting, self._attendance
        self._seconds = sitting.seconds
        self._ticking = not (sitting.evening.paused or sitting.is_abandoned())
        chores = list(self._chores.all())
        if attendance.resumed > attendance.now() + INSTANT:
            chores.append((attendance.resumed, None))
        self._chore = min(chores, key=lambda chore: chore[0], default=(inf, None))

    def follow(self, waits: Sequence[Wait]) -> None:
        """Match the countdowns to what the round is waiting for."""
        attendance, old = self._attendance, self._countdowns
        now, self._countdowns, self._decision = attendance.now(), {}, None
        in_grace = attendance.resumed > now + INSTANT
        for wait in waits:
            if not (seconds := wait.seconds or self._seconds.get(wait.timer)):
                continue
            key, is_decision = (wait.timer, wait.serial), wait is waits[0]
            countdown = self._countdowns[key] = old.get(key) or _Countdown(wait, seconds)
            countdown.wait = wait
            if is_decision:
                self._decision = countdown
                if countdown.due == inf:
                    attendance.wait_began = max(now, attendance.resumed)
            if not self._ticking or (in_grace and (is_decision or key in self._restored)):
                countdown.left, countdown.due = countdown.remaining(now), inf
            elif countdown.due == inf:
                countdown.due = now + countdown.left
        self.overdue = self._kick_at() <= now + INSTANT
        self._not_before = -inf
        self._set_alarm()

    def _kick_at(self) -> float:
        if self._decision is None or self._decision.due == inf:
            return inf
        return self._attendance.wait_began + self._seconds["kick"]

    def _cover_at(self) -> dict[int, float]:
        """When the stand-in takes each awaited hand that has no link."""
        decision, away = self._decision, self._attendance.away
        if not away or decision is None or decision.due == inf:
            return {}
        began, entrants = self._attendance.wait_began, self._sitting.entrants
        return {
            place: min(max(began, away[entrant.id]) + STAND_IN_AFTER, decision.due)
            for place in decision.wait.seats
            if (entrant := entrants[place]).id in away and not entrant.stand_in
        }

    def _set_alarm(self) -> None:
        due = min([self._chore[0], *self._cover_at().values()])
        if self._decision is not None and not self.overdue:
            due = min(due, self._kick_at() - self._decision.kick_warning)
        for countdown in self._countdowns.values():
            due = min(due, countdown.due - countdown.warning)
        due = max(due, self._not_before)
        # Most moves only put the next deadline off. Ringing too early once spares the reactor
        # a cancelled timer for each; clearing those stalls it for 6 ms among 6,000 timers.
        if self._alarm_at <= due < inf:
            return
        self.stop()
        if due < inf:
            self._alarm = self._table.after(due - self._attendance.now(), self._ring)
            self._alarm_at = due

    def stop(self) -> None:
        if self._alarm is not None:
            self._alarm.cancel()
        self._alarm, self._alarm_at = None, inf

    def _ring(self) -> None:
        now = self._attendance.now() + INSTANT
        self._alarm, self._alarm_at = None, inf
        try:
            if (change := self._due(now)) is not None:
                # Unless the commit goes through.
                self._not_before = now + RETRY
                self._host.unasked(change(self._sitting))
        except StorageError:
            pass
        finally:
            self._set_alarm()

    def _due(self, now: float) -> Callable[[Sitting], Change] | None:
        if places := [place for place, due in self._cover_at().items() if due <= now]:
            return partial(hands.cover, places=places)
        for countdown in self._countdowns.values():
            if countdown.due <= now:
                return partial(rounds.expire, wait=countdown.wait)
            if countdown.due - countdown.warning <= now:
                countdown.warning = 0
                self._warner.warn(countdown.wait.seats, countdown.remaining(now))
        if (turn := self._decision) and 0 < (left := self._kick_at() - now) <= turn.kick_warning:
            turn.kick_warning = 0
            if self._kick_at() < turn.due and hands.kick_would_remove(self._sitting):
                self._warner.warn_of_kick(turn.wait.seats, left)
        due, change = self._chore
        if due <= now and change is not None:
            return change
        if due <= now or (not self.overdue and self._kick_at() <= now):
            self._host.refresh()
        return None

    def listed(self) -> list[Json]:
        """For clients that draw the table."""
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
