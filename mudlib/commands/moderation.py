"""Bans, mutes, and what players report."""

import re
from collections import Counter
from collections.abc import Sequence
from math import inf

from mudlib.commands.registry import (
    admin,
    bounded_text,
    misused,
    required_text,
    standard,
)
from mudlib.commands.suspects import named_person, named_sanctions
from mudlib.people import news
from mudlib.people.admission import terms
from mudlib.people.times import DAY, HOUR, take_duration
from mudlib.people.visits import Suspect, Visits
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
_STILL_MUTED = "Wer schon stumm ist, bleibt es."
_LIST = Offer("Sperren zeigen", "sperren")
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


def _lift(command: Command, kinds: Sequence[Kind], state: str) -> list[Sanction]:
    if not (sanctions := named_sanctions(command, kinds)):
        raise Refusal(f"{named_person(command).name} ist gar nicht {state}.")
    command.player.world.sanctions.lift(sanctions[0].account, kinds)
    return sanctions


@admin(*forms("entbanne"), usage="entbanne NAME", help="die Sperre aufheben")
def unban(command: Command) -> None:
    [lifted] = _lift(command, ["ban"], "gesperrt")
    command.player.tell(f"{lifted.name} darf sich wieder anmelden.")


@admin(
    "stumm",
    usage="stumm NAME [DAUER] [GRUND]",
    help="jemandem das Reden verbieten; wieder erlauben: stumm NAME aus",
)
def mute(command: Command) -> None:
    player = command.player
    if command.words[1:] == ["aus"]:
        _unmute(command)
        return
    person = named_person(command)
    how = _impose(command, person, "mute" if person.account else "address_mute")
    _tell_of_mute(player.world, person.id, f"{news.MUTED}, {how}")
    player.tell(Typed(f"{person.name} ist jetzt stumm, {how}"))
    if person.address:
        player.tell(_PASSED_ON)


def _unmute(command: Command) -> None:
    player, world, lifted = command.player, command.player.world, _lift(command, MUTES, "stumm")
    _tell_of_mute(world, lifted[0].account, "Du darfst wieder reden.")
    for entry in lifted:
        if entry.address:
            freed = f"Neue von {entry.address} dürfen wieder reden."
            player.tell(hint(f"{freed} {_STILL_MUTED}", _LIST, lead="Die ganze Liste"))
        else:
            player.tell(Typed(f"{entry.name} darf wieder reden."))
    person = world.part(Visits).numbered(lifted[0].account)
    if person and world.sanctions.on_address(person.address, "address_mute", world.now()):
        player.tell(hint("Neue von derselben Adresse bleiben stumm.", _LIST, lead="Mehr dazu"))


def _tell_of_mute(world: World, account: int, text: str) -> None:
    if (target := world.player(account)) is not None:
        presence.update(target, world.accounts.existing(account))
        target.notify(Typed(text))


@admin("sperren", help="wer gerade gesperrt oder stumm ist")
def list_sanctions(command: Command) -> None:
    world, now = command.player.world, command.player.world.now()
    in_force = world.sanctions.in_force(now)
    bearers = Counter(name for name, _ in {(entry.name, entry.account) for entry in in_force})
    lines: list[str] = [
        Typed(f"{_state(entry, is_shared=bearers[entry.name] > 1)}, {terms(entry, now)}")
        for entry in in_force
    ]
    command.player.page(*lines or ["Niemand ist gesperrt oder stumm."])


def _state(sanction: Sanction, *, is_shared: bool) -> str:
    name, number, address = sanction.name, f"#{sanction.account}", sanction.address
    who = f"{name}{number}" if is_shared else name
    if sanction.kind == "address_mute":
        cause = who if name else f"des gelöschten Kontos {number}"
        return f"Neue von {address} sind wegen {cause} stumm"
    if sanction.kind == "mute":
        return f"{who} ist stumm"
    return f"{who} ist mit der Adresse {address} gesperrt" if address else f"{who} ist gesperrt"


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
