"""Forgetting personal data when its time is up, in slices that stall nobody."""

from collections.abc import Iterator

from twisted.logger import Logger

from mudlib.building.blueprint import Blueprint
from mudlib.people.times import DAY, HOUR
from mudlib.people.visits import Visits
from mudlib.store.accounts import Account
from mudlib.store.database import StorageError
from mudlib.world import presence
from mudlib.world.events import Erasing
from mudlib.world.model import Thing, World, listeners_of
from mudlib.world.speech import Talk

log = Logger()

EVERY_SECONDS = HOUR
# Rows at a time, and the break after them.
SLICE, BREAK_SECONDS = 50, 0.02


def start(world: World) -> None:
    """Tidy up now, and then every hour."""
    tidy = world.part(Housekeeping).tidy
    world.repeat(tidy(), tidy)


def close_account(world: World, account: Account, goodbye: str, address: str = "") -> None:
    """`address` is that of someone who deletes their own, and keeps a mute for a while."""

    def delete() -> None:
        if address:
            world.sanctions.leave_mute_at(address, account.id, world.now() + DAY, name="")
        world.letters.unname_in_notes(account.name)
        presence.erase(world, account.id)

    # Before the account goes, so that no crash can leave its name behind.
    for thing in list(world.each_of(Thing)):
        for call in listeners_of(thing, Erasing(account.id)):
            call()
    # Nobody is put out unless it has worked.
    with world.db.durably():
        world.part(Blueprint).dismiss(account.name, delete)
    log.info("the account {name} is deleted", name=account.name)
    world.part(Talk).unsay(account.id)
    (presence.quit if address else presence.expel)(world, account.id, goodbye)


class Housekeeping:
    def __init__(self, world: World) -> None:
        self._world = world
        self._clearing = False

    def tidy(self) -> float:
        self._world.sweep_tallies()
        self._world.part(Visits).forget_old()
        self._world.part(Talk).forget_old()
        self._world.records.upkeep.begin()
        self._run(self._tidying())
        self.clear_guests()
        return EVERY_SECONDS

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
        world.sanctions.forget_ended(world.now())
        world.reports.forget_old(world.now())
        world.devices.forget_old(world.now())
        while world.letters.forget_old(world.now(), SLICE):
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
            while stale := world.accounts.lapsed_guests(world.now(), kept, SLICE):
                # Counted in rows, since a guest may have played many rounds.
                enough = world.db.connection.total_changes + SLICE
                with world.db.transaction():
                    while stale and world.db.connection.total_changes < enough:
                        guest = stale.pop(0)
                        if guest in world.players or guest in world.engagements:
                            kept += 1
                        else:
                            presence.erase(world, guest)
                yield
        finally:
            self._clearing = False
