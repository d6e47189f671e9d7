"""A match in which each round's worst hand drops out, until one is left."""

from attrs import evolve

from una.engine import Game, HouseRule, Need, Rules


def worst_hands(game: Game) -> list[int]:
    """Not lasting the round is worse than any hand. A round without a winner costs nobody."""
    result = game.state.result
    if result is None or not result.winners:
        return []
    losers = {seat: points for seat, points in enumerate(result.points) if points is not None}
    gone = [seat for seat in losers if not game.is_in(seat)]
    return gone or [seat for seat, points in losers.items() if points == max(losers.values())]


def _knocking_out(rules: Rules, value: str) -> Rules:
    opening = evolve(rules.opening, dealer="rotating")
    return evolve(rules, opening=opening, scoring=evolve(rules.scoring, knock_out=worst_hands))


DOWN_TO_TWO = Need(lambda rules: 2 in rules.seats)
KNOCK_OUT = HouseRule("ko", 325, _knocking_out, needs=(DOWN_TO_TWO,), replaces=("match",))
