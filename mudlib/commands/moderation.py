"""Bans, mutes, and what players report."""

import re
from math import inf

from mudlib.commands.registry import (
    admin,
    bounded_text,
    misused,
    named_account,
    required_text,
    standard,
)
from mudlib.limits import network
from mudlib.people import news
from mudlib.people.door import Door, terms
from mudlib.people.times import DAY, HOUR, take_duration
from mudlib.store.reports import Reports
from mudlib.store.sanctions import Kind, Sanction, Sanctions
from mudlib.text.charsets import fold
from mudlib.text.german import counted
from mudlib.text.messages import Typed
from mudlib.world import presence
from mudlib.world.speech import Talk
from mudlib.world.verbs import Command, Refusal, forms

GUEST_BAN_SECONDS = DAY
LONGEST_REASON, LONGEST_REPORT = 200, 500
OPEN_REPORTS, OPEN_REPORTS_PER_PLAYER = 500, 10
_BARRED = "So lange kommen von dieser Adresse keine neuen Gäste und Konten herein. "
_NO_ADDRESS = "Die Adresse ist nicht mehr bekannt, darum gilt das nur für diesen Gast. "
_NUMBERS = re.compile(r"([0-9]{1,15})(?: ?(?:-|bis) ?([0-9]{1,15}))?")


def _impose(
    command: Command, account: int, kind: Kind, name: str, default: float, address: str = ""
) -> str:
    """Store what the rest of the line asks for. Returns its terms in words."""
    world, now = command.player.world, command.player.world.now()
    seconds, reason = take_duration(command.text.partition(" ")[2].strip(), default)
    reason = bounded_text(reason, LONGEST_REASON)
    sanction = Sanction(account, kind, name, now + seconds, reason, address)
    Sanctions(world.db).impose(sanction)
    world.part(Talk).unsay(account)
    return terms(sanction, now, "für")


@admin(
    *forms("banne"),
    usage="banne NAME [DAUER] [GRUND]",
    help="ein Konto sperren, oder die Adresse eines Gastes; DAUER: 10m, 2h, 3t",
)
def ban(command: Command) -> None:
    player, world = command.player, command.player.world
    visit = world.part(Door).visit_of(command.words[0]) if command.words else None
    if visit is not None:
        target, name, note = visit.account, visit.name, _BARRED
        how = _impose(command, target, "ban", name, GUEST_BAN_SECONDS, visit.address)
    else:
        account = named_account(command)
        target, name, note = account.id, account.name, _NO_ADDRESS if account.guest else ""
        how = _impose(command, target, "ban", name, GUEST_BAN_SECONDS if account.guest else inf)
    presence.quit(world, target, Typed(f"Ein Admin hat Dich gesperrt, {how}"))
    player.tell(Typed(f"{name} ist gesperrt, {how}"), f"{note}Aufheben: entbanne {name}")


@admin(*forms("entbanne"), usage="entbanne NAME", help="die Sperre aufheben")
def unban(command: Command) -> None:
    world, key = command.player.world, fold(required_text(command)).split()[:1]
    sanctions = Sanctions(world.db)
    # By the name in the ban, since a banned guest's account is gone.
    bans = [s for s in sanctions.in_force(world.now()) if s.kind == "ban" and [fold(s.name)] == key]
    if not bans:
        raise Refusal(f"{named_account(command).name} ist gar nicht gesperrt.")
    with world.db.transaction():
        for entry in bans:
            sanctions.lift(entry.account, "ban")
    command.player.tell(f"{bans[0].name} darf sich wieder anmelden.")


@admin(
    "stumm",
    usage="stumm NAME [DAUER] [GRUND]",
    help="jemandem das Reden verbieten; wieder erlauben: stumm NAME aus",
)
def mute(command: Command) -> None:
    account, world = named_account(command), command.player.world
    if command.words[1:] == ["aus"]:
        if account.muted_until <= world.now():
            raise Refusal(f"{account.name} ist gar nicht stumm.")
        Sanctions(world.db).lift(account.id, "mute")
        own, theirs = f"{account.name} darf wieder reden.", "Du darfst wieder reden."
    else:
        how = _impose(command, account.id, "mute", account.name, inf)
        own = f"{account.name} ist jetzt stumm, {how}"
        theirs = f"{news.MUTED}, {how}"
    if (target := world.player(account.id)) is not None:
        presence.update(target, world.accounts.existing(account.id))
        target.notify(Typed(theirs))
    command.player.tell(Typed(own))


@admin("sperren", help="wer gerade gesperrt oder stumm ist")
def list_sanctions(command: Command) -> None:
    world, now = command.player.world, command.player.world.now()
    lines: list[str] = [
        Typed(f"{entry.name} ist {_state(entry)}, {terms(entry, now)}")
        for entry in Sanctions(world.db).in_force(now)
    ]
    command.player.page(*lines or ["Niemand ist gesperrt oder stumm."])


def _state(sanction: Sanction) -> str:
    if sanction.kind == "mute":
        return "stumm"
    return f"mit der Adresse {sanction.address} gesperrt" if sanction.address else "gesperrt"


@standard(
    *forms("melde"), usage="melde TEXT", help="den Admins eine Person oder einen Fehler melden"
)
def report(command: Command) -> None:
    player, world = command.player, command.player.world
    text = bounded_text(required_text(command), LONGEST_REPORT)
    reports, recent = Reports(world.db), world.tally("reports", world.limits.reports_per_hour, HOUR)
    source = network(player.session.link.address)
    if recent.full(source, world.monotonic()):
        raise Refusal("Von Deiner Adresse kamen gerade zu viele Meldungen. Versuch es später.")
    if reports.count(player.id) >= OPEN_REPORTS_PER_PLAYER:
        raise Refusal(
            "Von Dir sind schon zu viele Meldungen offen. Warte, bis ein Admin sie liest."
        )
    if reports.count() >= OPEN_REPORTS:
        raise Refusal("Es sind zu viele Meldungen offen. Versuch es später noch einmal.")
    stored = reports.add(player.id, player.name, text, world.now())
    recent.add(source, world.monotonic())
    player.tell("Danke! Deine Meldung ist gespeichert, und die Admins bekommen sie zu sehen.")
    for listener in map(world.player, world.accounts.admins()):
        if listener is not None and not listener.busy:
            listener.tell(news.worded(stored, world.now()))


@admin("meldungen", help="was mit melde gemeldet wurde")
def list_reports(command: Command) -> None:
    lines = news.open_reports(command.player, OPEN_REPORTS)
    command.player.page(*lines or ["Es ist keine Meldung offen."])


@admin("erledigt", usage="erledigt NUMMER", help="eine Meldung löschen; auch: erledigt 3-9")
def close_reports(command: Command) -> None:
    if not (numbers := _NUMBERS.fullmatch(command.text)):
        raise misused(command)
    closed = Reports(command.player.world.db).close(int(numbers[1]), int(numbers[2] or numbers[1]))
    if not closed:
        raise Refusal("So eine Meldung ist nicht offen. Die Nummern zeigt: meldungen")
    command.player.tell(f"{counted(closed, 'Eine Meldung ist', 'Meldungen sind')} erledigt.")
