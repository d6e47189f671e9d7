"""What is settled at a table before anyone sits down."""

from collections.abc import Mapping
from enum import Enum, auto

from attrs import Factory, frozen

from mudlib.games.game import TURN, AnyGame
from mudlib.games.patience import KICK

NORMAL, SLOW = "normal", "gemuetlich"
TEMPOS = {NORMAL: "normal", SLOW: "gemütlich"}


class Kind(Enum):
    # People sit down and deal as they like.
    OPEN = auto()
    # Someone else seats and deals. Nothing is cancelled, handed over, kicked or changed.
    GIVEN = auto()
    # One person's round, of which nobody else hears, and which they can walk away from.
    SOLO = auto()


@frozen
class Customs:
    game: AnyGame
    kind: Kind = Kind.OPEN
    locked: bool = False
    tempo: str = NORMAL
    # Seconds in place of the game's own, and for `kick`.
    timers: Mapping[str, float] = Factory(dict)
    board: str = ""
    accounts_only: bool = False

    def seconds(self, game: AnyGame, tempo: str, turn: float | None = None) -> dict[str, float]:
        timers = {
            name: self.timers.get(name, seconds) * (stretch if tempo == SLOW else 1)
            for name, (seconds, stretch) in game.timers.items()
        }
        timers["kick"] = self.timers.get("kick", KICK)
        return timers if turn is None else timers | {TURN: turn}
