"""Who has the say in a back room: its host, a club's Vorstand, or else a deputy."""

from collections.abc import Container, Iterable
from contextlib import suppress
from math import inf
from typing import Any, Protocol

from mudlib.clock import DelayedCall, cancel
from mudlib.games.rooms.people import People
from mudlib.store.back_rooms import Record, Standing
from mudlib.store.database import StorageError
from mudlib.text.hints import Offer, hint
from mudlib.text.messages import Message
from mudlib.world.faults import Refusal
from mudlib.world.model import Player, World

# How long a host whose link dropped needs no deputy.
HOST_WAIT_SECONDS = 60
HOST, OFFICER, DEPUTY = "Gastgeber", "Vorstand", "Aufsicht"


class Led(Protocol):
    """What leadership needs of its room."""

    world: World
    record: Record
    people: People
    players: list[Player]

    def seated(self) -> Iterable[int]: ...

    def change(self, **changes: Any) -> None: ...

    def inform_clients(self) -> None: ...

    def tell(self, *messages: Message, but: Container[Player] = ()) -> None: ...


class Leadership:
    def __init__(self, room: Led, *, restored: bool) -> None:
        self._room, self._world = room, room.world
        # A restart counts as everybody's link dropping.
        self._host_dropped = room.world.monotonic() if restored else -inf
        self._timer: DelayedCall | None = None
        self._announced_deputy: int | None = None

    def close(self) -> None:
        """It and its room refer to each other, so it lets go."""
        cancel(self._timer)
        self._timer = None
        del self._room

    @property
    def host_name(self) -> str:
        if (host := self._room.record.host) is None:
            return ""
        found = self._world.player(host) or self._world.accounts.by_id(host)
        return "" if found is None else found.name

    def leads(self, person: int) -> bool:
        """Whether they are the host, or in a club's Vorstand."""
        room = self._room
        return person == room.record.host or room.people.standing(person) is Standing.OFFICER

    @property
    def deputy(self) -> Player | None:
        """While nobody is here who leads it: whoever has sat longest, else stayed longest."""
        present = {player.id: player for player in self._room.players}
        waits = self._world.monotonic() < self._host_dropped + HOST_WAIT_SECONDS
        if waits or any(map(self.leads, present)):
            return None
        in_line = (*self._room.seated(), *present)
        return next((present[person] for person in in_line if person in present), None)

    def mark(self, person: int) -> str:
        """Empty for someone who has no say."""
        if self.leads(person):
            return HOST if person == self._room.record.host else OFFICER
        return DEPUTY if (deputy := self.deputy) and deputy.id == person else ""

    @property
    def in_charge(self) -> str:
        """The name of whoever has the say now, if anyone has."""
        present = (player.name for player in self._room.players if self.leads(player.id))
        return deputy.name if (deputy := self.deputy) else next(present, self.host_name)

    @property
    def leaders(self) -> str:
        return "der Vorstand" if self._room.record.club else self.host_name or "der Gastgeber"

    def require_say(self, person: int) -> None:
        if not self.mark(person):
            name = self.in_charge
            raise Refusal(f"Das bestimmt hier {name}." if name else "Das bestimmst hier nicht Du.")

    def require_lead(self, person: int) -> None:
        self.settle()
        if not self.leads(person):
            raise Refusal(f"Das bestimmt hier {self.leaders}.")

    def may_open_door(self, person: int) -> bool:
        """Not a club's deputy, since whoever comes in with an account is a member."""
        return self.leads(person) if self._room.record.club else bool(self.mark(person))

    def may_let_back(self, person: int, barred: int) -> bool:
        by_deputy = self._room.people.standing(barred) is Standing.BARRED_BY_DEPUTY
        return self.leads(person) or (by_deputy and bool(self.mark(person)))

    def hand_to(self, heir: int) -> None:
        room = self._room
        room.change(host=heir, hosted_since=self._world.now())
        if (player := self._world.player(heir)) is not None:
            player.notify(f"{room.record.club or 'Das Hinterzimmer'} gehört jetzt Dir.")
        room.inform_clients()

    def departed(self, person: int, *, dropped: bool) -> None:
        if person == self._room.record.host:
            self._host_dropped = self._world.monotonic() if dropped else -inf
        self.settle_soon()

    def settle_soon(self) -> None:
        """By then a newcomer has sat down, and a guest who has left for good is deleted."""
        cancel(self._timer)
        self._timer = self._world.clock.callLater(0, self.settle)

    def settle(self) -> None:
        """People have come, gone or sat down: find an heir for a deleted host, and a deputy."""
        world, room = self._world, self._room
        cancel(self._timer)
        wait = self._host_dropped + HOST_WAIT_SECONDS - world.monotonic()
        self._timer = world.clock.callLater(wait, self._end_wait) if wait > 0 else None
        if not self.host_name and (heir := self._heir()) is not None:
            # If this cannot be stored, a deputy has the say until the next try.
            with suppress(StorageError):
                self.hand_to(heir)
        deputy = self.deputy
        if self._announced_deputy != (deputy and deputy.id):
            self._announced_deputy = deputy.id if deputy else None
            room.inform_clients()
            if deputy is not None:
                absent = self.host_name or "den Vorstand"
                powers = Offer("Was darf ich?", "zimmer")
                duty = f"{absent} in der Leitung des Zimmers"
                deputy.notify(hint(f"Du vertrittst {duty}.", powers, lead="Mehr dazu"))
                room.tell(f"{deputy.name} vertritt {duty}.", but=[deputy])

    def _end_wait(self) -> None:
        self._host_dropped = -inf
        self.settle()

    def _heir(self) -> int | None:
        people = self._room.people
        if self._room.record.club:
            return next(iter(people.names(Standing.OFFICER) or people.members()), None)
        return deputy.id if (deputy := self.deputy) else None
