"""Bans, mutes, and what players report."""

import re
from math import inf

from mudlib.commands.registry import (
    admin,
    bounded_text,
    misused,
    required_text,
    standard,
)
from mudlib.commands.suspects import named_person, named_sanction
from mudlib.people import news
from mudlib.people.admission import terms
from mudlib.people.times import DAY, HOUR, take_duration
from mudlib.people.visits import Suspect
from mudlib.store.sanctions import Kind, Sanction
from mudlib.text.german import counted
from mudlib.text.hints import Offer, hint
from mudlib.text.messages import Typed
from mudlib.world import presence
from mudlib.world.speech import Talk
from mudlib.world.verbs import Command, Refusal, forms

ADDRESS_SECONDS = DAY
LONGEST_REASON, LONGEST_REPORT = 200, 500
OPEN_REPORTS, OPEN_REPORTS_PER_PLAYER = 500, 10
_BARRED = "So lange kommen von dieser Adresse keine neuen Gäste und Konten herein. "
_NO_ADDRESS = "Die Adresse ist nicht mehr bekannt, darum gilt das nur für diesen Gast. "
_NUMBERS = re.compile(r"([0-9]{1,15})(?: ?(?:-|bis) ?([0-9]{1,15}))?")


def _impose(command: Command, person: Suspect, kind: Kind, address: str = "") -> str:
    """Store what the rest of the line asks for. Returns its terms in words."""
    world, now, account = command.player.world, command.player.world.now(), person.id
    is_lasting = person.account is not None and (kind == "mute" or not person.account.guest)
    rest = command.text.partition(" ")[2].strip()
    seconds, reason = take_duration(rest, inf if is_lasting else ADDRESS_SECONDS)
    reason = bounded_text(reason, LONGEST_REASON)
    sanction = Sanction(account, kind, person.name, now + seconds, reason, address)
    with world.db.durably():
        world.sanctions.impose(sanction)
    world.part(Talk).unsay(account)
    return terms(sanction, now, "für")


@admin(
    *forms("banne"),
    usage="banne NAME [DAUER] [GRUND]",
    help="ein Konto sperren, oder die Adresse eines Gastes; DAUER: 10m, 2h, 3t",
)
def ban(command: Command) -> None:
    player, person = command.player, named_person(command)
    is_guest = person.account is not None and person.account.guest
    note = _BARRED if person.address else _NO_ADDRESS if is_guest else ""
    how = _impose(command, person, "ban", person.address)
    presence.expel(player.world, person.id, Typed(f"Ein Admin hat Dich gesperrt, {how}"))
    name = person.name
    undoing = hint(note.strip(), Offer("Aufheben", f"entbanne {name}"), lead="Aufheben")
    player.tell(Typed(f"{name} ist gesperrt, {how}"), undoing)


def _lift(command: Command, kind: Kind, state: str) -> Sanction:
    if (sanction := named_sanction(command, kind)) is None:
        raise Refusal(f"{named_person(command).name} ist gar nicht {state}.")
    command.player.world.sanctions.lift(sanction.account, kind)
    return sanction


@admin(*forms("entbanne"), usage="entbanne NAME", help="die Sperre aufheben")
def unban(command: Command) -> None:
    command.player.tell(f"{_lift(command, 'ban', 'gesperrt').name} darf sich wieder anmelden.")


@admin(
    "stumm",
    usage="stumm NAME [DAUER] [GRUND]",
    help="jemandem das Reden verbieten; wieder erlauben: stumm NAME aus",
)
def mute(command: Command) -> None:
    world = command.player.world
    if command.words[1:] == ["aus"]:
        lifted = _lift(command, "mute", "stumm")
        account = lifted.account
        own, theirs = f"{_whom(lifted)} darf wieder reden.", "Du darfst wieder reden."
        if not lifted.name:
            own += " Wer von seiner Adresse kam und schon stumm ist, bleibt es."
            own = hint(own, Offer("Sperren zeigen", "sperren"), lead="Alle zeigt")
    else:
        person = named_person(command)
        account = person.id
        how = _impose(command, person, "mute", "" if person.account else person.address)
        own, theirs = f"{person.name} ist jetzt stumm, {how}", f"{news.MUTED}, {how}"
    if (target := world.player(account)) is not None:
        presence.update(target, world.accounts.existing(account))
        target.notify(Typed(theirs))
    command.player.tell(Typed(own))


@admin("sperren", help="wer gerade gesperrt oder stumm ist")
def list_sanctions(command: Command) -> None:
    world, now = command.player.world, command.player.world.now()
    lines: list[str] = [
        Typed(f"{_whom(entry)} ist {_state(entry)}, {terms(entry, now)}")
        for entry in world.sanctions.in_force(now)
    ]
    command.player.page(*lines or ["Niemand ist gesperrt oder stumm."])


def _whom(sanction: Sanction) -> str:
    return sanction.name or f"Das gelöschte Konto #{sanction.account}"


def _state(sanction: Sanction) -> str:
    state = "stumm" if sanction.kind == "mute" else "gesperrt"
    return f"mit der Adresse {sanction.address} {state}" if sanction.address else state


@standard(
    *forms("melde"), usage="melde TEXT", help="den Admins eine Person oder einen Fehler melden"
)
def report(command: Command) -> None:
    player, world = command.player, command.player.world
    text = bounded_text(required_text(command), LONGEST_REPORT)
    reports, recent = world.reports, world.quota("reports_per_hour", HOUR)
    too_many = "Von Deiner Adresse kamen gerade zu viele Meldungen. Versuch es später."
    recent.require(player.network, too_many)
    if reports.count(player.id) >= OPEN_REPORTS_PER_PLAYER:
        raise Refusal(
            "Von Dir sind schon zu viele Meldungen offen. Warte, bis ein Admin sie liest."
        )
    if reports.count() >= OPEN_REPORTS:
        raise Refusal("Es sind zu viele Meldungen offen. Versuch es später noch einmal.")
    stored = reports.add(player.id, player.name, text, world.now())
    recent.add(player.network)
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
    closed = command.player.world.reports.close(int(numbers[1]), int(numbers[2] or numbers[1]))
    if not closed:
        raise Refusal(
            "So eine Meldung ist nicht offen.",
            Offer("Meldungen", "meldungen"),
            lead="Die Nummern zeigt",
        )
    command.player.tell(f"{counted(closed, 'Eine Meldung ist', 'Meldungen sind')} erledigt.")
