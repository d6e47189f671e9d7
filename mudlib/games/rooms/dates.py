"""A club's date: as people type it, as they read it, and as a calendar file."""

import re
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import cache
from typing import Any, NamedTuple

from tzlocal import get_localzone

from mudlib.store.back_rooms import Record
from mudlib.text.charsets import fold
from mudlib.text.hints import Offer
from mudlib.world.faults import Refusal

DAYS = ("Montag", "Dienstag", "Mittwoch", "Donnerstag", "Freitag", "Samstag", "Sonntag")
# A date is still the next one for this long after it began.
EVENING = timedelta(hours=3)
MOST_YEARS_AHEAD = 2

_WEEKDAYS = {"sonnabend": 5, "sonnabends": 5} | {
    word: number for number, day in enumerate(map(fold, DAYS)) for word in (day, f"{day}s", day[:2])
}
_FROM_TODAY = {"heute": 0, "morgen": 1, "uebermorgen": 2}
_ONCE = ("einmal", "einmalig", "nur", "naechsten", "diesen")
_WEEKLY = ("jeden", "immer", "woechentlich")
_FILLERS = ("am", "um", "ab", "uhr", "den")
_TIME = re.compile(r"([01]?[0-9]|2[0-3])(?:[:.]([0-5][0-9]))?(?:uhr|h)?")
_DATE = re.compile(r"([0-9]{1,2})\.([0-9]{1,2})(?:\.(?:20)?([0-9]{2})?)?")
_ISO_DATE = re.compile(r"20([0-9]{2})-([0-9]{2})-([0-9]{2})")


class Date(NamedTuple):
    # The first time, on the server's clock and without a zone, so that summer time moves nothing.
    first: datetime
    weekly: bool


def zone() -> tzinfo:
    """The server's, or UTC where it has one without a name, which no calendar could follow."""
    try:
        return get_localzone()
    except (LookupError, ValueError, OSError):
        return UTC


def local(now: float) -> datetime:
    return datetime.fromtimestamp(now, zone()).replace(tzinfo=None)


def _misread() -> Refusal:
    return Refusal(
        "Nenne Tag und Uhrzeit, etwa „freitag 20:00“ für jede Woche oder „24.12. 15:30“.",
        Offer("Termin festlegen", "termin TAG UHRZEIT"),
    )


def _calendar_day(word: str, today: date) -> date:
    if word in _FROM_TODAY:
        return today + timedelta(days=_FROM_TODAY[word])
    if found := _ISO_DATE.fullmatch(word):
        year, month, day = found.groups()
    elif found := _DATE.fullmatch(word):
        day, month, year = found.groups()
    else:
        raise _misread()
    has_passed = (int(month), int(day)) < (today.month, today.day)
    try:
        return date(2000 + int(year) if year else today.year + has_passed, int(month), int(day))
    except ValueError:
        raise Refusal("Diesen Tag gibt es im Kalender nicht.") from None


def parse(text: str, now: datetime) -> Date:
    """A weekday means every week, and a day of the calendar means once."""
    typed = fold(text).replace(",", " ").split()
    words = [word for word in typed if word not in (*_FILLERS, *_ONCE, *_WEEKLY)]
    if len(words) == 3 and words[0] in _WEEKDAYS:
        del words[0]
    if len(words) != 2 or not (clock := _TIME.fullmatch(words[1])):
        raise _misread()
    at = time(int(clock[1]), int(clock[2] or 0))
    if (weekday := _WEEKDAYS.get(words[0].rstrip("."))) is not None:
        first = datetime.combine(now.date() + timedelta(days=(weekday - now.weekday()) % 7), at)
        return Date(first + timedelta(weeks=first <= now), set(typed).isdisjoint(_ONCE))
    first = datetime.combine(_calendar_day(words[0], now.date()), at)
    if first <= now:
        raise Refusal("Dieser Termin ist schon vorbei.")
    if first.year > now.year + MOST_YEARS_AHEAD:
        raise Refusal("So weit im Voraus plant hier niemand.")
    return Date(first, not set(typed).isdisjoint(_WEEKLY))


def next_time(record: Record, now: float) -> datetime | None:
    if not record.date:
        return None
    first, earliest = datetime.fromisoformat(record.date), local(now) - EVENING
    if first > earliest:
        return first
    weeks = (earliest - first) // timedelta(weeks=1) + 1
    return first + timedelta(weeks=weeks) if record.weekly else None


def worded(record: Record, now: float) -> str:
    """`am Freitag, 15.01.2027, um 20:00 Uhr (Zeitzone Europe/Berlin)`; empty without a date."""
    if (when := next_time(record, now)) is None:
        return ""
    day, at = DAYS[when.weekday()], f"um {when:%H:%M} Uhr (Zeitzone {zone()})"
    is_today = when.date() == local(now).date()
    if record.weekly:
        return f"jeden {day} {at}, das nächste Mal {'heute' if is_today else f'am {when:%d.%m.%Y}'}"
    return f"heute {at}" if is_today else f"am {day}, {when:%d.%m.%Y}, {at}"


@cache
def _zone_rules(server_zone: tzinfo, year: int) -> Any:
    from icalendar import Timezone

    last = date(year + MOST_YEARS_AHEAD + 2, 1, 1)
    return Timezone.from_tzinfo(server_zone, first_date=date(year, 1, 1), last_date=last)


def calendar_file(record: Record, now: float, url: str) -> str:
    """Empty without a date. It holds no code, since calendars get shared."""
    if (when := next_time(record, now)) is None:
        return ""
    # Few servers want it, and it takes memory and time to import.
    from icalendar import Calendar, Event

    event, calendar = Event(), Calendar()
    event.add("uid", f"{record.id.partition('#')[2]}@una-mud")
    event.add("summary", record.club)
    event.add("dtstamp", datetime.fromtimestamp(now, UTC))
    event.add("dtstart", when.replace(tzinfo=zone()))
    event.add("duration", EVENING)
    if record.weekly:
        event.add("rrule", {"freq": "weekly"})
    if url:
        event.add("url", url)
    calendar.add("prodid", "-//Una MUD//DE")
    calendar.add("version", "2.0")
    calendar.add_component(_zone_rules(zone(), local(now).year))
    calendar.add_component(event)
    return str(calendar.to_ical().decode())
