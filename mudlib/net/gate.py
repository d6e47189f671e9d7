"""Who may connect and log in, counted per address."""

from collections import Counter
from collections.abc import Mapping

from mudlib.limits import Tally, network
from mudlib.net.outbox import Postman
from mudlib.world.world import World

FAILURE_SECONDS = 600


class Gate:
    def __init__(self, world: World, listing: Mapping[str, str]) -> None:
        """`listing` holds the fixed MSSP fields, `NAME` among them."""
        self.world = world
        self.listing = dict(listing)
        self.postman = Postman(world.clock)
        limits = world.limits
        self._started = world.now()
        self._open: Counter[str] = Counter()
        self._open_count = 0
        self._connects = Tally(limits.connects_per_minute, 60)
        self._accounts = Tally(limits.accounts_per_hour, 3600)
        self._failures_by_name = Tally(limits.failed_logins_per_name, FAILURE_SECONDS)
        self._failures = Tally(limits.failed_logins_per_address, FAILURE_SECONDS)

    def admit(self, address: str) -> str | None:
        """Count a new connection, or say why it is refused."""
        key, limits, now = network(address), self.world.limits, self.world.clock.monotonic()
        if self._open_count >= limits.connections:
            return "Der Server ist voll. Versuch es später noch einmal."
        if self._open[key] >= limits.connections_per_address:
            return "Von Deiner Adresse sind schon zu viele Verbindungen offen."
        if self._connects.full(key, now):
            return "Zu viele neue Verbindungen von Deiner Adresse. Warte eine Minute."
        self._connects.add(key, now)
        self._open[key] += 1
        self._open_count += 1
        return None

    def leave(self, address: str) -> None:
        key = network(address)
        self._open_count -= 1
        self._open[key] -= 1
        if not self._open[key]:
            del self._open[key]

    def may_register(self, address: str) -> bool:
        return not self._accounts.full(network(address), self.world.clock.monotonic())

    def registered(self, address: str) -> None:
        self._accounts.add(network(address), self.world.clock.monotonic())

    def may_try(self, address: str, account: int) -> bool:
        # Counted per address, so that nobody can lock someone else out.
        key, now = network(address), self.world.clock.monotonic()
        return not (
            self._failures.full(key, now) or self._failures_by_name.full((key, account), now)
        )

    def failed(self, address: str, account: int) -> None:
        key, now = network(address), self.world.clock.monotonic()
        self._failures.add(key, now)
        self._failures_by_name.add((key, account), now)

    def status(self) -> dict[str, str]:
        """The MSSP fields."""
        return self.listing | {
            "PLAYERS": str(len(self.world.players)),
            "UPTIME": str(int(self._started)),
            "ROOMS": str(len(self.world.rooms)),
            "LANGUAGE": "German",
            "ANSI": "1",
            "GMCP": "1",
            "UTF-8": "1",
        }
