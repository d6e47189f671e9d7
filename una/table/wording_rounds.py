"""The table's sentences for the deal and for the end of a round."""

from collections.abc import Sequence
from typing import NamedTuple

from mudlib import Message, listing
from una import catalogue
from una.engine import Result, Rules
from una.german.narrating import results
from una.german.narrating.narration import Voice
from una.german.vocabulary import seconds
from una.table.happenings import Cause, Dealt, Ending, Played, Stakes
from una.table_times import IDLE_ROUND

_UNSCORED: dict[str, str] = {
    "stalled": "Keine Karte kann sich mehr bewegen.",
    Cause.AGREED: "Alle wollen abbrechen.",
    Cause.DESERTED: "Es spielt kein Mensch mehr mit.",
    Cause.ABANDONED: "Von der Runde ist niemand zurückgekommen.",
    Cause.IDLE: f"Seit {seconds(IDLE_ROUND)} hat niemand gezogen; der Tisch wird geräumt.",
    Cause.FAULT: "Am Tisch ist ein Fehler aufgetreten.",
}
_STAKES = {
    Stakes.COUNTED: "Die Runde zählt für die ewige Bestenliste.",
    Stakes.POSITION: "Die Stellung ist vorbereitet und wird nicht gewertet.",
}


def plural(names: Sequence[object], one: str, several: str) -> str:
    return one if len(names) == 1 else several


def dealing(dealt: Dealt, rules: Rules, own_board: str) -> tuple[str, str]:
    """For the one who asked for the deal, and for the others."""
    sentences = [f"aus: {catalogue.full_title(rules)}."]
    if rules.opening.dealer == "rotating" and dealt.stakes is not Stakes.POSITION:
        sentences.append(f"Geber ist {dealt.dealer.name}.")
    sentences.append(_STAKES.get(dealt.stakes, "Das ist eine Übungsrunde."))
    if own_board:
        sentences.append(f"Das Ergebnis kommt auf die Liste {own_board}.")
    if names := [seat.name for seat in dealt.left_out]:
        sentences.append(f"{listing(names)} {plural(names, 'setzt', 'setzen')} aus.")
    what = " ".join(sentences)
    return f"Du teilst {what}", f"{dealt.by.name} teilt {what}"


def match_line(rules: Rules, points: Sequence[tuple[str, int]]) -> str:
    unit = " Minuspunkte" if rules.scoring.minus else ""
    figures = ", ".join(f"{name} {count}" for name, count in points)
    return f"Partie bis {rules.scoring.match_target}{unit}: {figures}."


class Closing(NamedTuple):
    rules: Rules
    result: Result
    cause: str
    afterwards: Sequence[str]
    champions: Sequence[str] = ()

    def notes(self, reader: str = "") -> list[str]:
        """All but who won the round against whom."""
        unscored = f"{_UNSCORED.get(self.cause, '')} Die Runde endet ohne Wertung.".lstrip()
        notes = [*([] if self.result.winners else [unscored]), *self.afterwards]
        others = [name for name in self.champions if name != reader]
        if reader in self.champions:
            together = f" zusammen mit {listing(others)}" if others else ""
            notes.append(f"Du gewinnst die Partie{together}!")
        elif others:
            notes.append(f"{listing(others)} {plural(others, 'gewinnt', 'gewinnen')} die Partie!")
        return notes

    def lines(self, names: Sequence[str], listener: int | None) -> list[Message]:
        voice, result = Voice(self.rules, names, listener), self.result
        notes = self.notes("" if listener is None else names[listener])
        return [*(results.ending(voice, result, self.cause) if result.winners else ()), *notes]


def closing(played: Played, ending: Ending, credits: Sequence[int]) -> Closing:
    rules, result, lines = played.game.rules, played.game.state.result, []
    assert result is not None
    if names := [entrant.name for entrant in played.deal.entrants if entrant.unawares]:
        lines.append(
            f"{listing(names)} {plural(names, 'hat', 'haben')} seit dem Austeilen nichts getippt "
            f"und {plural(names, 'wird', 'werden')} nicht gewertet."
        )
    if ending.too_early and played.deal.board:
        lines.append(
            "Es waren noch nicht alle zweimal dran, darum zählt der Sieg nicht für die Bestenliste."
        )
    if ending.score is not None and not rules.scoring.minus:
        total = sum(filter(None, result.points))
        lines += [
            f"Wegen der Tagesgrenze bekommt {outcome.name} davon nur {results.points(credit)}."
            for outcome, credit in zip(ending.score.outcomes, credits, strict=True)
            if outcome.won and outcome.player is not None and credit < total
        ]
    if ending.match:
        lines.append(match_line(rules, ending.match))
    return Closing(rules, result, ending.cause, lines, ending.champions)
