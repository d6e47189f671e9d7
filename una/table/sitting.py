"""A table's state in memory, and the one way in which a change of it is stored."""

from collections.abc import Iterator

from mudlib import Player, Score, Thing
from una import rulesets
from una.engine import Game, Rules
from una.table import record
from una.table.config import TableConfig
from una.table.record import Seat, TableState


class Sitting:
    def __init__(self, thing: Thing) -> None:
        self._thing = thing
        self.config = TableConfig(**thing.config)
        # None after a change that could not be stored; it is then read back.
        self._state: TableState | None = None
        self._game: Game | None = None

    @property
    def state(self) -> TableState:
        if self._state is None:
            self._state = record.load(self._thing.saved())
        return self._state

    def forget(self) -> None:
        """Go back to what was last stored."""
        self._state = None

    def clear(self) -> None:
        self._state = TableState()

    def store(self, score: Score | None = None) -> list[int]:
        try:
            return self._thing.save(record.dump(self.state), score)
        except Exception:
            self.forget()
            raise

    @property
    def game(self) -> Game | None:
        """The running round, or the one just finished."""
        deal = self.state.deal
        if deal is None:
            return None
        if self._game is None or self._game.state is not deal.round:
            rules = rulesets.build(deal.rules, deal.options)
            self._game = Game(rules, deal.round, self._thing.world.random)
        return self._game

    @property
    def running(self) -> Game | None:
        deal = self.state.deal
        return self.game if deal is not None and deal.round.result is None else None

    @property
    def next_rules(self) -> Rules:
        state = self.state
        if state.rules is None:
            return rulesets.build(self.config.rules, self.config.options)
        return rulesets.build(state.rules, state.options)

    @property
    def rules(self) -> Rules:
        return game.rules if (game := self.running) is not None else self.next_rules

    @property
    def tempo(self) -> str:
        return self.state.tempo or self.config.tempo

    @property
    def seconds(self) -> dict[str, float]:
        return self.config.seconds(self.rules, self.tempo)

    @property
    def everyone(self) -> list[Seat]:
        return self.state.seats + self.state.queue

    @property
    def names(self) -> list[str]:
        """By seat of the round."""
        deal = self.state.deal
        return [] if deal is None else [entrant.name for entrant in deal.entrants]

    def seat_of(self, player_id: int) -> Seat | None:
        return next((seat for seat in self.everyone if seat.player == player_id), None)

    def place_in_round(self, seat: Seat | None) -> int | None:
        names = self.names
        if seat is None or seat.name not in names or seat in self.state.queue:
            return None
        return names.index(seat.name)

    def present(self) -> Iterator[tuple[Seat, Player]]:
        """The seated people who are connected."""
        for seat in self.state.seats:
            if seat.player is not None and (player := self._thing.world.player(seat.player)):
                yield seat, player

    def is_away(self, seat: Seat) -> bool:
        return seat.player is not None and self._thing.world.player(seat.player) is None

    def vacate(self, seat: Seat) -> None:
        state = self.state
        if seat in state.queue:
            state.queue.remove(seat)
            return
        index = state.seats.index(seat)
        if state.next_dealer == seat.name:
            state.next_dealer = state.seats[(index + 1) % len(state.seats)].name
        del state.seats[index]

    def reset_totals(self, *, match_only: bool = False) -> None:
        state = self.state
        state.match_rounds = 0
        for seat in self.everyone:
            seat.match_points = 0
            if not match_only:
                seat.points = seat.wins = state.rounds = 0

    def tidy(self) -> list[str]:
        """Between rounds: end a match without rivals, and clear a table without people."""
        state, notes = self.state, []
        if state.match_rounds and len(state.seats) < 2:
            notes += [f"{seat.name} gewinnt die Partie kampflos." for seat in state.seats]
            self.reset_totals(match_only=True)
        if not any(seat.player is not None for seat in self.everyone):
            self._state = TableState(deal=state.deal)
        return notes
