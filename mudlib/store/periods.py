"""Calendar weeks, months and years in the server's time zone."""

from datetime import date
from typing import Literal

Period = Literal["week", "month", "year"]

_PATTERNS: dict[Period, str] = {"week": "%G-W%V", "month": "%Y-%m", "year": "%Y"}


def periods_of(day: date) -> dict[Period, str]:
    """The stored names of the periods that a day lies in."""
    return {period: day.strftime(pattern) for period, pattern in _PATTERNS.items()}
