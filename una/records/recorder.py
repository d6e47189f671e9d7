"""How a round of cards is written into its record, and read while it runs."""

from collections.abc import Sequence

from mudlib import Message, Offer
from mudlib.games.records.recording import Action
from mudlib.store.records import Records
from una.engine import Game, Move
from una.engine.moves import LEAVE
from una.records import entries, history
from una.records.pictures import Json, picture


def leaving(*, kicked: bool) -> Move:
    return Move(LEAVE, word="kicked" if kicked else "")


class CardRecorder:
    def __init__(self, game: Game) -> None:
        self._game, self._table = game, picture(game)

    def entry(self, action: Action) -> Json:
        kind, place, detail = action
        before, self._table = self._table, picture(self._game)
        if kind == "move":
            done = entries.moved(place, detail)
        elif kind == "leave":
            done = entries.moved(place, leaving(kicked=detail))
        elif kind == "timeout":
            done = entries.timed_out(detail.timer, detail.serial)
        elif kind == "abort":
            done = entries.aborted(detail)
        else:
            done = {"kind": entries.DEAL}
        return entries.completed(done, self._game, before, self._table)

    def outcome(self) -> Json:
        return entries.outcome(self._game)

    def history(
        self, records: Records, number: int, place: int | None, count: int
    ) -> Sequence[Message]:
        return history.last_lines(records, number, place, count)

    def looking_back(self, number: int) -> Sequence[Offer]:
        return [
            Offer("Nachspielen", f"nachspielen {number}"),
            Offer("Rückblick", f"rueckblick {number}"),
        ]
