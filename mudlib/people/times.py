"""Spans of time, as admins type them and as players read them."""

import re
from math import inf

from mudlib.text.german import counted
from mudlib.world.faults import Refusal

MINUTE, HOUR, DAY = 60, 3600, 86400
_TYPED = re.compile(
    r"0*([1-9][0-9]{0,5}) ?(m|min|minuten?|h|std|stunden?|t|d|tage?)(?: +|$)", re.I | re.A
)
_UNITS = {"m": MINUTE, "h": HOUR, "s": HOUR, "t": DAY, "d": DAY}


def take_duration(text: str, default: float) -> tuple[float, str]:
    """The seconds that a text starts with, as in `2h`, and the rest of it."""
    if found := _TYPED.match(text):
        return int(found[1]) * _UNITS[found[2][0].lower()], text[found.end() :]
    if text.lstrip("+-")[:1].isdigit():
        raise Refusal("Eine Dauer schreibst Du so: 10m (Minuten), 2h (Stunden) oder 3t (Tage).")
    return default, text


def _span(seconds: float, one_day: str, days: str) -> str:
    minutes = max(round(seconds / MINUTE), 1)
    for unit, one, many in ((DAY, one_day, days), (HOUR, "eine Stunde", "Stunden")):
        whole = round(seconds / unit)
        if whole * unit == minutes * MINUTE or seconds >= 2 * unit:
            return counted(whole, one, many)
    return counted(minutes, "eine Minute", "Minuten")


def lasting(seconds: float, lead: str = "für") -> str:
    """`für 2 Stunden`, or `bis auf Weiteres`."""
    return "bis auf Weiteres" if seconds == inf else f"{lead} {_span(seconds, 'einen Tag', 'Tage')}"


def ago(seconds: float) -> str:
    """`vor 3 Tagen`."""
    if seconds < MINUTE:
        return "gerade eben"
    return f"vor {_span(seconds, 'einem Tag', 'Tagen').replace('eine ', 'einer ')}"
