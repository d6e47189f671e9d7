"""A thing that keeps hosts: it stores their evenings, and tells them who comes and goes."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, ClassVar

from attrs import evolve

from mudlib.games.evening import rounds, seats, state
from mudlib.games.evening.customs import Customs, Kind
from mudlib.games.evening.happenings import Happening
from mudlib.games.evening.state import Seat
from mudlib.games.game import AnyGame, Json
from mudlib.games.host import Host
from mudlib.games.views import summary
from mudlib.games.views.display import Display
from mudlib.games.views.offers import seat_for
from mudlib.store.database import StorageError
from mudlib.text.hints import Hinted
from mudlib.world.declarations import Verb, on
from mudlib.world.events import Dismantled, Erasing, Expelled, Leaving, Renamed, Unclaimed
from mudlib.world.faults import Decline, Refusal
from mudlib.world.model import Player, Thing, spec_of, state_kind, verbs_of
from mudlib.world.verb_sets import VerbSet
from mudlib.world.verbs import Command

# The key of the host whose evening is the thing's own state.
MAIN = ""
# No line for a table needs more, and so no verb has to care how long a line is.
MOST_WORDS = 24


def _either(first: Verb, second: Verb) -> Verb:
    def run(thing: Thing, command: Command) -> None:
        try:
            first.run(thing, command)
        except Decline as declined:
            try:
                second.run(thing, command)
            except Decline as too:
                raise Decline(declined.hint or too.hint) from None

    return evolve(first if first.help else second, run=run)


class Hosting(Thing, ABC):
    is_game = True
    is_everywhere = False
    reserved_words: ClassVar[tuple[str, ...]] = ("bot", "bots", "beim", "alle", "weg")
    # Where two have a verb of one name, the earlier set gets the line first.
    verb_sets: ClassVar[Sequence[VerbSet]] = ()
    display: ClassVar[Display] = Display()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        verbs: dict[str, Verb] = {}
        for verb_set in (*cls.verb_sets, cls._verbs):
            for name, verb in verb_set.items():
                verbs[name] = _either(verbs[name], verb) if name in verbs else verb
        cls._verbs = verbs

    @abstractmethod
    def customs(self, key: str) -> Customs: ...

    @abstractmethod
    def take_seat(self, player: Player) -> None:
        """They are in the room, and engaged with nothing else."""

    @abstractmethod
    def host_at_hand(self) -> Host:
        """For someone who neither sits at nor watches any. It may raise `Decline`."""

    def expects(self, player: Player) -> bool:
        """Whether a bare `zocke` from this player can only mean this table."""
        return False

    def start(self, state: Any) -> None:
        self.hosts: dict[str, Host] = {}
        self._seats: dict[int, Host] = {}
        for key in self.world.db.names(self._rounds_kind):
            self.world.guard(self, self.open_host(key).start)

    def open_host(self, key: str) -> Host:
        self.hosts[key] = Host(self, self, key, self.customs(key), self.display)
        return self.hosts[key]

    def start_round(self, key: str, players: Sequence[Seat], wishes: Json | None = None) -> Host:
        """Seat these at the host of that key, which is opened if need be, and deal.

        Nobody has to type anything. A host other than the main one ends with its last seat.
        """
        is_new = key not in self.hosts
        host = self.open_host(key) if is_new else self.hosts[key]
        try:
            host.commit(rounds.start(host.sitting, players, wishes or {}))
        except Exception:
            if is_new and key in self.hosts and not host.sitting.evening.seats:
                self._close_host(host)
            raise
        return host

    def _close_host(self, host: Host) -> None:
        del self.hosts[host.key]
        # A timer of its own may be what has ended it.
        self.after(0, host.close)

    def host_of(self, person: int) -> Host | None:
        """Where they sit."""
        return self._seats.get(person)

    def host_for(self, player: Player) -> Host:
        if (host := self._seats.get(player.id)) is not None:
            return host
        watched = (host for host in self.hosts.values() if player.id in host.audience.followers)
        return next(watched, None) or self.host_at_hand()

    def rules_for(self, player: Player) -> tuple[AnyGame, Mapping[str, float]]:
        """The game and its times, also for someone who has no host here."""
        with suppress(Decline):
            sitting = self.host_for(player).sitting
            return sitting.game, sitting.seconds
        customs = self.customs(MAIN)
        return customs.game, customs.seconds(customs.game, customs.tempo)

    def sit_down(self, player: Player) -> None:
        code = "" if player.engaged_with is self else player.return_code()
        self.take_seat(player)
        if code:
            player.tell(Hinted(f"Falls Deine Verbindung abreißt: Name {player.name}, Code {code}"))

    def attach(self, host: Host, player: Player) -> None:
        """From now on this is the host that the player follows and their client shows."""
        for thing in player.room.things:
            if isinstance(thing, Hosting):
                thing.detach(player, but=host)
        host.audience.followers.add(player.id)
        host.audience.looking_away.discard(player.id)
        host.clients.add(player)

    def detach(self, player: Player, but: Host | None = None) -> None:
        for host in self.hosts.values():
            if host is not but:
                host.audience.followers.discard(player.id)
                host.clients.remove(player.id)

    def show_out(self, player_id: int) -> None:
        if (host := self._seats.get(player_id)) is not None:
            host.ask(seats.show_out(host.sitting, player_id))

    # For its hosts

    @property
    def _rounds_kind(self) -> str:
        return f"rounds:{self.id}"

    def read_evening(self, key: str) -> Json | None:
        stored: Json | None = self.world.db.load(self._rounds_kind, key)
        return stored

    def write_evening(self, host: Host, happened: Sequence[Happening]) -> None:
        evening, db = host.sitting.evening, self.world.db
        if host.key == MAIN:
            db.save(state_kind(spec_of(self).type), self.id, state.dump(evening))
        else:
            db.save(self._rounds_kind, host.key, state.dump(evening) if evening.seats else None)

    def seat(self, host: Host, person: int, *, taken: bool) -> None:
        if taken:
            self._seats[person] = host
            self.engage(person)
            host.audience.seated.add(person)
            if (player := host.attendance.player(person)) is not None:
                self.attach(host, player)
        else:
            host.audience.seated.discard(person)
            if self._seats.get(person) is host:
                del self._seats[person]
                self.release(person)

    def published(self, host: Host, happened: Sequence[Happening]) -> None:
        if host.key != MAIN and not host.sitting.evening.seats:
            self._close_host(host)

    # What the world tells it

    def in_use(self) -> str | None:
        is_used = self._seats or any(host.sitting.running for host in self.hosts.values())
        return "Hier wird gerade gespielt." if is_used else None

    def holds_back(self, player: Player) -> str | None:
        host = self._seats.get(player.id)
        if host is None or host.sitting.customs.kind is Kind.SOLO:
            return None
        return summary.HELD_BACK if host.sitting.plays(player.id) else None

    @on(Leaving)
    def get_up(self, event: Leaving) -> None:
        self.show_out(event.player.id)

    @on(Expelled)
    def let_the_stand_in_finish(self, event: Expelled) -> None:
        self.show_out(event.player_id)

    @on(Renamed)
    def rename(self, event: Renamed) -> None:
        if (host := self._seats.get(event.player.id)) is not None:
            host.ask(seats.rename(host.sitting, seat_for(event.player)))

    @on(Erasing)
    def anonymise(self, event: Erasing) -> None:
        for host in [host for host in self.hosts.values() if event.player_id in host.named]:
            host.commit(seats.anonymise(host.sitting, event.player_id))

    @on(Unclaimed)
    def read_as_move(self, event: Unclaimed) -> None:
        command, player = event.command, event.command.player
        host = self._seats.get(player.id)
        if host is None or not (shot := host.snapshot).waits or player.id not in shot.places:
            raise Decline
        words = [command.verb, *command.words[:MOST_WORDS]]
        line = " ".join(word.strip(",.!?") for word in words)
        for name, saying in shot.game.sayings.items():
            if re.fullmatch(saying, line):
                try:
                    return verbs_of(self)[name].run(self, Command(player, name))
                except Decline as declined:
                    # Or the line's first word would get to explain it.
                    raise Refusal(declined.hint) from None
        if (move := shot.game.read(shot.view_of(player), words)) is None:
            raise Decline
        return host.move(player, move)

    @on(Dismantled)
    def let_go(self, event: Dismantled) -> None:
        for host in self.hosts.values():
            host.close()
        self.hosts, self._seats = {}, {}

    def on_exit(self, player: Player) -> None:
        self.detach(player)
        for host in self.hosts.values():
            host.audience.looking_away.discard(player.id)
        if self.world.player(player.id) is player:
            # They were moved without being asked. If that cannot be stored, the seat lapses.
            with suppress(StorageError):
                self.show_out(player.id)

    def on_quit(self, player_id: int) -> None:
        if (host := self._seats.get(player_id)) is not None:
            is_solo = host.sitting.customs.kind is Kind.SOLO
            host.ask((seats.show_out if is_solo else seats.stand_up)(host.sitting, player_id))

    def on_disconnect(self, player_id: int) -> None:
        if (host := self._seats.get(player_id)) is not None:
            host.refresh()
            if host.sitting.place_of(player_id) is not None:
                host.audience.tell_those_waiting(host.snapshot)

    def on_reconnect(self, player: Player) -> None:
        if (host := self._seats.get(player.id)) is None:
            return
        self.attach(host, player)
        host.refresh()
        player.tell(*summary.welcome_back(host.snapshot, player))
        sits_out = host.sitting.is_given and host.sitting.own_seat(player.id).afk
        if sits_out or seats.kept_hand(host.sitting, player.id):
            with suppress(StorageError):
                host.commit(seats.sit_down(host.sitting, seat_for(player)))

    def on_subscribe(self, player: Player) -> None:
        if (host := self._seats.get(player.id)) and not host.clients.is_up_to_date(player):
            host.clients.add(player)
            host.show(player)


def tables_among(things: Sequence[Thing]) -> list[Hosting]:
    return [thing for thing in things if isinstance(thing, Hosting)]
