"""The login dialogue: a name and its password, `gast`, or `neu`."""

from twisted.logger import Logger

from mudlib.people import by_ear, names, news, returning
from mudlib.people.admission import Admission
from mudlib.people.dialogues import explaining, prove, register, send_token
from mudlib.people.expecting import Expecting
from mudlib.people.housekeeping import Housekeeping
from mudlib.people.notices import NOTICES
from mudlib.people.times import HOUR
from mudlib.people.visits import Visits
from mudlib.store.accounts import Account
from mudlib.text.charsets import fold
from mudlib.text.german import capital
from mudlib.text.hints import Hinted, joined
from mudlib.text.lettering import lettering
from mudlib.text.messages import Typed
from mudlib.world import presence
from mudlib.world.faults import Refusal
from mudlib.world.model import World

log = Logger()

_FIRST_PROMPT = "Dein Name (oder neu, oder gast): "


async def log_in(world: World, session: presence.Caller, token: str) -> None:
    account = returning.by_token(world, token)
    used, resumed = "" if account is None else token, account is not None
    if account is None:
        session.show([*lettering(world.venue.name, session.screen), *_welcome(world)])
    while account is None:
        line = await session.ask(_FIRST_PROMPT, key="who")
        if fold(line) == "ende" and world.accounts.named(line) is None:
            return
        with explaining(session):
            resumed = line.startswith(f"{returning.WORD} ")
            account = _remembered(world, line) if resumed else await _identify(world, session, line)
    admission, address = world.part(Admission), session.link.address
    try:
        admission.require_unbanned(account)
    except Refusal as refusal:
        session.close(Typed(refusal))
        return
    account = returning.with_own_name(world, account)
    log.info("{name} logs in from {address}", name=account.name, address=address)
    presence.connect(world, account, session, resumed)
    send_token(world, session, account.id, used)
    if (player := world.player(account.id)) is not None:
        if player.guest:
            world.part(Visits).note(player)
        news.tell(player)
        # Not whenever a phone finds its link again.
        for greet in world.greeters if not resumed or world.now() - account.seen > HOUR else ():
            greet(player)
        world.part(Expecting).arrived(player)


def _remembered(world: World, line: str) -> Account:
    if account := returning.by_device(world, line.split()[-1]):
        return account
    raise Refusal("Dieses Gerät ist nicht mehr angemeldet. Komm neu herein.")


def _welcome(world: World) -> list[str]:
    limits = world.limits
    ways = [Hinted("mit gast spielst Du sofort los")] if limits.guests else []
    if limits.accounts_per_hour:
        ways.append(Hinted("mit neu legst Du ein Konto an"))
    lines = [f"Willkommen im {world.venue.name}!", ""]
    lines.append(
        f"Neu hier? {capital(', '.join(ways))}." if ways else "Hier brauchst Du ein Konto."
    )
    if limits.guests:
        lines.append(Hinted("Mit gast NAME wissen Deine Freunde gleich, wer Du bist."))
    if given := [word for word, notice in NOTICES.items() if notice.given(world.venue)]:
        lines.append(f"Zum Nachlesen: {', '.join(given)}.")
    return [*lines, by_ear.POINTER, ""]


async def _identify(world: World, session: presence.Caller, line: str) -> Account | None:
    first, _, rest = line.partition(" ")
    word = fold(line)
    if fold(first) == "gast":
        return _as_guest(world, session.link.address, rest.strip())
    if word == "neu":
        return await register(world, session)
    # An account from before such a word meant anything here keeps its name.
    for known in world.accounts.namesakes(line)[:1]:
        return await prove(world, session, known, "Dein Code: " if known.guest else "Passwort: ")
    if word in NOTICES:
        session.show([NOTICES[word].text(world.venue)])
    elif word in ("hilfe", "help", "?"):
        session.show(_welcome(world))
    elif word.removeprefix("hilfe ") in by_ear.TOPICS:
        session.show(by_ear.HELP)
    elif line:
        # Never repeat the line: a script may have sent its password here.
        instead = Hinted("Mit neu legst Du ein Konto an." if world.limits.accounts_per_hour else "")
        raise Refusal(joined(["Diesen Namen gibt es hier nicht.", instead]))
    return None


def _as_guest(world: World, address: str, wish: str) -> Account:
    admission = world.part(Admission)
    admission.require_room_for_guest(address)
    name = names.for_guest(world, wish) if wish else ""
    with world.db.transaction():
        guest = admission.pass_on_mute(world.accounts.add_guest(world.now(), name), address)
    admission.count_new(guest, address)
    world.part(Housekeeping).clear_guests()
    return guest
