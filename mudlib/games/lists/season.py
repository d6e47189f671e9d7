"""A club's season, as text and as a sheet of the page."""

from collections.abc import Sequence
from typing import NamedTuple

from mudlib.games.lists.boards import SEASON, Boards
from mudlib.games.rooms import dates
from mudlib.games.rooms.people import People
from mudlib.sheets.features import show_sheet
from mudlib.sheets.parts import Button, Buttons, Grid, Person, Sheet
from mudlib.store.seasons import COUNTED, SeasonEntry, Seasons
from mudlib.text.german import counted
from mudlib.text.messages import Columns
from mudlib.world.faults import Refusal
from mudlib.world.model import Player

_RULE = f"Es zählen die besten {COUNTED} Turniere jedes Mitglieds."
_HEAD = ("Platz", "Name", "Wertung", "Turniere")


class _Season(NamedTuple):
    year: str
    kept: Sequence[str]
    heading: str
    entries: Sequence[SeasonEntry]

    @property
    def nothing_yet(self) -> str:
        return f"{self.heading} hat noch kein Turnier gesehen. {_RULE}"


def _season(player: Player, typed_year: str) -> _Season:
    world, club = player.world, Boards(player).club_at_hand()
    now = dates.local(world.now()).year
    year, kept = typed_year or str(now), [str(now), str(now - 1)]
    if year not in kept:
        raise Refusal(f"Aufbewahrt sind die Saisons {now - 1} und {now}.")
    entries = Seasons(world.db).ranking(club.board, int(year), People(world.db, club.id).members())
    return _Season(year, kept, f"Die Saison {year} von „{club.club}“", entries)


def _score(entry: SeasonEntry) -> str:
    return f"{entry.score:g}".replace(".", ",")


def show(player: Player, typed_year: str) -> None:
    season = _season(player, typed_year)
    show_sheet(player, SEASON, season.year)
    if not season.entries:
        player.tell(season.nothing_yet)
        return
    rows, spoken = [(*_HEAD, "")], []
    for entry in season.entries:
        score, note = _score(entry), "(Du)" if entry.player == player.id else ""
        rows.append((f"{entry.rank}.", entry.name, score, str(entry.tournaments), note))
        who = f"{entry.name} {note}".strip()
        played = counted(entry.tournaments, "1 Turnier", "Turniere")
        spoken.append(f"Platz {entry.rank}: {who}, Wertung {score}, {played}.")
    player.page(f"{season.heading}:", Columns(rows, spoken, right=(0, 2, 3)), _RULE)


def sheet(player: Player, year: str = "") -> Sheet:
    season = _season(player, year)
    years = [Button(one, opens=(SEASON, one), on=one == season.year) for one in season.kept]
    rows = [
        (one.rank if one.score else str(one.rank), Person(one.name), _score(one), one.tournaments)
        for one in season.entries
    ]
    grid = Grid(("", *_HEAD[1:]), rows, right=(2, 3), medals=True)
    body = [f"{season.heading}:", grid, _RULE] if rows else [season.nothing_yet]
    return Sheet("Saison", [Buttons(years, tabs=True), *body], tall=True)
