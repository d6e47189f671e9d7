"""What outlasts a round: the totals, the match, who has a say, and tidying up between rounds."""

from collections.abc import Sequence

from una import catalogue
from una.engine import Result, Rules
from una.table.botnames import is_bot
from una.table.happenings import Act, Deed, Denied, Happening, No, Stakes
from una.table.record import Entrant, Seat, TableState, Total
from una.table.sitting import Sitting

# Beyond these, the oldest of those who have left are forgotten.
MOST_TOTALS = 64
MOST_INVITED = 32


def hosts(sitting: Sitting) -> list[Seat]:
    """The connected people whose evening it is. Before its first round it is anyone's."""
    state = sitting.state
    if not state.rounds and sitting.running is None:
        return []
    return [
        seat
        for seat in sitting.people
        if seat.id in state.totals and state.totals[seat.id].regular and not sitting.is_away(seat)
    ]


def against_say(sitting: Sitting, seat: Seat) -> Denied | None:
    """Why this person may not deal, fetch bots or change rules."""
    if sitting.is_shut_out(seat):
        return Denied(No.MATCH_RUNS)
    others = hosts(sitting)
    return Denied(No.NEWCOMER, others) if others and seat not in others else None


def seat_with_say(sitting: Sitting, person: int) -> Seat:
    seat = sitting.own_seat(person)
    if denied := against_say(sitting, seat):
        raise denied
    return seat


def stakes(sitting: Sitting, seats: Sequence[Seat]) -> Stakes:
    """What the next round would be played for, by these."""
    if sitting.config.position is not None:
        return Stakes.POSITION
    if any(seat.bot for seat in seats):
        return Stakes.BOT
    if any(seat.guest for seat in seats):
        return Stakes.GUEST
    return Stakes.HOUSE_RULES if catalogue.why_practice(sitting.next_rules) else Stakes.COUNTED


def invite(state: TableState, seat_id: int) -> None:
    if seat_id not in state.invited:
        state.invited = [*state.invited, seat_id][-MOST_INVITED:]


def enrol(sitting: Sitting, seats: Sequence[Seat], rules: Rules) -> None:
    """These are dealt in, which makes the evening theirs, and the match if there is one."""
    state, ids = sitting.state, [seat.id for seat in seats]
    for seat in seats:
        total = state.totals.setdefault(seat.id, Total(seat.name))
        total.name, total.regular = seat.name, True
    state.invited = [invited for invited in state.invited if invited not in ids]
    if rules.scoring.match_target is not None:
        state.match += [seat_id for seat_id in ids if seat_id not in state.match]
    needed = {known.id for known in sitting.on_record}
    spare = [seat_id for seat_id in state.totals if seat_id not in needed]
    for seat_id in spare[: max(len(state.totals) - MOST_TOTALS, 0)]:
        del state.totals[seat_id]
    state.match = [member for member in state.match if member in state.totals]


def add_up(state: TableState, rules: Rules, entrants: Sequence[Entrant], result: Result) -> None:
    state.rounds += 1
    pot, scoring = sum(filter(None, result.points)), rules.scoring
    for place, entrant in enumerate(entrants):
        won = place in result.winners
        bearer = entrant if won or entrant.giver is None else entrant.giver
        if entrant.unawares:
            continue
        total = state.totals.setdefault(bearer.id, Total(bearer.name))
        total.wins += won
        if scoring.minus:
            gain = result.points[place] or 0
            total.minus += gain
        else:
            gain = pot if won else 0
            total.points += gain
        if bearer.id in state.match:
            total.match += gain
            total.match_rounds += 1


def match_has_begun(state: TableState) -> bool:
    return any(state.totals[member].match_rounds for member in state.match)


def match_table(state: TableState, rules: Rules) -> list[Total]:
    """The match's players, best first."""
    totals = [state.totals[member] for member in state.match]
    return sorted(totals, key=lambda total: total.match, reverse=not rules.scoring.minus)


def champions(state: TableState, rules: Rules) -> list[str]:
    """Who has won the match, once somebody has reached its target."""
    totals, target = match_table(state, rules), rules.scoring.match_target
    if target is None or all(total.match < target for total in totals):
        return []
    if rules.scoring.minus:
        # Otherwise sitting out would be the best way to play.
        most = max(total.match_rounds for total in totals)
        totals = [total for total in totals if total.match_rounds == most]
    return [total.name for total in totals if total.match == totals[0].match]


def end_match(state: TableState) -> None:
    state.match, state.votes, state.wish = [], {}, None
    for total in state.totals.values():
        total.match = total.match_rounds = 0


def seated_members(sitting: Sitting) -> list[Seat]:
    return [seat for seat in sitting.state.seats if seat.id in sitting.state.match]


def lacks_rivals(sitting: Sitting) -> bool:
    return bool(sitting.state.match) and not sitting.running and len(seated_members(sitting)) < 2


def awaited_rivals(sitting: Sitting) -> list[Seat]:
    """The people without whom the match cannot go on: bots and newcomers are no substitute."""
    state, ready = sitting.state, {seat.id for seat in sitting.next_players()}
    if len(ready.intersection(state.match)) > 1:
        return []
    return [
        Seat(member, state.totals[member].name)
        for member in state.match
        if not (member in ready or is_bot(member) or sitting.presence.is_overdue(member))
    ]


def walkover(sitting: Sitting) -> list[Happening]:
    """The match has waited long enough for its last rival."""
    deed = Deed(Act.WALKOVER, about=seated_members(sitting), concerned=sitting.state.match)
    end_match(sitting.state)
    return [deed, *tidy(sitting)]


def is_held_by_one(sitting: Sitting) -> bool:
    """Whether all that is left of an evening is one person, whom others are waiting for."""
    return (
        sitting.running is None
        and len(hosts(sitting)) == 1
        and any(against_say(sitting, seat) for seat in sitting.people if not sitting.is_away(seat))
    )


def lapse(sitting: Sitting) -> list[Happening]:
    end_match(sitting.state)
    for total in sitting.state.totals.values():
        total.regular = False
    return [Deed(Act.EVENING_LAPSED), *tidy(sitting)]


def vacate(sitting: Sitting, seat: Seat) -> None:
    state = sitting.state
    for entrant in sitting.entrants:
        if entrant.id == seat.id:
            entrant.gone, entrant.offered_to = True, None
    index = state.seats.index(seat)
    if state.next_dealer == seat.id:
        state.next_dealer = state.seats[(index + 1) % len(state.seats)].id
    del state.seats[index]


def tidy(sitting: Sitting) -> list[Happening]:
    """After seats have changed: see off the bots that nobody needs, and clear an empty table."""
    state, people = sitting.state, {seat.id for seat in sitting.people}
    if not people:
        sitting.state = TableState(deal=state.deal)
        return []
    happened: list[Happening] = []
    if orphans := [
        seat
        for seat in state.seats
        if seat.fetched_by not in (None, *people) and sitting.place_of(seat.id) is None
    ]:
        happened.append(Deed(Act.BOTS_FOLLOWED, about=orphans))
    for seat in orphans:
        vacate(sitting, seat)
    if sitting.running is not None:
        return happened
    if state.match and not (people.intersection(state.match) and match_has_begun(state)):
        end_match(state)
    admitted = [seat for seat in state.seats if not sitting.is_shut_out(seat)]
    # The last bots first, and then the people who came last.
    admitted.sort(key=lambda seat: bool(seat.bot))
    if surplus := admitted[sitting.next_rules.seats[-1] :]:
        happened.append(Deed(Act.GAVE_WAY, about=surplus))
    for seat in surplus:
        vacate(sitting, seat)
    return happened
