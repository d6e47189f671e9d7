"""Who may become a guest, make an account or try a password, counted per address."""

import hmac
from collections import Counter, OrderedDict
from typing import NamedTuple

from twisted.logger import Logger

from mudlib.limits import network
from mudlib.people.idlers import Idlers
from mudlib.people.times import DAY, HOUR, MINUTE, lasting
from mudlib.store.accounts import Account, digest
from mudlib.store.sanctions import Sanction, Sanctions
from mudlib.text.charsets import fold
from mudlib.world.faults import Refusal
from mudlib.world.model import World

log = Logger()

ATTEMPT_SECONDS = 10 * MINUTE
_LATER = f"Warte {lasting(ATTEMPT_SECONDS, 'bis zu')}."
# A guest can still be banned after leaving, while they are among this many and this recent.
KNOWN_GUESTS, KNOWN_SECONDS = 5000, DAY


class Visit(NamedTuple):
    account: int
    name: str
    address: str
    began: float


def terms(sanction: Sanction, now: float, lead: str = "noch für") -> str:
    """How a sentence about a ban or mute goes on: `… noch für 2 Stunden. Grund: Spam`."""
    until = f"{lasting(sanction.until - now, lead)}."
    return f"{until} Grund: {sanction.reason}" if sanction.reason else until


class Door:
    """Each method that can say no raises Refusal."""

    def __init__(self, world: World) -> None:
        self._world, limits = world, world.limits
        self._sanctions = Sanctions(world.db)
        self._guests = world.tally("door guests", limits.guests_per_hour, HOUR)
        self._accounts = world.tally("door accounts", limits.accounts_per_hour, HOUR)
        self._hashes = world.tally("door hashes", limits.hashes_per_address, ATTEMPT_SECONDS)
        self._failures = world.tally(
            "door failures", limits.failed_logins_per_address, ATTEMPT_SECONDS
        )
        # Per name and address, so that nobody can lock someone else out.
        self._failures_by_name = world.tally(
            "door failures by name", limits.failed_logins_per_name, ATTEMPT_SECONDS
        )
        # Passwords being checked count as wrong until they prove right.
        self._pending: Counter[object] = Counter()
        self._visits: OrderedDict[str, Visit] = OrderedDict()

    def _require_unbarred(self, source: str) -> None:
        now = self._world.now()
        if ban := self._sanctions.ban_on(source, now):
            raise Refusal(
                "Wer schon ein Konto hat, kann sich anmelden. Für neue Gäste und Konten ist Deine "
                f"Adresse gesperrt, {terms(ban, now)}"
            )

    def require_unbanned(self, account: Account) -> None:
        now = self._world.now()
        if ban := self._sanctions.ban_of(account.id, now):
            raise Refusal(f"Dieses Konto ist gesperrt, {terms(ban, now)}")

    def require_room_for_guest(self, address: str) -> None:
        world, limits, source = self._world, self._world.limits, network(address)
        instead = " Mit neu legst Du ein Konto an." if limits.accounts_per_hour else ""
        if not limits.guests:
            raise Refusal(f"Der Zugang für Gäste ist hier geschlossen.{instead}")
        self._require_unbarred(source)
        if self._guests.full(source, world.monotonic()):
            world.limit_reached("guests_per_hour")
            raise Refusal(f"Von Deiner Adresse kamen gerade zu viele Gäste.{instead}")
        if world.guests >= limits.guests:
            world.limit_reached("guests")
            if not world.part(Idlers).make_room_for_guest(source):
                raise Refusal(f"Gerade sind zu viele Gäste da.{instead}")

    def require_room_for_account(self, address: str) -> None:
        world, limits, source = self._world, self._world.limits, network(address)
        instead = " Spielen kannst Du auch als Gast." if limits.guests else ""
        if not limits.accounts_per_hour:
            raise Refusal(f"Die Registrierung neuer Konten ist hier geschlossen.{instead}")
        self._require_unbarred(source)
        if self._accounts.full(source, world.monotonic()):
            world.limit_reached("accounts_per_hour")
            raise Refusal(f"Von Deiner Adresse kamen gerade zu viele neue Konten.{instead}")

    def count_new(self, account: Account, address: str) -> None:
        tally = self._guests if account.guest else self._accounts
        tally.add(network(address), self._world.monotonic())

    def _count_hash(self, source: str) -> None:
        now = self._world.monotonic()
        if self._hashes.full(source, now):
            self._world.limit_reached("hashes_per_address")
            raise Refusal(f"Von Deiner Adresse kamen gerade zu viele Passwörter. {_LATER}")
        self._hashes.add(source, now)

    async def hash(self, address: str, password: str) -> str:
        self._count_hash(network(address))
        return await self._world.passwords.hash(password)

    async def check(self, address: str, account: Account, typed: str) -> None:
        """Refuses unless this is the account's password, or the guest's code."""
        world, limits, source = self._world, self._world.limits, network(address)
        counts = (
            (self._failures, source, "failed_logins_per_address"),
            (self._failures_by_name, (source, account.id), "failed_logins_per_name"),
        )
        now = world.monotonic()
        for tally, key, limit in counts:
            if tally.count(key, now) + self._pending[key] >= getattr(limits, limit):
                world.limit_reached(limit)
                raise Refusal(f"Zu viele Fehlversuche. {_LATER}")
        if account.guest:
            right = hmac.compare_digest(account.secret, digest(typed.lower()))
        else:
            self._count_hash(source)
            right = await self._verify(account, typed, [key for _, key, _ in counts])
        if not right:
            for tally, key, _ in counts:
                tally.add(key, world.monotonic())
            log.info("wrong password for {name} from {address}", name=account.name, address=address)
            raise Refusal(
                "Der Code stimmt nicht." if account.guest else "Das Passwort stimmt nicht."
            )

    async def _verify(self, account: Account, typed: str, keys: list[object]) -> bool:
        self._pending.update(keys)
        try:
            return await self._world.passwords.verify(account.secret, typed)
        finally:
            for key in keys:
                self._pending[key] -= 1
                if not self._pending[key]:
                    del self._pending[key]

    def note_visit(self, guest: Account, address: str) -> None:
        self.forget_visit(guest.name)
        visit = Visit(guest.id, guest.name, network(address), self._world.monotonic())
        self._visits[fold(guest.name)] = visit
        if len(self._visits) > KNOWN_GUESTS:
            self._visits.popitem(last=False)

    def visit_of(self, name: str) -> Visit | None:
        """Where the guest of this name is, or last was, connected from."""
        player = self._world.player_named(name)
        if player is not None and player.guest:
            source = network(player.session.link.address)
            return Visit(player.id, player.name, source, self._world.monotonic())
        return self._visits.get(fold(name))

    def forget_visit(self, name: str) -> None:
        self._visits.pop(fold(name), None)

    def forget_old(self) -> None:
        now = self._world.monotonic()
        while self._visits and next(iter(self._visits.values())).began <= now - KNOWN_SECONDS:
            self._visits.popitem(last=False)
