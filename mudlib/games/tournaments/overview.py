"""One moment of a tournament, as text, GMCP and the page all show it."""

from collections.abc import Container, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from mudlib.games.game import AnyGame
from mudlib.games.rooms.room import BackRoom
from mudlib.games.table import GameTable
from mudlib.games.tournaments.course import Course
from mudlib.games.tournaments.standings import Row

PODIUM_PLACES = 3


def first_table(room: BackRoom) -> GameTable:
    table = room.tables[0]
    assert isinstance(table, GameTable)
    return table


def game_of(room: BackRoom, course: Course) -> AnyGame:
    """Until it starts, the room's rules are its rules."""
    tournament = course.tournament
    return first_table(room).game_for(
        tournament.settings if tournament.serien else room.record.settings
    )


def number(score: Fraction) -> float:
    return int(score) if score.denominator == 1 else round(float(score), 2)


class Overview(NamedTuple):
    room: BackRoom
    course: Course
    names: Mapping[int, str]
    now: float
    # Until the pause ends, the Serie deals no more, the next begins, or the wait for people ends.
    seconds: float
    lacks_people: bool
    # Fewer than two would be seated now.
    too_few: bool
    # The tables with a round in play.
    running: Container[int]

    @property
    def podium(self) -> list[Row]:
        """Nobody, if no round was won."""
        rows = self.course.rows
        if not (self.course.tournament.over and any(row.tally.deals for row in rows)):
            return []
        return [row for row in rows if row.place <= PODIUM_PLACES and row.tally.score]

    def as_json(self) -> dict[str, Any]:
        course, names = self.course, self.names
        tournament = course.tournament
        return {
            "phase": course.phase.value,
            "series": course.serie + 1,
            "of": tournament.serien_planned,
            "deals": tournament.deals_planned,
            "paused": tournament.paused,
            "tables": [[names[who] for who in table] for table in course.tables],
            "dealt": [course.dealt(index) for index in range(len(course.tables))],
            "standings": [
                {
                    "name": names[person],
                    "place": place,
                    "score": number(tally.score),
                    "points": tally.points,
                    "minus": tally.minus,
                    "deals": tally.deals,
                    "wins": tally.wins,
                    "unplayed": tally.unplayed,
                    "withdrawn": person in tournament.withdrawn,
                }
                for place, person, tally in course.rows
            ],
        }
