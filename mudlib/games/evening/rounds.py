"""The changes that deal, play and end a round."""

from collections.abc import Sequence

from mudlib.games.evening import booking, company
from mudlib.games.evening.customs import Kind
from mudlib.games.evening.happenings import (
    ALLOWED,
    Act,
    Cause,
    Change,
    Dealt,
    Deed,
    Denied,
    Ended,
    Obstacle,
    Played,
    Stakes,
)
from mudlib.games.evening.sitting import Play, Sitting
from mudlib.games.evening.state import Match, Seat
from mudlib.games.furniture import practice_board
from mudlib.games.game import TURN, AnyGame, Illegal, Json, Result, SetUp, Wait
from mudlib.games.patience import TIMEOUTS_IN_A_ROW
from mudlib.games.records.recording import Action, Trail
from mudlib.games.records.seal import Shuffles
from mudlib.games.round import Entrant, Round


def head_counts(game: AnyGame) -> Sequence[int]:
    return (game.prepared_for,) if game.prepared_for else game.seats


def ready_with(sitting: Sitting, asker: Seat) -> list[Seat]:
    """Whom this person would deal to. Dealing ends their own sitting out."""
    ready = {asker.id, *(seat.id for seat in sitting.next_players())}
    return [seat for seat in sitting.evening.seats if seat.id in ready]


def deal(sitting: Sitting, person: int, wishes: Json) -> Change:
    sitting.own_seat(person)
    sitting.require_lobby()
    asker = company.seat_with_say(sitting, person)
    players = ready_with(sitting, asker)
    if len(players) not in head_counts(sitting.next_game):
        raise Denied(Obstacle.HEAD_COUNT, players)
    yield ALLOWED
    asker.afk = False
    yield from _deal(sitting, players, asker, wishes)


def start(sitting: Sitting, players: Sequence[Seat], wishes: Json) -> Change:
    """Seat these and nobody else, and deal to them unasked."""
    sitting.require_lobby()
    if len(players) not in head_counts(sitting.next_game):
        raise Denied(Obstacle.HEAD_COUNT, players)
    yield ALLOWED
    sitting.evening.seats = list(players)
    yield from _deal(sitting, list(players), None, wishes)


def _dealer(sitting: Sitting, players: list[Seat], asker: Seat | None) -> Seat:
    manner, seats = sitting.next_game.dealer, sitting.evening.seats
    due = sitting.seat_of(sitting.evening.next_dealer)
    if due is not None and (asker is None or manner == "rotating"):
        first = seats.index(due)
        return next(seat for seat in seats[first:] + seats[:first] if seat in players)
    return players[-1] if asker is None or manner == "last" else asker


def _deal(sitting: Sitting, players: list[Seat], asker: Seat | None, wishes: Json) -> Change:
    evening, game = sitting.evening, sitting.next_game
    if game.draws_seats and asker is not None:
        sitting.rng.shuffle(evening.seats)
        players = [seat for seat in evening.seats if seat in players]
    yield from deal_to(sitting, players, _dealer(sitting, players, asker), asker, wishes)


def _own_board(sitting: Sitting, players: Sequence[Seat]) -> str:
    """A builder's takes rounds of accounts alone. A room's asks only that nobody chose a bot."""
    accounts = [seat for seat in players if not (seat.bot or seat.guest)]
    if sitting.customs.board:
        return sitting.customs.board if len(accounts) == len(players) else ""
    is_fair = sitting.is_given or not any(seat.bot for seat in players)
    return sitting.presence.premises.board if accounts and is_fair else ""


def deal_to(
    sitting: Sitting, players: list[Seat], dealer: Seat, asker: Seat | None, wishes: Json
) -> Change:
    """The stand-in plays for those who sit out or have no seat."""
    evening, game, stakes = sitting.evening, sitting.next_game, sitting.stakes(players)
    left_out = [s for s in evening.seats if s not in players and not sitting.is_shut_out(s)]
    seal = sitting.next_seal() if sitting.keeps_records else None
    shuffles, wishes = Shuffles(seal.key) if seal else None, evening.wishes | wishes
    set_up = SetUp(len(players), players.index(dealer), shuffles or sitting.rng, wishes)
    state, events = game.set_up(set_up)
    entrants = [Entrant(s.id, s.name, s.bot, s.guest, stand_in=s.afk) for s in players]
    for entrant in entrants:
        if sitting.seat_of(entrant.id) is None:
            entrant.gone = entrant.stand_in = True
    trail = Trail(seal.shown, seal.key.hex()) if seal else None
    round_ = Round(game.terms, entrants, None, trail=trail)
    if stakes is not Stakes.POSITION:
        round_.counted = stakes is Stakes.COUNTED
        round_.board = game.name if round_.counted else practice_board(game.name)
        round_.accounts = not any(seat.bot or seat.guest for seat in players)
        round_.own_board = _own_board(sitting, players)
    if not (game.goal and any(seat.id in sitting.members for seat in players if not seat.bot)):
        evening.match = Match(game.goal, game.minus) if game.goal and not sitting.is_given else None
    play = sitting.begin(round_, game, state, shuffles)
    evening.next_dealer = players[(players.index(dealer) + 1) % len(players)].id
    evening.wishes, evening.votes, evening.seal = {}, {}, None
    for seat in evening.seats:
        seat.wish = None
    company.enrol(sitting, players)
    yield Dealt(asker, dealer, stakes, left_out, (seal, game.record_head(set_up)) if seal else None)
    yield from conclude(sitting, play.played(events, Action("deal"), is_move=True))
    if sitting.running and (absent := [entrant for entrant in entrants if entrant.stand_in]):
        yield Deed(Act.STOOD_IN, about=absent)


def move(sitting: Sitting, place: int, made: object, *, own: bool = True) -> Change:
    """`own` is false for a bot's or a stand-in's."""
    round_, game, state, recording = play = sitting.require_round()
    if sitting.evening.paused and sitting.is_given:
        raise Denied(Obstacle.HELD)
    try:
        events, entrant = game.apply(state, place, made), round_.entrants[place]
    except Illegal:
        if recording is not None:
            recording.shuffles.undo()
        raise
    played = play.played(events, Action("move", place, made), game.is_move(events))
    if own and played.is_move:
        entrant.timeouts = 0
        if entrant.stand_in:
            yield from resume_hand(sitting, entrant)
    if sitting.evening.paused and played.is_move:
        sitting.evening.paused = False
        yield Deed(Act.RESUMED, entrant)
    yield from conclude(sitting, played)


def gesture(sitting: Sitting, entry: Json) -> Change:
    """Only for the record: something that all have seen, and that has changed nothing."""
    trail = sitting.require_round().round.trail
    yield Played((), entries=[entry] if trail and trail.has_room_for_aside() else ())


def resume_hand(sitting: Sitting, entrant: Entrant) -> Change:
    entrant.stand_in = entrant.gone = sitting.own_seat(entrant.id).afk = False
    entrant.timeouts = 0
    yield Deed(Act.TOOK_BACK, entrant)


def stand_in(entrants: Sequence[Entrant]) -> Change:
    if new := [entrant for entrant in entrants if not entrant.stand_in]:
        for entrant in new:
            entrant.stand_in = True
        yield Deed(Act.STOOD_IN, about=new)


def expire(sitting: Sitting, wait: Wait) -> Change:
    round_, game, state, _ = play = sitting.require_round()
    awaited = [round_.entrants[place] for place in wait.seats] if wait.timer == TURN else []
    late = [entrant for entrant in awaited if not (entrant.bot or entrant.stand_in)]
    for entrant in late:
        entrant.timeouts += 1
    yield from stand_in([entrant for entrant in late if entrant.timeouts >= TIMEOUTS_IN_A_ROW])
    if not late or not all(entrant.stand_in for entrant in late):
        events = game.expire(state, wait)
        yield from conclude(sitting, play.played(events, Action("timeout", detail=wait)))


def leave(sitting: Sitting, seat: Seat, *, kicked: bool = False) -> Change:
    """For someone who is in the round. They lose it, and their seat."""
    play, place = sitting.require_round(), sitting.place_of(seat.id)
    assert place is not None
    play.round.entrants[place].stand_in = False
    company.vacate(sitting, seat)
    events = play.game.leave(play.state, place, kicked=kicked)
    yield from conclude(sitting, play.played(events, Action("leave", place, kicked)))
    yield from after_leaving(sitting)


def after_leaving(sitting: Sitting) -> Change:
    """Bots do not play on among themselves, unless a stand-in has a hand to finish."""
    if sitting.running is not None and not any(
        not entrant.bot and (entrant.stand_in or not entrant.gone) for entrant in sitting.entrants
    ):
        yield from abort(sitting, Cause.DESERTED)
    yield from company.tidy(sitting)


def abort(sitting: Sitting, cause: Cause) -> Change:
    play = sitting.require_round()
    round_, game, state, _ = play
    still_in = game.places_in(state)
    # Handing over was a way of leaving, and leaving dodges nothing.
    points = [
        game.forfeit(state, place) if entrant.giver or place not in still_in else None
        for place, entrant in enumerate(round_.entrants)
    ]
    yield play.played(game.abort(state, cause), Action("abort", detail=cause))
    yield from _finish(sitting, play, Result([], points, cause=cause))


def conclude(sitting: Sitting, played: Played) -> Change:
    """Book what the game did."""
    play = sitting.require_round()
    for place, name in play.game.tallies(played.events):
        tallies = play.round.entrants[place].tallies
        tallies[name] = tallies.get(name, 0) + 1
    yield played
    if (result := play.game.result(play.state)) is not None:
        yield from _finish(sitting, play, result)


def _finish(sitting: Sitting, play: Play, result: Result) -> Change:
    evening, kind = sitting.evening, sitting.customs.kind
    play.round.result, evening.paused, evening.votes = result, False, {}
    booking.add_up(evening, play, result)
    yield Ended(booking.score(play, result))
    for entrant in play.round.entrants:
        seat, away = sitting.seat_of(entrant.id), sitting.is_away(entrant)
        entrant.gets_note = kind is not Kind.SOLO and (away or (entrant.stand_in and not seat))
        if seat is None or entrant.gone or entrant.bot:
            continue
        if kind is Kind.SOLO or result.cause in (Cause.IDLE, Cause.ABANDONED):
            company.vacate(sitting, seat)
        elif entrant.stand_in and not (away and seat.id in sitting.members):
            seat.afk = True
    yield from company.tidy(sitting)
