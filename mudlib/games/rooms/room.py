"""A back room while it is awake: who may come in, and its tables."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from attrs import evolve

from mudlib.games.furniture import Director, Premises, Table
from mudlib.games.rooms import furnishing, notice_board
from mudlib.games.rooms.leadership import Leadership
from mudlib.games.rooms.people import PEOPLE_KEPT, People
from mudlib.sheets.features import refresh_page
from mudlib.sheets.parts import Button
from mudlib.store.back_rooms import Record, RoomStore, Standing
from mudlib.store.database import StorageError
from mudlib.text.hints import Hinted
from mudlib.text.messages import Message
from mudlib.world import placing, presence, sights
from mudlib.world.faults import Refusal
from mudlib.world.model import Player, Room, World
from mudlib.world.spec import RoomSpec

EXIT = "raus"
MOST_PEOPLE = 60
# The key under which a host's last settings for a type of table outlast their room.
LAST_SETTINGS = "{}:back_room"

_SPEC = RoomSpec("", "Eine Lampe, ein paar Stühle und eine Tür, die dicht schließt.", {}, {}, ())


class Addition:
    """What else goes on in a back room while it is awake. This one is nothing."""

    def arrived(self, player: Player) -> None:
        """They have come in, and have seen the room."""

    def departed(self, player: Player, *, dropped: bool) -> None:
        """They have left, or their link has dropped."""

    def subscribed(self, player: Player) -> None:
        """Their client is another, or wants other GMCP modules."""

    def awaits(self, person: int) -> bool:
        """Whether they should log in to this room."""
        return False

    def shields(self, person: int) -> str:
        """Why a deputy cannot show them out, to follow their name; else empty."""
        return ""

    def shown_out(self, person: int) -> None:
        """They are about to be put out of the room."""

    def table_for(self, player: Player) -> Table | None:
        """One of its own tables, if that is where they belong."""
        return None

    def keeps_awake(self) -> bool:
        """Whether the room should stay awake though empty, as it does for a seat that waits."""
        return False

    def before_sleep(self) -> None:
        """In the transaction that puts the room to sleep."""

    def close(self) -> None:
        """The room falls asleep: end all timers."""


class BackRoom(Room, Premises):
    temporary = True

    def __init__(self, world: World, record: Record, woken_from: str | None) -> None:
        super().__init__(record.id, _SPEC)
        self.world, self.record, self.store = world, record, RoomStore(world.db)
        self.people = People(world.db, record.id)
        # Addresses are not stored, so there is none if it was awake when the server stopped.
        self.woken_from, self.restored = woken_from, woken_from is None
        self.addition = Addition()
        # Of the tables that its addition has put up, by their ids.
        self.directors: dict[str, Director] = {}
        self.empty_since = world.monotonic()
        # When its last person left, by the wall clock.
        self.visited = world.now() if self.restored else record.visited
        self.leadership = Leadership(self, restored=self.restored)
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
        # It and its addition refer to each other, so it lets go.
        addition, self.addition = self.addition, Addition()
        addition.close()
        self.leadership.close()

    # What it looks like

    @property
    def name(self) -> str:
        # Strangers read the name of a room whose door is open.
        if self.record.club and not self.public:
            return self.record.club
        name = self.leadership.host_name
        return f"Das Hinterzimmer von {name}" if name else "Das Hinterzimmer"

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
    def record_readers(self) -> list[int]:
        return [*filter(None, dict.fromkeys([self.host, *self.people.officers()]))]

    @property
    def hosted(self) -> bool:
        return True

    def mark(self, player_id: int) -> str:
        return self.leadership.mark(player_id)

    def require_say(self, player_id: int) -> None:
        self.leadership.require_say(player_id)

    def buttons_for(self, viewer: Player, player_id: int, name: str) -> list[Button]:
        """What the viewer can do about someone whom the room knows, themself included."""
        if player_id == viewer.id and self.leadership.leads(player_id):
            question = "Der alte Code und der alte Link gelten dann nicht mehr."
            return [Button("Neuer Code", "code neu", confirm=question, icon="key")]
        if not self.people.welcome(player_id) or self.against_bar(viewer.id, player_id, name):
            return []
        today = "heute " if self.record.club and not self.leadership.leads(viewer.id) else ""
        question = f"{name} kommt dann {today}nicht mehr in dieses Zimmer."
        return [Button("Hinausweisen", f"rauswerfen {name}", confirm=question, icon="door")]

    def against_bar(self, person: int, unwanted: int, name: str) -> str:
        """Why the one cannot show the other out; else empty."""
        leadership = self.leadership
        if unwanted == self.host:
            return f"{name} leitet dieses Zimmer und lässt sich nicht hinausweisen."
        if leadership.leads(unwanted):
            return f"{name} ist im Vorstand und lässt sich nicht hinausweisen."
        if unwanted == person or not leadership.mark(person):
            return "Das bestimmst hier nicht Du."
        if not leadership.leads(person) and (why := self.addition.shields(unwanted)):
            return f"{name} {why}. Hinausweisen kann {name} darum nur {leadership.leaders}."
        return ""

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

    def awaits(self, player: Player) -> bool:
        is_awaited = self.addition.awaits(player.id)
        return is_awaited and self.people.welcome(player.id) and len(self.players) < MOST_PEOPLE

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
        belongs = player.room is self or self.leadership.leads(player.id) or engaged in self.things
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
        staying.update(self.seated())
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

    def barred_for_the_evening(self) -> dict[int, str]:
        """A deputy's bar on a club's member ends when the room falls asleep."""
        return (
            self.people.names(Standing.BARRED_BY_DEPUTY, guests=False) if self.record.club else {}
        )

    def let_back(self, player: Player, barred: int, name: str) -> None:
        if not self.leadership.may_let_back(player.id, barred):
            raise Refusal(f"{name} wieder hereinlassen kann nur {self.leadership.leaders}.")
        self.welcome(barred)
        self.inform_clients()

    def put_out(self, player_id: int, why: str) -> None:
        """Their seat is freed, and the table sees to a hand that they hold."""
        self.addition.shown_out(player_id)
        engaged = self.world.engagements.get(player_id)
        if isinstance(engaged, Table) and engaged.room is self:
            self.world.guard(engaged, lambda: engaged.show_out(player_id))
        if (player := self.player(player_id)) is not None:
            presence.show_out(player, why)
        self.inform_clients()

    def arrived(self, player: Player) -> None:
        self.visited = self.world.now()
        others = len(self.players) > 1 or bool(set(self.seated()) - {player.id})
        with suppress(StorageError, Refusal):
            # Whoever walked in through the open door may come back after it is closed.
            if not self.people.barred(player.id):
                self.welcome(player.id)
            if others and not self.record.met:
                self.change(met=True)
        if lines := notice_board.lines(self.record, player):
            player.tell(*lines)
        self.addition.arrived(player)
        self.leadership.settle_soon()

    def departed(self, player: Player, *, dropped: bool) -> None:
        self.empty_since, self.visited = self.world.monotonic(), self.world.now()
        self.leadership.departed(player.id, dropped=dropped)
        self.addition.departed(player, dropped=dropped)

    def subscribed(self, player: Player) -> None:
        self.addition.subscribed(player)

    def player(self, person: int) -> Player | None:
        """If they are here."""
        player = self.world.player(person)
        return player if player is not None and player.room is self else None

    # Its tables

    @property
    def tables(self) -> list[Table]:
        return [thing for thing in self.things if isinstance(thing, Table)]

    @property
    def open_tables(self) -> list[Table]:
        return [table for table in self.tables if table.id not in self.directors]

    def director_of(self, table_id: str) -> Director | None:
        return self.directors.get(table_id)

    def seated(self) -> list[int]:
        """At each table, whoever has sat longest comes first."""
        return [person for table in self.tables for person in table.occupancy().people]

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
        count = self.record.tables + 1
        if count > furnishing.MOST_TABLES:
            raise Refusal("Noch ein Tisch passt nicht ins Zimmer.")
        self.change(tables=count)
        return furnishing.erect(self.world, self, self.record, count)

    def table_for(self, player: Player) -> Table:
        if isinstance(engaged := player.engaged_with, Table) and engaged.room is self:
            return engaged
        if own := self.addition.table_for(player):
            return own
        if free := next((table for table in self.tables if table.occupancy().free), None):
            return free
        table = self.add_table()
        self.tell(f"Alle Plätze sind besetzt, darum wird {table.name.nominative} dazugestellt.")
        self.inform_clients()
        return table

    def settings_chosen(self, table: Table, settings: Mapping[str, Any]) -> None:
        """What a deputy chooses holds for their table and this evening."""
        if not any(self.leadership.leads(player.id) for player in self.players):
            return
        # The choice itself has been stored and told. A room that falls asleep stores these again.
        self.record = evolve(self.record, settings=dict(settings))
        with suppress(StorageError):
            self.store.change(self.id, settings=self.record.settings)
            if self.host is not None and (host := self.world.player(self.host)) is not None:
                host.remember(LAST_SETTINGS.format(self.record.type), dict(settings))
        for number, each in enumerate(self.open_tables, 1):
            placing.reconfigure(each, furnishing.spec(self.world, self.record, number))
