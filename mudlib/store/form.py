"""What depends on the order of a player's rounds on one board: strength, streaks and record."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

# Ratings are stored around zero, since a team's is the sum of its members', and shown around this.
NEWCOMER_STRENGTH = 1000
NEWCOMER_DOUBT = 100.0
# Large against the doubt, because one round of cards says little.
LUCK = 200.0
# How far a player's true strength may move from one round to the next.
DRIFT = 1.0

# The default gamma damps learning so much that the doubt would hardly ever shrink.
_MODEL = PlackettLuce(beta=LUCK, tau=DRIFT, gamma=lambda *_: 1.0)


class Form(NamedTuple):
    mu: float = 0.0
    sigma: float = NEWCOMER_DOUBT
    streak: int = 0
    best_streak: int = 0
    best: int = 0


FORM = ", ".join(Form._fields)
FORM_VALUES = ", ".join("?" * len(Form._fields))


class Seat(NamedTuple):
    account: int | None
    team: int | None
    won: bool
    credit: int
    before: Form
    # One seat that is not leaves everyone's strength as it is.
    rated: bool = True


def _rate(sides: Sequence[Sequence[Seat]], won: Sequence[bool]) -> list[list[tuple[float, float]]]:
    teams = [[_MODEL.rating(seat.before.mu, seat.before.sigma) for seat in side] for side in sides]
    rated = _MODEL.rate(teams, ranks=[1.0 if winner else 2.0 for winner in won])
    # The model takes equal ranks for a draw, which would lift a weak loser beside a strong one.
    return [
        [
            ((max if winner else min)(rating.mu, seat.before.mu), rating.sigma)
            for seat, rating in zip(side, team, strict=True)
        ]
        for side, team, winner in zip(sides, rated, won, strict=True)
    ]


def _ratings(sides: Sequence[Sequence[Seat]]) -> list[list[tuple[float, float]]]:
    won = [side[0].won for side in sides]
    if all(won) or not all(seat.rated for side in sides for seat in side):
        return [[(seat.before.mu, seat.before.sigma) for seat in side] for side in sides]
    if any(won):
        return _rate(sides, won)
    # Nobody gains from such a round, but leaving it must not save a rating: lose to an equal.
    return [_rate([side, side], [False, True])[0] for side in sides]


def forms_after(seats: Sequence[Seat]) -> dict[int, Form]:
    """Each account's form after a round. One that held two seats gets the effect of both."""
    sides: dict[object, list[Seat]] = {}
    for index, seat in enumerate(seats):
        sides.setdefault(index if seat.team is None else (seat.team, seat.won), []).append(seat)
    after: dict[int, Form] = {}
    for side, ratings in zip(sides.values(), _ratings(list(sides.values())), strict=True):
        for seat, (mu, sigma) in zip(side, ratings, strict=True):
            if seat.account is not None:
                form = after.get(seat.account, seat.before)
                streak = form.streak + 1 if seat.won else 0
                after[seat.account] = Form(
                    form.mu + (mu - seat.before.mu),
                    sigma,
                    streak,
                    max(form.best_streak, streak),
                    max(form.best, seat.credit),
                )
    return after
