"""An evening in memory, and the questions that changes, clocks and views ask of it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from random import Random
from typing import Any, NamedTuple, Protocol

from mudlib.games.evening.customs import Customs, Kind
from mudlib.games.evening.happenings import Denied, Obstacle, Played, Stakes
from mudlib.games.evening.state import Evening, Member, Seat
from mudlib.games.furniture import Premises
from mudlib.games.game import AnyGame, Events, Json
from mudlib.games.records.recording import Action, Recording
from mudlib.games.records.seal import Seal, Shuffles
from mudlib.games.round import Entrant, Person, Round
from mudlib.world.faults import Refusal


class Presence(Protocol):
    """What a change may know of the people behind the seats. None of it is stored."""

    @property
    def away(self) -> Mapping[int, float]:
        """The seated people without a link, and since when."""

    @property
    def premises(self) -> Premises: ...

    @property
    def deals_on(self) -> bool:
        """False once a director has dealt here for the last time."""

    def idle(self, person: int) -> float:
        """For how long they have typed nothing, or had no link."""

    def waited(self) -> float:
        """For how long play has waited for the present decision."""

    def pause_left(self) -> float: ...


class Play(NamedTuple):
    """A round, with its game and that game's live state."""

    round: Round
    game: AnyGame
    state: Any
    recording: Recording | None = None

    def played(self, events: Events, action: Action, is_move: bool = False) -> Played:
        """The game has just done that."""
        return Played(events, is_move, self.recording.entries(action) if self.recording else ())


class Sitting:
    def __init__(
        self, customs: Customs, presence: Presence, rng: Random, read: Callable[[], Evening]
    ) -> None:
        self.customs, self.presence, self.rng, self._read = customs, presence, rng, read
        self._play: Play | None = None
        self._chosen: tuple[Customs, Json, AnyGame] | None = None

    @cached_property
    def evening(self) -> Evening:
        return self._read()

    def forget(self) -> None:
        """Go back to what was last stored. This is why a change needs no copy to work on."""
        vars(self).pop("evening", None)
        self._play = None

    @property
    def play(self) -> Play | None:
        """The running round, or the one just finished."""
        round_ = self.evening.round
        if round_ is None:
            return None
        if self._play is None or self._play.round is not round_:
            game = self.customs.game.variant(round_.terms)
            trail = round_.trail
            shuffles = Shuffles(bytes.fromhex(trail.key), trail.shuffles) if trail else None
            self.begin(round_, game, game.load(round_.state, shuffles or self.rng), shuffles)
        return self._play

    def begin(self, round_: Round, game: AnyGame, state: Any, shuffles: Shuffles | None) -> Play:
        round_.state, recording = game.dump(state), None
        if round_.trail is not None and shuffles is not None:
            recording = Recording(round_.trail, shuffles, game.recorder(state))
        self.evening.round, self._play = round_, Play(round_, game, state, recording)
        return self._play

    @property
    def keeps_records(self) -> bool:
        return bool(self.customs.game.records) and self.customs.kind is not Kind.SOLO

    @property
    def lacks_seal(self) -> bool:
        return self.running is None and self.evening.seal is None and self.keeps_records

    def next_seal(self) -> Seal:
        if self.evening.seal is None:
            last = self.evening.round.trail if self.evening.round else None
            self.evening.seal = Seal.drawn(self.rng, last.seal if last else "")
        return self.evening.seal

    @property
    def seal_shown(self) -> str | None:
        """The running round's, or else the next one's."""
        if (play := self.running) is not None:
            return play.round.trail.seal if play.round.trail else None
        return self.evening.seal.shown if self.evening.seal and self.presence.deals_on else None

    @property
    def running(self) -> Play | None:
        round_ = self.evening.round
        if round_ is None or round_.result is not None:
            return None
        return self._play if self._play is not None and self._play.round is round_ else self.play

    def require_round(self) -> Play:
        if (play := self.running) is None:
            raise Denied(Obstacle.NO_ROUND)
        return play

    def require_lobby(self) -> None:
        if self.running is not None:
            raise Denied(Obstacle.ROUND_RUNS)

    @property
    def is_given(self) -> bool:
        return self.customs.kind is Kind.GIVEN

    def require_open(self) -> None:
        if self.customs.kind is not Kind.OPEN:
            raise Denied(Obstacle.GIVEN)

    def unsettle(self) -> None:
        """Seats or rules have changed, so the last round is no longer what the table shows."""
        if self.running is None and not self.is_given:
            self.evening.round = None

    @property
    def next_game(self) -> AnyGame:
        choice, customs = self.evening.choice, self.customs
        if choice is None:
            return customs.game
        if self._chosen is None or self._chosen[:2] != (customs, choice):
            game = customs.game
            # The builder may since have added something that does not go with it.
            with suppress(Refusal):
                game = game.variant(choice)
            self._chosen = customs, choice, game
        return self._chosen[2]

    @property
    def game(self) -> AnyGame:
        return play.game if (play := self.running) is not None else self.next_game

    @property
    def tempo(self) -> str:
        return self.evening.tempo or self.customs.tempo

    @property
    def seconds(self) -> dict[str, float]:
        return self.customs.seconds(self.game, self.tempo, self.evening.turn_seconds)

    @property
    def entrants(self) -> list[Entrant]:
        """By place in the round."""
        round_ = self.evening.round
        return [] if round_ is None else round_.entrants

    @property
    def on_record(self) -> list[Person]:
        """Everyone who sits here or has a part in the round that the table shows."""
        givers = [entrant.giver for entrant in self.entrants if entrant.giver]
        return [*self.evening.seats, *self.entrants, *givers]

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.evening.seats if not seat.bot]

    @property
    def members(self) -> Mapping[int, Member]:
        """Those who are still in a match that is being played."""
        if (match := self.evening.match) is None or match.champions:
            return {}
        return {who: member for who, member in match.members.items() if not member.out}

    def is_knocked_out(self, person: int) -> bool:
        match = self.evening.match
        is_member = match is not None and person in match.members
        return is_member and person not in self.members and bool(self.seated_members())

    def seated_members(self) -> list[Seat]:
        """The people whom the match still waits for and asks."""
        members = self.members
        return [seat for seat in self.people if seat.id in members]

    def seat_of(self, person: int | None) -> Seat | None:
        for seat in self.evening.seats:
            if seat.id == person:
                return seat
        return None

    def own_seat(self, person: int) -> Seat:
        if (seat := self.seat_of(person)) is None:
            raise Denied(Obstacle.NOT_SEATED)
        return seat

    def place_of(self, person: int) -> int | None:
        """Their place in the running round, unless they have walked out of it."""
        if (play := self.running) is not None:
            for place, entrant in enumerate(play.round.entrants):
                if entrant.id == person and not entrant.gone:
                    return place
        return None

    def hands(self) -> dict[int, Entrant]:
        """By place, who is still in the running round."""
        if (play := self.running) is None:
            return {}
        return {place: play.round.entrants[place] for place in play.game.places_in(play.state)}

    def plays(self, person: int) -> bool:
        return self.place_of(person) in self.hands()

    def people_in_round(self) -> list[Seat]:
        return [seat for seat in self.people if self.place_of(seat.id) is not None]

    def is_in_charge(self, person: int) -> bool:
        """Whether the room has a host, and they may choose for it."""
        premises = self.presence.premises
        try:
            premises.require_say(person)
        except Refusal:
            return False
        return premises.hosted

    def is_away(self, person: Person) -> bool:
        return person.id in self.presence.away

    def is_abandoned(self) -> bool:
        """Whether a round waits for its people, none of whom is connected."""
        people = self.people_in_round()
        given = self.customs.kind is Kind.GIVEN
        return bool(people) and not given and all(map(self.is_away, people))

    def is_shut_out(self, seat: Person) -> bool:
        """Whether they have to wait for a match to end."""
        if self.evening.match is None:
            return False
        welcome = seat.id in self.members or seat.id in self.evening.invited
        return self.is_knocked_out(seat.id) or (not welcome and len(self.seated_members()) > 1)

    def is_waiting(self, seat: Seat) -> bool:
        return self.place_of(seat.id) is None if self.running else self.is_shut_out(seat)

    def next_players(self) -> list[Seat]:
        """Whom the next deal is for. In a match the stand-in plays for those who are not there."""
        members, away = self.members, self.presence.away
        return [
            seat
            for seat in self.evening.seats
            if seat.id in members or not (seat.afk or seat.id in away or self.is_shut_out(seat))
        ]

    def stakes(self, players: Sequence[Person]) -> Stakes:
        """What the next round would be played for, by these."""
        game = self.next_game
        if game.prepared_for:
            return Stakes.POSITION
        if any(player.bot for player in players):
            return Stakes.BOT
        if any(player.guest for player in players):
            return Stakes.GUEST
        return Stakes.HOUSE_RULES if game.why_practice else Stakes.COUNTED

    def pairs(self) -> list[list[Seat]]:
        """The next round's teams, if it has any and the number of players fits."""
        game = self.next_game
        if not game.has_teams or len(players := self.next_players()) not in game.seats:
            return []
        teams = dict.fromkeys(tuple(game.team(at, len(players))) for at in range(len(players)))
        return [[players[place] for place in team] for team in teams]
