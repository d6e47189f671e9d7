"""The questions that the login and the account verbs share. An empty answer gives up."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from mudlib.people import names
from mudlib.people.admission import Admission
from mudlib.store.accounts import Account
from mudlib.store.database import StorageError
from mudlib.text.hints import as_typed
from mudlib.world.connection import Connection
from mudlib.world.faults import NOT_STORED, Refusal
from mudlib.world.model import World

SHORTEST_PASSWORD = 8


@contextmanager
def explaining(session: Connection) -> Iterator[None]:
    """A refusal or a failing database ends the block, and the person reads why."""
    try:
        yield
    except (Refusal, StorageError) as cause:
        session.show([as_typed(str(cause)) if isinstance(cause, Refusal) else NOT_STORED])
        if "page" in session.modules:
            session.link.send_data("Page.Refused")


def send_token(world: World, session: Connection, account: int, used: str = "") -> None:
    """Give a browser its way back. The token that it `used` stays good until this one is used."""
    if session.link.resumes:
        with suppress(StorageError):
            session.link.send_data("token", world.accounts.new_token(account, used))


async def prove(world: World, session: Connection, account: Account, prompt: str) -> Account | None:
    """Ask for the account's password, and return the account as it is by then."""
    typed = await session.ask(prompt, secret=True, key="password")
    if not typed and not account.guest:
        return None
    if account.guest:
        namesakes = world.accounts.namesakes(account.chosen or account.name)
        account = next((guest for guest in namesakes if guest.has_code(typed)), account)
    # It may be deleted or get a new password while the question is open, or during the hash.
    asked = world.accounts.by_id(account.id)
    if asked is not None:
        await world.part(Admission).check(session.link.address, asked, typed)
        current = world.accounts.by_id(account.id)
        if current is not None and current.secret == asked.secret:
            return None if session.ended else current
    raise Refusal("An diesem Konto hat sich gerade etwas geändert. Versuch es noch einmal.")


async def new_secret(world: World, session: Connection) -> str:
    """Ask for a new password twice, and return its hash."""
    prompt = f"Neues Passwort (mindestens {SHORTEST_PASSWORD} Zeichen): "
    while password := await session.ask(prompt, secret=True, key="new_password"):
        if len(password) < SHORTEST_PASSWORD:
            session.show(["Das Passwort ist zu kurz."])
            continue
        again = await session.ask("Das Passwort noch einmal: ", secret=True, key="repeat_password")
        if not again:
            break
        if again == password:
            secret = await world.part(Admission).hash(session.link.address, password)
            return "" if session.ended else secret
        session.show(["Die beiden Passwörter sind verschieden."])
    return ""


async def _new_name(world: World, session: Connection) -> str:
    while typed := await session.ask("Wie willst Du heißen? ", key="new_name"):
        with explaining(session):
            return names.for_account(world, typed)
    return ""


async def register(world: World, session: Connection, guest: int | None = None) -> Account | None:
    """Make an account, afresh or out of a guest's."""
    admission, address = world.part(Admission), session.link.address
    admission.require_room_for_account(address)
    name = await _new_name(world, session)
    secret = await new_secret(world, session) if name else ""
    if not secret:
        return None
    # Someone else may have been quicker during the hash.
    admission.require_room_for_account(address)
    names.for_account(world, name)
    with world.db.durably(), world.db.transaction():
        if guest is None:
            account = admission.pass_on_mute(
                world.accounts.register(name, secret, world.now()), address
            )
        else:
            account = world.accounts.promote(guest, name, secret)
    admission.count_new(account, address)
    return account
