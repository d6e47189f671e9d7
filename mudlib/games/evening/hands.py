"""The changes by which a hand goes to someone else: handing over, the stand-in, and kicking."""

from collections.abc import Sequence

from mudlib.games.evening import company, rounds, seats
from mudlib.games.evening.customs import Kind
from mudlib.games.evening.happenings import ALLOWED, Act, Change, Deed, Denied, Obstacle
from mudlib.games.evening.sitting import Sitting
from mudlib.games.evening.state import Seat
from mudlib.games.patience import INSTANT, SEAT_WAITS
from mudlib.games.round import Entrant, Person


def offered(sitting: Sitting, person: int) -> Entrant | None:
    return next((e for e in sitting.hands().values() if e.offered_to == person), None)


def join(sitting: Sitting, seat: Seat) -> Change:
    """`zocke`: take the hand that is on offer, or else sit down."""
    if (entrant := offered(sitting, seat.id)) is None:
        yield from seats.sit_down(sitting, seat)
    else:
        yield ALLOWED
        yield from _take_over(sitting, entrant, seat)


def hand_to_give(sitting: Sitting, person: int) -> Entrant:
    sitting.own_seat(person)
    sitting.require_open()
    if (place := sitting.place_of(person)) is None or not sitting.plays(person):
        raise Denied(Obstacle.NOTHING_TO_GIVE)
    return sitting.entrants[place]


def offer(sitting: Sitting, person: int, heir: Person) -> Change:
    own = hand_to_give(sitting, person)
    seats.require_welcome(sitting, heir, Obstacle.ACCOUNTS_ONLY)
    if any(heir.id in (e.id, e.giver and e.giver.id) for e in sitting.entrants):
        raise Denied(Obstacle.WAS_IN_ROUND, [heir])
    if offered(sitting, heir.id) is not None:
        raise Denied(Obstacle.ALREADY_OFFERED, [heir])
    yield ALLOWED
    own.offered_to = heir.id
    yield Deed(Act.OFFERED, own, [heir])


def hand_to_bot(sitting: Sitting, person: int, level: str) -> Change:
    own, (bot,) = hand_to_give(sitting, person), seats.new_bots(sitting, level, person)
    yield ALLOWED
    yield from _take_over(sitting, own, bot)


def _take_over(sitting: Sitting, entrant: Entrant, heir: Seat) -> Change:
    evening, old = sitting.evening, sitting.own_seat(entrant.id)
    entrant.giver = entrant.giver or Person(old.id, old.name, old.bot, old.guest)
    entrant.id, entrant.name, entrant.bot, entrant.guest = heir.id, heir.name, heir.bot, heir.guest
    entrant.offered_to, entrant.stand_in, entrant.timeouts, entrant.tallies = None, False, 0, {}
    evening.seats = [heir if seat is old else seat for seat in evening.seats if seat.id != heir.id]
    if evening.next_dealer == old.id:
        evening.next_dealer = heir.id
    company.enrol(sitting, [heir])
    yield Deed(Act.TOOK_OVER, heir, [old])
    yield from rounds.after_leaving(sitting)


def cover(sitting: Sitting, places: Sequence[int]) -> Change:
    """Play has waited long enough for these, who have no link."""
    yield from rounds.stand_in([sitting.entrants[place] for place in places])


def kick(sitting: Sitting, person: int, target: Seat) -> Change:
    seat = sitting.own_seat(person)
    sitting.require_open()
    if target.bot:
        raise Denied(Obstacle.BOT_KICKED)
    if sitting.running is None:
        yield from _kick_between_rounds(sitting, seat, target)
    else:
        yield from _kick_in_a_round(sitting, seat, target)


def kick_would_remove(sitting: Sitting) -> bool:
    """Not where that would decide the round, or a partner would lose along with them."""
    is_possible = sitting.customs.kind is Kind.OPEN and len(sitting.people_in_round()) > 1
    return is_possible and len(sitting.hands()) > 2 and not sitting.game.has_teams


def _kick_in_a_round(sitting: Sitting, seat: Seat, target: Seat) -> Change:
    (round_, game, state, _), place = sitting.require_round(), sitting.place_of(target.id)
    if sitting.place_of(seat.id) is None:
        raise Denied(Obstacle.NOT_IN_ROUND)
    if sitting.evening.paused:
        raise Denied(Obstacle.PAUSED)
    if place is not None and round_.entrants[place].stand_in:
        raise Denied(Obstacle.STANDS_IN, [target])
    if place is None or place not in game.awaited(state)[0].seats:
        raise Denied(Obstacle.NOT_AWAITED, [target])
    if (left := sitting.seconds["kick"] - sitting.presence.waited()) > INSTANT:
        raise Denied(Obstacle.NOT_IDLE, [target], left)
    yield ALLOWED
    if sitting.is_away(target) or not kick_would_remove(sitting):
        yield from cover(sitting, [place])
    else:
        yield from rounds.leave(sitting, target, kicked=True)


def patience_with(sitting: Sitting, seat: Seat) -> float:
    """For how long they may be idle between rounds. A match would stop asking them."""
    kick_time = sitting.seconds["kick"]
    return max(kick_time, SEAT_WAITS) if seat.id in sitting.members else kick_time


def _kick_between_rounds(sitting: Sitting, seat: Seat, target: Seat) -> Change:
    def left(other: Seat) -> float:
        return patience_with(sitting, other) - sitting.presence.idle(other.id)

    # A newcomer may get rid of whoever holds the table idly, but not of those it waits for.
    others = [other for other in company.regulars(sitting) if other is not target]
    if (denied := company.against_say(sitting, seat)) and (
        sitting.is_away(target) or any(left(other) > INSTANT for other in others)
    ):
        raise denied
    if target.afk:
        raise Denied(Obstacle.EXCUSED, [target])
    if left(target) > INSTANT:
        raise Denied(Obstacle.NOT_IDLE, [target], left(target))
    yield ALLOWED
    yield from seats.free(sitting, [target], Deed(Act.KICKED, seat, [target]))
