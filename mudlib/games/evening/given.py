"""The changes at a table that a director seats and deals."""

from collections.abc import Container, Sequence

from mudlib.games.evening import rounds, seats
from mudlib.games.evening.happenings import ALLOWED, Act, Change, Deed
from mudlib.games.evening.sitting import Sitting
from mudlib.games.evening.state import Seat


def deal(sitting: Sitting, lineup: Sequence[Seat], called: Container[int], dealer: int) -> Change:
    """Seats those `called` first. The stand-in plays for anyone else who has no seat."""
    sitting.require_lobby()
    yield ALLOWED
    kept = [sitting.seat_of(seat.id) or seat for seat in lineup]
    sitting.evening.seats = [s for s in kept if s.bot or s.id in called or sitting.seat_of(s.id)]
    yield from rounds.deal_to(sitting, kept, kept[dealer], None, {})


def plays_in_person(sitting: Sitting, person: int) -> bool:
    seat = sitting.seat_of(person)
    return seat is not None and not seat.afk and seats.kept_hand(sitting, person) is None


def come_back(sitting: Sitting, seat: Seat) -> Change:
    """For someone whom the table is for."""
    if sitting.seat_of(seat.id) or seats.kept_hand(sitting, seat.id):
        yield from seats.sit_down(sitting, seat)
    else:
        yield ALLOWED
        sitting.evening.seats.append(seat)
        yield Deed(Act.CAME_BACK, seat)


def pause(sitting: Sitting, paused: bool) -> Change:
    sitting.evening.paused = paused
    yield from ()
