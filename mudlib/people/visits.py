"""Whom a name may mean to an admin: whoever has it, and those who had it lately."""

from collections import OrderedDict
from typing import NamedTuple

from mudlib.people.times import DAY, ago
from mudlib.store.accounts import Account
from mudlib.text.charsets import fold
from mudlib.world.model import Player, World

# Someone can still be banned after leaving, while they are among this many and this recent.
KNOWN_PEOPLE, KNOWN_SECONDS = 5000, DAY


class _Visit(NamedTuple):
    name: str
    address: str
    when: float


class Suspect(NamedTuple):
    id: int
    # What they were last called.
    name: str
    # None once it is deleted.
    account: Account | None
    # Empty for a lasting account, and where it is no longer known.
    address: str
    # Seconds since they were last there; 0 for someone who is.
    away: float

    @property
    def whereabouts(self) -> str:
        return f"{ago(self.away)} noch da" if self.away else "gerade da"


class Visits:
    """The addresses of guests and of accounts that deleted themselves. None of it is stored."""

    def __init__(self, world: World) -> None:
        self._world = world
        # By account, the oldest first.
        self._visits: OrderedDict[int, _Visit] = OrderedDict()

    def note(self, player: Player) -> None:
        address, now = player.network, self._world.monotonic()
        self._visits[player.id] = _Visit(player.account.chosen or player.name, address, now)
        self._visits.move_to_end(player.id)
        if len(self._visits) > KNOWN_PEOPLE:
            self._visits.popitem(last=False)

    def forget_old(self) -> None:
        stale = self._world.monotonic() - KNOWN_SECONDS
        while self._visits and next(iter(self._visits.values())).when <= stale:
            self._visits.popitem(last=False)

    def called(self, name: str) -> list[Suspect]:
        """Whoever was there last comes first."""
        key = fold(name)
        ids = {account.id for account in self._world.accounts.namesakes(name)}
        ids |= {number for number, visit in self._visits.items() if fold(visit.name) == key}
        return sorted(filter(None, map(self.numbered, ids)), key=lambda one: (one.away, -one.id))

    def numbered(self, number: int) -> Suspect | None:
        world = self._world
        account, visit = world.accounts.by_id(number), self._visits.get(number)
        if account is None:
            if visit is None:
                return None
            away = max(world.monotonic() - visit.when, 1)
            return Suspect(number, visit.name, None, visit.address, away)
        address, away = visit.address if visit else "", max(world.now() - account.seen, 1)
        if (player := world.player(number)) is not None:
            address, away = player.network, 0
        return Suspect(number, account.name, account, address if account.guest else "", away)
