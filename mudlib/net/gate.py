"""Who may connect, counted per address."""

from collections import Counter
from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from twisted.logger import Logger

from mudlib.limits import Tally, network
from mudlib.net.meter import Allowance
from mudlib.net.outbox import Postman
from mudlib.net.page_address import PagePort
from mudlib.net.turns import Turns
from mudlib.people.idlers import Idlers
from mudlib.world.model import World

log = Logger()

# A browser opens several connections to load the page, but only for a moment.
PAGES_PER_SESSION = 2
SWEEP_SECONDS = 60


class Use(Enum):
    SESSION = auto()
    PAGE = auto()
    # The operator's proxy or monitoring: counted in all, but never refused.
    OPERATOR = auto()
    REFUSED = auto()


class Visitor:
    """What the connections of one address share."""

    def __init__(self, allowance: Allowance) -> None:
        self.allowance = allowance
        self.open: Counter[Use] = Counter()


class Ticket(NamedTuple):
    visitor: Visitor
    use: Use
    refusal: str = ""


class Gate:
    def __init__(self, world: World) -> None:
        self.world = world
        # The fixed MSSP fields.
        self.listing = {"NAME": world.venue.name}
        self.page_port: PagePort | None = None
        self.postman = Postman(world)
        # How often a TLS connection has begun or ended.
        self.tls_events = 0
        self.turns = Turns(world.clock)
        self.started = world.monotonic()
        self.connections = self.refused = self.throttled = 0
        # How to close each session that has no player yet.
        self.at_login: set[Callable[[], None]] = set()
        self._visitors: dict[str, Visitor] = {}
        self._connects = Tally(world.limits.connects_per_minute, 60, world.monotonic)
        self._warnings = Tally(1, 60, world.monotonic)

    @property
    def uptime(self) -> float:
        return self.world.monotonic() - self.started

    def admit(self, address: str, use: Use) -> Ticket:
        """Count a connection, refused or not, until its ticket is handed to `leave`."""
        key, now = network(address), self.world.monotonic()
        if use is Use.OPERATOR:
            visitor = Visitor(Allowance(self.world.limits, now))
        elif (known := self._visitors.get(key)) is not None:
            visitor = known
        else:
            visitor = self._visitors[key] = Visitor(Allowance(self.world.limits, now))
        refusal = "" if use is Use.OPERATOR else self._refusal(key, visitor, use)
        if refusal:
            use = Use.REFUSED
            self.refused += 1
        else:
            self.connections += 1
        if use is Use.SESSION:
            self._connects.add(key)
        visitor.open[use] += 1
        return Ticket(visitor, use, refusal)

    def leave(self, ticket: Ticket) -> None:
        ticket.visitor.open[ticket.use] -= 1
        if not ticket.refusal:
            self.connections -= 1

    def stop(self) -> None:
        for close in list(self.at_login):
            close()

    def most_open(self, use: Use) -> int:
        most = self.world.limits.connections_per_address
        return most * PAGES_PER_SESSION if use is Use.PAGE else most

    def warn(self, text: str) -> None:
        """Log a lasting shortage once a minute."""
        if self._warnings.take(text):
            log.warn("{text}", text=text)

    def _refusal(self, key: str, visitor: Visitor, use: Use) -> str:
        world, idlers = self.world, self.world.part(Idlers)
        if use is Use.SESSION and self._connects.full(key):
            world.limit_reached("connects_per_minute")
            return "Zu viele neue Verbindungen von Deiner Adresse. Warte eine Minute."
        if visitor.open[use] >= self.most_open(use):
            world.limit_reached("connections_per_address")
            if use is Use.PAGE or not idlers.make_room_for_connection(key):
                return "Von Deiner Adresse sind schon zu viele Verbindungen offen."
        elif self.connections >= world.limits.connections:
            world.limit_reached("connections")
            if not idlers.make_room_for_connection():
                return "Der Server ist voll. Versuch es später noch einmal."
        return ""

    def keep_forgetting(self) -> None:
        """Drop the addresses that no limit needs any more. Once called, it repeats for ever."""
        now = self.world.monotonic()
        self._connects.forget_old()
        # A spent allowance outlasts the connections, or reconnecting would renew it.
        self._visitors = {
            key: visitor
            for key, visitor in self._visitors.items()
            if visitor.open.total() or visitor.allowance.wait(now, 1)
        }
        self.world.clock.callLater(SWEEP_SECONDS, self.keep_forgetting)

    def status(self) -> dict[str, str]:
        """The MSSP fields."""
        return self.listing | {
            "PLAYERS": str(len(self.world.players)),
            "UPTIME": str(int(self.world.now() - self.uptime)),
            "ROOMS": str(len(self.world.rooms)),
            "LANGUAGE": "German",
            "ANSI": "1",
            "GMCP": "1",
            "UTF-8": "1",
        }
