"""The verbs for finished rounds. They work anywhere."""

from collections.abc import Sequence
from datetime import UTC, datetime
from weakref import WeakKeyDictionary

from mudlib import (
    Columns,
    Command,
    Decline,
    Message,
    Offer,
    Player,
    Refusal,
    Span,
    hint,
    listing,
    styled,
)
from mudlib.games.records.document import names_in
from mudlib.games.records.notes import own_play, seal_lines
from mudlib.sheets.features import show_sheet
from mudlib.store.records import Json, Record
from mudlib.text.hints import Hinted
from mudlib.world.verb_sets import Section
from una import catalogue
from una.records import review_words
from una.records.document import document, to_send
from una.records.finding import last_rounds, number_in, record_for, replay_of
from una.records.replay import Replay
from una.records.review import CAUGHT, UNCAUGHT, review

LISTED_ROUNDS = 10
# Of a longer round `protokoll` prints the beginning, and a review would take too long.
PRINTED_STEPS, REVIEWED_EVENTS = 1000, 5000
_FORWARD, _BACK = ("vor", "weiter"), ("zurueck",)
_FILLERS = ("runde", "nummer", "nr", "nr.", "zu", "zum", "an", "ans")

afterwards = Section("befehle")
# The round that each player has open, and their step in it.
_bookmarks: WeakKeyDictionary[Player, tuple[int, int]] = WeakKeyDictionary()


def _only_number(command: Command) -> int | None:
    words = [word for word in command.words if word not in _FILLERS]
    number = number_in(words[0]) if len(words) == 1 else None
    if words and number is None:
        raise Refusal(
            "Nenne die Nummer einer Runde.", Offer("Runde wählen", f"{command.verb} NUMMER")
        )
    return number


def _step_meant(words: Sequence[str], at: int, last: int) -> int:
    match words:
        case [] | ["anfang" | "start"]:
            return 0
        case ["ende" | "schluss"]:
            return last
        case [way, *count] if way in (*_FORWARD, *_BACK) and len(count) < 2:
            if (steps := number_in(count[0]) if count else 1) is not None:
                if at == (last if way in _FORWARD else 0):
                    edge = "zu Ende" if way in _FORWARD else "gerade erst ausgeteilt"
                    raise Refusal(f"Weiter geht es nicht: Hier ist die Runde {edge}.")
                return min(at + steps, last) if way in _FORWARD else max(at - steps, 0)
        case ["zug", word] | [word] if (step := number_in(word)) is not None:
            if step > last:
                raise Refusal(f"Diese Runde endet mit Zug {last}.")
            return step
    raise Refusal(
        Hinted(
            "So geht es: nachspielen [NUMMER], dann vor [ANZAHL], zurück [ANZAHL], "
            "nachspielen zug NUMMER oder nachspielen ende.",
            "Diese Stelle gibt es in der Runde nicht.",
        )
    )


def _show(player: Player, number: int | None, words: Sequence[str]) -> None:
    opened, at = _bookmarks.get(player, (None, 0))
    record = record_for(player, opened if number is None and words else number)
    replay, is_new = replay_of(player, record), record.number != opened or not words
    at = _step_meant(words, 0 if is_new else at, replay.last)
    _bookmarks[player] = (record.number, at)
    show_sheet(player, "replay", str(record.number), str(at))
    lines = replay.moment(at)
    if is_new:
        steps = Hinted("Schritt für Schritt: vor und zurück. Zu einem Zug: nachspielen zug NUMMER")
        lines = [styled(Span(replay.title, "bold")), *lines, steps]
    player.tell(*lines)


def round_rows(records: Sequence[Record]) -> list[tuple[str, str, str, str]]:
    """Each round's number, date, rule set and outcome."""
    rows = []
    for record in records:
        assert record.outcome is not None
        names, winners = names_in(record)[: record.setup["seats"]], record.outcome["winners"]
        began = datetime.fromtimestamp(record.began, UTC).astimezone()
        won = listing(names[seat] for seat in winners)
        lost = listing(name for seat, name in enumerate(names) if seat not in winners)
        outcome = f"{lost}, ohne Wertung"
        if winners:
            outcome = f"{won} {'gewinnt' if len(winners) == 1 else 'gewinnen'} gegen {lost}"
        title = catalogue.title(record.setup["rules"])
        rows.append((str(record.number), f"{began:%d.%m. %H:%M}", title, outcome))
    return rows


def _own_rounds(player: Player, count: int) -> list[Message]:
    """Empty if there are none."""
    if not (rows := round_rows(last_rounds(player, count))):
        return []
    spoken = [f"Runde {number}, {began}, {title}: {who}." for number, began, title, who in rows]
    return [
        "Deine letzten Runden:",
        Columns(rows, spoken, (0,)),
        hint("", Offer("Nachspielen", "nachspielen NUMMER"), lead="Zug für Zug"),
    ]


@afterwards(
    "nachspielen",
    "nachspiel",
    usage="nachspielen [NUMMER]",
    help="eine beendete Runde Zug für Zug; auch: nachspielen liste",
)
def replay(command: Command) -> None:
    player, words = command.player, [word for word in command.words if word not in _FILLERS]
    if words == ["liste"]:
        show_sheet(player, "rounds")
        player.tell(
            *_own_rounds(player, LISTED_ROUNDS) or ["Von Dir ist keine Runde aufgezeichnet."]
        )
    elif words and (number := number_in(words[0])) is not None:
        _show(player, number, words[1:])
    else:
        _show(player, None, words)


@afterwards(*_FORWARD, *_BACK, usage="vor, zurück [ANZAHL]", help="beim Nachspielen blättern")
def step(command: Command) -> None:
    if command.player not in _bookmarks:
        raise Decline
    _show(command.player, None, [command.verb, *command.words])


def opened_seal(record: Json) -> list[Message]:
    return [*seal_lines(record["seal"], record["shares"]), "Geheimnis:", record["secret"]]


def protocol_text(replay: Replay) -> list[Message]:
    began = datetime.fromisoformat(replay.record["began"]).astimezone()
    lines: list[Message] = [
        styled(Span(replay.title, "bold")),
        f"Ausgeteilt am {began:%d.%m.%Y um %H:%M} Uhr:",
        replay.hands(0),
        replay.log(PRINTED_STEPS),
    ]
    if replay.last > PRINTED_STEPS:
        rest = Offer("Nachspielen", f"nachspielen {replay.number} zug {PRINTED_STEPS + 1}")
        lines.append(hint(f"Die Runde hat {replay.last} Züge.", rest, lead="Den Rest zeigt"))
    return lines + opened_seal(replay.record)


@afterwards("protokoll", usage="protokoll [NUMMER]", help="alles, was in einer Runde geschah")
def protocol(command: Command) -> None:
    player = command.player
    replay = replay_of(player, record_for(player, _only_number(command)))
    if player.subscribes("Una"):
        player.send_gmcp("Una.Record", to_send(replay.record))
    show_sheet(player, "protocol", str(replay.number))
    player.page(*protocol_text(replay))


def review_text(player: Player, record: Record) -> list[Message]:
    entries = player.world.records.entries(record.number)
    whole = Offer("Nachspielen", f"nachspielen {record.number}")
    if (own := own_play(record, entries, player.id)) is None:
        raise Refusal("In dieser Runde hast Du nicht mitgespielt.", whole, lead="Ansehen")
    if len(entries) > REVIEWED_EVENTS:
        raise Refusal("Diese Runde war zu lang für einen Rückblick.", whole, lead="Ansehen")
    replay = Replay(document(record, entries))
    lines: list[Message] = []
    for finding in review(replay.record, *own):
        at = sum(step.place <= finding.place for step in replay.steps) - 1
        text = review_words.told(finding, replay.steps[at].names)
        there = Offer(f"Zug {at} ansehen", f"nachspielen {record.number} zug {at}")
        when = f"{'In' if finding.kind in (CAUGHT, UNCAUGHT) else 'Nach'} Zug {at}"
        lines.append(hint(f"{when if at else 'Gleich zu Beginn'}: {text}", there, lead="Ansehen"))
    nothing = "Nach allem, was Du sehen konntest, fällt mir nichts Besseres ein."
    return lines or [hint(nothing, whole, lead="Die ganze Runde zeigt")]


@afterwards("rueckblick", usage="rückblick [NUMMER]", help="was Du besser machen konntest")
def look_back(command: Command) -> None:
    player = command.player
    record = record_for(player, _only_number(command))
    lines = review_text(player, record)
    show_sheet(player, "review", str(record.number))
    player.tell(styled(Span(f"Rückblick auf Runde {record.number}", "bold")), *lines)
