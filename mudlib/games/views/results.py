"""A host's sentences for the deal, the end of a round, and the standings."""

from collections.abc import Sequence
from typing import NamedTuple

from mudlib.games.evening.customs import Kind
from mudlib.games.evening.happenings import Cause, Dealt, Stakes
from mudlib.games.evening.state import Evening, Total
from mudlib.games.patience import IDLE_ROUND, in_words
from mudlib.games.views.snapshot import Snapshot
from mudlib.games.views.wording import plural
from mudlib.text.german import counted, listing
from mudlib.text.hints import Offer, hint
from mudlib.text.messages import Columns, Message

UNSCORED: dict[str, str] = {
    Cause.AGREED: "Alle wollen abbrechen.",
    Cause.DESERTED: "Es spielt kein Mensch mehr mit.",
    Cause.ABANDONED: "Von der Runde ist niemand zurückgekommen.",
    Cause.IDLE: f"Seit {in_words(IDLE_ROUND)} hat niemand gezogen; der Tisch wird geräumt.",
    Cause.OVERTIME: "Die Zeit für diese Serie ist um.",
    Cause.FAULT: "Am Tisch ist ein Fehler aufgetreten.",
}
PREPARED = "Die Stellung ist vorbereitet und wird nicht gewertet."
_STAKES = {Stakes.COUNTED: "Die Runde zählt für die ewige Bestenliste.", Stakes.POSITION: PREPARED}


def dealing(shot: Snapshot, dealt: Dealt, reader: int) -> str:
    assert shot.play is not None
    sentences = [f"{shot.game.full_title}."]
    if shot.game.draws_seats and dealt.by:
        sentences.append(f"Ausgelost ist die Reihenfolge {listing(shot.names)}.")
    if (shot.game.dealer == "rotating" or not dealt.by) and dealt.stakes is not Stakes.POSITION:
        sentences.append(
            "Du gibst." if dealt.dealer.id == reader else f"Geber ist {dealt.dealer.name}."
        )
    sentences.append(_STAKES.get(dealt.stakes, "Das ist eine Übungsrunde."))
    if own_board := shot.play.round.own_board:
        named = own_board if own_board == shot.sitting.customs.board else "des Vereins"
        sentences.append(f"Das Ergebnis kommt auf die Liste {named}.")
    if names := [person.name for person in dealt.left_out]:
        sentences.append(f"{listing(names)} {plural(names, 'setzt', 'setzen')} aus.")
    who = "Es wird ausgeteilt"
    if dealt.by is not None:
        who = "Du teilst aus" if dealt.by.id == reader else f"{dealt.by.name} teilt aus"
    return f"{who}: {' '.join(sentences)}"


def match_line(evening: Evening) -> str:
    if (match := evening.match) is None:
        return ""
    best_first = sorted(match.members.items(), key=lambda m: m[1].points, reverse=not match.minus)
    still_in = (f"{evening.totals[who].name} {m.points}" for who, m in best_first if not m.out)
    figures = ", ".join(still_in)
    out = [evening.totals[who].name for who, member in best_first if member.out]
    return f"Partie {match.goal}: {figures}.{f' Ausgeschieden: {listing(out)}.' if out else ''}"


def champions_line(evening: Evening, reader: int) -> str:
    champions = evening.match.champions if evening.match else []
    others = [evening.totals[who].name for who in champions if who != reader]
    if reader in champions:
        return f"Du gewinnst die Partie{f' zusammen mit {listing(others)}' if others else ''}!"
    return (
        f"{listing(others)} {plural(others, 'gewinnt', 'gewinnen')} die Partie!" if others else ""
    )


def notes(shot: Snapshot, reader: int) -> list[str]:
    """All about the round on show but who won it against whom."""
    result, evening, lines = shot.result, shot.sitting.evening, []
    if result is None or shot.sitting.customs.kind is Kind.SOLO:
        return []
    if not result.winners:
        lines.append(f"{UNSCORED.get(result.cause, '')} Die Runde endet ohne Wertung.".lstrip())
        booked = zip(result.points, shot.sitting.entrants, strict=True)
        if left := [(one.giver or one).name for points, one in booked if points is not None]:
            lines.append(f"Nur für {listing(left)} zählt sie nach dem Ausstieg als verloren.")
        return lines
    if result.cut_short:
        lines.append(
            "Es waren aber noch nicht alle zweimal dran, darum zählt der Sieg nicht, nur die "
            "Niederlage."
        )
        if evening.match and not evening.match.minus:
            lines.append("Wer so früh aufgibt, verliert in der Partie den Wert der eigenen Hand.")
    if not shot.game.minus:
        lines += [
            f"Wegen der Tagesgrenze bekommt {name} davon nur {counted(n, '1 Punkt', 'Punkte')}."
            for name, n in shot.capped.items()
        ]
    return [*lines, *filter(None, [match_line(evening), champions_line(evening, reader)])]


def closing(shot: Snapshot, reader: int) -> list[Message]:
    """How the last round ended, while the table still shows it."""
    if shot.result is None:
        return []
    view = shot.view(shot.places.get(reader))
    return [*shot.game.ending(view, shot.result), *notes(shot, reader)]


def looking_back(shot: Snapshot, reader: int) -> Sequence[Offer]:
    if shot.play is None or shot.play.recording is None or reader not in shot.places:
        return ()
    return shot.play.recording.recorder.looking_back(shot.play.round.number)


def numbered(shot: Snapshot, reader: int) -> list[Message]:
    if shot.play is None or not (number := shot.play.round.number):
        return []
    return [hint(f"Das war Runde {number}.", *looking_back(shot, reader), lead="Ansehen")]


class Row(NamedTuple):
    name: str
    wins: int
    points: int
    # None outside the match.
    match: int | None
    out: bool


def rows(shot: Snapshot) -> dict[int, Row]:
    """The evening so far, for everyone who sits here or has a part in the round or the match."""
    evening = shot.sitting.evening
    members = evening.match.members if evening.match else {}
    totals = {
        known.id: evening.totals.get(known.id) or Total(known.name)
        for known in shot.sitting.on_record
    }
    totals |= {member: evening.totals[member] for member in members}
    return {
        who: Row(
            total.name,
            total.wins,
            total.minus if shot.game.minus else total.points,
            members[who].points if who in members else None,
            who in members and members[who].out,
        )
        for who, total in totals.items()
    }


def has_standings(evening: Evening) -> bool:
    return bool(evening.rounds or (evening.match and evening.match.has_begun))


def standings(shot: Snapshot, reader: int) -> list[Message]:
    evening = shot.sitting.evening
    if not has_standings(evening):
        return []
    unit = "Minuspunkt" if shot.game.minus else "Punkt"
    table = [
        (
            f"  {row.name}",
            counted(row.wins, "1 Sieg", "Siege"),
            counted(row.points, f"1 {unit}", f"{unit}e"),
            "ausgeschieden" if row.out else "" if row.match is None else f"Partie: {row.match}",
        )
        for row in rows(shot).values()
    ]
    spoken = [f"{name.strip()}: {', '.join(filter(None, rest))}." for name, *rest in table]
    goal = f", Partie {evening.match.goal}" if evening.match else ""
    after = f"Nach {counted(evening.rounds, 'einer Runde', 'Runden')}"
    heading = f"{after if evening.rounds else 'Der Stand'}{goal}:"
    decided = filter(None, [champions_line(evening, reader)])
    return [heading, Columns(table, spoken, right=(1, 2)), *decided]
