"""Whoever can lay may not draw."""

from enum import auto

from una.engine import Game, HouseRule, Mechanic, Reason, laying


class Why(Reason):
    COULD_LAY = auto()


class NoIdleDrawing(Mechanic):
    def against_drawing(self, game: Game) -> Reason | None:
        seat = game.state.turn
        can_lay = laying.playable(game, seat) or laying.playable_otherwise(game, seat)
        return Why.COULD_LAY if can_lay else None


MUST_LAY = HouseRule("legepflicht", 45, lambda rules, _: rules.with_mechanic(NoIdleDrawing()))
