"""What the text and the clients' messages of one commit have in common."""

from collections.abc import Sequence

from mudlib import Message
from una.engine import Event, Game
from una.german.scene import Scene
from una.table.sitting import Sitting
from una.table.wording_rounds import Closing


class Report:
    __slots__ = ("_scenes", "_sitting", "closing", "events", "feint", "names", "places", "told")

    def __init__(self, sitting: Sitting, closing: Closing | None) -> None:
        self._sitting, self.closing = sitting, closing
        entrants = sitting.entrants
        self.names = [entrant.name for entrant in entrants]
        self.places = {entrant.id: place for place, entrant in enumerate(entrants)}
        self.events: Sequence[Event] = ()
        self.feint: tuple[int, str] | None = None
        # By listener, without prompts and results.
        self.told: dict[int, list[Message]] = {}
        self._scenes: dict[int | None, Scene] = {}

    def scene(self, game: Game, place: int | None) -> Scene:
        if (scene := self._scenes.get(place)) is None:
            scene = self._scenes[place] = Scene(game, self.names, place, self._scenes.get(None))
        return scene

    def _closing(self) -> Closing | None:
        game = self._sitting.game
        if game is None or game.state.result is None:
            return None
        # After a restart only the result itself is known.
        return self.closing or Closing(game.rules, game.state.result, "", [])

    def result_lines(self, listener: int) -> list[Message]:
        """How the last round ended, while the table still shows it."""
        closing = self._closing()
        return [] if closing is None else closing.lines(self.names, self.places.get(listener))

    def result_notes(self, reader: str) -> Sequence[str]:
        closing = self._closing()
        return () if closing is None else closing.notes(reader)
