"""Who is there, and since when the table has been waiting for what. It starts anew at a restart."""

from mudlib import Player, Thing
from una.table.sitting import Sitting
from una.table_times import COUNTED_PATIENCE, MATCH_WAITS

# Two readings of the clock that are closer than this are the same moment.
INSTANT = 1e-6


class Attendance:
    def __init__(self, table: Thing) -> None:
        self._table, self._world, self.now = table, table.world, table.world.monotonic
        self.away: dict[int, float] = {}
        # Those without cards whom a seat or a match is waiting for, and since when.
        self.missed: dict[int, float] = {}
        # How long each of them has held a match up since its last round.
        self._waited: dict[int, float] = {}
        self._typed: set[int] = set()
        # After a restart, `resumed` is when the clocks go on.
        self.last_move = self.wait_began = self.resumed = self._dealt = self.now()

    def take(self, sitting: Sitting) -> None:
        now, people = self.now(), sitting.people
        self.away = {
            seat.id: self.away.get(seat.id, now) for seat in people if not self.player(seat.id)
        }
        missed = [
            seat.id
            for seat in people
            if (seat.afk or seat.id in self.away) and sitting.place_of(seat.id) is None
        ]
        missed += [member for member in sitting.state.match if sitting.seat_of(member) is None]
        members, waited = () if sitting.running else sitting.state.match, self._waited
        if sum(member not in self.missed for member in members) < 2:
            # These absences add up, or looking in for a moment would put a match off for ever.
            waited |= {seat_id: now - since for seat_id, since in self.missed.items()}
        self._waited = waited = {member: waited[member] for member in members if member in waited}
        self.missed = {
            seat_id: self.missed.get(seat_id, now - waited.get(seat_id, 0)) for seat_id in missed
        }

    def player(self, person: int) -> Player | None:
        """If they are in the table's room."""
        player = self._world.player(person)
        return player if player is not None and player.room is self._table.room else None

    def new_round(self) -> None:
        self.last_move = self.resumed = self._dealt = self.now()
        self._typed.clear()

    def note_typing(self, player: Player) -> None:
        if self.now() - player.idle > self._dealt + INSTANT:
            self._typed.add(player.id)

    def has_typed_since_the_deal(self, person: int) -> bool:
        if (player := self._world.player(person)) is not None:
            self.note_typing(player)
        return person in self._typed

    def is_online(self, person: int) -> bool:
        return self._world.player(person) is not None

    def idle(self, person: int, *, while_awaited: bool) -> float:
        now, player = self.now(), self.player(person)
        if player is None:
            return now - max(self.away.get(person, now), self.resumed)
        return min(player.idle, now - self.wait_began) if while_awaited else player.idle

    def is_overdue(self, person: int) -> bool:
        return person in self.missed and self.now() - self.missed[person] >= MATCH_WAITS

    def given_up_at(self, sitting: Sitting) -> float | None:
        """When a round that everyone has left makes way for those who are waiting, if any are."""
        deal = sitting.state.deal
        if deal is None or not sitting.is_abandoned() or all(map(sitting.is_away, sitting.people)):
            return None
        since = max((self.away[seat.id] for seat in sitting.people_in_round()), default=self.now())
        patience = sitting.seconds["kick"] * (COUNTED_PATIENCE if deal.counted else 1)
        return max(since + patience, self.resumed)
