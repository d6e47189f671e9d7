"""Who may become a guest, make an account or try a password, counted per address."""

from collections import Counter

from twisted.logger import Logger

from mudlib.limits import network
from mudlib.people.idlers import Idlers
from mudlib.people.times import HOUR, MINUTE, lasting
from mudlib.store.accounts import Account
from mudlib.store.sanctions import Sanction
from mudlib.text.hints import Hinted, joined
from mudlib.world.faults import Refusal
from mudlib.world.model import World

log = Logger()

ATTEMPT_SECONDS = 10 * MINUTE
_LATER = f"Warte {lasting(ATTEMPT_SECONDS, 'bis zu')}."
_INHERITED = "Das galt zuerst jemandem mit derselben Adresse."


def terms(sanction: Sanction, now: float, lead: str = "noch für") -> str:
    """How a sentence about a ban or mute goes on: `… noch für 2 Stunden. Grund: Spam`."""
    until = f"{lasting(sanction.until - now, lead)}."
    return f"{until} Grund: {sanction.reason}" if sanction.reason else until


class Admission:
    """Each method that can say no raises Refusal."""

    def __init__(self, world: World) -> None:
        self._world, self._sanctions = world, world.sanctions
        self._guests = world.quota("guests_per_hour", HOUR)
        self._accounts = world.quota("accounts_per_hour", HOUR)
        self._hashes = world.quota("hashes_per_address", ATTEMPT_SECONDS)
        self._failures = world.quota("failed_logins_per_address", ATTEMPT_SECONDS)
        # Per name and address, so that nobody can lock someone else out.
        self._failures_by_name = world.quota("failed_logins_per_name", ATTEMPT_SECONDS)
        # Passwords being checked count as wrong until they prove right.
        self._pending: Counter[object] = Counter()

    def _require_unbarred(self, source: str) -> None:
        now = self._world.now()
        if bans := self._sanctions.on_address(source, "ban", now):
            raise Refusal(
                "Wer schon ein Konto hat, kann sich anmelden. Für neue Gäste und Konten ist Deine "
                f"Adresse gesperrt, {terms(bans[0], now)}"
            )

    def require_unbanned(self, account: Account) -> None:
        now = self._world.now()
        if ban := self._sanctions.ban_of(account.id, now):
            raise Refusal(f"Dieses Konto ist gesperrt, {terms(ban, now)}")

    def require_room_for_guest(self, address: str) -> None:
        world, limits, source = self._world, self._world.limits, network(address)
        instead = Hinted("Mit neu legst Du ein Konto an." if limits.accounts_per_hour else "")
        if not limits.guests:
            raise Refusal(joined(["Der Zugang für Gäste ist hier geschlossen.", instead]))
        self._require_unbarred(source)
        too_many = "Von Deiner Adresse kamen gerade zu viele Gäste."
        self._guests.require(source, joined([too_many, instead]))
        if world.guests >= limits.guests:
            world.limit_reached("guests")
            if not world.part(Idlers).make_room_for_guest(source):
                raise Refusal(joined(["Gerade sind zu viele Gäste da.", instead]))

    def require_room_for_account(self, address: str) -> None:
        limits, source = self._world.limits, network(address)
        instead = " Spielen kannst Du auch als Gast." if limits.guests else ""
        if not limits.accounts_per_hour:
            raise Refusal(f"Die Registrierung neuer Konten ist hier geschlossen.{instead}")
        self._require_unbarred(source)
        too_many = "Von Deiner Adresse kamen gerade zu viele neue Konten."
        self._accounts.require(source, f"{too_many}{instead}")

    def count_new(self, account: Account, address: str) -> None:
        (self._guests if account.guest else self._accounts).add(network(address))

    def pass_on_mute(self, newcomer: Account, address: str) -> Account:
        """Coming anew must not end a mute. While its bearer is here, this is someone else."""
        world = self._world
        mutes = self._sanctions.on_address(network(address), "address_mute", world.now())
        mute = next((one for one in mutes if one.account not in world.players), None)
        if mute is None or newcomer.muted_until >= mute.until:
            return newcomer
        self._sanctions.impose(Sanction(newcomer.id, "mute", newcomer.name, mute.until, _INHERITED))
        return world.accounts.existing(newcomer.id)

    def _count_hash(self, source: str) -> None:
        too_many = "Von Deiner Adresse kamen gerade zu viele Passwörter."
        self._hashes.require(source, f"{too_many} {_LATER}")
        self._hashes.add(source)

    async def hash(self, address: str, password: str) -> str:
        self._count_hash(network(address))
        return await self._world.passwords.hash(password)

    async def check(self, address: str, account: Account, typed: str) -> None:
        """Refuses unless this is the account's password, or the guest's code."""
        source = network(address)
        quotas = {source: self._failures, (source, account.id): self._failures_by_name}
        for key, quota in quotas.items():
            quota.require(key, f"Zu viele Fehlversuche. {_LATER}", self._pending[key])
        if account.guest:
            right = account.has_code(typed)
        else:
            self._count_hash(source)
            right = await self._verify(account, typed, list(quotas))
        if not right:
            for key, quota in quotas.items():
                quota.add(key)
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
