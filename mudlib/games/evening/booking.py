"""Booking a round's result: for the lists, the evening's totals and the match."""

from mudlib.games.evening.sitting import Play
from mudlib.games.evening.state import Evening, Match, Member, Total
from mudlib.games.game import Result
from mudlib.games.round import Entrant, Person
from mudlib.store.ledger import Outcome, Score


def _bookings(play: Play, result: Result) -> list[tuple[int, Entrant, Person]]:
    """Each place that is booked, who played it, and whose result it is."""
    booked: list[tuple[int, Entrant, Person]] = []
    for place, entrant in enumerate(play.round.entrants):
        if place in result.winners:
            if not result.cut_short:
                booked.append((place, entrant, entrant))
        elif result.points[place] is not None:
            booked.append((place, entrant, entrant.giver or entrant))
    return booked


def add_up(evening: Evening, play: Play, result: Result) -> None:
    if not result.winners:
        return
    evening.rounds += not result.cut_short
    game, match, pot = play.game, evening.match, sum(filter(None, result.points))
    for place, _, bearer in _bookings(play, result):
        won = place in result.winners
        total = evening.totals.setdefault(bearer.id, Total(bearer.name))
        total.wins += won
        if game.minus:
            gain = result.points[place] or 0
            total.minus += gain
        else:
            gain = pot if won else 0
            total.points += gain
        if match is not None and (member := match.members.get(bearer.id)) is not None:
            member.points += gain
            member.rounds += not result.cut_short
            if result.cut_short and not game.minus:
                # Otherwise giving up at once would be a free new deal.
                member.points -= result.points[place] or 0
    if match is not None:
        if game.minus:
            _charge_missed_rounds(match)
        points = {who: member.points for who, member in match.members.items()}
        match.champions = _last_ones_left(match, play, result) or game.champions(points)


def _charge_missed_rounds(match: Match) -> None:
    """At the match's average, so that neither sitting out nor being shown out decides it."""
    members = [member for member in match.members.values() if not member.out]
    if played := sum(member.rounds for member in members):
        average = sum(member.points for member in members) / played
        most = max(member.rounds for member in members)
        for member in members:
            member.points += round(average * (most - member.rounds))
            member.rounds = most


def _last_ones_left(match: Match, play: Play, result: Result) -> list[int]:
    """Knock out whom the game says. Bots do not play a match to its end among themselves."""
    entrants = play.round.entrants
    out = play.game.knocked_out(play.state)
    for place in out:
        for person in filter(None, (entrants[place], entrants[place].giver)):
            match.members.setdefault(person.id, Member()).out = True
    left = [entrant for place, entrant in enumerate(entrants) if place not in out]
    is_decided = len(left) <= len(play.game.team(0, len(entrants))) or all(e.bot for e in left)
    return [entrant.id for entrant in left] if out and is_decided else []


def score(play: Play, result: Result) -> Score | None:
    round_, game = play.round, play.game
    outcomes = [
        Outcome(
            bearer.name,
            None if bearer.bot or (bearer.guest and round_.accounts) else bearer.id,
            place in result.winners,
            result.points[place] or 0,
            dict.fromkeys(game.tallied, 0) | entrant.tallies,
            None if (first := entrant.giver or entrant).bot else first.id,
            min(game.team(place, len(round_.entrants))) if game.has_teams else None,
            rated=not (entrant.giver and place in result.winners),
        )
        for place, entrant, bearer in _bookings(play, result)
    ]
    if not round_.board or not outcomes:
        return None
    bearers = [bearer for _, _, bearer in _bookings(play, result)]
    guests = [bearer.id for bearer in bearers if bearer.guest]
    also = (
        round_.own_board if round_.accounts or any(not (b.bot or b.guest) for b in bearers) else ""
    )
    return Score(round_.board, outcomes, round_.counts, also, round_.number, guests)
