"""Everything a table stores. Field names are the stored format; see `MIGRATIONS`."""

from collections.abc import Callable
from typing import Any

from attrs import Factory, define
from cattrs import Converter

from una.engine import Round

VERSION = 1
# Entry n turns a stored state of version n into one of version n + 1.
MIGRATIONS: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {}


@define
class Seat:
    name: str
    # A person has an id, a bot a level.
    player: int | None = None
    bot: str = ""
    guest: bool = False
    wins: int = 0
    points: int = 0
    match_points: int = 0


@define
class Entrant:
    """A seat of the round, which stays even after its player has gone."""

    name: str
    player: int | None
    bot: str
    guest: bool
    began_with: int | None
    catches: int = 0
    caught: int = 0


@define
class Deal:
    """The running round, or the last one until the seats change."""

    rules: str
    options: list[str]
    entrants: list[Entrant]
    # Empty if the round is not recorded.
    board: str
    counted: bool
    round: Round


@define
class TableState:
    seats: list[Seat] = Factory(list)
    queue: list[Seat] = Factory(list)
    # What the players chose, in place of the builder's settings.
    rules: str | None = None
    options: list[str] = Factory(list)
    tempo: str | None = None
    # The deck between rounds, once someone has shuffled or cut it.
    deck: list[str] = Factory(list)
    next_dealer: str = ""
    rounds: int = 0
    match_rounds: int = 0
    deal: Deal | None = None


_converter = Converter(detailed_validation=False)
# These go straight into JSON, and copying them would cost more than the rest of a move.
_PLAIN = (
    int | None,
    str | None,
    list[str],
    list[int],
    list[int | None],
    list[list[str]],
    dict[str, Any],
)
_converter.register_unstructure_hook_func(lambda kind: kind in _PLAIN, lambda value: value)
_unstructure = _converter.get_unstructure_hook(TableState)


def dump(state: TableState) -> dict[str, Any]:
    """It shares lists with `state`, so serialise it at once."""
    return {"version": VERSION, "table": _unstructure(state)}


def load(stored: dict[str, Any] | None) -> TableState:
    if stored is None:
        return TableState()
    if stored["version"] > VERSION:
        raise ValueError(f"table state of version {stored['version']} is newer than this program")
    table = stored["table"]
    for version in range(stored["version"], VERSION):
        table = MIGRATIONS[version](table)
    return _converter.structure(table, TableState)
