"""What the lesson and the puzzle share: a prepared round of cards for one person."""

from collections.abc import Sequence

from mudlib import Message
from mudlib.games.game import Events, Illegal, Json, SetUp
from mudlib.games.views.display import Company
from mudlib.games.views.snapshot import Snapshot
from una import engine
from una.engine import Move
from una.german.narrating.narration import Narrator
from una.german.scene import Scene
from una.table import gmcp
from una.table.display import CardDisplay
from una.table.game import CardGame, card_game


class SoloGame(CardGame):
    """The person has the first seat. The `others` have seats on the felt, but no places."""

    prepared_for = 1
    others: Sequence[str]
    scene: type[Scene]

    def set_up(self, set_up: SetUp) -> tuple[engine.Game, Events]:
        return self.load(set_up.wishes, set_up.chance), ()

    def places_in(self, state: engine.Game) -> Sequence[int]:
        return (0,)

    def abort(self, state: engine.Game, cause: str) -> Events:
        return ()

    def tallies(self, events: Events) -> Sequence[tuple[int, str]]:
        return ()

    def view(self, state: engine.Game, names: Sequence[str], place: int | None) -> Scene:
        return self.scene(state, (*names, *self.others), place)

    def narrator(self, state: engine.Game, names: Sequence[str], events: Events) -> Narrator:
        return super().narrator(state, (*names, *self.others), events)

    def explain(self, view: Scene, move: Move, illegal: Illegal) -> str:
        (why,) = illegal.args
        return why if isinstance(why, str) else super().explain(view, move, illegal)

    def waiting(self, view: Scene) -> Sequence[Message]:
        return ()


class SoloDisplay(CardDisplay):
    def state(self, shot: Snapshot, place: int | None, company: Company) -> Json:
        company = company._replace(totals={})
        if not shot.waits:
            return gmcp.lobby_state(card_game(shot.game).rules, (), company)
        return super().state(shot, place, company)
