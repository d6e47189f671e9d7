"""Whoever holds too many cards is out."""

from attrs import evolve

from una.engine import Game, HouseRule, Mechanic, Need, Rules


class TooManyCards(Mechanic):
    """Drawing stops at the limit by itself. This is for cards that come in other ways."""

    def interject(self, game: Game) -> bool:
        limit = game.rules.drawing.hand_limit
        for seat, hand in enumerate(game.state.hands):
            if limit is not None and len(hand) >= limit:
                game.remove(seat, "limit")
                return True
        return False


def _limited(rules: Rules, value: str) -> Rules:
    drawing = evolve(rules.drawing, hand_limit=int(value))
    return evolve(rules, drawing=drawing).with_mechanic(TooManyCards())


def _is_above_the_deal(rules: Rules) -> bool:
    limit = rules.drawing.hand_limit
    return limit is None or limit > rules.opening.hand_size


def _own_limit(rules: Rules) -> str | None:
    return None if rules.drawing.hand_limit is None else str(rules.drawing.hand_limit)


ROOM_TO_DRAW = Need(_is_above_the_deal)
HAND_LIMIT = HouseRule(
    "handlimit",
    120,
    _limited,
    needs=(ROOM_TO_DRAW,),
    values=(),
    numbers=range(10, 51),
    example=20,
    own_value=_own_limit,
)
