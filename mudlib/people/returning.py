"""Coming back without a password: a tab has a token, and a device a key."""

from contextlib import suppress

from mudlib.store.accounts import RETURN_SECONDS, Account
from mudlib.store.database import StorageError
from mudlib.world.model import Player, World

# At the first prompt, followed by a device's key. No name has a space in it.
WORD = "weiter"


def by_token(world: World, token: str) -> Account | None:
    account = world.accounts.by_token(token) if token else None
    if account is None or account.id in world.players:
        return account
    return account if world.now() - account.seen < RETURN_SECONDS else None


def by_device(world: World, key: str) -> Account | None:
    owner = world.devices.owner(key, world.now()) if key else None
    account = None if owner is None else world.accounts.by_id(owner)
    if account is None or not account.guest or is_around(world, account.id):
        return account
    return account if world.now() - account.seen < account.kept_seconds else None


def is_around(world: World, account: int) -> bool:
    """Connected, or a seat waits for them."""
    return account in world.players or account in world.engagements


def with_own_name(world: World, account: Account) -> Account:
    """A guest whose name was taken meanwhile gets it back, if the namesake has gone."""
    if account.chosen and account.chosen != account.name and not is_around(world, account.id):
        holder = world.accounts.named(account.chosen)
        if holder is None or not is_around(world, holder.id):
            with suppress(StorageError):
                world.accounts.give_name(account.id, account.chosen)
                return world.accounts.existing(account.id)
    return account


def remember_device(player: Player, key: str, stay: bool | None) -> str:
    """The key that a device is to hold, given the one that it has.

    `stay` is what was asked for at the door, and None after coming back by token.
    """
    world, devices = player.world, player.world.devices
    owner = by_device(world, key)
    is_own = owner is not None and owner.id == player.id
    if stay is None:
        stay = is_own or (player.guest and owner is None)
    with world.db.transaction():
        if is_own and stay:
            devices.note_use(key, world.now())
        elif is_own or stay:
            devices.forget(key)
            key = devices.add(player.id, world.now()) if stay else ""
    player.device = key if stay else ""
    return key if stay or owner else ""
