"""Who has asked whom to which table. None of it is stored."""

from collections import OrderedDict
from typing import NamedTuple

from mudlib.games.furniture import Table, premises_of
from mudlib.text.charsets import fold
from mudlib.world.model import Player, World

INVITATION_SECONDS = 15 * 60
# For one guest, and the guests for the whole server; beyond these the oldest is forgotten.
MOST_PER_GUEST, MOST_GUESTS = 10, 5000


class _Invitation(NamedTuple):
    host: int
    host_name: str
    # Only its id, so that an invitation keeps no closed room in memory.
    table: str
    # A back room's code at the time: a new one ends the invitation too.
    code: str
    until: float


class Invitations:
    def __init__(self, world: World) -> None:
        self._world = world
        self._by_guest: OrderedDict[int, list[_Invitation]] = OrderedDict()

    def add(self, host: Player, guest: Player, table: Table) -> None:
        until = self._world.monotonic() + INVITATION_SECONDS
        others = [known for known in self._by_guest.pop(guest.id, ()) if known.host != host.id]
        new = _Invitation(host.id, host.name, table.id, premises_of(table).code, until)
        self._by_guest[guest.id] = [new, *others][:MOST_PER_GUEST]
        if len(self._by_guest) > MOST_GUESTS:
            self._by_guest.popitem(last=False)

    def find(self, guest: Player, name: str) -> Table | None:
        """Of the latest from someone whose name starts so, a whole name before all others."""
        world = self._world
        valid = [
            (fold(invitation.host_name), table)
            for invitation in self._by_guest.get(guest.id, ())
            if invitation.until > world.monotonic()
            and isinstance(table := world.things.get(invitation.table), Table)
            and table.room is not None
            and invitation.code == premises_of(table).code
        ]
        names = (name, f"gast-{name}")
        found = [table for host, table in valid if host in names]
        if not found and world.player_named(name) is None:
            found = [table for host, table in valid if host.startswith(names)]
        return found[0] if found else None
