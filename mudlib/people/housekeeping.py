"""Forgetting personal data when its time is up, in slices that stall nobody."""

from collections.abc import Iterator

from mudlib.building.blueprint import Blueprint
from mudlib.people.door import Door
from mudlib.people.times import HOUR
from mudlib.store.accounts import RETURN_SECONDS, Account
from mudlib.store.database import StorageError
from mudlib.store.letters import Letters
from mudlib.store.reports import Reports
from mudlib.store.sanctions import Sanctions
from mudlib.world import presence
from mudlib.world.model import World
from mudlib.world.speech import Talk

EVERY_SECONDS = HOUR
# Rows at a time, and the break after them.
SLICE, BREAK_SECONDS = 50, 0.02


def start(world: World) -> None:
    """Tidy up now, and then every hour."""
    world.clock.callLater(EVERY_SECONDS, start, world)
    world.part(Housekeeping).tidy()


def close_account(world: World, account: Account, goodbye: str) -> None:
    """Delete it first, so that nobody is put out unless that has worked."""
    with world.db.durably():
        world.part(Blueprint).dismiss(account.name, lambda: _delete(world, account.id))
    world.part(Talk).unsay(account.id)
    presence.quit(world, account.id, goodbye)


def _delete(world: World, account: int) -> None:
    """Others keep their results; this account's rows lose their name."""
    with world.db.transaction():
        world.ledger.strike_player(account)
        world.records.upkeep.forget(account)
        world.accounts.delete(account)


class Housekeeping:
    def __init__(self, world: World) -> None:
        self._world = world
        self._clearing = False

    def tidy(self) -> None:
        self._world.sweep_tallies()
        self._world.part(Door).forget_old()
        self._world.part(Talk).forget_old()
        self._world.records.upkeep.begin()
        self._run(self._tidying())
        self.clear_guests()

    def clear_guests(self) -> None:
        """Delete the guests who have been away too long to come back."""
        if not self._clearing:
            self._run(self._clearing_guests())

    def _run(self, slices: Iterator[None]) -> None:
        try:
            next(slices)
        except (StopIteration, StorageError):
            # What a failing database left undone is found again next time.
            return
        self._world.clock.callLater(BREAK_SECONDS, self._run, slices)

    def _tidying(self) -> Iterator[None]:
        world = self._world
        Sanctions(world.db).forget_ended(world.now())
        Reports(world.db).forget_old(world.now())
        while Letters(world.db).forget_old(world.now(), SLICE):
            yield
        # A crash leaves no time to note who was there, and their browsers' tokens would lapse.
        present = list(world.players)
        for first in range(0, len(present), SLICE):
            yield
            with world.db.transaction():
                for account in present[first : first + SLICE]:
                    world.accounts.set(account, "seen", world.now())

    def _clearing_guests(self) -> Iterator[None]:
        world, kept = self._world, 0
        self._clearing = True
        try:
            while stale := world.accounts.guests_before(world.now() - RETURN_SECONDS, kept, SLICE):
                # Counted in rows, since a guest may have played many rounds.
                enough = world.db.connection.total_changes + SLICE
                with world.db.transaction():
                    while stale and world.db.connection.total_changes < enough:
                        guest = stale.pop(0)
                        if guest in world.players or guest in world.engagements:
                            kept += 1
                        else:
                            _delete(world, guest)
                yield
        finally:
            self._clearing = False
