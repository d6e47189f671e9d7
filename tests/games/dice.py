"""Böse Eins: roll and add up until you hold, but a 1 takes all of this turn. First to 30 wins."""

from random import Random

from mudlib.games.game import Game, Narration, Result, Turn
from mudlib.games.table import GameTable

GOAL = 30


class Dice(Game):
    name, title = "wuerfeln", "Böse Eins"

    def set_up(self, set_up):
        state = {"sums": [0] * set_up.places, "in": list(range(set_up.places)), "pot": 0}
        return state | {"at": set_up.dealer, "step": 0, "luck": set_up.chance.random()}, []

    def moves(self, state, place):
        return ["würfle", "halte"] if place == state["at"] else []

    def apply(self, state, place, move):
        state["step"] += 1
        if move == "halte":
            state["sums"][place] += state["pot"]
            return self._pass(state, place, f"hält bei {state['sums'][place]}")
        pips = Random(state["luck"] + state["step"]).randint(1, 6)
        if pips == 1:
            return self._pass(state, place, "würfelt die böse Eins")
        state["pot"] += pips
        return [(place, f"würfelt eine {pips}")]

    def _pass(self, state, place, why):
        state["at"] = next((p for p in state["in"] if p > place), state["in"][0])
        state["pot"] = 0
        return [(place, why)]

    def leave(self, state, place, *, kicked):
        state["in"].remove(place)
        state["step"] += 1
        return self._pass(state, place, "hört auf") if place == state["at"] else []

    def places_in(self, state):
        return tuple(state["in"])

    def awaited(self, state):
        return [Turn(state["step"], (state["at"],))]

    def result(self, state):
        best = max(state["in"], key=state["sums"].__getitem__)
        if state["sums"][best] < GOAL and len(state["in"]) > 1:
            return None
        lacking = [None if p == best else GOAL - n for p, n in enumerate(state["sums"])]
        return Result([best], lacking)

    def narrator(self, state, names, events):
        return Narration([f"{names[place]} {what}." for place, what in events])

    def stand(self, view, marks):
        state, names, _ = view
        sums = [f"{names[p]}: {state['sums'][p]} {marks.get(p, '')}".strip() for p in state["in"]]
        return [*sums, f"Im Topf: {state['pot']}"]


class DiceTable(GameTable):
    game = Dice()
