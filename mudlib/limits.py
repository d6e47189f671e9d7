"""The limits that keep one connection from spoiling the evening for the others."""

from collections import deque
from collections.abc import Callable, Hashable
from contextlib import suppress
from ipaddress import IPv6Address
from typing import Any

from attrs import evolve, field, fields, frozen

UNLIMITED = 10**9
# These may be 0, which closes what they count.
CLOSABLE = ("guests", "accounts_per_hour", "back_rooms")


def _rate(default: int) -> int:
    """A limit that load tests lift."""
    return field(default=default, metadata={"lifted": True})


@frozen
class Limits:
    """Each field is described in the operator's manual."""

    line_bytes: int = 2048
    subnegotiation_bytes: int = 8192
    websocket_message_bytes: int = 16384
    unsent_bytes: int = 262144
    world_file_bytes: int = 4194304
    queued_commands: int = 200
    aliases: int = 50
    login_seconds: int = 180
    concurrent_hashes: int = 2
    waiting_hashes: int = _rate(4000)
    commands_per_second: int = _rate(20)
    command_burst: int = _rate(100)
    input_bytes_per_second: int = _rate(32768)
    work_ms_per_second: int = _rate(40)
    work_burst_ms: int = _rate(400)
    connections: int = _rate(10000)
    connections_per_address: int = _rate(96)
    connects_per_minute: int = _rate(240)
    accounts_per_hour: int = _rate(80)
    failed_logins_per_name: int = _rate(8)
    failed_logins_per_address: int = _rate(120)
    guests: int = _rate(200)
    back_rooms: int = _rate(2000)
    back_rooms_per_address: int = _rate(64)
    back_rooms_per_day: int = _rate(240)
    guests_per_hour: int = _rate(600)
    hashes_per_address: int = _rate(300)
    shouts_per_minute: int = _rate(5)
    tells_into_round_per_minute: int = _rate(5)
    letters_per_hour: int = _rate(30)
    reports_per_hour: int = _rate(10)
    wrong_codes_per_person: int = 30
    wrong_codes_per_address: int = 120
    points_per_opponent: int = 2000
    record_days: int = 90
    records_per_player: int = 10000
    # A full command queue drops lines; otherwise it stops reading until there is room.
    drops_floods: bool = True

    def without_rates(self) -> "Limits":
        lifted: dict[str, Any] = {one.name: UNLIMITED for one in fields(Limits) if one.metadata}
        return evolve(self, **lifted, drops_floods=False)


def plain_address(address: str) -> str:
    """One spelling for each address: a dual-stack socket writes 1.2.3.4 as ::ffff:1.2.3.4."""
    if ":" in address:
        with suppress(ValueError):
            parsed = IPv6Address(address)
            return str(parsed.ipv4_mapped or parsed)
    return address


def network(address: str) -> str:
    """What counts as one address: the key for every limit and bar that is per address.

    An IPv6 customer has up to a /56, or a whole /48 for the asking. So the 256 /56 of a /48 share
    four keys: their owner counts as four addresses at most, and a household as one.
    """
    address = plain_address(address)
    if ":" in address:
        with suppress(ValueError):
            packed = IPv6Address(address).packed
            return f"{packed[:6].hex()}-{packed[6] % 4}"
    return address


class Bucket:
    """A token bucket that may go into debt."""

    __slots__ = ("_rate", "_then", "_tokens", "burst")

    def __init__(self, rate: float, burst: float, now: float) -> None:
        self._rate, self.burst, self._tokens, self._then = rate, burst, burst, now

    def spend(self, amount: float, now: float, reserve: float = 0) -> float:
        """Returns the seconds to wait before spending more, if `reserve` is to be left."""
        tokens = self._tokens + (now - self._then) * self._rate
        self._tokens = tokens = (tokens if tokens < self.burst else self.burst) - amount
        self._then = now
        return 0 if tokens >= reserve else (reserve - tokens) / self._rate


class Tally:
    """Counts events per key within a sliding window, and forgets older ones."""

    def __init__(self, limit: int, seconds: float, now: Callable[[], float]) -> None:
        self._limit, self._seconds, self._now = limit, seconds, now
        self._events: deque[tuple[float, Hashable]] = deque()
        self._counts: dict[Hashable, int] = {}

    def full(self, key: Hashable, pending: int = 0) -> bool:
        self.forget_old()
        return self._counts.get(key, 0) + pending >= self._limit

    def forget_old(self) -> None:
        stale = self._now() - self._seconds
        while self._events and self._events[0][0] <= stale:
            _, old = self._events.popleft()
            self._counts[old] -= 1
            if not self._counts[old]:
                del self._counts[old]

    def add(self, key: Hashable) -> None:
        if self._limit < UNLIMITED:
            self._events.append((self._now(), key))
            self._counts[key] = self._counts.get(key, 0) + 1

    def take(self, key: Hashable) -> bool:
        """Counts one, unless it is full."""
        if has_room := not self.full(key):
            self.add(key)
        return has_room
