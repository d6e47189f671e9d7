"""Who is there, and since when a host has been waiting for what. It starts anew at a restart."""

from mudlib.games.evening.sitting import Sitting
from mudlib.games.furniture import Premises, premises_of
from mudlib.games.patience import COUNTED_PATIENCE, PAUSES_IN_A_ROUND
from mudlib.world.model import Player, Thing


class Attendance:
    def __init__(self, table: Thing) -> None:
        self._table, self._world, self.now = table, table.world, table.world.monotonic
        self.away: dict[int, float] = {}
        # Those who are away or sit out, and since when their seat has been waiting.
        self.missed: dict[int, float] = {}
        self.paused_since: float | None = None
        self._paused_for = 0.0
        # After a restart, `resumed` is when the clocks go on.
        self.last_move = self.wait_began = self.resumed = self.now()

    def take(self, sitting: Sitting) -> None:
        now, people = self.now(), sitting.people
        self.away = {
            seat.id: self.away.get(seat.id, now) for seat in people if not self.player(seat.id)
        }
        self.missed = {
            seat.id: self.missed.get(seat.id, now)
            for seat in people
            if (seat.afk or seat.id in self.away)
            and (seat.id in sitting.members or sitting.place_of(seat.id) is None)
        }
        if self.paused_since is None:
            self.paused_since = now if sitting.evening.paused else None
        elif not sitting.evening.paused:
            self._paused_for += now - self.paused_since
            self.paused_since = None

    def new_round(self) -> None:
        self.last_move = self.resumed = self.now()
        self._paused_for = 0

    @property
    def premises(self) -> Premises:
        return premises_of(self._table)

    @property
    def deals_on(self) -> bool:
        director = self.premises.director_of(self._table.id)
        return director is None or director.deals_on

    def player(self, person: int) -> Player | None:
        """If they are in the table's room."""
        player = self._world.player(person)
        if player is None or player.room is self._table.room:
            return player
        return player if getattr(self._table, "is_everywhere", False) else None

    def idle(self, person: int) -> float:
        if (player := self.player(person)) is not None:
            return player.idle
        return self.now() - max(self.away.get(person, self.now()), self.resumed)

    def waited(self) -> float:
        return self.now() - self.wait_began

    def pause_left(self) -> float:
        return PAUSES_IN_A_ROUND - self._paused_for

    def abandoned_since(self, sitting: Sitting) -> float | None:
        if not sitting.is_abandoned():
            return None
        return max(self.away[seat.id] for seat in sitting.people_in_round())

    def given_up_at(self, sitting: Sitting) -> float | None:
        """When a round that everyone has left makes way for those who are waiting, if any are."""
        round_, since = sitting.evening.round, self.abandoned_since(sitting)
        if round_ is None or since is None or all(map(sitting.is_away, sitting.people)):
            return None
        patience = sitting.seconds["kick"] * (COUNTED_PATIENCE if round_.counted else 1)
        return max(since + patience, self.resumed)
