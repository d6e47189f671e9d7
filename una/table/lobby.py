"""The changes between rounds: rules, options, tempo, time, partners, and the deck's order."""

from una import engine
from una.engine import Rules
from una.table import evening, motions
from una.table.happenings import Act, Deed, Denied, Happening, No
from una.table.record import Choice, Seat
from una.table.sitting import Sitting


def chooser(sitting: Sitting, person: int, *, of_rules: bool = False) -> Seat:
    """This person's seat, if they may make a choice now."""
    sitting.own_seat(person)
    sitting.require_lobby()
    if of_rules and sitting.config.locked:
        raise Denied(No.LOCKED)
    return evening.seat_with_say(sitting, person)


def choose_rules(sitting: Sitting, person: int, rules: Rules, detail: str = "") -> list[Happening]:
    state, seat = sitting.state, chooser(sitting, person, of_rules=True)
    if len(sitting.people) > rules.seats[-1]:
        raise Denied(No.TOO_MANY, sitting.people, rules=rules)
    choice = Choice(rules.name, list(rules.options))
    if state.match:
        return motions.cancel(sitting, person, choice)
    act = Act.CHOSE_OPTIONS if rules.name == sitting.next_rules.name else Act.CHOSE_RULES
    state.choice, state.deck, state.deal = choice, [], None
    return [Deed(act, seat, detail=detail), *evening.tidy(sitting)]


def drop_choice(sitting: Sitting) -> list[Happening]:
    """A builder has locked the rules."""
    sitting.state.choice = sitting.state.wish = None
    return []


def choose_tempo(sitting: Sitting, person: int, tempo: str) -> list[Happening]:
    seat = chooser(sitting, person)
    sitting.state.tempo = tempo
    return [Deed(Act.CHOSE_TEMPO, seat)]


def choose_time(sitting: Sitting, person: int, seconds: int) -> list[Happening]:
    seat = chooser(sitting, person)
    sitting.state.turn_seconds = seconds
    return [Deed(Act.CHOSE_TIME, seat)]


def pairs(sitting: Sitting) -> list[list[Seat]]:
    """The next round's teams, if it has any and the number of players fits."""
    players, rules = sitting.next_players(), sitting.next_rules
    if not rules.has_teams or len(players) not in rules.seats:
        return []
    teams = dict.fromkeys(rules.team(index, len(players)) for index in range(len(players)))
    return [[players[index] for index in team] for team in teams]


def choose_partner(sitting: Sitting, person: int, partner: Seat) -> list[Happening]:
    state, seat = sitting.state, chooser(sitting, person)
    if state.match:
        raise Denied(No.TEAMS_FIXED)
    team = next((team for team in pairs(sitting) if seat in team), None)
    if team is None:
        raise Denied(No.NO_PAIRS_YET, sitting.next_players())
    opposite = next(other for other in team if other is not seat)
    here, there = state.seats.index(partner), state.seats.index(opposite)
    state.seats[here], state.seats[there] = opposite, partner
    sitting.unsettle()
    return [Deed(Act.CHOSE_PARTNER, seat, [partner])]


def reorder_deck(sitting: Sitting, by: Seat, *, cut: bool) -> list[Happening]:
    sitting.require_lobby()
    state, rng = sitting.state, sitting.rng
    deck = state.deck or engine.shuffled_deck(sitting.next_rules, rng)
    if cut:
        depth = rng.randrange(1, len(deck))
        state.deck = deck[depth:] + deck[:depth]
    else:
        state.deck = rng.sample(deck, len(deck))
    return [Deed(Act.CUT if cut else Act.SHUFFLED, by)]
