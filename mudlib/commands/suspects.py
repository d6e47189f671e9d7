"""Finding whom an admin means. Where a name could mean two people, the admin chooses."""

import re
from collections.abc import Sequence

from mudlib.commands.registry import misused
from mudlib.people.visits import Suspect, Visits
from mudlib.store.accounts import Account
from mudlib.store.sanctions import Kind, Sanction
from mudlib.text.charsets import fold
from mudlib.text.hints import Offer
from mudlib.world.verbs import Command, Refusal

MOST_OFFERED = 10
_NUMBERED = re.compile(r"(.*)#([0-9]{1,15})")


def _typed(command: Command, index: int) -> tuple[str, int | None]:
    """A name, and the number behind it as in `Gast-Max#12`."""
    if len(command.words) <= index:
        raise misused(command)
    found = _NUMBERED.fullmatch(command.words[index])
    return (found[1], int(found[2])) if found else (command.words[index], None)


def _which(command: Command, index: int, people: Sequence[tuple[int, str, str]]) -> Refusal:
    """Each is a number, a name, and what tells them apart."""
    words, shown = command.text.split(), people[:MOST_OFFERED]
    offers = (
        Offer(
            f"{name}#{number}",
            " ".join([command.verb, *words[:index], f"{name}#{number}", *words[index + 1 :]]),
        )
        for number, name, _ in shown
    )
    listed = "; ".join(f"{name}#{number}, {detail}" for number, name, detail in shown)
    return Refusal(f"Diesen Namen hatten mehrere: {listed}. Wen meinst Du?", *offers)


def named_person(command: Command, index: int = 0, *, own_too: bool = False) -> Suspect:
    world, (name, number) = command.player.world, _typed(command, index)
    visits = world.part(Visits)
    people = visits.called(name) if name else list(filter(None, [visits.numbered(number or 0)]))
    people = [one for one in people if number in (None, one.id)]
    if not people:
        # Only a hint: these verbs must not hit a namesake of the one who is meant.
        if guests := visits.called(f"gast-{name}"):
            raise Refusal(f"Meinst Du {guests[0].name}? Schreibe den Namen ganz aus.")
        raise Refusal("Ein Konto mit diesem Namen gibt es nicht. Schreibe den Namen ganz aus.")
    if len(people) > 1:
        raise _which(command, index, [(one.id, one.name, one.whereabouts) for one in people])
    if people[0].id == command.player.id and not own_too:
        raise Refusal("Mit Deinem eigenen Konto geht das nicht.")
    return people[0]


def named_account(command: Command, index: int = 0, *, own_too: bool = False) -> Account:
    person = named_person(command, index, own_too=own_too)
    if person.account is None:
        raise Refusal(f"Das Konto {person.name} gibt es nicht mehr.")
    return person.account


def named_sanctions(command: Command, kinds: Sequence[Kind]) -> list[Sanction]:
    """One person's, their own before their address's. Also by the name in it, if they are gone."""
    world, (name, number) = command.player.world, _typed(command, 0)
    known = {one.id for one in world.part(Visits).called(name)}
    in_force = [entry for entry in world.sanctions.in_force(world.now()) if entry.kind in kinds]
    meant = dict.fromkeys(
        entry.account
        for entry in in_force
        if number in (None, entry.account)
        and (not name or entry.account in known or fold(entry.name) == name)
    )
    in_force.sort(key=lambda entry: kinds.index(entry.kind))
    found = [[entry for entry in in_force if entry.account == account] for account in meant]
    if len(found) > 1:
        people = [
            (one.account, one.name, one.reason.rstrip(".") or "ohne Grund") for one, *_ in found
        ]
        raise _which(command, 0, people)
    return next(iter(found), [])
