"""A table's state in memory, and the questions that changes, clocks and verbs ask of it."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from random import Random
from typing import Protocol

from mudlib import Refusal
from una import catalogue
from una.engine import Game, Rules
from una.table.config import TableConfig
from una.table.happenings import Denied, No
from una.table.record import Entrant, Seat, TableState


class Presence(Protocol):
    """What a change may know of the people behind the seats. None of it is stored."""

    @property
    def away(self) -> Mapping[int, float]:
        """The seated people without a link, and since when."""

    def is_online(self, person: int) -> bool: ...

    def has_typed_since_the_deal(self, person: int) -> bool: ...

    def idle(self, person: int, *, while_awaited: bool) -> float:
        """For how long they have typed nothing, or had no link."""

    def is_overdue(self, person: int) -> bool:
        """Whether a match has waited for them as long as it does."""


class Sitting:
    def __init__(
        self, config: TableConfig, presence: Presence, rng: Random, read: Callable[[], TableState]
    ) -> None:
        self.config, self.presence, self.rng, self._read = config, presence, rng, read
        self._state: TableState | None = None
        self._game: Game | None = None

    @property
    def state(self) -> TableState:
        if self._state is None:
            self._state = self._read()
        return self._state

    @state.setter
    def state(self, state: TableState) -> None:
        self._state = state

    def forget(self) -> None:
        """Go back to what was last stored. This is why a change needs no copy to work on."""
        self._state = None

    @property
    def game(self) -> Game | None:
        """The running round, or the one just finished."""
        deal = self.state.deal
        if deal is None:
            return None
        if self._game is None or self._game.state is not deal.round:
            rules = catalogue.build(deal.rules, deal.options, deal.cards)
            self._game = Game(rules, deal.round, self.rng)
        return self._game

    @property
    def running(self) -> Game | None:
        deal = self.state.deal
        return self.game if deal is not None and deal.round.result is None else None

    @property
    def next_rules(self) -> Rules:
        choice, config = self.state.choice, self.config
        if choice is not None:
            # The builder may since have added a card that does not go with it.
            with suppress(Refusal):
                return catalogue.build(choice.rules, choice.options, config.cards)
        return catalogue.build(config.rules, config.options, config.cards)

    @property
    def rules(self) -> Rules:
        return game.rules if (game := self.running) is not None else self.next_rules

    @property
    def tempo(self) -> str:
        return self.state.tempo or self.config.tempo

    @property
    def seconds(self) -> dict[str, float]:
        return self.config.seconds(self.rules, self.tempo, self.state.turn_seconds)

    @property
    def entrants(self) -> list[Entrant]:
        """By place in the round."""
        deal = self.state.deal
        return [] if deal is None else deal.entrants

    @property
    def on_record(self) -> list[Seat | Entrant]:
        """Everyone who sits here or played in the round that the table shows."""
        return [*self.state.seats, *self.entrants]

    @property
    def names(self) -> list[str]:
        return [entrant.name for entrant in self.entrants]

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.state.seats if not seat.bot]

    def seat_of(self, seat_id: int | None) -> Seat | None:
        for seat in self.state.seats:
            if seat.id == seat_id:
                return seat
        return None

    def own_seat(self, person: int) -> Seat:
        if (seat := self.seat_of(person)) is None:
            raise Denied(No.NOT_SEATED)
        return seat

    def place_of(self, seat_id: int) -> int | None:
        """Their place in the running round, unless they have walked out of it."""
        if self.running is not None:
            for place, entrant in enumerate(self.entrants):
                if entrant.id == seat_id and not entrant.gone:
                    return place
        return None

    def holds_cards(self, seat_id: int) -> bool:
        game, place = self.running, self.place_of(seat_id)
        return game is not None and place is not None and game.is_in(place)

    def people_in_round(self) -> list[Seat]:
        return [seat for seat in self.people if self.place_of(seat.id) is not None]

    def is_away(self, seat: Seat) -> bool:
        return seat.id in self.presence.away

    def is_abandoned(self) -> bool:
        """Whether a round runs in which no person is connected."""
        return self.running is not None and all(map(self.is_away, self.people_in_round()))

    def is_shut_out(self, seat: Seat) -> bool:
        """Whether they have to wait for a match to end."""
        state = self.state
        return bool(state.match) and seat.id not in state.match and seat.id not in state.invited

    def is_waiting(self, seat: Seat) -> bool:
        return self.place_of(seat.id) is None if self.running else self.is_shut_out(seat)

    def next_players(self) -> list[Seat]:
        """Whom the next deal is for. A match waits for those who are away."""
        return [
            seat
            for seat in self.state.seats
            if not (seat.afk or self.is_shut_out(seat))
            and (seat.id in self.state.match or not self.is_away(seat))
        ]

    def require_lobby(self) -> None:
        if self.running is not None:
            raise Denied(No.ROUND_RUNS)

    def unsettle(self) -> None:
        """Seats or rules have changed, so the last round is no longer what the table shows."""
        if self.running is None:
            self.state.deal = None
