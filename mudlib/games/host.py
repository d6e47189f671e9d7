"""The host of one evening: it makes every change, and has all else follow the state.

An evening is in one of three states. In the *lobby* there is no round. A deal makes it *playing*,
and a result, or an early end, makes it *over*: the round stays to be looked at until seats or
rules change, or the next deal replaces it. A pause only stops the clocks and the bots.

Nothing moves between them but `commit`: run a change, store the state, tell what happened. If
either of the first two fails, the state is read back and nobody hears of it. Afterwards clocks,
bots and clients are matched to the new state. They keep nothing that a restart would miss, and
act only by sending the next change.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Protocol

from mudlib.games import scribe
from mudlib.games.attendance import Attendance
from mudlib.games.bot_driver import BotDriver
from mudlib.games.clocks import Clocks
from mudlib.games.evening import rounds, state, votes
from mudlib.games.evening.customs import Customs, Kind
from mudlib.games.evening.happenings import (
    Act,
    Allowed,
    Cause,
    Change,
    Dealt,
    Deed,
    Denied,
    Ended,
    Happening,
    Played,
)
from mudlib.games.evening.sitting import Sitting
from mudlib.games.game import Feint, Illegal, Json
from mudlib.games.views import summary
from mudlib.games.views.audience import Audience
from mudlib.games.views.clients import Clients
from mudlib.games.views.display import Display
from mudlib.games.views.snapshot import Snapshot
from mudlib.store.database import StorageError
from mudlib.world.faults import Decline, Refusal
from mudlib.world.model import Player, RoundEnded, Thing


class Keeper(Protocol):
    """What a host needs from the thing that keeps it, beside being a thing."""

    def read_evening(self, key: str) -> Json | None: ...

    def write_evening(self, host: "Host", happened: Sequence[Happening]) -> None:
        """Inside the commit's transaction."""

    def seat(self, host: "Host", person: int, *, taken: bool) -> None: ...

    def published(self, host: "Host", happened: Sequence[Happening]) -> None: ...


class Host:
    def __init__(
        self, table: Thing, keeper: Keeper, key: str, customs: Customs, display: Display
    ) -> None:
        """`key` tells it from the table's other hosts."""
        self.table, self.key, self._keeper = table, key, keeper
        self.attendance = attendance = Attendance(table)
        self.sitting = sitting = Sitting(customs, attendance, table.world.random, self._read)
        self.audience = Audience(table, sitting, attendance)
        self.clients = Clients(table, sitting, display)
        self._clocks = Clocks(table, sitting, attendance, self, self.audience)
        self._bots = BotDriver(table, sitting, self._bot_moves)
        self._seated: set[int] = set()
        # Everyone whom the evening names.
        self.named: set[int] = set()
        self._snapshot: Snapshot | None = None
        self._decision: object = None
        self._places_in: Sequence[int] = ()
        # What winners were credited, where the daily cap made that less than they won.
        self._capped: dict[str, int] = {}
        self._storage_warned = self._recovering = False
        # While this is set, what is stored cannot be read. It stays until someone plays here.
        self._blank = False

    def start(self, *, blank: bool = False) -> None:
        """`blank`: nothing readable is stored."""
        self._blank = blank
        try:
            if waits := self.snapshot.waits:
                self._clocks.grant_grace(waits)
            self.refresh()
        except Exception:
            self._start_afresh()
            raise

    def close(self) -> None:
        """It is not needed any more. Its parts refer to it, so it lets go of them."""
        self._clocks.stop()
        self._bots.stop()
        vars(self).clear()

    def _read(self) -> state.Evening:
        return state.load(None if self._blank else self._keeper.read_evening(self.key))

    def _start_afresh(self) -> None:
        self._blank = True
        self.forget()
        self.refresh()

    # Changing

    def commit(self, change: Change) -> None:
        try:
            happened = [happening for happening in change if not isinstance(happening, Allowed)]
            self._store(happened)
        except Illegal:
            # The game refuses before it touches anything.
            raise
        except (Denied, Refusal, StorageError):
            self.forget()
            raise
        except Exception:
            self.forget()
            self._recover()
            raise
        self._publish(happened)

    def ask(self, change: Change, player: Player | None = None) -> None:
        """Commit a change that a player has asked for. They read why if it is denied."""
        try:
            self.commit(change)
        except Denied as denied:
            raise summary.refusal(self.snapshot, denied, player) from None
        except StorageError:
            self._clocks.restart_decision()
            raise

    def check(self, change: Change, player: Player) -> None:
        """Refuse as `ask` would, but change nothing."""
        try:
            next(change)
        except Denied as denied:
            raise summary.refusal(self.snapshot, denied, player) from None

    def unasked(self, change: Change) -> None:
        """Commit a change of a timer or a bot, which will try again if it cannot be stored."""
        try:
            self.commit(change)
        except StorageError:
            self._clocks.restart_decision()
            if not self._storage_warned:
                self._storage_warned = True
                self.audience.say("Der Server kann gerade nichts speichern. Das Spiel wartet.")
            raise

    def seal_up(self) -> None:
        """A seal is stored before anyone sees it, and a new table has stored nothing yet."""
        if self.sitting.lacks_seal:
            self.commit(iter(()))

    def move(self, player: Player, move: object) -> None:
        """For someone who has a place in the running round."""
        shot = self.snapshot
        try:
            self.ask(rounds.move(self.sitting, shot.places[player.id], move), player)
        except Illegal as illegal:
            raise Refusal(shot.game.explain(shot.view_of(player), move, illegal)) from None
        player.world.count("moves")

    def _bot_moves(self, place: int, move: object) -> None:
        world = self.table.world
        if isinstance(move, Feint):
            self.unasked(rounds.move(self.sitting, place, move.move, own=False))
            line = f"{self.snapshot.names[place]} {move.emote}"
            self.show(claim=(place, move.claim, line))
            self.audience.say(line)
        else:
            self.unasked(rounds.move(self.sitting, place, move, own=False))
        world.count("moves")

    def _store(self, happened: Sequence[Happening]) -> None:
        """A result is written with the state that ends its round, so it is credited once."""
        world, sitting, capped = self.table.world, self.sitting, self._capped
        with world.db.transaction():
            if sitting.customs.kind is not Kind.SOLO:
                scribe.write(world, sitting, happened)
            if sitting.lacks_seal:
                sitting.next_seal()
            for happening in happened:
                if isinstance(happening, Dealt) and sitting.customs.kind is not Kind.SOLO:
                    capped = {}
                    world.accounts.met([entrant.id for entrant in sitting.entrants])
                elif isinstance(happening, Ended) and (score := happening.score) is not None:
                    credits = world.ledger.record(score, self.table.id, world.now())
                    pot = sum(outcome.points for outcome in score.outcomes)
                    capped = {
                        outcome.name: credit
                        for outcome, credit in zip(score.outcomes, credits, strict=True)
                        if outcome.won and outcome.player is not None and credit < pot
                    }
            self._keeper.write_evening(self, happened)
        self._capped = capped

    def forget(self) -> None:
        """What is stored is read again when it is next needed."""
        self._snapshot = None
        self.sitting.forget()

    def _recover(self) -> None:
        """End the round, lest the same fault come back with every move."""
        if self._recovering:
            self._start_afresh()
            return
        self._recovering = True
        try:
            with suppress(Denied, StorageError):
                self.commit(rounds.abort(self.sitting, Cause.FAULT))
        finally:
            self._recovering = False

    # Following

    @property
    def snapshot(self) -> Snapshot:
        """Of the present state, so that a move is read against the view that prompted it."""
        if self._snapshot is None:
            self._snapshot = self._new_snapshot()
        return self._snapshot

    def _new_snapshot(self) -> Snapshot:
        return Snapshot(
            self.table, self.sitting, self.attendance, self._capped, self._clocks.listed
        )

    def _publish(self, happened: Sequence[Happening]) -> None:
        self._blank = self._storage_warned = False
        shot = self._snapshot = self._new_snapshot()
        # Skipping all that such a move cannot change saves an eighth of it over telnet, and two
        # fifths with programs and pages.
        is_plain_move = not self._clocks.overdue and shot.places_in == self._places_in
        for happening in happened:
            if isinstance(happening, Played):
                if happening.is_move:
                    self.attendance.last_move = self.attendance.now()
            else:
                is_plain_move = False
                self._take_note(happening)
        if not (is_plain_move := is_plain_move and bool(happened)):
            self._take_attendance()
        try:
            self.audience.tell(shot, happened, prompts=shot.decision != self._decision)
            if remark := self._bots.remark(shot.events):
                self.audience.hear_bot(*remark)
        finally:
            self._follow(shot, is_plain_move)
        self._keeper.published(self, happened)

    def _take_note(self, happening: Happening) -> None:
        if isinstance(happening, Dealt):
            self._decision = None
            self.attendance.new_round()
            self._clocks.new_round()
            self._bots.stop()
        elif isinstance(happening, Deed) and happening.act is Act.STOOD_IN:
            self._clocks.make_time_for_stand_in()
        elif isinstance(happening, Ended) and self.sitting.customs.kind is not Kind.SOLO:
            assert self.table.room is not None
            self.table.room.announce(RoundEnded(self.table, happening.score))

    def _take_attendance(self) -> None:
        """Engage those who have sat down, and find out who is there."""
        for person in [seat.id for seat in self.sitting.people if seat.id not in self._seated]:
            self._seated.add(person)
            self._keeper.seat(self, person, taken=True)
        self.attendance.take(self.sitting)
        self.named = {*self.sitting.evening.totals, *(one.id for one in self.sitting.on_record)}

    def _follow(self, shot: Snapshot, is_plain_move: bool) -> None:
        if not is_plain_move:
            # Only now, so that they have still read how they lost their seat.
            for person in self._seated - {seat.id for seat in self.sitting.people}:
                self._seated.remove(person)
                self._keeper.seat(self, person, taken=False)
            self._clocks.sync()
            self._bots.sync()
            self.clients.sync()
        self._decision, self._places_in = shot.decision, shot.places_in
        self._clocks.follow(shot.waits)
        self._bots.follow(shot.waits, shot.events)
        self.clients.send(shot)
        for person in self._awaited():
            if (player := self.attendance.player(person)) is not None:
                player.session.link.watch(partial(self._awaits, person))

    def _awaited(self) -> list[int]:
        """Those whose silence holds something up."""
        sitting, waits = self.sitting, self.snapshot.waits
        people = [sitting.entrants[place].id for place in waits[0].seats] if waits else []
        for motion in sitting.evening.votes:
            people += [voter.id for voter in votes.missing(sitting, motion)]
        return people

    def _awaits(self, person: int) -> bool:
        return bool(vars(self)) and person in self._awaited()

    def refresh(self) -> None:
        """The state is the same, but who is there or what they are shown has changed."""
        self._snapshot = None
        self._take_attendance()
        self._follow(self.snapshot, is_plain_move=False)

    def show(self, player: Player | None = None, claim: tuple[int, Any, str] | None = None) -> None:
        """Bring clients up to date, or show them what someone only claims to have played."""
        with suppress(StorageError):
            self.seal_up()
        shot = self._new_snapshot()
        shot.claim = claim
        self.clients.send(shot, only=player)

    def view_for(self, player: Player) -> Any:
        """The running round as they see it. Declines, with the next step, if there is none."""
        if self.sitting.running is None:
            raise Decline(summary.no_round(self.snapshot, player))
        return self.snapshot.view_of(player)
