"""The teaching table as builders place it. It keeps the bookmarks of those who have walked off."""

from collections.abc import Sequence
from typing import Any

from mudlib import Message, Offer, Player, aside, on
from mudlib.games import verbs
from mudlib.games.evening.customs import Customs, Kind
from mudlib.games.evening.happenings import Cause, Happening, Played
from mudlib.games.evening.state import Seat
from mudlib.games.game import Json, Result
from mudlib.games.host import Host
from mudlib.games.solo import SoloTable
from mudlib.games.verbs.request import Request, at_table, with_u
from mudlib.world.events import Opened
from mudlib.world.verb_sets import brings, compose
from una import catalogue
from una.catalogue import LESSON
from una.lesson.display import LessonDisplay
from una.lesson.game import LessonGame, instruction
from una.puzzle import table as puzzle
from una.table.table import CARD_VERBS, RESERVED

# In version 1 a row also said whether its learner was seated.
VERSION = 2
# Beyond this, the oldest are forgotten.
MOST_BOOKMARKS = 200


@at_table(*with_u("tipp", "tip", "austeilen", "bot"), help="was Du jetzt tippen sollst")
def repeat(request: Request) -> None:
    request.player.tell(*instruction(request.view()))


@brings(puzzle.VERBS)
class Lesson(SoloTable):
    default_name = "der Lehrtisch"
    aliases = ("tisch", "spiel", "lektion")
    signals, reserved_words = catalogue.SIGNALS, RESERVED
    verb_sets = (*verbs.BASIC, CARD_VERBS, compose(list(vars(repeat)["verbs"])))
    display = LessonDisplay()
    not_seated = "Deine Lektion läuft gerade nicht."

    @classmethod
    @on(Opened)
    def bring_the_puzzle(cls, event: Opened) -> None:
        puzzle.PuzzleTable.open_everywhere(event.world, "una-puzzle")

    def customs(self, key: str) -> Customs:
        return Customs(LessonGame(), Kind.SOLO)

    def start(self, state: Any) -> None:
        super().start(state)
        if state is not None and state["version"] == 1:
            self._seat_again(state["bookmarks"])

    def _seat_again(self, rows: Sequence[Sequence[int]]) -> None:
        for learner, chapter, step, seated in rows:
            account = self.world.accounts.by_id(learner)
            if seated and account is not None and str(learner) not in self.hosts:
                seat = Seat(learner, account.name, guest=account.guest)
                self.start_round(str(learner), [seat], {"chapter": chapter, "step": step})
        self.save({"version": VERSION, "bookmarks": [row[:3] for row in rows]})

    def _bookmarks(self) -> list[list[int]]:
        """Each a learner, a chapter and a step; the oldest first."""
        return [] if (stored := self.saved()) is None else [row[:3] for row in stored["bookmarks"]]

    def wishes_of(self, player: Player) -> Json:
        kept = (row for row in self._bookmarks() if row[0] == player.id)
        return next(({"chapter": chapter, "step": step} for _, chapter, step in kept), {})

    def ended(self, person: int, state: Any, result: Result) -> None:
        rows = [row for row in self._bookmarks() if row[0] != person]
        if result.cause not in ("", Cause.GAVE_UP):
            rows.append([person, state.bookmark.chapter, state.bookmark.step])
        self.save({"version": VERSION, "bookmarks": rows[-MOST_BOOKMARKS:]})

    def published(self, host: Host, happened: Sequence[Happening]) -> None:
        shot = host.snapshot
        if shot.waits and any(isinstance(happening, Played) for happening in happened):
            beat = shot.view(None).bookmark.beat
            if beat.feigned is not None:
                host.show(claim=(*beat.feigned, beat.emote))
        super().published(host, happened)

    def status(self) -> str:
        return LESSON.status

    def describe(self, player: Player) -> list[Message]:
        start = Offer("Spielen lernen", "zocke")
        how = aside("", "Mit zocke beginnt Deine Lektion, mit aufgeben endet sie.", start)
        return [*super().describe(player), how]

    def in_use(self) -> str | None:
        return "Hier lernt gerade jemand." if self.hosts else None
