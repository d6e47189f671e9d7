"""A table in sentences: its rules, its seats, how things stand, and why something is refused."""

from mudlib.games.evening.customs import Kind
from mudlib.games.evening.happenings import Denied, Obstacle, Stakes
from mudlib.games.evening.sitting import Sitting
from mudlib.games.round import Person
from mudlib.games.views import results, wording
from mudlib.games.views.offers import offers_for
from mudlib.games.views.snapshot import Snapshot
from mudlib.text.german import capital, listing
from mudlib.text.hints import Offer, aside, hint, joined
from mudlib.text.messages import Message
from mudlib.world.faults import Decline, Refusal
from mudlib.world.model import Player

HELD_BACK = hint(
    "Mitten in der Runde kannst Du nicht gehen.",
    Offer("Aufgeben", "aufgeben"),
    lead="Wenn Du musst",
)
_SEE_STAND = aside("", "Mit stand siehst Du, wie es steht.", Offer("Spielstand", "stand"))
_PRACTICE = {
    Stakes.POSITION: results.PREPARED,
    Stakes.BOT: "Mit Bots wird das eine Übungsrunde.",
    Stakes.GUEST: "Mit Gästen wird das eine Übungsrunde.",
}


def next_step(shot: Snapshot, player: Player) -> str:
    return offers_for(shot, player).next_step


def no_round(shot: Snapshot, player: Player) -> str:
    return joined(["Gerade läuft keine Runde.", next_step(shot, player)])


def refusal(shot: Snapshot, denied: Denied, player: Player | None) -> Exception:
    why = wording.of_denial(shot, denied)
    if player is not None and denied.obstacle in (Obstacle.ALREADY_SEATED, Obstacle.HEAD_COUNT):
        why = joined([why, next_step(shot, player) or _SEE_STAND])
    # Another table in the room may be the one that was meant.
    return (Decline if denied.obstacle is Obstacle.NOT_SEATED else Refusal)(why)


def practice_reason(sitting: Sitting) -> str:
    """Why the next round would not count; empty if it would."""
    return _PRACTICE.get(sitting.stakes(sitting.next_players())) or sitting.next_game.why_practice


def marks(shot: Snapshot, person: Person) -> list[str]:
    """What is to be shown beside a name."""
    sitting, seat = shot.sitting, shot.sitting.seat_of(person.id)
    stands_in = any(e.id == person.id and e.stand_in for e in sitting.hands().values())
    sits_out = seat is not None and seat.afk and not sitting.plays(person.id)
    found = {
        "" if person.bot else shot.attendance.premises.mark(person.id): True,
        "offline": sitting.is_away(person),
        "wird vertreten": stands_in or (sits_out and person.id in sitting.members),
        "setzt aus": sits_out and person.id not in sitting.members,
    }
    return [mark for mark, holds in found.items() if mark and holds]


def _heading(sitting: Sitting) -> str:
    game, customs = sitting.game, sitting.customs
    parts = [f"Gespielt wird {game.full_title}, für {wording.seat_range(game.seats)} Leute."]
    if customs.locked:
        parts.append("Die Regeln stehen fest.")
    if customs.accounts_only:
        parts.append("Mitspielen kann nur, wer ein Konto hat.")
    if customs.board:
        line = f"beste {customs.board}"
        parts.append(
            aside("Der Tisch hat seine eigene Liste.", f"Ansehen: {line}", Offer("Liste", line))
        )
    return joined(parts)


def describe(shot: Snapshot, player: Player) -> list[Message]:
    sitting, evening, offers = shot.sitting, shot.sitting.evening, offers_for(shot, player)
    lines: list[Message] = [_heading(sitting)]
    if sitting.game.timing(sitting.seconds) or evening.tempo or evening.turn_seconds:
        lines.append(f"Tempo {wording.tempo_line(sitting, sitting.tempo)}.")
    if not evening.seats:
        rest = [sitting.game.why_practice, joined(["Niemand sitzt am Tisch.", offers.next_step])]
        return [*lines, *filter(None, rest)]
    groups: dict[str, list[str]] = {
        "Am Tisch": [],
        "Ab der nächsten Runde": [],
        "Nach der Partie": [],
    }
    for seat in evening.seats:
        group = "Nach der Partie" if sitting.is_shut_out(seat) else "Ab der nächsten Runde"
        note = seat.bot or ", ".join(marks(shot, seat))
        shown = f"{seat.name} ({note})" if note else seat.name
        groups[group if sitting.is_waiting(seat) else "Am Tisch"].append(shown)
    lines += [f"{label}: {listing(names)}." for label, names in groups.items() if names]
    if sitting.running is not None:
        return [*lines, joined(["Eine Runde läuft.", _SEE_STAND])]
    lines += filter(None, [wording.pairs_line(sitting), practice_reason(sitting)])
    return [*lines, *results.standings(shot, player.id), *offers.notices, offers.next_step]


def stand(shot: Snapshot, player: Player) -> list[Message]:
    sitting = shot.sitting
    if sitting.running is None:
        return describe(shot, player)
    noted = {place: ", ".join(marks(shot, e)) for place, e in enumerate(sitting.entrants)}
    lines = shot.game.stand(shot.view_of(player), {p: note for p, note in noted.items() if note})
    if sitting.customs.kind is Kind.SOLO:
        return list(lines)
    heading = f"{capital(shot.table.name.nominative)}: {shot.game.full_title}."
    offers = offers_for(shot, player)
    return [
        joined([heading, results.match_line(sitting.evening)]),
        *offers.notices,
        *lines,
        *filter(None, [offers.next_step if sitting.seat_of(player.id) else ""]),
    ]


def welcome_back(shot: Snapshot, player: Player) -> list[Message]:
    sitting = shot.sitting
    waited = f"Dein Platz {shot.table.name.at} hat auf Dich gewartet."
    if sitting.running is not None:
        shown = shot.game.show(shot.view_of(player), player)
        is_solo = sitting.customs.kind is Kind.SOLO
        return [*shown] if is_solo else [waited, *shown, *offers_for(shot, player).notices]
    # A link can be dead for a while before the server knows, and then no note was left.
    noted = any(entrant.id == player.id and entrant.gets_note for entrant in sitting.entrants)
    return [waited, *([] if noted else results.closing(shot, player.id)), *describe(shot, player)]
