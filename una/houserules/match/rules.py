"""House rules about the deal and the match."""

from attrs import evolve

from una.engine import HouseRule, Need, Rules


def _hand_size(rules: Rules, value: str) -> Rules:
    size, opening = int(value), rules.opening
    choices = opening.hand_sizes if len(opening.hand_sizes) > 1 else range(size, size + 1)
    return evolve(rules, opening=evolve(opening, hand_size=size, hand_sizes=choices))


HAND_SIZE = HouseRule(
    "karten",
    300,
    _hand_size,
    values=(),
    numbers=range(3, 16),
    example=5,
    own_value=lambda rules: str(rules.opening.hand_size),
)


def _rotating(rules: Rules, value: str = "") -> Rules:
    return evolve(rules, opening=evolve(rules.opening, dealer="rotating"))


FIXED_DEALER = Need(lambda rules: rules.opening.dealer != "asker")
ROTATING_DEALER = HouseRule("geber", 310, _rotating, needs=(FIXED_DEALER,))


def _match(rules: Rules, value: str) -> Rules:
    target = int(value or rules.scoring.usual_target)
    return evolve(_rotating(rules), scoring=evolve(rules.scoring, match_target=target))


MATCH = HouseRule(
    "ziel",
    320,
    _match,
    replaces=("match",),
    numbers=range(1, 100_000),
    example=300,
    always_counts=True,
)
