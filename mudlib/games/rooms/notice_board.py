"""What a club tells its people unasked: the notice and the date."""

from mudlib.games.rooms import dates
from mudlib.store.back_rooms import Record, RoomStore
from mudlib.text.hints import Offer, hint
from mudlib.text.messages import Message, Typed
from mudlib.world.model import Player

MOST_REMINDERS = 3


def notice(record: Record, reader: Player) -> str:
    """Empty if there is none, or its author is ignored, muted or gone."""
    world = reader.world
    author = world.accounts.by_id(record.notice_by) if record.notice_by else None
    if author is None or not reader.preferences.lets_through(author, world.now()):
        return ""
    return Typed(f"Aushang von {author.name}: {record.notice}")


def date(record: Record, reader: Player) -> str:
    when = dates.worded(record, reader.world.now())
    return f"Ihr trefft Euch {when}." if when else ""


def lines(record: Record, reader: Player) -> list[Message]:
    return [*filter(None, (notice(record, reader), date(record, reader)))]


def clubs_of(player: Player) -> list[Record]:
    world = player.world
    return [] if player.guest else RoomStore(world.db).clubs_of(player.id, world.now())


def way_to(club: Record, clubs: list[Record]) -> str:
    """Clubs may share a name, since refusing one would tell of the other."""
    namesakes = sum(other.club.casefold() == club.club.casefold() for other in clubs)
    return f"folge {club.code if namesakes > 1 else club.club}"


def remind(player: Player) -> None:
    """At login, of the next dates."""
    now, clubs = player.world.now(), clubs_of(player)
    coming = {club.id: when for club in clubs if (when := dates.next_time(club, now))}
    due = [club for club in clubs if club.id in coming and club.id != player.room.id]
    for club in sorted(due, key=lambda club: coming[club.id])[:MOST_REMINDERS]:
        text = Typed(f"Dein Verein „{club.club}“ trifft sich {dates.worded(club, now)}.")
        player.notify(hint(text, Offer("Zum Verein", way_to(club, clubs)), lead="Dorthin"))
