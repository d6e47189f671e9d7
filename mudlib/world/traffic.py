"""Telling a room who comes and goes: each by themselves, or summed up where that would flood."""

from collections.abc import Container

from attrs import Factory, define

from mudlib.world.model import Player, Room, World
from mudlib.world.sights import CROWD, names_among

SUMMARY_SECONDS = 3
# The summary waits longer in a bigger crowd, so that a room never costs more lines than this.
LINES_PER_SECOND = 20
NAMED_IN_SUMMARY = 3
# Whoever comes or goes more often than this is summed up in any room.
PASSAGES, PASSAGE_SECONDS = 12, 30


@define
class _Summary:
    came: dict[int, str] = Factory(dict)
    went: dict[int, str] = Factory(dict)


def _line(summary: _Summary, ignored: Container[int] = ()) -> str:
    came, went = (
        {key: name for key, name in people.items() if key not in ignored}
        for people in (summary.came, summary.went)
    )
    return " ".join(_sentence(came, "gekommen") + _sentence(went, "gegangen"))


def _sentence(people: dict[int, str], done: str) -> list[str]:
    if not people:
        return []
    who = names_among(list(people.values())[:NAMED_IN_SUMMARY], len(people))
    return [f"{who} {'ist' if len(people) == 1 else 'sind'} {done}."]


class Traffic:
    def __init__(self, world: World) -> None:
        self._world = world
        self._summaries: dict[Room, _Summary] = {}
        self._passages = world.tally("passages", PASSAGES, PASSAGE_SECONDS)

    def note(self, room: Room, player: Player, how: str, *, came: bool) -> None:
        """The player is not among the room's players at this moment."""
        if not room.players:
            return
        if len(room.players) < CROWD and self._passages.take((room.id, player.id)):
            deaf = [other for other in room.players if player.id in other.preferences.ignored]
            room.tell(f"{player.name} {how}.", but=deaf)
            return
        if room not in self._summaries:
            self._summaries[room] = _Summary()
            delay = max(SUMMARY_SECONDS, len(room.players) / LINES_PER_SECOND)
            self._world.clock.callLater(delay, self._sum_up, room)
        summary = self._summaries[room]
        this_way, other_way = (summary.came, summary.went) if came else (summary.went, summary.came)
        # Out and in again, or in and out again, is no news.
        if other_way.pop(player.id, None) is None:
            this_way[player.id] = player.name

    def _sum_up(self, room: Room) -> None:
        summary = self._summaries.pop(room)
        usual = _line(summary)
        for player in room.players:
            ignored = player.preferences.ignored
            line = _line(summary, ignored) if ignored else usual
            # The newcomers have seen who is here.
            if line and player.id not in summary.came:
                player.tell(line)
