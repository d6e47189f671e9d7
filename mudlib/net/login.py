"""The login dialogue: a name and its password, `gast`, or `neu`."""

from __future__ import annotations

import hmac
import re
from typing import TYPE_CHECKING

from twisted.logger import Logger

from mudlib.store.accounts import Account, digest
from mudlib.text.charsets import fold

if TYPE_CHECKING:
    from mudlib.net.session import Session

log = Logger()

KEYWORDS = frozenset({"neu", "gast", "nicht", "alle", "alles", "mich", "dich", "mit", "aus", "weg"})
SHORTEST_PASSWORD = 8
# Latin letters only: other scripts have letters that look like these.
_NAME = re.compile(r"[A-Za-zÀ-ÖØ-öø-ÿ]{3,16}")
_FIRST_PROMPT = "Dein Name (oder neu, oder gast): "


async def log_in(session: Session, token: str) -> None:
    world = session.world
    account = world.accounts.by_token(token, world.now()) if token else None
    if account is None:
        session.show(
            [
                f"Willkommen im {session.gate.listing['NAME']}!",
                "",
                "Neu hier? Mit gast spielst Du sofort los, mit neu legst Du ein Konto an.",
                "",
            ]
        )
    while account is None:
        word = await session.ask(_FIRST_PROMPT)
        if fold(word) == "gast":
            account = _as_guest(session)
        elif fold(word) == "neu":
            account = await _register(session)
        elif known := world.accounts.named(word):
            account = await _authenticate(session, known)
        elif fold(word) == "ende":
            return
        elif word:
            # Never repeat the word: a script may have sent its password here.
            session.show(["Diesen Namen gibt es hier nicht. Mit neu legst Du ein Konto an."])
    if account.banned:
        session.close("Dieses Konto ist gesperrt.")
    elif not session.ended:
        log.info("{name} logs in from {address}", name=account.name, address=session.link.address)
        world.presence.connect(account, session)


def _as_guest(session: Session) -> Account | None:
    world = session.world
    if world.presence.guests >= world.limits.guests:
        session.show(["Gerade sind zu viele Gäste da. Mit neu legst Du ein Konto an."])
        return None
    world.presence.forget_stale_guests()
    return world.accounts.add_guest(world.now())


def _against_name(session: Session, name: str) -> str | None:
    if not _NAME.fullmatch(name):
        return "Ein Name besteht aus 3 bis 16 Buchstaben, ohne Ziffern und Leerzeichen."
    if fold(name) in KEYWORDS or session.world.is_reserved(fold(name)):
        return "Dieses Wort braucht das Spiel selbst. Wähle einen anderen Namen."
    if session.world.accounts.named(name) is not None:
        return "Dieser Name ist schon vergeben. Wähle einen anderen."
    return None


async def _register(session: Session) -> Account | None:
    gate, address = session.gate, session.link.address
    too_many = "Von Deiner Adresse kamen gerade zu viele neue Konten. Spiel solange als gast."
    if not gate.may_register(address):
        session.show([too_many])
        return None
    while name := await session.ask("Wie willst Du heißen? "):
        if (reason := _against_name(session, name)) is None:
            break
        session.show([reason])
    password = await choose_password(session) if name else ""
    if not password:
        return None
    secret = await session.world.passwords.hash(password)
    # Someone else may have been quicker during the hash.
    if reason := _against_name(session, name) if gate.may_register(address) else too_many:
        session.show([reason])
        return None
    gate.registered(address)
    name = name.capitalize() if name.isupper() else name[0].title() + name[1:]
    return session.world.accounts.register(name, secret, session.world.now())


async def choose_password(session: Session) -> str:
    """Ask for a new password twice. An empty line gives up."""
    prompt = f"Neues Passwort (mindestens {SHORTEST_PASSWORD} Zeichen): "
    while password := await session.ask(prompt, secret=True):
        if len(password) < SHORTEST_PASSWORD:
            session.show(["Das Passwort ist zu kurz."])
        elif await session.ask("Das Passwort noch einmal: ", secret=True) != password:
            session.show(["Die beiden Passwörter sind verschieden."])
        else:
            break
    return password


async def _authenticate(session: Session, account: Account) -> Account | None:
    typed = await session.ask("Dein Code: " if account.guest else "Passwort: ", secret=True)
    if not await check_password(session, account, typed):
        return None
    # It may have been banned, deleted or given a new password during the hash.
    current = session.world.accounts.by_id(account.id)
    return current if current is not None and current.secret == account.secret else None


async def check_password(session: Session, account: Account, typed: str) -> bool:
    gate, address = session.gate, session.link.address
    if not gate.may_try(address, account.id):
        session.show(["Zu viele Fehlversuche. Versuch es in zehn Minuten wieder."])
        return False
    if account.guest:
        right = hmac.compare_digest(account.secret, digest(typed.lower()))
    else:
        right = await session.world.passwords.verify(account.secret, typed)
    if not right:
        gate.failed(address, account.id)
        log.info("wrong password for {name} from {address}", name=account.name, address=address)
        session.show(["Der Code stimmt nicht." if account.guest else "Das Passwort stimmt nicht."])
    return right
