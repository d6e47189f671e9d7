"""A running round as one seat has seen it: for `verlauf`, and for the memory behind `tipp`."""

from collections.abc import Iterator
from itertools import islice

from mudlib import Line
from mudlib.games.records.document import named, names_in
from mudlib.games.records.notes import HANDOVER, names_after
from mudlib.games.records.seal import SHUFFLE
from mudlib.store.records import Records
from una.bots.advice import Adviser
from una.engine import View
from una.records import telling
from una.records.entries import events_in, is_play, rules_of
from una.records.pictures import pictures, view_of

_REMEMBERED_ENTRIES = 500


def _backwards(records: Records, number: int, seat: int | None) -> Iterator[Line]:
    if (record := records.get(number)) is None:
        return
    rules, people = rules_of(record.setup), names_in(record)
    holders = [people[: record.setup["seats"]]]
    if any(person.role == "player" for person in record.people[len(holders[0]) :]):
        for entry in records.entries(number):
            if entry["kind"] == HANDOVER:
                holders.append(list(names_after(named(entry, people), holders[-1])))
    for entry in records.backwards(number):
        if entry["kind"] != SHUFFLE:
            yield from reversed(telling.as_seen(rules, holders[-1], named(entry, people), seat))
        if entry["kind"] == HANDOVER:
            holders.pop()


def last_lines(records: Records, number: int, seat: int | None, count: int) -> list[Line]:
    return list(islice(_backwards(records, number, seat), count))[::-1]


def adviser(records: Records, number: int, now: View) -> Adviser:
    """One who has watched the round from this view's seat, unless it has grown very long."""
    assert now.seat is not None
    rules, bot = now.rules, Adviser(now.seat)
    latest = list(islice(records.backwards(number), _REMEMBERED_ENTRIES + 1))
    # Only from the deal on do the entries add up to a table.
    whole = reversed(latest) if len(latest) <= _REMEMBERED_ENTRIES else ()
    entries = [entry for entry in whole if is_play(entry)]
    for entry, shown in zip(entries, pictures(entries), strict=True):
        events = [event.seen_by(now.seat) for event in events_in(rules, entry)]
        bot.observe(view_of(rules, shown, now.seat), events)
    bot.observe(now, [])
    return bot
