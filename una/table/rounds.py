"""The changes that deal, play and end a round."""

from collections.abc import Sequence

from mudlib import Outcome, Score
from mudlib.games.furniture import practice_board
from una import catalogue, engine
from una.engine import Event, Game, Move, Position, Result, Rules
from una.engine.events import Caught, Ended, Left
from una.engine.moves import LEAVE
from una.table import evening
from una.table.happenings import (
    Act,
    Cause,
    Dealt,
    Deed,
    Denied,
    Ending,
    Happening,
    No,
    Played,
    Stakes,
)
from una.table.record import Deal, Entrant, Seat
from una.table.sitting import Sitting

GAVE_UP, KICKED, TIMED_OUT = "", "kicked", "timeout"


def _dealer(sitting: Sitting, rules: Rules, players: list[Seat], asker: Seat) -> Seat:
    if rules.opening.dealer == "last":
        return players[-1]
    seats, due = sitting.state.seats, sitting.seat_of(sitting.state.next_dealer)
    if rules.opening.dealer != "rotating" or due is None:
        return asker
    start = seats.index(due)
    return next(seat for seat in seats[start:] + seats[:start] if seat in players)


def deal(
    sitting: Sitting, person: int, hand_size: int, position: Position | None
) -> list[Happening]:
    sitting.require_lobby()
    state, rules, rng = sitting.state, sitting.next_rules, sitting.rng
    asker = evening.seat_with_say(sitting, person)
    asker.afk = False
    players = sitting.next_players()
    if absent := [seat for seat in players if sitting.is_away(seat)]:
        raise Denied(No.MISSING, absent)
    if rivals := evening.awaited_rivals(sitting):
        raise Denied(No.MATCH_WAITS, rivals)
    if len(players) not in (rules.seats if position is None else (len(position.hands),)):
        raise Denied(No.HEAD_COUNT, players)
    dealer = _dealer(sitting, rules, players, asker)
    deck = state.deck
    if not deck or sorted(deck) != sorted(rules.card_names):
        deck = engine.shuffled_deck(rules, rng)
    if position is None:
        game = engine.deal(rules, deck, len(players), players.index(dealer), rng, hand_size)
    else:
        game = engine.deal_position(rules, position, deck, rng)
    stakes = evening.stakes(sitting, players)
    counted, recorded = stakes is Stakes.COUNTED, position is None
    accounts = recorded and not any(seat.bot or seat.guest for seat in players)
    state.deal = Deal(
        rules.name,
        list(rules.options),
        [
            Entrant(s.id, s.name, s.bot, s.guest, None if s.bot else s.id, has_moved=s is asker)
            for s in players
        ],
        rules.name if counted else practice_board(rules.name) if recorded else "",
        counted,
        game.state,
        accounts,
        sitting.config.board if accounts else "",
        catalogue.own_cards(rules),
    )
    state.next_dealer = players[(players.index(dealer) + 1) % len(players)].id
    state.deck, state.votes, state.wish = [], {}, None
    evening.enrol(sitting, players, rules)
    left_out = [s for s in state.seats if s not in players and not sitting.is_shut_out(s)]
    return [Dealt(asker, dealer, stakes, left_out), Played(state.deal, game, game.events, True)]


def _running(sitting: Sitting) -> tuple[Deal, Game]:
    deal, game = sitting.state.deal, sitting.running
    if deal is None or game is None:
        raise Denied(No.NO_ROUND)
    return deal, game


def move(sitting: Sitting, place: int, made: Move) -> list[Happening]:
    deal, game = _running(sitting)
    serial, entrant = game.state.serial, deal.entrants[place]
    events = engine.apply(game, place, made)
    entrant.has_moved = True
    if not sitting.state.paused:
        return conclude(sitting, events, serial)
    sitting.state.paused = False
    return [Deed(Act.RESUMED, sitting.seat_of(entrant.id)), *conclude(sitting, events, serial)]


def feign(sitting: Sitting, place: int, made: Move) -> list[Happening]:
    """An emote that the rules take note of. It ends no pause."""
    deal, game = _running(sitting)
    return [Played(deal, game, engine.apply(game, place, made), False)]


def expire(sitting: Sitting, timer: str, wait: int) -> list[Happening]:
    _, game = _running(sitting)
    serial = game.state.serial
    return conclude(sitting, engine.expire(game, timer, wait), serial)


def leave(sitting: Sitting, seat: Seat, cause: str) -> list[Happening]:
    """For a seat that holds cards."""
    _, game = _running(sitting)
    place, serial = sitting.place_of(seat.id), game.state.serial
    assert place is not None
    events = engine.apply(game, place, Move(LEAVE, word=cause))
    evening.vacate(sitting, seat)
    return conclude(sitting, events, serial, unseats=True)


def abort(sitting: Sitting, cause: Cause) -> list[Happening]:
    _, game = _running(sitting)
    return conclude(sitting, engine.abort(game, cause), game.state.serial)


def conclude(
    sitting: Sitting, events: list[Event], serial: int, *, unseats: bool = False
) -> list[Happening]:
    """Book what the engine did. `serial` is the round's before it."""
    deal, game = sitting.state.deal, sitting.game
    assert deal is not None and game is not None
    unseats |= _book(sitting, deal, events)
    if unseats and game.state.result is None and not sitting.people_in_round():
        events = events + engine.abort(game, Cause.DESERTED)
    if (result := game.state.result) is not None:
        cause = next(event.cause for event in events if isinstance(event, Ended))
        ending = _finish(sitting, deal, game, result, cause)
        return [Played(deal, game, events, False, True, ending), *evening.tidy(sitting)]
    played = Played(deal, game, events, game.state.serial != serial, unseats)
    return [played, *evening.tidy(sitting)] if unseats else [played]


def _book(sitting: Sitting, deal: Deal, events: Sequence[Event]) -> bool:
    """Tally the catches and unseat those who have left. Returns whether anyone has."""
    unseats = False
    for event in events:
        if isinstance(event, Caught):
            deal.entrants[event.seat].catches += 1
            deal.entrants[event.target].caught += 1
        elif isinstance(event, Left) and event.cause in (GAVE_UP, KICKED, TIMED_OUT):
            unseats, entrant = True, deal.entrants[event.seat]
            entrant.removed = event.cause != GAVE_UP
            entrant.unawares = entrant.removed and not (
                entrant.has_moved
                or entrant.bot
                or sitting.presence.has_typed_since_the_deal(entrant.id)
            )
            if (seat := sitting.seat_of(entrant.id)) is not None:
                evening.vacate(sitting, seat)
    return unseats


def _finish(sitting: Sitting, deal: Deal, game: Game, result: Result, cause: str) -> Ending:
    state, rules, entrants = sitting.state, game.rules, deal.entrants
    for place, entrant in enumerate(entrants):
        if entrant.unawares:
            result.points[place] = 0
        elif entrant.giver is not None and not result.winners and game.is_in(place):
            # Handing over was a way of leaving, and leaving dodges nothing.
            result.points[place] = rules.scoring.forfeit or game.hand_value(place)
    too_early = game.state.cut_short
    contested = any(
        not entrant.unawares and place not in result.winners
        for place, entrant in enumerate(entrants)
    )
    table, champions = [], []
    if result.winners and contested:
        evening.add_up(state, rules, entrants, result)
        table = [(total.name, total.match) for total in evening.match_table(state, rules)]
        if champions := evening.champions(state, rules):
            evening.end_match(state)
    for entrant in entrants:
        if entrant.bot or (entrant.gone and not entrant.removed):
            continue
        entrant.gets_note = not sitting.presence.is_online(entrant.id)
        if cause in (Cause.IDLE, Cause.ABANDONED) and not entrant.gone:
            evening.vacate(sitting, sitting.own_seat(entrant.id))
    state.paused, state.votes = False, {}
    score = _score(deal, game, result, with_winners=contested and not too_early)
    return Ending(cause, score, too_early and contested, table, champions)


def _score(deal: Deal, game: Game, result: Result, *, with_winners: bool) -> Score | None:
    outcomes = []
    for place, (entrant, points) in enumerate(zip(deal.entrants, result.points, strict=True)):
        won = place in result.winners
        if entrant.unawares or not (with_winners if won else points is not None):
            continue
        bearer = entrant if won or entrant.giver is None else entrant.giver
        credited = not (bearer.bot or (bearer.guest and deal.accounts))
        outcomes.append(
            Outcome(
                bearer.name,
                bearer.id if credited else None,
                won,
                points or 0,
                {"catches": entrant.catches, "caught": entrant.caught},
                entrant.began_with,
                min(game.team(place)) if game.rules.has_teams else None,
            )
        )
    if not deal.board or not outcomes:
        return None
    return Score(deal.board, outcomes, deal.counted or bool(deal.own_board), deal.own_board)
