"""Putting up a back room's tables, and taking them down."""

from collections.abc import Iterable

from mudlib.games.furniture import Table, kinds_of_table
from mudlib.store.back_rooms import Record
from mudlib.world import placing
from mudlib.world.events import Abandoned
from mudlib.world.model import Room, World, spec_of, state_kind, tell_class
from mudlib.world.spec import ObjectSpec

# Enough for a full room of a game for two.
MOST_TABLES = 30


def spec(world: World, record: Record, number: int) -> ObjectSpec:
    """A type or settings that this program no longer accepts give way to the defaults."""
    kinds, complaints = kinds_of_table(world), []
    type_name = record.type if record.type in kinds else next(iter(kinds))
    written = dict(record.settings) if type_name == record.type else {}
    config = kinds[type_name].check(written, lambda path, _: complaints.append(path))
    return ObjectSpec(
        record.id if number == 1 else f"{record.id}-{number}",
        type_name,
        record.id,
        name="der runde Tisch" if number == 1 else f"Tisch {number}",
        fixed=True,
        config={} if complaints else config,
    )


def erect(world: World, room: Room, record: Record, number: int) -> Table:
    table = placing.erect(world, spec(world, record, number), room)
    assert isinstance(table, Table)
    return table


def forget(world: World, record: Record, table_id: str) -> None:
    """What a table of this room has stored, whether it stands or not."""
    world.db.save(state_kind(spec(world, record, 1).type), table_id, None)


def end_games(world: World, tables: Iterable[Table]) -> None:
    """In a transaction: delete what they stored, with a note for those whose game ends with it."""
    for table in tables:

        def last_words(table: Table = table) -> dict[int, str]:
            event = Abandoned(table.saved())
            if event.state is not None:
                tell_class(type(table), event)
            return event.last_words

        for player_id, words in (world.guard(table, last_words) or {}).items():
            world.leave_note(player_id, words)
        world.db.save(state_kind(spec_of(table).type), table.id, None)
