"""The end of a round."""

from mudlib import Message, Span, counted, listing, styled
from mudlib.games.views.results import UNSCORED
from una.engine import Result
from una.german.voice import Voice

STALLED = "Keine Karte kann sich mehr bewegen."
_DOUBLED = " Die letzte Karte war schwarz, darum zählt alles doppelt."


def points(count: int) -> str:
    return counted(count, "1 Punkt", "Punkte")


def ending(voice: Voice, result: Result, cause: str, *, cut_short: bool = False) -> list[Message]:
    if not result.winners:
        return [f"{UNSCORED.get(cause, STALLED)} Die Runde endet ohne Wertung."]
    winners = result.winners
    who = voice.does(winners[0], "gewinnst", "gewinnt")
    if len(winners) > 1:
        who = voice.together(winners, "gewinnt", "gewinnen")
    lost = [(voice.names[seat], p) for seat, p in enumerate(result.points) if p is not None]
    losers = listing(f"{name} ({count})" for name, count in lost)
    if voice.rules.scoring.minus:
        doubled = _DOUBLED if result.factor > 1 else ""
        return [styled(Span(f"{who} die Runde!", "bold"), f" Minuspunkte: {losers}.{doubled}")]
    gain = "" if cut_short else f" Das macht {points(sum(count for _, count in lost))}!"
    return [styled(Span(f"{who} die Runde", "bold"), f" gegen {losers}.{gain}")]
