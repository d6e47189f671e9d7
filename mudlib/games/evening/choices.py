"""The changes between rounds: rules, clock and partners."""

from mudlib.games.evening import company, votes
from mudlib.games.evening.customs import SLOW, Customs
from mudlib.games.evening.happenings import ALLOWED, Act, Change, Deed, Denied, Obstacle
from mudlib.games.evening.sitting import Sitting
from mudlib.games.evening.state import Seat
from mudlib.games.game import TURN, Json


def _between_rounds(sitting: Sitting, person: int) -> Seat:
    seat = sitting.own_seat(person)
    sitting.require_open()
    sitting.require_lobby()
    if sitting.is_shut_out(seat):
        raise Denied(Obstacle.MATCH_RUNS)
    return seat


def any_rules(sitting: Sitting, person: int) -> Change:
    """Only the check: whether they may choose rules at all."""
    _between_rounds(sitting, person)
    if sitting.customs.locked:
        raise Denied(Obstacle.LOCKED)
    sitting.presence.premises.require_say(person)
    company.seat_with_say(sitting, person)
    yield ALLOWED


def choose_rules(sitting: Sitting, person: int, choice: Json, detail: str = "") -> Change:
    evening, asked = sitting.evening, sitting.evening.votes.get(votes.CANCEL)
    if asked is not None and asked.wish == choice:
        yield from votes.back(sitting, person, votes.CANCEL)
        return
    next(any_rules(sitting, person))
    seat = sitting.own_seat(person)
    game = sitting.customs.game.variant(choice)
    if len(sitting.people) > game.seats[-1]:
        raise Denied(Obstacle.TOO_MANY, sitting.people, game=game)
    if sitting.seated_members():
        if choice == seat.wish:
            yield from votes.back(sitting, person, votes.CANCEL, choice)
            seat.wish = None
        elif person in sitting.members:
            yield ALLOWED
            seat.wish = choice
            yield Deed(Act.WARNED_OF_THE_END, seat, detail=game.full_title)
        else:
            raise Denied(Obstacle.MATCH_RUNS)
        return
    yield ALLOWED
    act = Act.CHOSE_OPTIONS if game.name == sitting.next_game.name else Act.CHOSE_RULES
    if sitting.members:
        evening.match = None
    votes.set_rules(evening, choice)
    yield Deed(act, seat, detail=detail)
    yield from company.tidy(sitting)


def drop_choice(sitting: Sitting) -> Change:
    """A builder has locked the rules."""
    evening = sitting.evening
    evening.choice = None
    for seat in evening.seats:
        seat.wish = None
    if (vote := evening.votes.get(votes.CANCEL)) is not None:
        vote.wish = None
    yield from ()


def follow_room(sitting: Sitting, customs: Customs, earlier: Json) -> Change:
    """The room's host has chosen for all its tables. A match keeps its `earlier` rules."""
    evening, terms = sitting.evening, sitting.next_game.terms
    clock = sitting.tempo, sitting.seconds[TURN]
    sitting.customs = customs
    evening.choice, evening.turn_seconds = earlier if sitting.members else None, None
    evening.tempo = SLOW if any(seat.slow for seat in evening.seats) else None
    if sitting.next_game.terms != terms:
        yield Deed(Act.ROOM_CHOSE_RULES)
    if (sitting.tempo, sitting.seconds[TURN]) != clock:
        yield Deed(Act.ROOM_CHOSE_CLOCK)


def clock_line(wish: Json) -> str:
    return f"tempo {wish['tempo']}" if "tempo" in wish else f"zeit {wish['turn']}"


def choose_clock(sitting: Sitting, person: int, wish: Json) -> Change:
    """`wish` has a `tempo` or the seconds of a `turn`. Anyone may ask for the slow tempo."""
    evening, seat = sitting.evening, _between_rounds(sitting, person)
    customs, game, asked = sitting.customs, sitting.game, evening.votes.get(votes.CLOCK)
    slow = wish.get("tempo") == SLOW
    if not (slow or (asked is not None and asked.wish == wish)):
        sitting.presence.premises.require_say(person)
    if slow and (evening.turn_seconds or 0) < customs.seconds(game, SLOW)[TURN]:
        wish = wish | {"turn": None}
    now = sitting.seconds
    then = customs.seconds(
        game, wish.get("tempo", sitting.tempo), wish.get("turn", evening.turn_seconds)
    )
    others = [voter for voter in votes.voters(sitting, votes.CLOCK) if voter.id != person]
    if others and any(then[timer] < now[timer] for timer in now):
        yield from votes.back(sitting, person, votes.CLOCK, wish)
        return
    yield ALLOWED
    evening.votes.pop(votes.CLOCK, None)
    votes.set_clock(evening, wish)
    seat.slow |= slow
    yield Deed(Act.CHOSE_TEMPO if "tempo" in wish else Act.CHOSE_TIME, seat)


def choose_partner(sitting: Sitting, person: int, partner: Seat) -> Change:
    _between_rounds(sitting, person)
    seats, seat = sitting.evening.seats, company.seat_with_say(sitting, person)
    if sitting.members:
        raise Denied(Obstacle.TEAMS_FIXED)
    team = next((team for team in sitting.pairs() if seat in team), None)
    if team is None:
        raise Denied(Obstacle.NO_PAIRS_YET, sitting.next_players())
    yield ALLOWED
    opposite = next(other for other in team if other is not seat)
    here, there = seats.index(partner), seats.index(opposite)
    seats[here], seats[there] = opposite, partner
    sitting.unsettle()
    yield Deed(Act.CHOSE_PARTNER, seat, [partner])
