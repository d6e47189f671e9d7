"""Small hands lie open."""

from collections import Counter

from attrs import evolve, frozen

from una.engine import Event, Game, HouseRule, Mechanic, Rules
from una.engine.view import open_hands


@frozen
class LaidOpen(Event):
    kind = "laid_open"
    seat: int
    cards: tuple[str, ...]


class Announcing(Mechanic):
    """Tells an open hand whenever it holds a card that the table has not heard of."""

    keys = ("announced",)

    def setup(self, game: Game) -> None:
        game.state.extras["announced"] = [[] for _ in game.state.hands]

    def interject(self, game: Game) -> bool:
        state = game.state
        announced = state.extras["announced"]
        for seat, faces in enumerate(open_hands(game.rules, state.side, state.hands)):
            if faces and Counter(faces) - Counter(announced[seat]):
                game.emit(LaidOpen(seat, faces))
            announced[seat] = list(faces or ())
        return False


def _opened(rules: Rules, value: str) -> Rules:
    return evolve(rules, open_hands=int(value)).with_mechanic(Announcing())


OPEN_HANDS = HouseRule("offen", 130, _opened, values=(), numbers=range(1, 16), example=2)
