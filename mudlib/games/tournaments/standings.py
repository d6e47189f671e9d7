"""The standings, worked out from the stored deals alone."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any, NamedTuple

from mudlib.games.tournaments.scoring import Tally, tallies
from mudlib.games.tournaments.state import Deal


class Row(NamedTuple):
    place: int
    person: int
    tally: Tally


def _merit(tally: Tally) -> tuple[Fraction, int, int]:
    return tally.score, tally.points, -tally.minus


def standings(people: Iterable[int], deals: Iterable[Deal]) -> list[Row]:
    """Everyone, best first. Ties go to more points, then fewer minus points, or are shared."""
    earned: dict[int, list[Tally]] = {person: [] for person in people}
    for deal in deals:
        for person, tally in tallies(deal).items():
            if person in earned:
                earned[person].append(tally)
    totals = {person: _sum(parts) for person, parts in earned.items()}
    merits = {person: _merit(total) for person, total in totals.items()}
    places: dict[object, int] = {}
    return [
        Row(places.setdefault(merits[person], place), person, totals[person])
        for place, person in enumerate(sorted(totals, key=merits.__getitem__, reverse=True), 1)
    ]


def _sum(parts: list[Tally]) -> Tally:
    # Adding fractions is slow, and most of them are zero.
    sums: list[Any] = [sum(filter(None, column)) for column in zip(*parts, strict=True)]
    return Tally(*sums)
