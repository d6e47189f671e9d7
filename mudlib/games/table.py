"""A table at which anyone can sit down and play a game. A subclass only has to name the game."""

from collections.abc import Container, Mapping, Sequence
from contextlib import suppress
from typing import Any, ClassVar

from mudlib.games import verbs
from mudlib.games.evening import choices, hands, seats, state
from mudlib.games.evening.customs import SLOW, Customs, Kind
from mudlib.games.evening.happenings import Act, Deed, Ended, Happening, Played, is_allowed
from mudlib.games.furniture import Director, Ending, Occupancy, Table, Variant, premises_of
from mudlib.games.game import TURN, AnyGame, Json
from mudlib.games.host import Host
from mudlib.games.hosting import MAIN, Hosting
from mudlib.games.views import summary
from mudlib.games.views.offers import seat_for
from mudlib.store.database import StorageError
from mudlib.text.german import listing
from mudlib.text.messages import Message
from mudlib.world.declarations import on
from mudlib.world.events import Abandoned, Unclaimed
from mudlib.world.faults import Decline
from mudlib.world.model import Player

_CUSTOMS = ("locked", "tempo", "timers", "board", "accounts_only")
_CHOICES = {
    Act.CHOSE_RULES,
    Act.CHOSE_OPTIONS,
    Act.CHOSE_TEMPO,
    Act.CHOSE_TIME,
    Act.CLOCK_SHORTENED,
    Act.MATCH_CANCELLED,
}


def variant_of(game: AnyGame) -> Variant:
    return Variant(game.name, game.title, game.minus)


class GameTable(Hosting, Table):
    game: ClassVar[AnyGame]
    default_name = "der Spieltisch"
    aliases: ClassVar[tuple[str, ...]] = ("spiel", "tisch", "spieltisch")
    verb_sets = (*verbs.BASIC, *verbs.FOR_COMPANY)

    @classmethod
    def upgrade(cls, stored: Json, built: AnyGame | None = None) -> Json:
        """An evening that an earlier release has stored, in today's form."""
        return stored

    def built_game(self) -> AnyGame:
        """As the builder has set it up."""
        return self.game

    def game_for(self, settings: Mapping[str, Any]) -> AnyGame:
        """What a back room's table with this `config` would play."""
        return self.game

    def choice_of(self, game: AnyGame) -> Json:
        """The keys of `config` that choose this game."""
        return {}

    @classmethod
    def variants(cls) -> Sequence[Variant]:
        return [variant_of(cls.game)]

    @classmethod
    def settings_for(cls, variant: Variant, earlier: Mapping[str, Any]) -> dict[str, Any]:
        return dict(earlier)

    def choose_variant(self, player: Player, variant: Variant) -> None:
        """There is only one."""

    def customs(self, key: str) -> Customs:
        built = {name: self.config[name] for name in _CUSTOMS if name in self.config}
        kind = Kind.OPEN if key == MAIN and self.director is None else Kind.GIVEN
        return Customs(self.built_game(), kind, **built)

    @property
    def director(self) -> Director | None:
        return premises_of(self).director_of(self.id)

    def start(self, state: Any) -> None:
        super().start(state)
        self.host = self.open_host(MAIN)
        self.host.start(blank=state is None)

    def read_evening(self, key: str) -> Json | None:
        if key != MAIN:
            return super().read_evening(key)
        return None if (stored := self.saved()) is None else self.upgrade(stored, self.built_game())

    def host_at_hand(self) -> Host:
        return self.host

    @property
    def variant(self) -> Variant:
        return variant_of(self.host.sitting.game)

    @property
    def board(self) -> str:
        return self.host.sitting.customs.board

    @property
    def has_people(self) -> bool:
        return bool(self.host.audience.seated)

    def occupancy(self) -> Occupancy:
        sitting = self.host.sitting
        people = {seat.id: seat.name for seat in sitting.people}
        free = 0 if self.director else max(sitting.game.seats[-1] - len(people), 0)
        bots = len(sitting.evening.seats) - len(people)
        return Occupancy(people, bots, free, sitting.running is not None)

    def take_seat(self, player: Player) -> None:
        host = self.host_of(player.id) or self.host
        if self.director is None:
            host.ask(hands.join(host.sitting, seat_for(player)), player)
        else:
            self.director.join(player)

    def has_hand_of(self, player_id: int) -> bool:
        return self.host.sitting.plays(player_id)

    def call_away(self, people: Container[int]) -> None:
        """Those of them who sit here are wanted at another table."""
        if leaving := [seat for seat in self.host.sitting.people if seat.id in people]:
            self.host.commit(seats.call_away(self.host.sitting, leaving))

    def expects(self, player: Player) -> bool:
        sitting = self.host.sitting
        kept = hands.offered(sitting, player.id) or seats.kept_hand(sitting, player.id)
        return not self.director and (kept is not None or player.id in sitting.evening.invited)

    def watch(self, player: Player) -> None:
        player.tell(f"Du siehst {self.name.at} zu.")
        self.attach(self.host, player)
        self.host.show(player)

    def admit(self, host: Player, guest: Player) -> bool:
        sitting = self.host.sitting
        seat = sitting.seat_of(guest.id)
        waits = seat is not None and sitting.is_shut_out(seat)
        if waits or (seat is None and is_allowed(seats.admit(sitting, host.id, guest.id))):
            self.host.ask(seats.admit(sitting, host.id, guest.id), host)
        return waits

    def refresh(self) -> None:
        for host in list(self.hosts.values()):
            host.refresh()

    def rest(self) -> None:
        for host in self.hosts.values():
            host.forget()

    def write_evening(self, host: Host, happened: Sequence[Happening]) -> None:
        super().write_evening(host, happened)
        if any(isinstance(one, Ended) for one in happened) and self.director is not None:
            round_ = host.sitting.evening.round
            assert round_ is not None and round_.result is not None
            winners = [] if round_.result.cut_short else round_.result.winners
            yielded = [points or 0 for points in round_.result.points]
            self.director.round_ended(Ending(round_.number, winners, yielded))

    def published(self, host: Host, happened: Sequence[Happening]) -> None:
        super().published(host, happened)
        if not all(isinstance(one, Played) for one in happened) and self.director is not None:
            self.director.table_changed()
        if acts := {deed.act for deed in happened if isinstance(deed, Deed)} & _CHOICES:
            sitting, turn = host.sitting, host.sitting.customs.timers.get(TURN)
            chosen = self.choice_of(sitting.next_game) | {"tempo": sitting.tempo}
            stretch = sitting.next_game.timers[TURN].stretch if sitting.tempo == SLOW else 1
            if sitting.evening.turn_seconds:
                chosen["timers"] = {TURN: sitting.evening.turn_seconds / stretch}
            elif turn and not (Act.CHOSE_TEMPO in acts and sitting.tempo == SLOW):
                chosen["timers"] = {TURN: turn}
            # The choice itself is stored and told; the room only remembers it.
            with suppress(StorageError):
                premises_of(self).settings_chosen(self, chosen)

    def on_configure(self) -> None:
        host, sitting = self.host, self.host.sitting
        if premises_of(self).hosted:
            earlier = self.choice_of(sitting.next_game)
            host.ask(choices.follow_room(sitting, self.customs(MAIN), earlier))
            return
        sitting.customs = self.customs(MAIN)
        if sitting.customs.locked and sitting.evening != state.Evening():
            host.ask(choices.drop_choice(sitting))
        else:
            host.refresh()

    def status(self) -> str:
        sitting = self.host.sitting
        names = listing(seat.name for seat in sitting.evening.seats)
        who = f"am Tisch: {names}" if names else "frei"
        if sitting.running is not None:
            playing = (e.name for e in sitting.entrants if e.stand_in or not e.gone)
            who = f"es spielen {listing(playing)}"
        return f"{sitting.game.full_title}, {who}"

    def describe(self, player: Player) -> list[Message]:
        return [*super().describe(player), *summary.describe(self.host.snapshot, player)]

    def in_use(self) -> str | None:
        if not (names := [seat.name for seat in self.host.sitting.evening.seats]):
            return super().in_use()
        sit = "sitzt" if len(names) == 1 else "sitzen"
        return f"Der Tisch ist besetzt: {listing(names)} {sit} dort."

    @on(Unclaimed)
    def point_the_way(self, event: Unclaimed) -> None:
        if self.room is None:
            raise Decline
        verbs.lobby.point_the_way(self.host_for(event.command.player), event.command)

    @classmethod
    @on(Abandoned)
    def say_farewell(cls, event: Abandoned) -> None:
        try:
            evening = state.load(event.state and cls.upgrade(event.state))
        except (ValueError, TypeError, KeyError):
            return
        running = evening.round is not None and evening.round.result is None
        in_match = evening.match is not None and not evening.match.champions
        what = "Deine Runde" if running else "Deine Partie" if in_match else ""
        ending = f" {what} endet ohne Wertung." if what else ""
        for seat in evening.seats:
            if not seat.bot:
                event.last_words[seat.id] = (
                    f"Den Tisch, an dem Du saßt, gibt es nicht mehr.{ending}"
                )
