"""The changes that take and leave a seat, for people and for bots."""

from collections.abc import Sequence
from itertools import count

from mudlib.games.botnames import BOT_IDS
from mudlib.games.evening import company, rounds
from mudlib.games.evening.customs import Kind
from mudlib.games.evening.happenings import (
    ALLOWED,
    Act,
    Cause,
    Change,
    Deed,
    Denied,
    Obstacle,
    Stakes,
)
from mudlib.games.evening.sitting import Sitting
from mudlib.games.evening.state import Seat
from mudlib.games.game import DEFAULT_LEVEL, Json
from mudlib.games.round import Entrant, Person


def require_welcome(sitting: Sitting, who: Person, obstacle: Obstacle) -> None:
    if sitting.customs.accounts_only and (who.bot or who.guest):
        raise Denied(obstacle)


def _add(sitting: Sitting, seat: Seat, deed: Deed) -> Change:
    seats, members, before = sitting.evening.seats, list(sitting.members), sitting.next_players()
    # Whoever comes back to a match sits where they sat, which keeps the teams.
    later = members[members.index(seat.id) :] if seat.id in members else []
    seats.insert(next((i for i, other in enumerate(seats) if other.id in later), len(seats)), seat)
    sitting.unsettle()
    yield deed
    yield from _warning(sitting, before, seat, deed)


def _warning(sitting: Sitting, before: Sequence[Seat], seat: Seat, deed: Deed) -> Change:
    """If the next round would have counted for the others, and with this seat will not."""
    others = [other for other in before if other.id != seat.fetched_by]
    was, now = sitting.stakes(before), sitting.stakes(sitting.next_players())
    if others and was is Stakes.COUNTED and now is not Stakes.COUNTED:
        yield Deed(Act.SPOILED_STAKES, deed.by, [seat])


def _has_room_for(sitting: Sitting, seat: Seat) -> bool:
    rivals = sitting.people
    if sitting.is_abandoned():
        rivals = [other for other in rivals if not sitting.is_away(other)]
    elif seat.id in sitting.members:
        rivals = [other for other in rivals if other.id in sitting.members]
    return len(rivals) < sitting.next_game.seats[-1]


def kept_hand(sitting: Sitting, person: int) -> Entrant | None:
    """Theirs, if the stand-in is playing it."""
    return next((e for e in sitting.hands().values() if e.id == person and e.stand_in), None)


def sit_down(sitting: Sitting, seat: Seat) -> Change:
    own = sitting.seat_of(seat.id)
    if (kept := kept_hand(sitting, seat.id)) is not None:
        yield ALLOWED
        if own is None:
            sitting.evening.seats.append(seat)
        yield from rounds.resume_hand(sitting, kept)
    elif own is not None:
        if not own.afk:
            raise Denied(Obstacle.ALREADY_SEATED, [own])
        yield ALLOWED
        before, own.afk = sitting.next_players(), False
        yield (deed := Deed(Act.CAME_BACK, own))
        yield from _warning(sitting, before, own, deed)
    else:
        sitting.require_open()
        require_welcome(sitting, seat, Obstacle.NEEDS_ACCOUNT)
        if not _has_room_for(sitting, seat):
            raise Denied(Obstacle.FULL)
        yield ALLOWED
        yield from _add(sitting, seat, Deed(Act.SAT_DOWN, seat))
        if sitting.is_shut_out(seat) and not sitting.is_knocked_out(seat.id):
            yield Deed(Act.ASKED_TO_JOIN, seat, sitting.seated_members())
        yield from company.tidy(sitting)


def sit_out(sitting: Sitting, person: int) -> Change:
    seat = sitting.own_seat(person)
    if seat.afk:
        raise Denied(Obstacle.ALREADY_AFK)
    yield ALLOWED
    seat.afk = True
    is_dealt_in = person in sitting.members or sitting.customs.kind is Kind.GIVEN
    yield Deed(Act.LEFT_TO_STAND_IN if is_dealt_in else Act.WENT_AFK, seat)


def free(sitting: Sitting, seats: Sequence[Seat], deed: Deed) -> Change:
    """For seats that are not in the round, or whose stand-in plays on."""
    for seat in seats:
        company.vacate(sitting, seat)
    sitting.unsettle()
    yield deed
    yield from rounds.after_leaving(sitting)


def stand_up(sitting: Sitting, person: int) -> Change:
    """By their own wish, which loses a round that they are in."""
    seat, kind = sitting.own_seat(person), sitting.customs.kind
    yield ALLOWED
    if kind is Kind.SOLO:
        yield from rounds.abort(sitting, Cause.GAVE_UP)
    elif kind is Kind.OPEN and sitting.plays(person):
        yield from rounds.leave(sitting, seat)
    else:
        yield from show_out(sitting, person)


def show_out(sitting: Sitting, person: int) -> Change:
    """Whether they want to or not, so it decides no round."""
    seat = sitting.own_seat(person)
    yield ALLOWED
    if sitting.customs.kind is Kind.SOLO:
        yield from rounds.abort(sitting, Cause.WALKED_OFF)
        return
    yield from rounds.stand_in([e for e in sitting.hands().values() if e.id == person])
    yield from free(sitting, [seat], Deed(Act.STOOD_UP, seat))


def call_away(sitting: Sitting, seats: Sequence[Seat]) -> Change:
    """To another table. The stand-in finishes a round for them."""
    people = [seat.id for seat in seats]
    yield from rounds.stand_in([e for e in sitting.hands().values() if e.id in people])
    yield from free(sitting, seats, Deed(Act.CALLED_AWAY, about=seats))


def lapse(sitting: Sitting, person: int) -> Change:
    """The seat has waited long enough."""
    seat = sitting.own_seat(person)
    yield from free(sitting, [seat], Deed(Act.SEAT_LAPSED, about=[seat]))


def new_bots(sitting: Sitting, level: str, fetched_by: int | None, count: int = 1) -> list[Seat]:
    taken = {seat.id for seat in sitting.evening.seats}
    if sitting.running is not None:
        taken.update(entrant.id for entrant in sitting.entrants)
    names = [name for name, bot_id in BOT_IDS.items() if bot_id not in taken][:count]
    bots = [Seat(BOT_IDS[name], name, level, fetched_by=fetched_by) for name in names]
    if len(bots) < count:
        raise Denied(Obstacle.FULL)
    for bot in bots:
        require_welcome(sitting, bot, Obstacle.ACCOUNTS_ONLY)
    return bots


def fetch_bots(sitting: Sitting, person: int, level: str, count: int = 1) -> Change:
    fetcher = company.seat_with_say(sitting, person)
    bots = new_bots(sitting, level, person, count)
    admitted = [seat for seat in sitting.evening.seats if not sitting.is_shut_out(seat)]
    if count and len(admitted) + count > sitting.next_game.seats[-1]:
        raise Denied(Obstacle.FULL)
    yield ALLOWED
    for bot in bots:
        company.invite(sitting.evening, bot.id)
        yield from _add(sitting, bot, Deed(Act.FETCHED, fetcher, [bot]))


def deal_with_bots(sitting: Sitting, person: int, wishes: Json) -> Change:
    """With as few as it takes."""
    players = rounds.ready_with(sitting, sitting.own_seat(person))
    sitting.require_lobby()
    enough = [count for count in rounds.head_counts(sitting.next_game) if count >= len(players)]
    if not enough:
        raise Denied(Obstacle.HEAD_COUNT, players)
    yield from fetch_bots(sitting, person, DEFAULT_LEVEL, enough[0] - len(players))
    yield from rounds.deal(sitting, person, wishes)


def dismiss_bots(sitting: Sitting, person: int, bots: Sequence[Seat]) -> Change:
    seat = company.seat_with_say(sitting, person)
    idle = [bot for bot in bots if sitting.place_of(bot.id) is None]
    if not idle:
        raise Denied(Obstacle.BOT_PLAYS, bots)
    yield ALLOWED
    yield from free(sitting, idle, Deed(Act.DISMISSED, seat, idle))


def admit(sitting: Sitting, person: int, guest: int) -> Change:
    """An invitation, which opens the match."""
    inviter, seat = sitting.own_seat(person), sitting.seat_of(guest)
    if (sitting.members and person not in sitting.members) or sitting.is_knocked_out(guest):
        raise Denied(Obstacle.MATCH_RUNS)
    yield ALLOWED
    was_shut_out, before = seat is not None and sitting.is_shut_out(seat), sitting.next_players()
    company.invite(sitting.evening, guest)
    if seat is not None and was_shut_out:
        yield (deed := Deed(Act.ADMITTED, inviter, [seat]))
        yield from _warning(sitting, before, seat, deed)
        yield from company.tidy(sitting)


def rename(sitting: Sitting, renamed: Person) -> Change:
    """A guest has chosen a name, or has become an account."""
    for known in sitting.on_record:
        if known.id == renamed.id:
            known.name, known.guest = renamed.name, renamed.guest
    if (total := sitting.evening.totals.get(renamed.id)) is not None:
        total.name = renamed.name
    yield from ()


def anonymise(sitting: Sitting, person: int) -> Change:
    """Their account goes. What is left of them here gets a name that can still be typed."""
    evening = sitting.evening
    taken = {one.name for one in sitting.on_record} | {one.name for one in evening.totals.values()}
    name = next(name for n in count(1) if (name := f"Gelöscht-{n}") not in taken)
    if (seal := evening.seal) is not None:
        seal.shares = [share for share in seal.shares if share.person != person]
    yield from rename(sitting, Person(person, name))
