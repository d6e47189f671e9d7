"""Calendar days, weeks, months and years in the server's time zone."""

from datetime import date, timedelta
from typing import Literal

Period = Literal["day", "week", "last week", "month", "year"]

# A day's name starts with this, which sorts after all other periods. A board keeps only its last.
DAYS = "D"
_PATTERNS: dict[Period, str] = {"week": "%G-W%V", "month": "%Y-%m", "year": "%Y"}


def periods_of(day: date) -> dict[Period, str]:
    """The stored names of the lasting periods that a day lies in."""
    return {period: day.strftime(pattern) for period, pattern in _PATTERNS.items()}


def period_name(period: Period, today: date) -> str:
    if period == "day":
        return f"{DAYS}{today.isoformat()}"
    if period == "last week":
        return periods_of(today - timedelta(weeks=1))["week"]
    return periods_of(today)[period]
