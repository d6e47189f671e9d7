"""What all parts of a world share: the clock, the storage, the limits and the dice."""

from collections import Counter
from collections.abc import Callable
from random import Random
from typing import Any, Self, TypeVar

from mudlib.clock import Clock, DelayedCall, cancel
from mudlib.limits import Limits, Tally
from mudlib.store.accounts import Accounts
from mudlib.store.database import Database
from mudlib.store.devices import Devices
from mudlib.store.leaderboards import Leaderboards
from mudlib.store.ledger import Ledger
from mudlib.store.letters import Letters
from mudlib.store.members import Members
from mudlib.store.passwords import Passwords
from mudlib.store.records import Records
from mudlib.store.reports import Reports
from mudlib.store.sanctions import Sanctions
from mudlib.venue import Venue
from mudlib.world.turnaways import Quota, Turnaways

T = TypeVar("T")

SECONDS_AFTER_A_FAULT = 3600


class Services:
    def __init__(
        self, *, clock: Clock, db: Database, passwords: Passwords, limits: Limits, random: Random
    ) -> None:
        self.clock, self.db, self.passwords, self.limits = clock, db, passwords, limits
        self.now, self.monotonic = clock.seconds, clock.monotonic
        self.random = random
        self.venue = Venue()
        self.accounts, self.devices, self.members = Accounts(db), Devices(db), Members(db)
        self.letters, self.reports, self.sanctions = Letters(db), Reports(db), Sanctions(db)
        self.ledger = Ledger(db, limits.points_per_opponent, clock)
        self.leaderboards = Leaderboards(db, limits.points_per_opponent, clock)
        self.records = Records(db, clock, limits.record_days, limits.records_per_player)
        self.counters: Counter[str] = Counter()
        self.turnaways = Turnaways(limits, clock)
        self._tallies: dict[str, Tally] = {}
        self._parts: dict[object, Any] = {}
        self._chores: dict[Callable[[], float], DelayedCall] = {}

    def repeat(self, seconds: float, chore: Callable[[], float]) -> None:
        """Do a chore after `seconds`, and again after as many as it returns, until `stop`."""
        self._chores[chore] = self.clock.callLater(seconds, self._do, chore)

    def _do(self, chore: Callable[[], float]) -> None:
        seconds: float = SECONDS_AFTER_A_FAULT
        try:
            seconds = chore()
        finally:
            self.repeat(seconds, chore)

    def stop(self) -> None:
        for call in self._chores.values():
            cancel(call)
        self.records.upkeep.stop()

    def count(self, name: str) -> None:
        """Add one to a counter of the operator's metrics."""
        self.counters[name] += 1

    def limit_reached(self, limit: str) -> None:
        """This field of `Limits` has just turned someone away."""
        self.turnaways.add(limit)

    def tally(self, name: str, limit: int, seconds: float) -> Tally:
        """This world's tally of that name."""
        if name not in self._tallies:
            self._tallies[name] = Tally(limit, seconds, self.monotonic)
        return self._tallies[name]

    def quota(self, limit: str, seconds: float) -> Quota:
        """For this field of `Limits`."""
        tally = self.tally(limit, getattr(self.limits, limit), seconds)
        return Quota(limit, tally, self.turnaways)

    def sweep_tallies(self) -> None:
        """A tally forgets only when it is asked, and its keys may be addresses."""
        for tally in self._tallies.values():
            tally.forget_old()

    def leave_note(self, player_id: int, text: str) -> None:
        """Store a sentence that the player reads at their next login."""
        self.letters.leave_note(player_id, text, self.now())

    def part(self, kind: Callable[[Self], T] | type[T]) -> T:
        """This world's one instance of a class. Unless added, it is made as `kind(world)`.

        So the layers above keep their state with the world, and the world need not import them.
        """
        if kind not in self._parts:
            make: Callable[..., T] = kind
            self._parts[kind] = make(self)
        found: T = self._parts[kind]
        return found

    def add_part(self, part: object) -> None:
        self._parts[type(part)] = part
