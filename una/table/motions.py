"""The changes that take everyone's word: pausing, cancelling a round and calling off a match."""

from una.table import evening, rounds
from una.table.happenings import Act, Cause, Deed, Denied, Happening, No
from una.table.record import Choice, Seat
from una.table.sitting import Sitting

PAUSE, CANCEL = "pause", "abbrechen"


def _voters(sitting: Sitting) -> list[Seat]:
    """The connected people in the round, or between rounds in the match."""
    state, presence = sitting.state, sitting.presence
    if sitting.running is not None:
        seats = [seat for seat in state.seats if sitting.holds_cards(seat.id)]
    elif evening.lacks_rivals(sitting):
        # While the match waits for someone who has got up, it is still theirs.
        members = [member for member in state.match if not presence.is_overdue(member)]
        seats = [Seat(member, state.totals[member].name) for member in members]
    else:
        seats = evening.seated_members(sitting)
    return [seat for seat in seats if presence.is_online(seat.id)]


def _voter(sitting: Sitting, person: int) -> Seat:
    for seat in _voters(sitting):
        if seat.id == person:
            return seat
    sitting.own_seat(person)
    raise Denied(No.NOT_IN_ROUND if sitting.running else No.MATCH_RUNS)


def _vote(sitting: Sitting, person: int, motion: str, *, news: bool = False) -> list[Seat]:
    """Count this vote and return whose is still missing. If none is, the motion is closed."""
    votes = sitting.state.votes
    backers = votes.get(motion, [])
    missing = [seat for seat in _voters(sitting) if seat.id not in (person, *backers)]
    if not missing:
        votes.pop(motion, None)
    elif person not in backers:
        votes[motion] = [*backers, person]
    elif not news:
        raise Denied(No.ALREADY_VOTED, missing)
    return missing


def pause(sitting: Sitting, person: int) -> list[Happening]:
    if sitting.running is None:
        raise Denied(No.NO_ROUND)
    seat = _voter(sitting, person)
    if sitting.state.paused:
        raise Denied(No.PAUSED)
    if missing := _vote(sitting, person, PAUSE):
        return [Deed(Act.ASKED_FOR_PAUSE, seat, missing)]
    sitting.state.paused = True
    return [Deed(Act.PAUSED)]


def go_on(sitting: Sitting, person: int) -> list[Happening]:
    """End the pause, or else object to what is being voted on, which settles it."""
    state, seat = sitting.state, sitting.own_seat(person)
    if state.paused:
        if sitting.place_of(person) is None:
            raise Denied(No.NOT_IN_ROUND)
        state.paused = False
        return [Deed(Act.RESUMED, seat)]
    if not state.votes:
        raise Denied(No.NOT_PAUSED)
    objector = _voter(sitting, person)
    state.votes, state.wish = {}, None
    return [Deed(Act.OBJECTED, objector)]


def end_pause(sitting: Sitting) -> list[Happening]:
    sitting.state.paused = False
    return [Deed(Act.PAUSE_RAN_OUT)]


def drop_votes(sitting: Sitting) -> list[Happening]:
    sitting.state.votes, sitting.state.wish = {}, None
    return [Deed(Act.VOTES_LAPSED)]


def cancel(sitting: Sitting, person: int, wish: Choice | None = None) -> list[Happening]:
    """Vote to end the round, or between rounds the match, perhaps for the sake of other rules."""
    state = sitting.state
    if sitting.running is None and not state.match:
        sitting.own_seat(person)
        raise Denied(No.NOTHING_TO_CANCEL)
    seat = _voter(sitting, person)
    missing = _vote(sitting, person, CANCEL, news=wish not in (None, state.wish))
    wish = state.wish = wish or state.wish
    if missing:
        return [Deed(Act.ASKED_TO_CANCEL, seat, missing)]
    if sitting.running is not None:
        return rounds.abort(sitting, Cause.AGREED)
    cancelled = Deed(Act.MATCH_CANCELLED, concerned=state.match)
    evening.end_match(state)
    if wish is not None:
        state.choice, state.deck, state.deal = wish, [], None
    return [cancelled, *evening.tidy(sitting)]
