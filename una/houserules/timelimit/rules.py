"""After so many minutes the circle is finished, and the fewest points in hand win."""

from typing import Any

from attrs import frozen

from una.engine import Event, Game, HouseRule, Mechanic, Round, Wait


@frozen
class LastMinute(Event):
    kind = "last_minute"
    is_move = False


@frozen
class LastCircle(Event):
    kind = "last_circle"
    is_move = False


@frozen
class TimeIsUp(Event):
    kind = "time_is_up"


def _best_hands(game: Game) -> list[int]:
    """The fewest points, and then the fewest cards. Partners count together."""
    hands = game.state.hands
    loads = {
        seat: (sum(map(game.hand_value, team)), sum(len(hands[member]) for member in team))
        for seat in game.seats_in()
        for team in [game.team(seat)]
    }
    return [seat for seat, load in loads.items() if load == min(loads.values())]


@frozen
class Hourglass(Mechanic):
    """The minutes are counted off in the round itself, so a restart takes up where it was.

    `turns_at_the_bell` is how many turns each seat had had when they ran out.
    """

    minutes: int
    keys = ("minutes_left", "turns_at_the_bell")

    def setup(self, game: Game) -> None:
        game.state.extras.update(minutes_left=self.minutes, turns_at_the_bell=None)

    def waits(self, state: Round) -> list[Wait]:
        left = state.extras["minutes_left"]
        return [Wait("minute", left, (), silent=True, seconds=60)] if left else []

    def expired(self, game: Game, wait: Wait) -> None:
        extras = game.state.extras
        extras["minutes_left"] -= 1
        if extras["minutes_left"] == 1:
            game.emit(LastMinute())
        elif extras["minutes_left"] == 0:
            extras["turns_at_the_bell"] = list(game.state.turns)
            game.emit(LastCircle())

    def interject(self, game: Game) -> bool:
        state, before = game.state, game.state.extras["turns_at_the_bell"]
        if before is None or state.turn_over or state.debt is not None:
            return False
        if any(state.turns[seat] == before[seat] for seat in game.holders()):
            return False
        game.emit(TimeIsUp())
        state.finishers = _best_hands(game)
        return True

    def public(self, state: Round) -> dict[str, Any]:
        return {"minutes_left": state.extras["minutes_left"]}


TIME_LIMIT = HouseRule(
    "dauer",
    305,
    lambda rules, value: rules.with_mechanic(Hourglass(int(value))),
    values=(),
    numbers=range(1, 121),
    example=10,
)
