"""A back room while it is awake: who has the say in it, who may come in, and its tables."""

from collections.abc import Mapping
from contextlib import suppress
from math import inf
from typing import Any

from attrs import evolve

from mudlib.clock import DelayedCall, cancel
from mudlib.games.furniture import Premises, Table
from mudlib.games.rooms import furnishing, notice_board
from mudlib.games.rooms.people import PEOPLE_KEPT, People
from mudlib.sheets import Button, as_json, refresh_page
from mudlib.store.back_rooms import Record, RoomStore, Standing
from mudlib.store.database import StorageError
from mudlib.text.hints import Hinted, Offer, hint
from mudlib.text.messages import Message
from mudlib.world import presence, sights
from mudlib.world.faults import Refusal
from mudlib.world.model import Player, Room, World
from mudlib.world.spec import RoomSpec

EXIT = "raus"
MOST_PEOPLE = 60
# How long a host whose link dropped needs no deputy.
HOST_WAIT_SECONDS = 60
# The key under which a host's last settings for a type of table outlast their room.
LAST_SETTINGS = "{}:back_room"
HOST, OFFICER, DEPUTY = "Gastgeber", "Vorstand", "Vertretung"

_SPEC = RoomSpec("", "Eine Lampe, ein paar Stühle und eine Tür, die dicht schließt.", {}, {}, ())


class Addition:
    """Something that goes on in back rooms. Each room has one of its own while it is awake."""

    def __init__(self, room: "BackRoom") -> None:
        self.room = room

    def arrived(self, player: Player) -> None:
        """They have come in, and have seen the room."""

    def keeps_awake(self) -> bool:
        """Whether the room should stay awake though empty, as it does for a seat that waits."""
        return False

    def close(self) -> None:
        """The room falls asleep: end all timers."""


class BackRoom(Room, Premises):
    temporary = True

    def __init__(self, world: World, record: Record, *, restored: bool) -> None:
        super().__init__(record.id, _SPEC)
        self.world, self.record, self.store = world, record, RoomStore(world.db)
        self.people = People(world.db, record.id)
        self.additions: list[Addition] = []
        self.empty_since = world.monotonic()
        # When its last person left, by the wall clock.
        self.visited = world.now() if restored else record.visited
        # A restart counts as everybody's link dropping.
        self._host_dropped = world.monotonic() if restored else -inf
        self._host_timer: DelayedCall | None = None
        self._announced_deputy: int | None = None
        # Those who came by the code or the open door and knocked, and whether only to watch.
        self._at_the_door: dict[int, bool] = {}

    def change(self, **changes: Any) -> None:
        self.store.change(self.id, **changes)
        self.record = evolve(self.record, **changes)

    def inform_clients(self) -> None:
        for player in self.players:
            sights.send_room_info(player)
        refresh_page(self.players)
        for table in self.tables:
            table.after(0, table.refresh)

    def close(self) -> None:
        cancel(self._host_timer)
        self._host_timer = None
        while self.additions:
            self.additions.pop().close()

    # What it looks like

    @property
    def name(self) -> str:
        # Strangers read the name of a room whose door is open.
        if self.record.club and not self.public:
            return self.record.club
        return f"Das Hinterzimmer von {name}" if (name := self.host_name) else "Das Hinterzimmer"

    @property
    def code(self) -> str:
        return self.record.code

    @property
    def entrance(self) -> str:
        guides = [player for player in self.players if player.id == self.host] or self.players
        return f"folge {guides[0].name}" if guides else f"folge {self.code}"

    @property
    def ways(self) -> dict[str, str]:
        return {EXIT: self.world.start}

    def description(self) -> list[Message]:
        door = "Die Tür steht allen offen." if self.public else "Fremde kommen nicht herein."
        knocking = " Wer neu ist, klopft an." if self.record.knocking else ""
        return [f"{_SPEC.description} {door}{knocking}", self._code_line()]

    def _code_line(self) -> str:
        lead = "Der Code für Deine Freunde:"
        return Hinted(f"{lead} folge {self.code}", f"{lead} {self.code}")

    def link_lines(self, viewer: Player) -> list[Message]:
        url = viewer.session.link.page_url
        return [Hinted("Oder im Browser:"), Hinted(f"{url}?tisch={self.code}")] if url else []

    def directions(self, viewer: Player) -> list[Message]:
        """How friends get here."""
        return [self._code_line(), *self.link_lines(viewer)]

    # Who has the say

    @property
    def host(self) -> int | None:
        return self.record.host

    @property
    def host_name(self) -> str:
        if self.host is None:
            return ""
        host = self.world.player(self.host) or self.world.accounts.by_id(self.host)
        return "" if host is None else host.name

    def leads(self, player_id: int) -> bool:
        """Whether they are the host, or in a club's Vorstand."""
        return player_id == self.host or self.people.standing(player_id) is Standing.OFFICER

    @property
    def deputy(self) -> Player | None:
        """While nobody is here who leads it: whoever has sat longest, else stayed longest."""
        if self.world.monotonic() < self._host_dropped + HOST_WAIT_SECONDS or any(
            self.leads(player.id) for player in self.players
        ):
            return None
        present = {player.id: player for player in self.players}
        seated = (person for table in self.tables for person in table.occupancy().people)
        return next((present[key] for key in (*seated, *present) if key in present), None)

    def mark(self, player_id: int) -> str:
        if self.leads(player_id):
            return HOST if player_id == self.host else OFFICER
        return DEPUTY if (deputy := self.deputy) and deputy.id == player_id else ""

    @property
    def hosted(self) -> bool:
        return True

    def require_say(self, player_id: int) -> None:
        if not self.mark(player_id):
            others = [player.name for player in self.players if self.leads(player.id)]
            name = deputy.name if (deputy := self.deputy) else [*others, self.host_name][0]
            raise Refusal(f"Das bestimmt hier {name}." if name else "Das bestimmst hier nicht Du.")

    @property
    def _leaders(self) -> str:
        return "der Vorstand" if self.record.club else self.host_name or "wem das Zimmer gehört"

    def require_lead(self, player_id: int) -> None:
        self.settle()
        if not self.leads(player_id):
            raise Refusal(f"Das bestimmt hier {self._leaders}.")

    def may_show_out(self, player_id: int, unwanted: int) -> bool:
        return unwanted != player_id and not self.leads(unwanted) and bool(self.mark(player_id))

    def may_let_back(self, player_id: int, barred: int) -> bool:
        by_deputy = self.people.standing(barred) is Standing.BARRED_BY_DEPUTY
        return self.leads(player_id) or (by_deputy and bool(self.mark(player_id)))

    def buttons_for(self, viewer: Player, player_id: int, name: str) -> list[Button]:
        """What the viewer can do about someone whom the room knows, themself included."""
        if player_id == viewer.id and self.leads(player_id):
            question = "Der alte Code und der alte Link gelten dann nicht mehr."
            return [Button("Neuer Code", "code neu", confirm=question, icon="key")]
        if self.people.welcome(player_id) and self.may_show_out(viewer.id, player_id):
            question = f"{name} kommt dann nicht mehr in dieses Zimmer."
            return [Button("Hinausweisen", f"rauswerfen {name}", confirm=question, icon="door")]
        return []

    def powers(self, viewer: Player, player_id: int, name: str) -> list[dict[str, Any]]:
        return [*map(as_json, self.buttons_for(viewer, player_id, name))]

    def hand_to(self, heir: int) -> None:
        self.change(host=heir, hosted_since=self.world.now())
        if (player := self.world.player(heir)) is not None:
            player.notify(f"{self.record.club or 'Das Hinterzimmer'} gehört jetzt Dir.")
        self.inform_clients()

    def settle(self) -> None:
        """People have come, gone or sat down: find an heir for a deleted host, and a deputy."""
        world = self.world
        cancel(self._host_timer)
        wait = self._host_dropped + HOST_WAIT_SECONDS - world.monotonic()
        self._host_timer = world.clock.callLater(wait, self._end_wait) if wait > 0 else None
        if not self.host_name and (heir := self._heir()) is not None:
            # If this cannot be stored, a deputy has the say until the next try.
            with suppress(StorageError):
                self.hand_to(heir)
        deputy = self.deputy
        if self._announced_deputy != (deputy and deputy.id):
            self._announced_deputy = deputy.id if deputy else None
            self.inform_clients()
            if deputy is not None:
                absent = self.host_name or "den Vorstand"
                powers = Offer("Was geht?", "zimmer")
                deputy.notify(hint(f"Du vertrittst {absent}.", powers, lead="Mehr dazu"))
                self.tell(f"{deputy.name} vertritt {absent}.", but=[deputy])

    def _end_wait(self) -> None:
        self._host_dropped = -inf
        self.settle()

    def _heir(self) -> int | None:
        if self.record.club:
            return next(iter(self.people.names(Standing.OFFICER) or self.people.members()), None)
        return deputy.id if (deputy := self.deputy) else None

    # Who may come in

    @property
    def public(self) -> bool:
        return self.record.public

    @property
    def may_seek(self) -> bool:
        return self.public

    @property
    def closed(self) -> bool:
        # Only those whom it knows may see an empty one, since the only way there is its code.
        return not (self.public and self.players)

    def admits(self, player: Player) -> bool:
        return self.is_known_to(player) and not self.takes_knock(player)

    def is_known_to(self, player: Player) -> bool:
        """Whether they may learn of it. They may still have to knock."""
        return not self.people.barred(player.id) and super().admits(player)

    def has_member(self, player: Player) -> bool:
        return self.people.welcome(player.id)

    def note_knock(self, player: Player, *, watches: bool) -> None:
        self._at_the_door[player.id] = watches
        if len(self._at_the_door) > PEOPLE_KEPT:
            del self._at_the_door[next(iter(self._at_the_door))]

    def takes_knock(self, player: Player) -> bool:
        waits = player.id in self._at_the_door and self.people.standing(player.id) is None
        return waits and self.record.knocking

    def require_space(self, player: Player) -> None:
        engaged = player.engaged_with
        belongs = player.room is self or self.leads(player.id) or engaged in self.things
        if len(self.players) >= MOST_PEOPLE and not belongs:
            raise Refusal(f"Das Zimmer ist voll: Mehr als {MOST_PEOPLE} passen nicht hinein.")

    def let_in(self, player: Player) -> None:
        """From now on it admits them, even if they were shown out."""
        self.require_space(player)
        self.welcome(player.id)

    def welcome(self, player_id: int) -> None:
        if not self.people.welcome(player_id):
            keep = [player.id for player in self.players] + [self.host or 0]
            self.people.let_in(player_id, keep=keep, is_club=bool(self.record.club))

    def welcomed(self, player: Player) -> None:
        with suppress(Refusal):
            if self._at_the_door.pop(player.id, False):
                self.liveliest_table.watch(player)
            else:
                self.table_for(player).sit_down(player)

    def renew_code(self, code: str) -> None:
        """Whoever is neither here, seated nor in the club is a stranger again."""
        staying = {self.host, *(player.id for player in self.players)}
        staying.update(person for table in self.tables for person in table.occupancy().people)
        staying.update(self.people.members() if self.record.club else ())
        strangers = [key for key in self.people.names(Standing.WELCOME) if key not in staying]
        with self.world.db.transaction():
            self.store.forget(self.id, strangers)
            self.store.change(self.id, code=code, knocking=False)
        self.record = evolve(self.record, code=code, knocking=False)
        self.people.reload()
        self._at_the_door.clear()
        self.inform_clients()

    def bar(self, player_id: int, *, by_deputy: bool) -> None:
        """From now on strangers knock, since anyone can come back as one."""
        self.change(knocking=True)
        self.people.bar(player_id, by_deputy=by_deputy)

    def let_back(self, player: Player, barred: int, name: str) -> None:
        if not self.may_let_back(player.id, barred):
            raise Refusal(f"{name} wieder hereinlassen kann nur {self._leaders}.")
        self.welcome(barred)
        self.inform_clients()

    def dissolve_club(self) -> None:
        plain: dict[str, Any] = {
            "club": "",
            "board": "",
            "notice": "",
            "notice_by": None,
            "date": "",
        }
        with self.world.db.transaction():
            for officer in self.people.names(Standing.OFFICER):
                self.store.set_standing(self.id, officer, Standing.WELCOME)
            self.store.end_board(self.record.board)
            self.store.change(self.id, **plain)
        self.record = evolve(self.record, **plain)
        self.people.reload()
        self.inform_clients()

    def put_out(self, player_id: int, why: str) -> None:
        """Their seat is freed, and the table sees to a hand that they hold."""
        engaged = self.world.engagements.get(player_id)
        if isinstance(engaged, Table) and engaged.room is self:
            self.world.guard(engaged, lambda: engaged.show_out(player_id))
        player = self.world.player(player_id)
        if player is not None and player.room is self:
            presence.show_out(player, why)
        self.inform_clients()

    def arrived(self, player: Player) -> None:
        self.visited = self.world.now()
        others = len(self.players) > 1 or any(
            person != player.id for table in self.tables for person in table.occupancy().people
        )
        with suppress(StorageError, Refusal):
            # Whoever walked in through the open door may come back after it is closed.
            if not self.people.barred(player.id):
                self.welcome(player.id)
            if others and not self.record.met:
                self.change(met=True)
        if lines := notice_board.lines(self.record, player):
            player.tell(*lines)
        for addition in self.additions:
            addition.arrived(player)
        # By then they have sat down, if they came to play.
        cancel(self._host_timer)
        self._host_timer = self.world.clock.callLater(0, self.settle)

    def departed(self, player: Player, *, dropped: bool) -> None:
        self.empty_since, self.visited = self.world.monotonic(), self.world.now()
        if player.id == self.host:
            self._host_dropped = self.empty_since if dropped else -inf
        # By then a guest who has left for good is deleted.
        cancel(self._host_timer)
        self._host_timer = self.world.clock.callLater(0, self.settle)

    # Its tables

    @property
    def tables(self) -> list[Table]:
        return [thing for thing in self.things if isinstance(thing, Table)]

    @property
    def liveliest_table(self) -> Table:
        return max(self.tables, key=lambda t: ((now := t.occupancy()).running, len(now.people)))

    @property
    def separates_tables(self) -> bool:
        return len(self.things) > 1

    @property
    def board(self) -> str:
        return self.record.board

    def add_table(self) -> Table:
        count = len(self.tables) + 1
        if count > furnishing.MOST_TABLES:
            raise Refusal("Noch ein Tisch passt nicht ins Zimmer.")
        self.change(tables=count)
        return furnishing.erect(self.world, self, self.record, count)

    def table_for(self, player: Player) -> Table:
        if isinstance(engaged := player.engaged_with, Table) and engaged.room is self:
            return engaged
        if free := next((table for table in self.tables if table.occupancy().free), None):
            return free
        table = self.add_table()
        self.tell(f"Alle Plätze sind besetzt, darum wird {table.name.nominative} dazugestellt.")
        self.inform_clients()
        return table

    def settings_chosen(self, table: Table, settings: Mapping[str, Any]) -> None:
        """What a deputy chooses holds for their table and this evening."""
        if not any(self.leads(player.id) for player in self.players):
            return
        # The choice itself has been stored and told. A room that falls asleep stores these again.
        self.record = evolve(self.record, settings=dict(settings))
        with suppress(StorageError):
            self.store.change(self.id, settings=self.record.settings)
            if self.host is not None and (host := self.world.player(self.host)) is not None:
                host.remember(LAST_SETTINGS.format(self.record.type), dict(settings))
        for number, each in enumerate(self.tables, 1):
            self.world.reconfigure(each, furnishing.spec(self.world, self.record, number))
