"""The programs and pages that follow a host, and what each is sent after a commit."""

from mudlib.games.evening.sitting import Sitting
from mudlib.games.game import AnyGame, Json
from mudlib.games.views import page, results
from mudlib.games.views.display import Company, Display
from mudlib.games.views.offers import Offers, offers_for
from mudlib.games.views.snapshot import Snapshot
from mudlib.sheets.features import MODULE as PAGE
from mudlib.text.hints import bare
from mudlib.text.messages import Message, Signal
from mudlib.world.model import Player, Thing

_TABLE = "Page.Table"


def _subscriptions(player: Player, module: str) -> tuple[bool, bool, bool]:
    """Whether the client wants states, what it takes to draw them, and the page's messages."""
    states = bool(module) and player.subscribes(module)
    return states, states and player.subscribes(f"{module}.Table"), player.subscribes(PAGE)


def _plain(line: Message) -> str:
    return (
        line.text
        if isinstance(line, Signal)
        else bare(line)
        if isinstance(line, str)
        else str(line)
    )


def _company(shot: Snapshot) -> Company:
    sitting, premises = shot.sitting, shot.attendance.premises
    away = {
        seat.name
        for seat in sitting.people
        if sitting.is_away(seat) or (seat.afk and not sitting.plays(seat.id))
    }
    covered = [entrant for entrant in sitting.hands().values() if entrant.stand_in]
    return Company(
        away | {entrant.name for entrant in covered if entrant.gone},
        {entrant.name for entrant in covered},
        {seat.name: role for seat in sitting.people if (role := premises.mark(seat.id))},
        {
            row.name: {"wins": row.wins, "points": row.points, "match": row.match or 0}
            for row in results.rows(shot).values()
        },
    )


class _Client:
    """What one client has been sent. Make a new one when it or its subscriptions change."""

    def __init__(self, player: Player, display: Display) -> None:
        self.player, self._display = player, display
        self.subscriptions = _subscriptions(player, display.module)
        # They stay until `Clients.sync`.
        self.offers: Offers | None = None
        self._sent: dict[str, object] = {}
        self._game: AnyGame | None = None
        self._backers = 0
        self.shown: Json = {}

    def send(self, shot: Snapshot, company: Company) -> None:
        player, (states, draws, pages) = self.player, self.subscriptions
        place, module = shot.places.get(player.id), self._display.module
        offers = None
        if self.offers is None:
            offers = self.offers = offers_for(shot, player)
        if draws and (self._game is None or shot.game.terms != self._game.terms):
            player.send_gmcp(f"{module}.Table.Deck", self._display.described(shot.game))
        self._game = shot.game
        if states:
            if offers is not None:
                listed = [placed.offer._asdict() for placed in offers.listed]
                self._send_if_new(
                    f"{module}.Offers", {"text": bare(offers.next_step), "offers": listed}
                )
            state = self._display.state(shot, place, company)
            state["you"], state["seated"] = player.name, shot.sitting.seat_of(player.id) is not None
            state["seal"] = shot.sitting.seal_shown
            if code := shot.attendance.premises.code:
                state["code"] = code
            self._send_if_new(f"{module}.State", state)
        if draws:
            player.send_gmcp(f"{module}.Table.Timers", shot.timers())
        if pages:
            self._send_page(shot, place, company, offers)

    def _send_if_new(self, name: str, body: object) -> None:
        if self._sent.get(name) != body:
            self._sent[name] = body
            self.player.send_gmcp(name, body)

    def _send_page(
        self, shot: Snapshot, place: int | None, company: Company, offers: Offers | None
    ) -> None:
        """Only the fields that have changed."""
        player, shown = self.player, self.shown
        was_playing = shown.get("phase") == "playing"
        fields, news = self._display.felt(shot, place, company, was_playing=was_playing)
        if offers is not None:
            fields = fields | page.frame(shot, player, offers, self._display)
        # No field is ever this client, so one that was never sent counts as changed.
        changes = {key: new for key, new in fields.items() if shown.get(key, self) != new}
        shown |= changes
        told = shot.told.get(player.id, ()) if shot.claim is None else shot.claim[2:]
        backers = sum(len(vote.backers) for vote in shot.sitting.evening.votes.values())
        if backers > self._backers:
            # The notice says who asks for what.
            told = ()
        self._backers = backers
        if log := [*filter(None, map(_plain, told)), *news.get("log", ())]:
            news = news | {"log": log}
        if changes or news:
            player.send_gmcp(_TABLE, (shot.table.id, changes, news))


class Clients:
    def __init__(self, table: Thing, sitting: Sitting, display: Display) -> None:
        self._table, self._sitting, self._display = table, sitting, display
        # Only those who want something, so that a table of plain telnet does no work here.
        self._clients: dict[int, _Client] = {}
        self._company: Company | None = None

    def add(self, player: Player) -> None:
        self._clients.pop(player.id, None)
        if any((client := _Client(player, self._display)).subscriptions):
            self._clients[player.id] = client

    def is_up_to_date(self, player: Player) -> bool:
        client, wanted = self._clients.get(player.id), _subscriptions(player, self._display.module)
        return not any(wanted) if client is None else client.subscriptions == wanted

    def remove(self, player_id: int) -> None:
        if (client := self._clients.pop(player_id, None)) is not None and client.shown:
            client.player.send_gmcp(_TABLE, (self._table.id, None, {}))

    def sync(self) -> None:
        """Work out anew all that a plain move cannot change."""
        self._company = None
        for client in self._clients.values():
            client.offers = None

    def send(self, shot: Snapshot, only: Player | None = None) -> None:
        if not self._clients:
            return
        company = self._company = self._company or _company(shot)
        for client in list(self._clients.values()):
            if client.player.engaged_with not in (None, self._table):
                self.remove(client.player.id)
            elif only is None or client.player is only:
                client.send(shot, company)
