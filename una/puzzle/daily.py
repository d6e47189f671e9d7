"""The puzzle of the day: made by lot when someone first asks for it, in slices, and then stored."""

from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, date, datetime
from random import Random

from attrs import asdict
from cattrs import structure

from mudlib import Thing
from una.puzzle import making
from una.puzzle.puzzle import Puzzle

# So many moves are searched before anything else that is waiting gets its turn.
SLICE = 25
_KIND = "puzzle"


class Daily:
    def __init__(self, table: Thing, on_made: Callable[[], None]) -> None:
        self._table, self._world, self._on_made = table, table.world, on_made
        self._made: tuple[date, Puzzle] | None = None
        self._work: making.Work[Puzzle] | None = None
        with suppress(ValueError):
            if (stored := self._world.db.load(_KIND, "")) is not None:
                self._made = date.fromisoformat(stored["day"]), structure(stored["puzzle"], Puzzle)

    @property
    def today(self) -> date:
        return datetime.fromtimestamp(self._world.now(), UTC).astimezone().date()

    def puzzle(self) -> Puzzle | None:
        """None while it is being made."""
        day = self.today
        if self._made is not None and self._made[0] == day:
            return self._made[1]
        if self._work is None:
            self._work = making.make(day, Random(self._world.random.getrandbits(256)))
            self._table.after(0, lambda: self._go_on(day))
        return None

    def _go_on(self, day: date) -> None:
        # After a fault, the next to ask starts it anew.
        work, self._work = self._work, None
        assert work is not None
        try:
            for _ in range(SLICE):
                next(work)
        except StopIteration as done:
            self._world.db.save(_KIND, "", {"day": day.isoformat(), "puzzle": asdict(done.value)})
            self._made = day, done.value
            self._on_made()
        else:
            self._work = work
            self._table.after(0, lambda: self._go_on(day))
