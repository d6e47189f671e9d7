"""Leaderboards, statistics, head-to-head records and the list of tables."""

from collections.abc import Sequence
from itertools import groupby

from mudlib.games.lists.boards import STRENGTH_RANKING, Board
from mudlib.games.lists.nearby import GameNearby
from mudlib.store.leaderboards import Balance, FewestPoints, Played, Standing, Strongest
from mudlib.store.periods import Period
from mudlib.text.german import capital, counted, listing, times
from mudlib.text.hints import Hinted, Offer
from mudlib.text.messages import Columns, Message

MOST_LEGS = 8

Order = FewestPoints | Strongest | None

_DURING: dict[Period, str] = {
    "day": "heute",
    "week": "diese Woche",
    "last week": "die vorige Woche",
    "month": "diesen Monat",
    "year": "dieses Jahr",
}


def points(count: int) -> str:
    return counted(count, "1 Punkt", "Punkte")


def _rounds(count: int) -> str:
    return counted(count, "1 Runde", "Runden")


def _wins(count: int) -> str:
    return counted(count, "1 Sieg", "Siege")


def heading(board: Board, order: Order, period: Period | None) -> str:
    kind = "Übungsliste" if board.practice else "Bestenliste"
    if isinstance(order, Strongest):
        kind = "Stärkeliste"
    elif period is None and board.title and not board.practice:
        kind = f"ewige {kind}"
    whose = f"von {board.title}" if board.title else f"„{board.label}“"
    return f"Die {kind} {whose} für {_DURING[period]}" if period else f"Die {kind} {whose}"


def _merit(entry: Standing, order: Order) -> tuple[str, str, str]:
    """What a place is decided by: the column's head, the figure, and both in words."""
    match order:
        case FewestPoints():
            figure = f"{entry.points / entry.rounds:.1f}".replace(".", ",")
            return "Minus/Runde", figure, f"{figure} Minuspunkte pro Runde"
        case Strongest():
            return "Stärke", str(entry.strength), f"Stärke {entry.strength}"
    return "Punkte", str(entry.credit), points(entry.credit)


def ranking(standings: Sequence[Standing], asker: int, order: Order) -> list[Message]:
    rows = [("Platz", "Name", _merit(standings[0], order)[0], "Siege", "Runden", "")]
    spoken = []
    place = "Du stehst noch nicht auf dieser Liste."
    for entry in standings:
        notes = [] if entry.established else ["vorläufig"]
        if entry.player == asker:
            notes.insert(0, "Du")
            place = f"Du stehst auf Platz {entry.rank}."
        note = f"({', '.join(notes)})" if notes else ""
        _, figure, merit = _merit(entry, order)
        rows.append(
            (f"{entry.rank}.", entry.name, figure, str(entry.wins), str(entry.rounds), note)
        )
        who = f"{entry.name} {note}".strip()
        spoken.append(
            f"Platz {entry.rank}: {who}, {merit}, {_wins(entry.wins)}, {_rounds(entry.rounds)}."
        )
    if isinstance(order, Strongest):
        place += (
            " Ein Sieg bringt umso mehr, je stärker die anderen sind. Die Stärke ist "
            f"vorläufig, bis man {order.rounds} Runden gespielt und {order.opponents} verschiedene "
            "Gegner gehabt hat."
        )
    return [Columns(rows, spoken, right=(0, 2, 3, 4)), place]


def statistics(entries: Sequence[tuple[Board, Standing]], *, graphics: bool) -> list[Message]:
    rows = [["Liste", "Runden", "Siege", "Beste Runde", "Serie", "Fänge", "Erwischt"]]
    spoken, strengths, enough = [], [], STRENGTH_RANKING
    for board, s in entries:
        catches, caught = s.tallies.get("catches", "-"), s.tallies.get("caught", "-")
        streak = f"{s.streak} ({s.best_streak})"
        rows.append([board.label, *map(str, (s.rounds, s.wins, s.best, streak, catches, caught))])
        spoken += [
            f"{board.label}: {_rounds(s.rounds)}, {_wins(s.wins)}.",
            f"Beste Runde: {points(s.best)}. Siege in Serie: {s.streak}, Rekord {s.best_streak}.",
        ]
        if {"catches", "caught"} <= s.tallies.keys():
            spoken.append(
                f"{capital(times(s.tallies['catches']))} jemanden ertappt, "
                f"{times(s.tallies['caught'])} selbst erwischt worden."
            )
        if not board.practice:
            settled = s.rounds >= enough.rounds and s.opponents >= enough.opponents
            note = "" if settled else " (vorläufig)"
            strengths.append(f"{board.label} {s.strength}{note}")
    legend = " (Serie: Siege in Folge, dahinter der Rekord)" if graphics else ""
    messages: list[Message] = [
        f"Die Zahlen von {entries[0][1].name}{legend}:",
        Columns(rows, spoken, right=range(1, 7)),
    ]
    return [*messages, f"Stärke: {', '.join(strengths)}."] if strengths else messages


def last_rounds(
    entries: Sequence[tuple[Board, Played]], player: int, recorded: Sequence[int]
) -> list[Message]:
    rows, spoken = [("Runde", "Wann", "Liste", "Ergebnis", "Am Tisch")], []
    for board, played in entries:
        own = next(outcome for outcome in played.outcomes if outcome.player == player)
        result = "gewonnen" if own.won else "verloren"
        if own.won and not board.minus:
            result += f", {points(own.points)}"
        elif not own.won and board.minus:
            result += f", {counted(own.points, '1 Minuspunkt', 'Minuspunkte')}"
        others = listing(outcome.name for outcome in played.outcomes if outcome is not own)
        time = played.time.astimezone()
        rows.append((str(played.number), f"{time:%d.%m.%y %H:%M}", board.label, result, others))
        company = f" mit {others}" if others else ""
        when = f"Runde {played.number} am {time:%d.%m.%Y um %H:%M} Uhr"
        spoken.append(f"{when}, {board.label}{company}: {result}.")
    offers = [Offer(f"Runde {number} nachspielen", f"nachspielen {number}") for number in recorded]
    replays = [Hinted("Zug für Zug: nachspielen NUMMER", "", *offers)] if offers else []
    return ["Deine letzten Runden:", Columns(rows, spoken, (0,)), *replays]


def balances(entries: Sequence[tuple[Board, Balance]], other: str) -> list[Message]:
    rows, spoken = [["Liste", "Runden", "Deine Siege", f"Siege {other}", "Als Partner"]], []
    for board, b in entries:
        rows.append([board.label, *map(str, (b.rounds, b.wins, b.losses, b.partnered))])
        partners = f" {capital(times(b.partnered))} wart Ihr Partner." if b.partnered else ""
        spoken.append(
            f"{board.label}: {_rounds(b.rounds)}, {_wins(b.wins)} für Dich, "
            f"{_wins(b.losses)} für {other}.{partners}"
        )
    if not any(balance.partnered for _, balance in entries):
        rows = [row[:-1] for row in rows]
    return [f"Deine Bilanz gegen {other}:", Columns(rows, spoken, right=range(1, len(rows[0])))]


def _way(game: GameNearby) -> str:
    if game.thing.room is None:
        return "wird getragen"
    if game.way is None:
        return "weit weg" if game.far else "kein Weg dorthin"
    legs = [(line, len(list(steps))) for line, steps in groupby(game.way)]
    named = [line if steps == 1 else f"{steps}-mal {line}" for line, steps in legs[:MOST_LEGS]]
    more = " und weiter" if len(legs) > MOST_LEGS else ""
    return ", ".join(named) + more or "hier"


def tables(games: Sequence[GameNearby]) -> Message:
    entries = [(capital(game.thing.name.nominative), _way(game), game.status) for game in games]
    spoken = [
        f"{name}: {status}. Weg: {way}." if status else f"{name}. Weg: {way}."
        for name, way, status in entries
    ]
    return Columns([("Tisch", "Weg", "Spiel"), *entries], spoken)
