"""A room's latest tournament as it is stored, and its clock."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from cattrs import Converter

from mudlib.games.botnames import BOT_IDS
from mudlib.games.tournaments.course import Course
from mudlib.games.tournaments.state import Deal, Tournament
from mudlib.store.database import StorageError
from mudlib.store.tournaments import KEPT, TournamentStore
from mudlib.world.model import World

_BOT_NAMES = {bot: name for name, bot in BOT_IDS.items()}
_converter = Converter(detailed_validation=False)


class Book:
    def __init__(self, world: World, room: str) -> None:
        self._world, self._store = world, TournamentStore(world.db, room)
        self._course: Course | None = None
        self._is_read = False
        # Its reading, and since when it has been running on from there.
        self._clock = self._store.clock(self.course.tournament.number) if self.exists else 0.0
        self._since: float | None = None
        # A guest who logs out is deleted at once, but stays on this evening's lists.
        self._guests: dict[int, str] = {}

    @property
    def exists(self) -> bool:
        if not self._is_read:
            self._course = next(map(self._read, self._store.latest()), None)
            self._is_read = True
        return self._course is not None

    @property
    def course(self) -> Course:
        """There must be one."""
        if not self.exists or self._course is None:
            raise LookupError("this room has had no tournament")
        return self._course

    def _read(self, stored: Any) -> Course:
        tournament = _converter.structure(stored, Tournament)
        deals = _converter.structure(self._store.deals(tournament.number), list[Deal])
        return Course(tournament, deals)

    def finished(self) -> list[Tournament]:
        """Those that were played, the latest first."""
        kept = _converter.structure(self._store.latest(KEPT), list[Tournament])
        return [tournament for tournament in kept if tournament.over and tournament.serien]

    def earlier(self, number: int) -> Course | None:
        kept = (one for one in self._store.latest(KEPT) if one["number"] == number and one["over"])
        return next(map(self._read, kept), None)

    def names(self, course: Course) -> dict[int, str]:
        """No two are the same."""
        people = course.tournament.people
        accounts = self._store.accounts(people)
        names = {who: name for who, (name, _) in accounts.items()}
        self._guests |= {who: name for who, (name, is_guest) in accounts.items() if is_guest}
        for count, who in enumerate((who for who in people if who not in accounts), 1):
            known = self._guests.get(who)
            names[who] = known if known and known not in names.values() else f"Gelöscht-{count}"
        if course is self._course:
            guests = (who for who in people if who not in accounts or accounts[who][1])
            self._guests = {who: self._guests[who] for who in guests if who in self._guests}
        return _BOT_NAMES | names

    def is_guest(self, person: int) -> bool:
        return self._store.accounts([person]).get(person, ("", True))[1]

    # Writing. Whether it succeeds or not, the next question reads what is stored.

    @contextmanager
    def changing(self, new: Tournament | None = None) -> Iterator[Tournament]:
        tournament = new or self.course.tournament
        try:
            with self._world.db.transaction():
                yield tournament
                self._store.save(tournament.number, tournament)
                self._store.set_clock(tournament.number, self.now)
        finally:
            self._is_read = False

    def write_deals(self, deals: Iterable[Deal], place: int | None = None) -> None:
        """In a transaction. They are added, unless they replace the one at `place`."""
        course = self.course
        self._is_read = False
        for index, deal in enumerate(deals, len(course.deals) if place is None else place):
            self._store.save_deal(course.tournament.number, index, deal)
        self._store.set_clock(course.tournament.number, self.now)

    # The clock

    @property
    def now(self) -> float:
        return self._clock + (0 if self._since is None else self._world.monotonic() - self._since)

    def run_clock(self, runs: bool) -> None:
        self._clock, self._since = self.now, self._world.monotonic() if runs else None

    def store_clock(self) -> None:
        """Time in which nothing can be stored, and so nobody can move, does not count."""
        number = self.course.tournament.number
        try:
            self._store.set_clock(number, self.now)
        except StorageError:
            self._clock -= self.now - self._store.clock(number)
            raise
