"""What an edition and a house rule declare about themselves."""

from collections.abc import Callable, Mapping

from attrs import Factory, frozen

from una.engine.cards import Effect
from una.engine.mechanics import Mechanic
from una.engine.rules import Rules


@frozen
class Edition:
    rules: Rules
    # Its place in lists. The first of all is the default.
    rank: int = 1000
    # The house rules that are part of it.
    includes: tuple[str, ...] = ()
    # The house rules that its rulebook offers; with these a round still counts.
    official: tuple[str, ...] = ()


@frozen(eq=False)
class Need:
    """Something without which a house rule makes no sense.

    It is asked of the rule set, and once more of the finished rules with all other choices made.
    """

    met: Callable[[Rules], bool]


COLOURED = Need(lambda rules: bool(rules.colours[0]))
NUMBERED = Need(lambda rules: any(kind.number is not None for kind in rules.kinds))
ONE_CARD_A_TURN = Need(lambda rules: not any(m.lengthens_turns for m in rules.mechanics))


@frozen(eq=False)
class HouseRule:
    """It is chosen as `name` or `name=value`, and is taken from a rule set as `name=aus`."""

    name: str
    # They are applied by rank, so the order of choosing never matters.
    rank: int
    apply: Callable[[Rules, str], Rules]
    needs: tuple[Need, ...] = ()
    # The policies that it overwrites. Two house rules that overwrite the same one clash.
    replaces: tuple[str, ...] = ()
    # By value, the house rules that it would leave without a point.
    excludes: Mapping[str, tuple[str, ...]] = Factory(dict)
    # The empty value stands for the bare name.
    values: tuple[str, ...] = ("",)
    numbers: range | None = None
    example: int = 0
    # The value with which a rule set has it of itself, or None.
    own_value: Callable[[Rules], str | None] = lambda rules: None
    remove: Callable[[Rules], Rules] | None = None
    # It leaves the single round as it is, so every rulebook tolerates it.
    always_counts: bool = False
    # The effects that a builder's own card may have too, by their word, and what these need.
    lends: Mapping[str, Effect] = Factory(dict)
    mechanics: tuple[Mechanic, ...] = ()


def has(test: Callable[[Rules], object]) -> Callable[[Rules], str | None]:
    """The `own_value` of a house rule that is just on or off."""
    return lambda rules: "" if test(rules) else None
