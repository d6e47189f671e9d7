"""One moment of a host, as all its viewers share it. Each view of it is worked out once."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from mudlib.games.attendance import Attendance
from mudlib.games.evening.sitting import Sitting
from mudlib.games.game import Events, Json, Result, Wait
from mudlib.text.messages import Message
from mudlib.world.model import Player, Thing


class Snapshot:
    def __init__(
        self,
        table: Thing,
        sitting: Sitting,
        attendance: Attendance,
        capped: Mapping[str, int],
        timers: Callable[[], Sequence[Json]],
    ) -> None:
        self.table, self.sitting, self.attendance = table, sitting, attendance
        self.capped, self.timers = capped, timers
        self.play = play = sitting.play
        # That of the round on show, or else of the next.
        self.game = sitting.next_game if play is None else play.game
        self.result: Result | None = None if play is None else play.round.result
        entrants, running = sitting.entrants, play is not None and self.result is None
        self.names = [entrant.name for entrant in entrants]
        self.places = {
            entrant.id: place
            for place, entrant in enumerate(entrants)
            if not (running and entrant.gone and entrant.stand_in)
        }
        self.waits: Sequence[Wait] = ()
        self.places_in: Sequence[int] = ()
        if play is not None and running:
            self.waits = self.game.awaited(play.state)
            self.places_in = self.game.places_in(play.state)
        self.decision = (self.waits[0].timer, self.waits[0].serial) if self.waits else None
        # What led here, hidden parts included.
        self.events: Events = ()
        # By listener, what they have read of it, without prompts and results.
        self.told: dict[int, list[Message]] = {}
        # A place, what it only pretends to have played, and the sentence.
        self.claim: tuple[int, Any, str] | None = None
        # For a display, to keep what its viewers have in common. That saves 4 % of a move among
        # four browsers.
        self.shared: dict[str, Any] = {}
        self._views: dict[int | None, Any] = {}

    @property
    def phase(self) -> str:
        return "lobby" if self.play is None else "playing" if self.result is None else "over"

    def view(self, place: int | None) -> Any:
        """There must be a round. Keeping it saves a twentieth of a move."""
        if (view := self._views.get(place)) is None:
            assert self.play is not None
            view = self._views[place] = self.game.view(self.play.state, self.names, place)
        return view

    def view_of(self, player: Player) -> Any:
        return self.view(self.places.get(player.id))
