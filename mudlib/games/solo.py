"""A thing at which each person plays a round of their own, so that nobody waits."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from mudlib.games import verbs
from mudlib.games.evening.happenings import Ended, Happening
from mudlib.games.game import Json, Result
from mudlib.games.host import Host
from mudlib.games.hosting import Hosting
from mudlib.games.views import summary
from mudlib.games.views.offers import seat_for
from mudlib.text.hints import Offer
from mudlib.world.faults import Decline
from mudlib.world.model import Player, World
from mudlib.world.spec import ObjectSpec


class SoloTable(Hosting):
    """Its `customs` are of the kind `SOLO`, and each host's key is its player's id."""

    verb_sets = verbs.BASIC
    not_seated = "Hier spielst Du gerade nicht."

    @abstractmethod
    def wishes_of(self, player: Player) -> Json:
        """What their round is set up from."""

    def ended(self, person: int, state: Any, result: Result) -> None:
        """In the transaction that ends their round. `result.cause` says if they only left it."""

    @classmethod
    def open_everywhere(cls, world: World, name: str) -> None:
        """Give the world one that stands in no room and is in reach in all, as a `part`."""
        table = cls(world, ObjectSpec(name, name, world.start), world.rooms[world.start])
        table.room, table.is_everywhere = None, True
        world.add_part(table)
        world.guard(table, lambda: table.start(None))

    def on_disconnect(self, player_id: int) -> None:
        if (host := self.host_of(player_id)) is not None:
            host.clients.remove(player_id)
        super().on_disconnect(player_id)

    def host_at_hand(self) -> Host:
        raise Decline(self.not_seated, Offer("Anfangen", "zocke", next=True))

    def take_seat(self, player: Player) -> None:
        if (host := self.host_of(player.id)) is not None:
            player.tell(*summary.welcome_back(host.snapshot, player))
        else:
            self.start_round(str(player.id), [seat_for(player)], self.wishes_of(player))

    def published(self, host: Host, happened: Sequence[Happening]) -> None:
        if (result := host.snapshot.result) is not None and result.cause:
            host.clients.remove(int(host.key))
        super().published(host, happened)

    def write_evening(self, host: Host, happened: Sequence[Happening]) -> None:
        super().write_evening(host, happened)
        play = host.sitting.play
        if play and play.round.result and any(isinstance(one, Ended) for one in happened):
            self.ended(int(host.key), play.state, play.round.result)
