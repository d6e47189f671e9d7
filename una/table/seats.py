"""The changes that take, leave, hand over and take away a seat."""

from collections.abc import Sequence
from dataclasses import replace

from una import engine
from una.table import evening, rounds
from una.table.botnames import BOT_IDS
from una.table.happenings import Act, Deed, Denied, Happening, No, Stakes
from una.table.record import Seat
from una.table.sitting import Sitting


def _require_welcome(sitting: Sitting, seat: Seat, reason: No = No.ACCOUNTS_ONLY) -> None:
    if sitting.config.accounts_only and (seat.bot or seat.guest):
        raise Denied(reason)


def _add(sitting: Sitting, seat: Seat, deed: Deed) -> list[Happening]:
    state, before = sitting.state, sitting.next_players()
    # Whoever comes back to a match sits where they sat, which keeps the teams.
    later = state.match[state.match.index(seat.id) :] if seat.id in state.match else []
    index = next((i for i, other in enumerate(state.seats) if other.id in later), len(state.seats))
    state.seats.insert(index, seat)
    sitting.unsettle()
    return [deed, *_warning(sitting, before, seat, deed)]


def _warning(sitting: Sitting, before: Sequence[Seat], seat: Seat, deed: Deed) -> list[Happening]:
    """If the next round would have counted for the others, and with this seat will not."""
    others = [other for other in before if other.id != seat.fetched_by]
    counted, now = (evening.stakes(sitting, seats) for seats in (before, sitting.next_players()))
    spoils = others and counted is Stakes.COUNTED and now is not Stakes.COUNTED
    return [Deed(Act.SPOILED_STAKES, deed.by, [seat])] if spoils else []


def _has_room_for(sitting: Sitting, seat: Seat) -> bool:
    rivals = sitting.people
    if sitting.is_abandoned():
        rivals = [other for other in rivals if not sitting.is_away(other)]
    elif seat.id in sitting.state.match:
        rivals = [other for other in rivals if not sitting.is_shut_out(other)]
    return len(rivals) < sitting.next_rules.seats[-1]


def sit_down(sitting: Sitting, seat: Seat) -> list[Happening]:
    if (place := offered_place(sitting, seat.id)) is not None:
        return _take_over(sitting, place, seat)
    if (own := sitting.seat_of(seat.id)) is not None:
        if not own.afk:
            raise Denied(No.ALREADY_SEATED, [own])
        before, deed = sitting.next_players(), Deed(Act.CAME_BACK, own)
        own.afk = False
        return [deed, *_warning(sitting, before, own, deed)]
    _require_welcome(sitting, seat, No.NEEDS_ACCOUNT)
    if not _has_room_for(sitting, seat):
        raise Denied(No.FULL)
    return [*_add(sitting, seat, Deed(Act.SAT_DOWN, seat)), *evening.tidy(sitting)]


def sit_out(sitting: Sitting, person: int) -> list[Happening]:
    seat = sitting.own_seat(person)
    if seat.afk:
        raise Denied(No.ALREADY_AFK)
    seat.afk = True
    return [Deed(Act.WENT_AFK, seat)]


def _free(sitting: Sitting, seats: Sequence[Seat], deed: Deed) -> list[Happening]:
    """For seats that hold no cards."""
    had_rivals = not evening.lacks_rivals(sitting)
    for seat in seats:
        evening.vacate(sitting, seat)
    sitting.unsettle()
    if (game := sitting.running) is not None and not sitting.people_in_round():
        return [deed, *rounds.conclude(sitting, [], game.state.serial, unseats=True)]
    happened = [deed, *evening.tidy(sitting)]
    if had_rivals and evening.lacks_rivals(sitting) and deed.act is not Act.SEAT_LAPSED:
        happened.append(Deed(Act.MATCH_WAITS, deed.by))
    return happened


def stand_up(sitting: Sitting, person: int) -> list[Happening]:
    seat = sitting.own_seat(person)
    if sitting.holds_cards(person):
        return rounds.leave(sitting, seat, rounds.GAVE_UP)
    return _free(sitting, [seat], Deed(Act.STOOD_UP, seat))


def lapse(sitting: Sitting, person: int) -> list[Happening]:
    """The seat has waited long enough."""
    seat = sitting.own_seat(person)
    return _free(sitting, [seat], Deed(Act.SEAT_LAPSED, about=[seat]))


def _new_bot(sitting: Sitting, level: str, fetched_by: int) -> Seat:
    taken = {seat.id for seat in sitting.state.seats}
    if sitting.running is not None:
        taken.update(entrant.id for entrant in sitting.entrants)
    free = [name for name, bot_id in BOT_IDS.items() if bot_id not in taken]
    if not free:
        raise Denied(No.FULL)
    bot = Seat(BOT_IDS[free[0]], free[0], level, fetched_by=fetched_by)
    _require_welcome(sitting, bot)
    return bot


def fetch_bot(sitting: Sitting, person: int, level: str) -> list[Happening]:
    fetcher = evening.seat_with_say(sitting, person)
    bot = _new_bot(sitting, level, fetcher.id)
    admitted = [seat for seat in sitting.state.seats if not sitting.is_shut_out(seat)]
    if len(admitted) >= sitting.next_rules.seats[-1]:
        raise Denied(No.FULL)
    evening.invite(sitting.state, bot.id)
    return _add(sitting, bot, Deed(Act.FETCHED, fetcher, [bot]))


def dismiss_bots(sitting: Sitting, person: int, bots: Sequence[Seat]) -> list[Happening]:
    seat = evening.seat_with_say(sitting, person)
    idle = [bot for bot in bots if sitting.place_of(bot.id) is None]
    if not idle:
        raise Denied(No.BOT_PLAYS, bots)
    return _free(sitting, idle, Deed(Act.DISMISSED, seat, idle))


def may_admit(sitting: Sitting, host: int) -> bool:
    seat = sitting.seat_of(host)
    return seat is not None and (not sitting.state.match or host in sitting.state.match)


def admit(sitting: Sitting, host: int, guest: int) -> list[Happening]:
    seat = sitting.seat_of(guest)
    was_shut_out, before = seat is not None and sitting.is_shut_out(seat), sitting.next_players()
    evening.invite(sitting.state, guest)
    if seat is None or not was_shut_out:
        return []
    deed = Deed(Act.ADMITTED, sitting.own_seat(host), [seat])
    return [deed, *_warning(sitting, before, seat, deed), *evening.tidy(sitting)]


def rename(sitting: Sitting, renamed: Seat) -> list[Happening]:
    """A guest has chosen a name, or has become an account."""
    for known in sitting.on_record:
        if known.id == renamed.id:
            known.name, known.guest = renamed.name, renamed.guest
    if (total := sitting.state.totals.get(renamed.id)) is not None:
        total.name = renamed.name
    return []


def offered_place(sitting: Sitting, person: int) -> int | None:
    if (game := sitting.running) is not None:
        for place, entrant in enumerate(sitting.entrants):
            if entrant.offered_to == person and game.is_in(place):
                return place
    return None


def _place_to_give(sitting: Sitting, person: int) -> int:
    place = sitting.place_of(sitting.own_seat(person).id)
    if place is None or not sitting.holds_cards(person):
        raise Denied(No.NO_CARDS_TO_GIVE)
    return place


def offer(sitting: Sitting, person: int, heir: Seat) -> list[Happening]:
    own = sitting.entrants[_place_to_give(sitting, person)]
    _require_welcome(sitting, heir)
    if any(entrant.id == heir.id for entrant in sitting.entrants):
        raise Denied(No.WAS_IN_ROUND, [heir])
    if offered_place(sitting, heir.id) is not None:
        raise Denied(No.ALREADY_OFFERED, [heir])
    own.offered_to = heir.id
    return [Deed(Act.OFFERED, sitting.own_seat(person), [heir])]


def hand_to_bot(sitting: Sitting, person: int, level: str) -> list[Happening]:
    return _take_over(sitting, _place_to_give(sitting, person), _new_bot(sitting, level, person))


def _take_over(sitting: Sitting, place: int, heir: Seat) -> list[Happening]:
    state, game = sitting.state, sitting.running
    assert game is not None and state.deal is not None
    entrant = state.deal.entrants[place]
    old = sitting.own_seat(entrant.id)
    if state.deal.accounts and (heir.bot or heir.guest):
        entrant.giver = entrant.giver or replace(old)
    else:
        entrant.giver = None
    entrant.id, entrant.name, entrant.bot, entrant.guest = heir.id, heir.name, heir.bot, heir.guest
    entrant.offered_to, entrant.has_moved = None, True
    entrant.catches = entrant.caught = game.state.timeouts[place] = 0
    state.seats = [heir if seat is old else seat for seat in state.seats if seat.id != heir.id]
    if state.next_dealer == old.id:
        state.next_dealer = heir.id
    evening.enrol(sitting, [heir], game.rules)
    took_over = Deed(Act.TOOK_OVER, heir, [old])
    return [took_over, *rounds.conclude(sitting, [], game.state.serial, unseats=True)]


def _require_right_to_kick(sitting: Sitting, seat: Seat, target: Seat) -> None:
    if sitting.running is not None:
        if sitting.place_of(seat.id) is None:
            raise Denied(No.NOT_IN_ROUND)
        if sitting.state.paused:
            raise Denied(No.PAUSED)
    elif denied := evening.against_say(sitting, seat):
        # A newcomer may get rid of whoever holds the table idly, but not of those it waits for.
        if sitting.is_away(target):
            raise denied
        others = [host for host in evening.hosts(sitting) if host is not target]
        limit = sitting.seconds["kick"]
        if any(sitting.presence.idle(host.id, while_awaited=False) < limit for host in others):
            raise denied


def kick(sitting: Sitting, person: int, target: Seat) -> list[Happening]:
    seat, game = sitting.own_seat(person), sitting.running
    if target.bot:
        raise Denied(No.BOT_KICKED)
    _require_right_to_kick(sitting, seat, target)
    playing = sitting.holds_cards(target.id)
    if target.afk and not playing:
        raise Denied(No.EXCUSED, [target])
    awaited = game is not None and not sitting.is_away(target)
    if game and awaited and sitting.place_of(target.id) not in engine.awaited(game)[0].seats:
        raise Denied(No.NOT_AWAITED, [target])
    left = sitting.seconds["kick"] - sitting.presence.idle(target.id, while_awaited=awaited)
    if left > 0:
        raise Denied(No.NOT_IDLE, [target], left)
    if playing:
        return rounds.leave(sitting, target, rounds.KICKED)
    return _free(sitting, [target], Deed(Act.KICKED, seat, [target]))
