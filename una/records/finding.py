"""Which finished round a player means, if they may see it."""

from mudlib import Offer, Player, Refusal, counted
from mudlib.store.records import Record
from una.records.document import document
from una.records.replay import Replay

GAME = "una"
_LONGEST_NUMBER = 15
_LOOKED_BACK = 20


def number_in(word: str) -> int | None:
    digits = word.removeprefix("#").rstrip(".")
    is_number = digits.isascii() and digits.isdecimal() and len(digits) <= _LONGEST_NUMBER
    return int(digits) if is_number else None


def last_rounds(player: Player, count: int) -> list[Record]:
    records = player.world.records.last_of(player.id, count + _LOOKED_BACK)
    return [record for record in records if record.game == GAME][:count]


def record_for(player: Player, number: int | None) -> Record:
    """Their last round without a number. The refusal does not tell whether a number exists."""
    records = player.world.records
    if number is None:
        for record in last_rounds(player, 1):
            return record
        raise Refusal(
            "Von Dir ist noch keine beendete Runde aufgezeichnet.",
            Offer("Tische zeigen", "tische"),
            lead="Wo gespielt wird, zeigt",
        )
    found = records.finished(number, player.id, is_admin=player.has_role("admin"))
    if found is None or found.game != GAME:
        raise Refusal(
            "Unter dieser Nummer gibt es keine beendete Runde, die Du ansehen darfst. "
            f"Aufzeichnungen bleiben {counted(records.days, 'einen Tag', 'Tage')}.",
            Offer("Deine letzten Runden", "nachspielen liste"),
            lead="Deine letzten zeigt",
        )
    return found


def replay_of(player: Player, record: Record) -> Replay:
    return Replay(document(record, player.world.records.entries(record.number)))
