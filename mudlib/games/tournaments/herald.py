"""Telling everyone in the room what has become of its tournament."""

from collections.abc import Iterable

from mudlib.games.rooms.room import BackRoom
from mudlib.games.tournaments import lists, wording
from mudlib.games.tournaments.course import Phase
from mudlib.games.tournaments.overview import Overview, first_table
from mudlib.sheets.features import refresh_page
from mudlib.text.hints import bare
from mudlib.world.model import Player

SHEET = "turnier"


def _stage(view: Overview) -> tuple[int, int, Phase, bool]:
    course = view.course
    return course.tournament.number, course.serie, course.phase, view.lacks_people


class Herald:
    def __init__(self, room: BackRoom) -> None:
        self._room = room
        self._sent: object = None
        self._shown: object = None
        self._stage: object = None
        self._was_paused, self._due = False, 0.0

    def resume(self, view: Overview) -> None:
        """It was stored, so none of it is news."""
        self._stage, self._was_paused = _stage(view), view.course.tournament.paused

    def send(self, view: Overview, players: Iterable[Player]) -> None:
        module = first_table(self._room).display.module
        if module and (clients := [player for player in players if player.subscribes(module)]):
            shared = view.as_json()
            for player in clients:
                upcoming = wording.upcoming(view, player.id)
                own = {"next": str(upcoming), "seconds": upcoming.whole_seconds}
                player.send_gmcp(f"{module}.Tournament", shared | own)

    def greet(self, view: Overview, player: Player) -> None:
        self.send(view, [player])
        player.tell(wording.greeting(view, player))

    def call(self, people: Iterable[int], text: str) -> None:
        """Those of them who are logged in elsewhere. It has the code, so only who is welcome."""
        room = self._room
        for player in filter(None, map(room.world.player, filter(room.people.welcome, people))):
            if player.room is not room:
                player.notify(text)

    def leave_notes(self, people: Iterable[int], text: str) -> None:
        """For those of them who are not logged in."""
        world = self._room.world
        for person in filter(self._room.people.welcome, people):
            if world.player(person) is None:
                world.leave_note(person, bare(text))

    def refresh_pages(self) -> None:
        """A page that shows a round asks again when the round is over."""
        players = self._room.players
        refresh_page([player for player in players if not player.busy])
        refresh_page([player for player in players if player.busy], SHEET)

    def proclaim(self, view: Overview) -> None:
        """Only what has changed."""
        players, course = self._room.players, view.course
        is_paused, is_new_stage = course.tournament.paused, _stage(view) != self._stage
        if is_new_stage and course.phase is not Phase.OPEN:
            for player in players:
                player.notify(wording.news(view, player.id))
                if course.phase is not Phase.PLAYING and not view.lacks_people:
                    player.tell(*lists.top(view, player.id))
            if course.phase is Phase.BREAK:
                self.call(course.entered, wording.awaited(view))
        elif is_paused != self._was_paused:
            for player in players:
                player.notify(str(wording.upcoming(view)) if is_paused else wording.GOES_ON)
        self.resume(view)
        body, shown = (view.as_json(), view.too_few), (view.running, course.tournament.ending)
        due = self._room.world.monotonic() + view.seconds
        is_news = is_new_stage or body != self._sent or (view.seconds and abs(due - self._due) > 1)
        if is_news:
            self.send(view, players)
        if is_news or shown != self._shown:
            self.refresh_pages()
        self._sent, self._shown, self._due = body, shown, due
