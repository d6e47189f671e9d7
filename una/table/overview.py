"""The table between rounds, in sentences and for clients: rules, seats and totals."""

from mudlib import Columns, Message, Noun, capital, counted, listing
from una import catalogue
from una.engine import Rules
from una.german.narrating.stand import stand
from una.german.scene import Scene
from una.german.vocabulary import seat_range, seconds, with_umlauts
from una.table import evening, motions
from una.table.config import TEMPOS
from una.table.happenings import Stakes
from una.table.lobby import pairs
from una.table.record import Seat, Total
from una.table.sitting import Sitting
from una.table.update import Lobby, SeatInfo
from una.table.wording_rounds import match_line, plural

ELSEWHERE = "Sofort spielst Du an einem eigenen Tisch: eroeffne"
START = "Los geht es mit: austeilen"
JOIN = "Mit zocke nimmst Du Platz."
_MOTIONS = {motions.PAUSE: "eine Pause", motions.CANCEL: "den Abbruch"}
_PRACTICE = {
    Stakes.POSITION: "Die Stellung ist vorbereitet und wird nicht gewertet.",
    Stakes.BOT: "Mit Bots wird das eine Übungsrunde.",
    Stakes.GUEST: "Mit Gästen wird das eine Übungsrunde.",
}


def practice_reason(sitting: Sitting) -> str:
    """Why the next round would not count; empty if it would."""
    stakes = evening.stakes(sitting, sitting.next_players())
    return _PRACTICE.get(stakes) or catalogue.why_practice(sitting.next_rules)


def find_players(sitting: Sitting) -> str:
    if sitting.config.accounts_only:
        return "Warte auf andere, oder ruf sie mit: suche"
    return "Warte auf andere, oder hol mit bot einen Computergegner."


def next_step(sitting: Sitting, viewer: int, start: str = START) -> str:
    """What this person can do towards the next round."""
    if (seat := sitting.seat_of(viewer)) is None:
        return JOIN
    if sitting.is_shut_out(seat):
        return (
            "Hier läuft eine Partie; Du bist dabei, wenn sie endet oder Dich jemand einlädt. "
            f"{ELSEWHERE}"
        )
    if seat.afk:
        return "Du setzt aus. Zurück: zocke"
    if sitting.running is not None:
        return f"Die Runde läuft schon; bei der nächsten bist Du dabei. {ELSEWHERE}"
    if evening.against_say(sitting, seat):
        return "Bei der nächsten Runde bist Du dabei."
    if rivals := evening.awaited_rivals(sitting):
        return f"Die Partie wartet auf {listing(rival.name for rival in rivals)}."
    if len(sitting.next_players()) < sitting.next_rules.seats[0]:
        return find_players(sitting)
    return start


def next_round(sitting: Sitting, viewer: int) -> str:
    return next_step(sitting, viewer, "Die nächste Runde beginnt mit: austeilen")


def vote_lines(sitting: Sitting) -> list[str]:
    return [
        f"{listing(backers)} {plural(backers, 'ist', 'sind')} für {_MOTIONS[motion]}. "
        f"Dafür: {motion}. Dagegen: weiter"
        for motion, backers in votes(sitting).items()
    ]


def tempo_line(sitting: Sitting, tempo: str) -> str:
    rules = sitting.next_rules
    timers = sitting.config.seconds(rules, tempo, sitting.state.turn_seconds)
    parts = [f"{seconds(timers['call'])} zum Rufen"] if rules.calling.timed else []
    if rules.throwing is not None and rules.throwing.timed:
        parts.append(f"{seconds(timers['throw_in'])} zum Einwerfen")
    parts.append(f"{seconds(timers['turn'])} pro Zug")
    if TEMPOS[tempo] > 1:
        parts.append("langsamere Bots")
    return f"{with_umlauts(tempo)}: {', '.join(parts)}"


def pairs_line(sitting: Sitting) -> str:
    teams = [" mit ".join(seat.name for seat in team) for team in pairs(sitting)]
    return f"Die Teams: {', '.join(teams)}." if teams else ""


def _shown(sitting: Sitting, seat: Seat) -> str:
    note = seat.bot or ("offline" if sitting.is_away(seat) else "setzt aus" if seat.afk else "")
    return f"{seat.name} ({note})" if note else seat.name


def describe(sitting: Sitting, viewer: int) -> list[Message]:
    state, rules, config = sitting.state, sitting.rules, sitting.config
    heading = [f"Gespielt wird {catalogue.full_title(rules)}, für {seat_range(rules)} Leute."]
    if config.locked:
        heading.append("Die Regeln stehen fest.")
    if config.accounts_only:
        heading.append("Mitspielen kann nur, wer ein Konto hat.")
    if config.board:
        heading.append(f"Der Tisch hat seine eigene Liste: beste {config.board}")
    lines: list[Message] = [" ".join(heading)]
    if rules.calling.timed or state.tempo or state.turn_seconds:
        lines.append(f"Tempo {tempo_line(sitting, sitting.tempo)}.")
    if not state.seats:
        rest = [catalogue.why_practice(rules), f"Niemand sitzt am Tisch. {JOIN}"]
        return [*lines, *filter(None, rest)]
    waiting = [seat for seat in state.seats if sitting.is_waiting(seat)]
    groups = {
        "Am Tisch": [seat for seat in state.seats if seat not in waiting],
        "Ab der nächsten Runde": [seat for seat in waiting if not sitting.is_shut_out(seat)],
        "Nach der Partie": [seat for seat in waiting if sitting.is_shut_out(seat)],
    }
    lines += [
        f"{label}: {listing(_shown(sitting, seat) for seat in seats)}."
        for label, seats in groups.items()
        if seats
    ]
    if sitting.running is not None:
        return [*lines, "Eine Runde läuft. Mit stand siehst Du, wie es steht."]
    lines += filter(None, [pairs_line(sitting), practice_reason(sitting)])
    return [*lines, *_totals(sitting, rules), *vote_lines(sitting), next_round(sitting, viewer)]


def _totals(sitting: Sitting, rules: Rules) -> list[Message]:
    state, target = sitting.state, rules.scoring.match_target
    if not state.rounds:
        return []
    totals = {seat.id: state.totals.get(seat.id) or Total(seat.name) for seat in state.seats}
    totals |= {member: state.totals[member] for member in state.match}
    unit = "Minuspunkt" if rules.scoring.minus else "Punkt"
    rows = [
        (
            f"  {total.name}",
            counted(total.wins, "1 Sieg", "Siege"),
            counted(total.minus if rules.scoring.minus else total.points, f"1 {unit}", f"{unit}e"),
            f"Partie: {total.match} von {target}" if seat_id in state.match else "",
        )
        for seat_id, total in totals.items()
    ]
    spoken = [f"{name.strip()}: {', '.join(filter(None, rest))}." for name, *rest in rows]
    heading = f"Nach {counted(state.rounds, 'einer Runde', 'Runden')}:"
    return [heading, Columns(rows, spoken, right=(1, 2))]


def round_stand(name: Noun, sitting: Sitting, scene: Scene) -> list[Message]:
    state, rules = sitting.state, scene.rules
    heading = [f"{capital(name.nominative)}: {catalogue.full_title(rules)}."]
    if state.match:
        totals = [state.totals[member] for member in state.match]
        heading.append(match_line(rules, [(total.name, total.match) for total in totals]))
    if state.paused:
        heading.append("Gerade ist Pause.")
    away = [place for place, e in enumerate(sitting.entrants) if e.id in sitting.presence.away]
    return [" ".join(heading), *vote_lines(sitting), *stand(scene, away)]


def votes(sitting: Sitting) -> dict[str, list[str]]:
    state = sitting.state
    return {
        motion: [state.totals[backer].name for backer in backers if backer in state.totals]
        for motion, backers in state.votes.items()
    }


def lobby(sitting: Sitting, viewer: int) -> Lobby:
    own, config = sitting.seat_of(viewer), sitting.config
    return Lobby(
        config.locked,
        sitting.tempo,
        sitting.seconds["turn"],
        [
            SeatInfo(seat.name, seat.bot, sitting.is_away(seat), seat.afk, sitting.is_waiting(seat))
            for seat in sitting.state.seats
        ],
        own is not None and evening.against_say(sitting, own) is None,
        not config.accounts_only,
        bool(sitting.state.match),
        practice_reason(sitting),
        votes(sitting),
    )
