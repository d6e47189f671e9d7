"""The end of a round, the leaderboards and the statistics."""

from collections.abc import Sequence

from mudlib import Columns, Message, Span, Standing, counted, listing, styled
from una.engine import Result
from una.german.voice import Voice

_UNSCORED = {
    "stalled": "Keine Karte kann sich mehr bewegen.",
    "idle": "Seit 30 Minuten hat niemand gezogen; der Tisch wird geräumt.",
    "deserted": "Es sitzt kein Mensch mehr am Tisch.",
    "agreed": "Alle wollen abbrechen.",
    "abandoned": "Von der Runde ist niemand zurückgekommen.",
    "fault": "Am Tisch ist ein Fehler aufgetreten.",
}
_DOUBLED = " Die letzte Karte war schwarz, darum zählt alles doppelt."


def points(count: int) -> str:
    return counted(count, "1 Punkt", "Punkte")


def ending(voice: Voice, result: Result, cause: str) -> list[Message]:
    if not result.winners:
        return [f"{_UNSCORED[cause]} Die Runde endet ohne Wertung."]
    winners = result.winners
    who = voice.does(winners[0], "gewinnst", "gewinnt")
    if len(winners) > 1:
        who = voice.together(winners, "gewinnt", "gewinnen")
    lost = [(voice.names[seat], p) for seat, p in enumerate(result.points) if p is not None]
    losers = listing(f"{name} ({count})" for name, count in lost)
    if voice.rules.scoring.minus:
        doubled = _DOUBLED if result.factor > 1 else ""
        return [styled(Span(f"{who} die Runde!", "bold"), f" Minuspunkte: {losers}.{doubled}")]
    total = sum(count for _, count in lost)
    return [
        styled(Span(f"{who} die Runde", "bold"), f" gegen {losers}. Das macht {points(total)}!")
    ]


def board_table(standings: Sequence[Standing], asker: int, *, minus: bool) -> list[Message]:
    rows: list[Sequence[str]] = [
        ("Platz", "Name", "Minus/Runde" if minus else "Punkte", "Siege", "Runden", "")
    ]
    spoken = []
    for entry in standings:
        figure = (
            f"{entry.points / entry.rounds:.1f}".replace(".", ",") if minus else str(entry.credit)
        )
        notes = ["Du"] * (entry.player == asker) + ["vorläufig"] * (not entry.established)
        note = f"({', '.join(notes)})" * bool(notes)
        rows.append(
            (f"{entry.rank}.", entry.name, figure, str(entry.wins), str(entry.rounds), note)
        )
        merit = f"{figure} Minuspunkte pro Runde" if minus else points(entry.credit)
        spoken.append(
            f"Platz {entry.rank}: {f'{entry.name} {note}'.strip()}, {merit}, "
            f"{counted(entry.wins, '1 Sieg', 'Siege')}, "
            f"{counted(entry.rounds, '1 Runde', 'Runden')}."
        )
    own = next((entry for entry in standings if entry.player == asker), None)
    place = (
        "Du stehst noch nicht auf dieser Liste."
        if own is None
        else f"Du stehst auf Platz {own.rank}."
    )
    return [Columns(rows, spoken, right=(0, 2, 3, 4)), place]


def statistics_table(entries: Sequence[tuple[str, Standing]]) -> Message:
    rows: list[Sequence[str]] = [
        ("", "Runden", "Siege", "Beste Runde", "Serie", "Fänge", "Erwischt")
    ]
    spoken = []
    for label, s in entries:
        catches, caught = s.tallies.get("catches", 0), s.tallies.get("caught", 0)
        streak = f"{s.streak} ({s.best_streak})"
        rows.append((label, *map(str, (s.rounds, s.wins, s.best, streak, catches, caught))))
        spoken += [
            f"{label}: {counted(s.rounds, '1 Runde', 'Runden')}, "
            f"{counted(s.wins, '1 Sieg', 'Siege')}.",
            f"Beste Runde: {points(s.best)}. Siege in Serie: {s.streak}, Rekord {s.best_streak}.",
            f"{catches}-mal jemanden ertappt, {caught}-mal selbst erwischt.",
        ]
    return Columns(rows, spoken, right=range(1, 7))
