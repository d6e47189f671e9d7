"""Who has asked whom to which table. None of it is stored."""

from collections import OrderedDict
from typing import NamedTuple

from mudlib import BackRoom, Player, fold
from una.table.card_table import CardTable
from una.table.verbs_look import WatchVerbs

INVITATION_SECONDS = 15 * 60
# For one guest, and the guests for the whole server; beyond these the oldest is forgotten.
MOST_PER_GUEST, MOST_GUESTS = 10, 5000


class Invitation(NamedTuple):
    host: int
    host_name: str
    table: WatchVerbs
    # A back room's code at the time: a new one ends the invitation too.
    code: str
    until: float


def code_at(table: CardTable) -> str:
    return table.room.code if isinstance(table.room, BackRoom) else ""


class Invitations:
    def __init__(self, world: object) -> None:
        self._by_guest: OrderedDict[int, list[Invitation]] = OrderedDict()

    @staticmethod
    def of(player: Player) -> "Invitations":
        return player.world.part(Invitations)

    def add(self, host: Player, guest: Player, table: WatchVerbs) -> None:
        until = host.world.monotonic() + INVITATION_SECONDS
        others = [known for known in self._by_guest.pop(guest.id, ()) if known.host != host.id]
        new = Invitation(host.id, host.name, table, code_at(table), until)
        self._by_guest[guest.id] = [new, *others][:MOST_PER_GUEST]
        if len(self._by_guest) > MOST_GUESTS:
            self._by_guest.popitem(last=False)

    def find(self, guest: Player, name: str) -> Invitation | None:
        """The latest from someone whose name starts so, a whole name before all others."""
        now = guest.world.monotonic()
        valid = [
            (fold(invitation.host_name), invitation)
            for invitation in self._by_guest.get(guest.id, ())
            if invitation.until > now
            and invitation.table.room is not None
            and invitation.code == code_at(invitation.table)
        ]
        names = (name, f"gast-{name}")
        found = [invitation for host, invitation in valid if host in names]
        if not found and guest.world.player_named(name) is None:
            found = [invitation for host, invitation in valid if host.startswith(names)]
        return found[0] if found else None
