"""A tournament's lists as text: standings, tables, rounds and earlier tournaments."""

from collections.abc import Sequence

from mudlib.games.rooms import dates
from mudlib.games.tournaments import wording
from mudlib.games.tournaments.course import Phase
from mudlib.games.tournaments.overview import Overview
from mudlib.games.tournaments.standings import Row
from mudlib.games.tournaments.state import Deal, Tournament
from mudlib.text.german import counted, listing
from mudlib.text.hints import hint
from mudlib.text.messages import Columns, Message

TOP_ROWS = 5
NONE_PLAYED = "Hier ist noch kein Turnier gespielt worden."
RULE = (
    "Ein Sieg zählt so viel, wie der Tisch Plätze hat, für Partner die Hälfte. Eine ungespielte "
    "oder gestrichene Runde zählt 1. Bei Gleichstand entscheiden mehr Punkte, dann weniger Minus."
)


def parts(row: Row) -> str:
    """How the score comes about."""
    tally = row.tally
    wins, deals = counted(tally.wins, "1 Sieg", "Siege"), counted(tally.deals, "1 Runde", "Runden")
    won = f"{wins if tally.wins else 'kein Sieg'} in {deals}" if tally.deals else "nicht gespielt"
    return f"{won}, dazu {tally.unplayed} für Ungespieltes" if tally.unplayed else won


def points(row: Row) -> str:
    return f"{counted(row.tally.points, '1 Punkt', 'Punkte')}, {row.tally.minus} Minus"


def _columns(view: Overview, rows: Sequence[Row], reader: int) -> Columns:
    cells = [("Platz", "Name", "Wertung", "Punkte", "Minus", "")]
    spoken = []
    for row in rows:
        tally, out = row.tally, row.person in view.course.tournament.withdrawn
        name = f"{view.names[row.person]}{' (Du)' if row.person == reader else ''}"
        score, note = wording.figure(tally.score), f"{parts(row)}{', ausgestiegen' if out else ''}"
        cells.append((f"{row.place}.", name, score, str(tally.points), str(tally.minus), note))
        spoken.append(f"Platz {row.place}: {name}, Wertung {score}: {note}. {points(row)}.")
    return Columns(cells, spoken, right=(0, 2, 3, 4))


def top(view: Overview, reader: int) -> list[Message]:
    """The first few, and the reader."""
    if not view.course.deals:
        return []
    rows = view.course.rows
    shown = [row for index, row in enumerate(rows) if index < TOP_ROWS or row.person == reader]
    more = [hint("", wording.SHOW, lead="Alle Plätze zeigt")] if len(shown) < len(rows) else []
    return [_columns(view, shown, reader), *more]


def standings(view: Overview, reader: int) -> list[Message]:
    course = view.course
    if course.deals:
        return [_columns(view, course.rows, reader), RULE]
    names = listing(view.names[person] for person in course.entered)
    return [f"Angemeldet: {names}." if names else "Angemeldet ist niemand."]


def progress(view: Overview, table: int) -> str:
    course = view.course
    deal = f"Runde {course.dealt(table) + 1} von {course.tournament.deals_planned}"
    if table in view.running:
        return deal
    return "fertig" if course.is_done(table) or course.tournament.ending else f"gleich {deal}"


def tables(view: Overview) -> list[Message]:
    if view.course.phase is not Phase.PLAYING:
        return []
    return [
        f"Turniertisch {index + 1}, {progress(view, index)}: "
        f"{listing(view.names[who] for who in table)}."
        for index, table in enumerate(view.course.tables)
    ]


def outcome(view: Overview, deal: Deal) -> str:
    winners = [view.names[deal.seats[seat]] for seat in deal.winners]
    pot = counted(sum(deal.yielded), "1 Punkt", "Punkte")
    text = f"Sieg für {listing(winners)}, {pot}" if winners else "ohne Wertung"
    return f"{text}, gestrichen" if deal.struck else text


def where(deal: Deal) -> str:
    return f"Serie {deal.serie + 1}, Tisch {deal.table + 1}"


def rounds(view: Overview) -> list[Message]:
    played = [deal for deal in view.course.deals if deal.round]
    lines: list[Message] = [
        f"Runde Nr. {deal.round} ({where(deal)}): {outcome(view, deal)}." for deal in played
    ]
    return lines or ["In diesem Turnier ist noch keine Runde zu Ende gegangen."]


def title(tournament: Tournament) -> str:
    return f"Turnier {tournament.number} vom {dates.local(tournament.started):%d.%m.%Y}"
