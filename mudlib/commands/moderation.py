"""Bans, mutes, and what players report."""

import re
from collections.abc import Sequence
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
from mudlib.store.sanctions import MUTES, Kind, Sanction
from mudlib.text.german import counted
from mudlib.text.hints import Offer, hint
from mudlib.text.messages import Typed
from mudlib.world import presence
from mudlib.world.model import World
from mudlib.world.speech import Talk
from mudlib.world.verbs import Command, Refusal, forms

ADDRESS_SECONDS = DAY
LONGEST_REASON, LONGEST_REPORT = 200, 500
OPEN_REPORTS, OPEN_REPORTS_PER_PLAYER = 500, 10
_BARRED = "So lange kommen von dieser Adresse keine neuen Gäste und Konten herein. "
_NO_ADDRESS = "Die Adresse ist nicht mehr bekannt, darum gilt das nur für diesen Gast. "
_PASSED_ON = "Solange diese Person fort ist, sind Neue von derselben Adresse auch stumm."
_STILL_MUTED = "Wer von derselben Adresse kam und schon stumm ist, bleibt es."
_NUMBERS = re.compile(r"([0-9]{1,15})(?: ?(?:-|bis) ?([0-9]{1,15}))?")


def _impose(command: Command, person: Suspect, kind: Kind) -> str:
    """Store what the rest of the line asks for. Returns its terms in words."""
    world, now, account = command.player.world, command.player.world.now(), person.id
    is_lasting = person.account is not None and (kind == "mute" or not person.account.guest)
    rest = command.text.partition(" ")[2].strip()
    seconds, reason = take_duration(rest, inf if is_lasting else ADDRESS_SECONDS)
    reason = bounded_text(reason, LONGEST_REASON)
    address = "" if kind == "mute" else person.address
    sanction = Sanction(account, kind, person.name, now + seconds, reason, address)
    with world.db.durably(), world.db.transaction():
        world.sanctions.impose(sanction)
        if kind == "mute" and person.address:
            until = now + ADDRESS_SECONDS
            world.sanctions.leave_mute_at(person.address, account, until, person.name)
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
    how = _impose(command, person, "ban")
    presence.expel(player.world, person.id, Typed(f"Ein Admin hat Dich gesperrt, {how}"))
    name = person.name
    undoing = hint(note.strip(), Offer("Aufheben", f"entbanne {name}"), lead="Aufheben")
    player.tell(Typed(f"{name} ist gesperrt, {how}"), undoing)


def _lift(command: Command, kinds: Sequence[Kind], state: str) -> Sanction:
    if (sanction := named_sanction(command, kinds)) is None:
        raise Refusal(f"{named_person(command).name} ist gar nicht {state}.")
    command.player.world.sanctions.lift(sanction.account, kinds)
    return sanction


@admin(*forms("entbanne"), usage="entbanne NAME", help="die Sperre aufheben")
def unban(command: Command) -> None:
    command.player.tell(f"{_lift(command, ['ban'], 'gesperrt').name} darf sich wieder anmelden.")


@admin(
    "stumm",
    usage="stumm NAME [DAUER] [GRUND]",
    help="jemandem das Reden verbieten; wieder erlauben: stumm NAME aus",
)
def mute(command: Command) -> None:
    player = command.player
    if command.words[1:] == ["aus"]:
        lifted = _lift(command, MUTES, "stumm")
        _tell_of_mute(player.world, lifted.account, "Du darfst wieder reden.")
        player.tell(Typed(f"{_whom(lifted)} darf wieder reden."))
        if lifted.address and lifted.account not in player.world.players:
            player.tell(hint(_STILL_MUTED, Offer("Sperren zeigen", "sperren"), lead="Alle zeigt"))
        return
    person = named_person(command)
    how = _impose(command, person, "mute" if person.account else "address_mute")
    _tell_of_mute(player.world, person.id, f"{news.MUTED}, {how}")
    player.tell(Typed(f"{person.name} ist jetzt stumm, {how}"))
    if person.address:
        player.tell(_PASSED_ON)


def _tell_of_mute(world: World, account: int, text: str) -> None:
    if (target := world.player(account)) is not None:
        presence.update(target, world.accounts.existing(account))
        target.notify(Typed(text))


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
    state = "gesperrt" if sanction.kind == "ban" else "stumm"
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
