"""What a host has to do by itself, and when, apart from a round's own timers."""

from collections.abc import Callable, Iterator
from functools import partial

from mudlib.games.attendance import Attendance
from mudlib.games.evening import company, hands, rounds, seats, votes
from mudlib.games.evening.customs import Kind
from mudlib.games.evening.happenings import Cause, Change
from mudlib.games.evening.sitting import Sitting
from mudlib.games.evening.state import Evening
from mudlib.games.patience import (
    IDLE_ROUND,
    INSTANT,
    LONGEST_PAUSE,
    SEAT_WAITS,
    SOLO_WAITS,
    STAND_IN_AFTER,
    VOTE_LASTS,
)

# When, and the change to send. Without one, only what is on offer changes then.
Chore = tuple[float, Callable[[Sitting], Change] | None]


class Chores:
    def __init__(self, sitting: Sitting, attendance: Attendance) -> None:
        self._sitting, self._attendance = sitting, attendance
        # Since when each vote has been open, and the table empty.
        self._since: dict[str, float] = {}

    def all(self) -> Iterator[Chore]:
        sitting, attendance, evening = self._sitting, self._attendance, self._sitting.evening
        now, is_left = attendance.now(), not evening.seats and not sitting.running
        lasting = [*evening.votes, *([""] if is_left and evening != Evening() else [])]
        self._since = {key: self._since.get(key, now) for key in lasting}
        for motion in evening.votes:
            if votes.is_carried(sitting, motion):
                yield now, partial(votes.carry, motion=motion)
            yield self._since[motion] + VOTE_LASTS, partial(votes.lapse, motion=motion)
        if (since := attendance.abandoned_since(sitting)) is not None:
            due = max(attendance.last_move + IDLE_ROUND, since + STAND_IN_AFTER)
            yield due, partial(rounds.abort, cause=Cause.IDLE)
        if sitting.customs.kind is Kind.OPEN:
            yield from self._at_an_open_table(now)
        elif sitting.customs.kind is Kind.SOLO and since is not None:
            yield since + SOLO_WAITS, partial(rounds.abort, cause=Cause.IDLE)

    def _at_an_open_table(self, now: float) -> Iterator[Chore]:
        sitting, attendance = self._sitting, self._attendance
        for seat in sitting.people:
            if seat.id in attendance.missed and sitting.place_of(seat.id) is None:
                yield attendance.missed[seat.id] + SEAT_WAITS, partial(seats.lapse, person=seat.id)
            if sitting.is_away(seat) and not sitting.running:
                left = hands.patience_with(sitting, seat) - attendance.idle(seat.id)
                if left > INSTANT:
                    yield now + left, None
        if "" in self._since:
            yield self._since[""] + SEAT_WAITS, company.clear
        if company.is_held_by_one(sitting):
            yield attendance.last_move + IDLE_ROUND, company.open_up
        if (due := attendance.given_up_at(sitting)) is not None:
            yield due, partial(rounds.abort, cause=Cause.ABANDONED)
        if (since := attendance.paused_since) is not None:
            yield since + min(LONGEST_PAUSE, attendance.pause_left()), votes.end_pause
