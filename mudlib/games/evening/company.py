"""Who belongs to an evening and has a say in it, and tidying up when that changes."""

from collections.abc import Sequence

from mudlib.games.evening.customs import Kind
from mudlib.games.evening.happenings import Act, Change, Deed, Denied, Obstacle
from mudlib.games.evening.sitting import Sitting
from mudlib.games.evening.state import Evening, Member, Seat, Total
from mudlib.games.round import Person

# Beyond these, the oldest of those who have left are forgotten.
MOST_TOTALS = 64
MOST_INVITED = 32


def regulars(sitting: Sitting) -> list[Seat]:
    """The connected people whose evening it is. Before its first round it is anyone's."""
    evening = sitting.evening
    if not evening.rounds and sitting.running is None:
        return []
    return [
        seat
        for seat in sitting.people
        if seat.id in evening.totals
        and evening.totals[seat.id].regular
        and not (sitting.is_away(seat) or seat.afk)
    ]


def against_say(sitting: Sitting, seat: Seat) -> Denied | None:
    """Why this person may not deal, fetch bots or change rules."""
    if sitting.is_shut_out(seat):
        return Denied(Obstacle.MATCH_RUNS)
    total, others = sitting.evening.totals.get(seat.id), regulars(sitting)
    if not others or (total and total.regular) or sitting.is_in_charge(seat.id):
        return None
    return Denied(Obstacle.NEWCOMER, others)


def seat_with_say(sitting: Sitting, person: int) -> Seat:
    seat = sitting.own_seat(person)
    sitting.require_open()
    if denied := against_say(sitting, seat):
        raise denied
    return seat


def invite(evening: Evening, person: int) -> None:
    if person not in evening.invited:
        evening.invited = [*evening.invited, person][-MOST_INVITED:]


def enrol(sitting: Sitting, players: Sequence[Person]) -> None:
    """These are dealt in, which makes the evening theirs, and the match if there is one."""
    evening, match = sitting.evening, sitting.evening.match
    for player in players:
        total = evening.totals.setdefault(player.id, Total(player.name))
        total.name, total.regular = player.name, True
        if match is not None:
            match.members.setdefault(player.id, Member())
        if player.id in evening.invited:
            evening.invited.remove(player.id)
    needed = {known.id for known in sitting.on_record}
    spare = [person for person in evening.totals if person not in needed]
    for person in spare[: max(len(evening.totals) - MOST_TOTALS, 0)]:
        del evening.totals[person]
        if match is not None:
            match.members.pop(person, None)


def vacate(sitting: Sitting, seat: Seat) -> None:
    evening = sitting.evening
    for entrant in sitting.entrants:
        if entrant.id == seat.id:
            entrant.gone, entrant.offered_to = True, None
    if evening.seal is not None:
        evening.seal.shares = [one for one in evening.seal.shares if one.person != seat.id]
    index = evening.seats.index(seat)
    if evening.next_dealer == seat.id:
        evening.next_dealer = evening.seats[(index + 1) % len(evening.seats)].id
    del evening.seats[index]


def tidy(sitting: Sitting) -> Change:
    """After seats have changed: see off the bots that nobody needs, and those beyond the seats."""
    evening, people = sitting.evening, {seat.id for seat in sitting.people}
    if sitting.customs.kind is Kind.GIVEN:
        return
    orphans = [
        seat
        for seat in evening.seats
        if seat.bot
        and (not people or seat.fetched_by not in (None, *people))
        and sitting.place_of(seat.id) is None
    ]
    for seat in orphans:
        vacate(sitting, seat)
    if orphans and people:
        yield Deed(Act.BOTS_FOLLOWED, about=orphans)
    if sitting.running is not None:
        return
    if evening.match is not None and not evening.match.has_begun:
        evening.match = None
    admitted = [seat for seat in evening.seats if not sitting.is_shut_out(seat)]
    # The last bots first, and then the people who came last.
    admitted.sort(key=lambda seat: (bool(seat.bot), seat.id not in sitting.members))
    if surplus := admitted[sitting.next_game.seats[-1] :]:
        yield Deed(Act.GAVE_WAY, about=surplus, concerned=[seat.id for seat in surplus])
    for seat in surplus:
        vacate(sitting, seat)


def is_held_by_one(sitting: Sitting) -> bool:
    """Whether all that is left of an evening is one person, whom others are waiting for."""
    return (
        sitting.running is None
        and len(regulars(sitting)) == 1
        and any(against_say(sitting, seat) for seat in sitting.people if not sitting.is_away(seat))
    )


def open_up(sitting: Sitting) -> Change:
    for total in sitting.evening.totals.values():
        total.regular = False
    yield Deed(Act.EVENING_LAPSED)


def clear(sitting: Sitting) -> Change:
    """The table has stood empty for long enough."""
    sitting.evening = Evening(seal=sitting.evening.seal)
    yield from ()
