"""The changes that take everyone's word: a pause, an early end, and a shorter clock."""

from collections.abc import Sequence

from mudlib.games.evening import company, rounds
from mudlib.games.evening.customs import NORMAL
from mudlib.games.evening.happenings import ALLOWED, Act, Cause, Change, Deed, Denied, Obstacle
from mudlib.games.evening.sitting import Sitting
from mudlib.games.evening.state import Evening, Vote
from mudlib.games.game import Json
from mudlib.games.round import Person

PAUSE, CANCEL, CLOCK = "pause", "cancel", "clock"


def voters(sitting: Sitting, motion: str) -> Sequence[Person]:
    if motion == CLOCK:
        # A host needs only the word of those who have asked for the slow tempo.
        hosted = sitting.presence.premises.hosted
        seats = [seat for seat in sitting.people if not sitting.is_shut_out(seat)]
        return [seat for seat in seats if seat.slow or not hosted]
    if sitting.running is None:
        return sitting.seated_members()
    people = [entrant for entrant in sitting.hands().values() if not entrant.bot]
    if motion == PAUSE:
        return [entrant for entrant in people if not (entrant.gone or sitting.is_away(entrant))]
    givers = {entrant.giver.id for entrant in sitting.hands().values() if entrant.giver}
    return [*people, *(seat for seat in sitting.people if seat.id in givers)]


def missing(sitting: Sitting, motion: str) -> list[Person]:
    """Whoever is away has not agreed."""
    backers = sitting.evening.votes[motion].backers
    return [
        voter
        for voter in voters(sitting, motion)
        if voter.id not in backers or sitting.is_away(voter) or not sitting.seat_of(voter.id)
    ]


def is_carried(sitting: Sitting, motion: str) -> bool:
    return bool(voters(sitting, motion)) and not missing(sitting, motion)


def _require_vote(sitting: Sitting, person: int, motion: str) -> Person:
    seat = sitting.own_seat(person)
    entitled = [voter.id for voter in voters(sitting, motion)]
    if motion == CANCEL and entitled and person not in entitled:
        raise Denied(Obstacle.NOT_IN_ROUND if sitting.running else Obstacle.MATCH_RUNS)
    return seat


def back(sitting: Sitting, person: int, motion: str, wish: Json | None = None) -> Change:
    """Another wish begins the vote anew, since nobody has agreed to that one."""
    seat, votes = _require_vote(sitting, person, motion), sitting.evening.votes
    vote = votes.get(motion)
    if vote is None or wish not in (None, vote.wish):
        vote = Vote([], wish)
    if person in vote.backers:
        raise Denied(Obstacle.ALREADY_VOTED, missing(sitting, motion))
    yield ALLOWED
    votes[motion] = vote
    vote.backers.append(person)
    if awaited := missing(sitting, motion):
        yield Deed(Act.ASKED if len(vote.backers) == 1 else Act.AGREED, seat, awaited, motion)
    else:
        yield from carry(sitting, motion)


def carry(sitting: Sitting, motion: str) -> Change:
    evening = sitting.evening
    wish = evening.votes.pop(motion).wish
    if motion == PAUSE:
        evening.paused = True
        yield Deed(Act.PAUSED)
    elif motion == CLOCK:
        set_clock(evening, wish or {})
        yield Deed(Act.CLOCK_SHORTENED)
    elif sitting.running is not None:
        yield from rounds.abort(sitting, Cause.AGREED)
    else:
        members = list(sitting.members)
        end_match(sitting)
        for seat in evening.seats:
            seat.wish = None
        if wish is not None:
            set_rules(evening, wish)
        yield Deed(Act.MATCH_CANCELLED, concerned=members)
        yield from company.tidy(sitting)


def end_match(sitting: Sitting) -> None:
    """Before its goal. Those who are behind thereby concede it to a leader who was not asked."""
    match, members = sitting.evening.match, sitting.members
    assert match is not None
    best = (min if match.minus else max)(member.points for member in members.values())
    leaders = [who for who, member in members.items() if member.points == best]
    if all(who > 0 and sitting.seat_of(who) is None for who in leaders):
        match.champions = leaders
    else:
        sitting.evening.match = None


def set_rules(evening: Evening, choice: Json) -> None:
    evening.choice, evening.wishes, evening.round = choice, {}, None


def set_clock(evening: Evening, wish: Json) -> None:
    evening.tempo = wish.get("tempo", evening.tempo)
    evening.turn_seconds = wish.get("turn", evening.turn_seconds)
    if evening.tempo == NORMAL:
        for seat in evening.seats:
            seat.slow = False


def pause(sitting: Sitting, person: int) -> Change:
    sitting.require_round()
    sitting.own_seat(person)
    sitting.require_open()
    if not sitting.plays(person):
        raise Denied(Obstacle.NOT_IN_ROUND)
    if sitting.evening.paused:
        raise Denied(Obstacle.PAUSED)
    if sitting.presence.pause_left() <= 0:
        raise Denied(Obstacle.PAUSES_USED_UP)
    yield from back(sitting, person, PAUSE)


def cancel(sitting: Sitting, person: int) -> Change:
    """Vote to end the round, or between rounds the match, perhaps for the sake of other rules."""
    seat = sitting.own_seat(person)
    sitting.require_open()
    if sitting.running is None and not sitting.members:
        raise Denied(Obstacle.NOTHING_TO_CANCEL)
    if sitting.running is not None and all(v.id != person for v in voters(sitting, CANCEL)):
        raise Denied(Obstacle.NOT_IN_ROUND)
    yield from back(sitting, person, CANCEL, seat.wish)
    seat.wish = None


def go_on(sitting: Sitting, person: int) -> Change:
    """End the pause, or else object to what is being voted on, which settles it."""
    evening, seat = sitting.evening, sitting.own_seat(person)
    sitting.require_open()
    if evening.paused:
        if sitting.place_of(person) is None:
            raise Denied(Obstacle.NOT_IN_ROUND)
        yield ALLOWED
        evening.paused = False
        yield Deed(Act.RESUMED, seat)
        return
    if not evening.votes and seat.wish is None:
        raise Denied(Obstacle.NOT_PAUSED)
    own = [
        motion
        for motion, vote in evening.votes.items()
        if person in (*vote.backers, *(voter.id for voter in voters(sitting, motion)))
    ]
    if not own and seat.wish is None:
        raise Denied(Obstacle.NOT_IN_ROUND if sitting.running else Obstacle.MATCH_RUNS)
    yield ALLOWED
    seat.wish = None
    for motion in own:
        del evening.votes[motion]
    yield Deed(Act.OBJECTED, seat)


def end_pause(sitting: Sitting) -> Change:
    sitting.evening.paused = False
    yield Deed(Act.PAUSE_RAN_OUT)


def lapse(sitting: Sitting, motion: str) -> Change:
    del sitting.evening.votes[motion]
    yield Deed(Act.VOTE_LAPSED)
