"""The card table without its verbs: it sends changes, and hands what happened to its parts."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import Any, Concatenate, ParamSpec

from mudlib import Decline, Message, Player, Refusal, RoundEnded, Score, StorageError
from mudlib.games.furniture import Occupancy, Table, Variant, premises_of
from una import catalogue
from una.engine import Move, Rules
from una.german.scene import Scene
from una.table import overview, record, rounds, seats, wording
from una.table.attendance import Attendance
from una.table.audience import Audience
from una.table.base import CardThing
from una.table.clocks import Change, Clocks
from una.table.config import TableConfig
from una.table.feeds import Feeds
from una.table.happenings import Cause, Dealt, Denied, Happening, No, Played
from una.table.puppets import Puppets
from una.table.record import Seat, TableState
from una.table.report import Report
from una.table.sitting import Sitting

P = ParamSpec("P")


def seat_for(player: Player) -> Seat:
    return Seat(player.id, player.name, guest=player.guest)


@cache
def _variant(name: str) -> Variant:
    return Variant(name, catalogue.title(name), catalogue.build(name).scoring.minus)


class CardTable(CardThing, Table):
    @classmethod
    def variants(cls) -> Sequence[Variant]:
        return [*map(_variant, catalogue.NAMES)]

    @classmethod
    def variant_named(cls, typed: str) -> Variant | None:
        return _variant(name) if (name := catalogue.named(typed)) else None

    @classmethod
    def settings_for(cls, variant: Variant, earlier: Mapping[str, Any]) -> dict[str, Any]:
        """Another rule set begins without house rules."""
        if earlier.get("rules") == variant.name:
            with suppress(Refusal):
                catalogue.build(variant.name, earlier.get("options", []))
                return dict(earlier)
        return {**earlier, "rules": variant.name, "options": []}

    @property
    def variant(self) -> Variant:
        return _variant(self.rules.name)

    def start(self, state: Any) -> None:
        self.attendance = attendance = Attendance(self)
        config = TableConfig(**self.config)
        self.sitting = sitting = Sitting(config, attendance, self.world.random, self._read)
        self.audience = Audience(self, sitting, attendance)
        self._clocks = Clocks(
            self,
            sitting,
            attendance,
            send=self._unasked,
            warn=self.audience.warn,
            wake=self.refresh,
        )
        self._puppets = Puppets(self, sitting, self._bot_moves)
        self.feeds = Feeds(self, sitting, self._clocks.listed, self.state_extras)
        self._engaged: set[int] = set()
        # Of the present state, so that a move is read against the scene that prompted it.
        self._report: Report | None = None
        self._storage_warned = self._recovering = False
        # While this is set, what is stored cannot be read. It stays until someone plays here.
        self._blank = state is None
        try:
            sitting.state = record.load(state)
            if sitting.running is not None:
                self._clocks.grant_grace()
            self.refresh()
        except Exception:
            self._start_afresh()
            raise

    def _read(self) -> TableState:
        return record.load(None if self._blank else self.saved())

    def _start_afresh(self) -> None:
        self._blank = True
        self.sitting.forget()
        self.refresh()

    def change(
        self,
        change: Callable[Concatenate[Sitting, P], list[Happening]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Commit a change that a player has asked for; they read why if it is denied."""
        try:
            self.commit(partial(change, self.sitting, *args, **kwargs))
        except Denied as denied:
            raise self.refusal(denied) from None
        except StorageError:
            self._clocks.restart_decision()
            raise

    def refusal(self, denied: Denied) -> Exception:
        return wording.of_denial(self.name, self.sitting, self.attendance, denied)

    def _unasked(self, change: Change) -> None:
        """Commit a change of a timer or a bot, which will try again if it cannot be stored."""
        try:
            self.commit(partial(change, self.sitting))
        except StorageError:
            self._clocks.restart_decision()
            if not self._storage_warned:
                self._storage_warned = True
                self.audience.say("Der Server kann gerade nichts speichern. Das Spiel wartet.")
            raise

    def _bot_moves(self, place: int, move: Move) -> None:
        self._unasked(partial(rounds.move, place=place, made=move))
        self.world.count("moves")

    def _to_store(self, happened: Sequence[Happening]) -> tuple[object, Score | None]:
        score = None
        for happening in happened:
            if isinstance(happening, Played) and happening.ending is not None:
                score = happening.ending.score
        return record.dump(self.sitting.state), score

    def _roll_back(self) -> None:
        self._report = None
        self.sitting.forget()

    def _recover(self) -> None:
        """End the round, lest the same fault come back with every move."""
        if self._recovering:
            self._start_afresh()
            return
        self._recovering = True
        try:
            with suppress(Denied, StorageError):
                self.commit(partial(rounds.abort, self.sitting, Cause.FAULT))
        finally:
            self._recovering = False

    def _publish(self, happened: Sequence[Happening], credits: Sequence[int]) -> None:
        attendance, self._report = self.attendance, None
        self._blank = self._storage_warned = False
        is_plain_move = len(happened) == 1
        for happening in happened:
            if not isinstance(happening, Played):
                is_plain_move = False
                if isinstance(happening, Dealt):
                    attendance.new_round()
                    self._clocks.new_round()
                    self._puppets.new_round()
                continue
            is_plain_move = is_plain_move and not happening.unseats
            if any(event.is_move for event in happening.events):
                attendance.last_move = attendance.now()
            if happening.ending and happening.ending.score is None and self.room is not None:
                self.room.announce(RoundEnded(self, None))
        if not is_plain_move:
            self._take_attendance()
        report = None
        try:
            report = self.audience.tell(happened, credits)
        finally:
            self._follow(report or self.audience.new_report(), is_plain_move)

    def _take_attendance(self) -> None:
        """Engage those who have sat down, and find out who is there."""
        for person in {seat.id for seat in self.sitting.people} - self._engaged:
            self._engaged.add(person)
            self.engage(person)
            if (player := self.attendance.player(person)) is not None:
                self.attach(player)
        self.attendance.take(self.sitting)

    def _follow(self, report: Report, is_plain_move: bool) -> None:
        if is_plain_move:
            self._clocks.follow_round()
        else:
            # Only now, so that they have still read how they lost their seat.
            for person in self._engaged - {seat.id for seat in self.sitting.people}:
                self._engaged.remove(person)
                self.release(person)
            self._clocks.sync()
            self._puppets.sync()
            self.feeds.sync()
        self._report = report
        self._puppets.follow_round(report.events)
        self.feeds.send(report)

    def refresh(self) -> None:
        """The state is the same, but who is there or what they are shown has changed."""
        self._take_attendance()
        self._follow(self.audience.new_report(), is_plain_move=False)

    def attach(self, player: Player) -> None:
        """From now on this is the table that the player's client shows."""
        for other in player.room.things:
            if isinstance(other, CardTable) and other is not self:
                other.detach(player)
        self.audience.followers.add(player.id)
        self.audience.looking_away.discard(player.id)
        self.feeds.follow(player)

    def detach(self, player: Player) -> None:
        self.audience.followers.discard(player.id)
        self.feeds.forget(player.id)

    @property
    def rules(self) -> Rules:
        return self.sitting.rules

    @property
    def seconds(self) -> Mapping[str, float]:
        return self.sitting.seconds

    def scene(self, player: Player) -> Scene:
        sitting = self.sitting
        if (game := sitting.running) is None:
            raise Decline(f"Gerade läuft keine Runde. {overview.next_step(sitting, player.id)}")
        report = self._report or self.audience.new_report()
        return report.scene(game, sitting.place_of(player.id))

    def stand(self, player: Player) -> list[Message]:
        sitting = self.sitting
        if sitting.running is None:
            return overview.describe(sitting, player.id)
        return overview.round_stand(self.name, sitting, self.scene(player))

    def make_move(self, player: Player, scene: Scene, move: Move) -> None:
        assert scene.seat is not None
        self.change(rounds.move, scene.seat, move)
        self.world.count("moves")

    def take_seat(self, player: Player) -> None:
        self.change(seats.sit_down, seat_for(player))

    def give_up(self, player: Player) -> None:
        self.change(seats.stand_up, player.id)

    def expects(self, player: Player) -> bool:
        sitting = self.sitting
        offered = seats.offered_place(sitting, player.id)
        return offered is not None or player.id in sitting.state.invited

    def occupancy(self) -> Occupancy:
        sitting = self.sitting
        people = {seat.id: seat.name for seat in sitting.people}
        return Occupancy(
            people,
            len(sitting.state.seats) - len(people),
            max(sitting.rules.seats[-1] - len(people), 0),
            sitting.running is not None,
        )

    @property
    def board(self) -> str:
        """The builder's own leaderboard for this table, if any."""
        return self.sitting.config.board

    @property
    def choice(self) -> tuple[str, tuple[str, ...], str]:
        """The rule set, options and tempo of the next round."""
        rules = self.sitting.next_rules
        return rules.name, rules.options, self.sitting.tempo

    def admit(self, host: Player, guest: Player) -> bool:
        """An invitation also opens a running match, if the host plays in it."""
        seat = self.sitting.seat_of(guest.id)
        waits = seat is not None and self.sitting.is_shut_out(seat)
        if seats.may_admit(self.sitting, host.id) and (waits or seat is None):
            self.change(seats.admit, host.id, guest.id)
        elif waits:
            raise self.refusal(Denied(No.MATCH_RUNS))
        return waits

    def show_out(self, player_id: int) -> None:
        if self.sitting.seat_of(player_id) is not None:
            self.change(seats.stand_up, player_id)

    def rules_chosen(self) -> None:
        """`choice` has changed, and that is stored."""
        rules, options, tempo = self.choice
        settings = {"rules": rules, "options": [*options], "tempo": tempo}
        premises_of(self).settings_chosen(self, settings)

    def state_extras(self, player: Player) -> dict[str, Any]:
        """Further fields of this viewer's `Una.State`."""
        return {"code": code} if (code := premises_of(self).code) else {}
