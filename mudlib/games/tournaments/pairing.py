"""Who sits with whom in a Serie. Nobody gets a bye."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

USUAL_SIZES = (3, 4)
MOST_AT_ONE_TABLE = 5


class Lineup(NamedTuple):
    people: Sequence[int]
    bots: int


def _fewest_tables(people: int, sizes: Sequence[int]) -> list[int]:
    """Those with the fewest empty seats, the largest first."""
    ways: dict[int, list[int]] = {0: []}
    for seats in range(1, people + max(sizes)):
        if found := [[*ways[seats - size], size] for size in sizes if seats - size in ways]:
            ways[seats] = min(found, key=len)
    return sorted(ways[min(seats for seats in ways if seats >= people)], reverse=True)


def table_sizes(people: int, allowed: Sequence[int]) -> list[int]:
    """`allowed` are the numbers of players that the game is for, in rising order."""
    if people <= MOST_AT_ONE_TABLE and people in allowed:
        return [people]
    if all(size in allowed for size in USUAL_SIZES):
        return _fewest_tables(people, USUAL_SIZES)
    # The smallest sizes, and a larger one only if that spares a bot.
    return min((_fewest_tables(people, allowed[: n + 1]) for n in range(len(allowed))), key=sum)


def lineups(
    people: Sequence[int], places: Mapping[int, int], allowed: Sequence[int], chance: Random
) -> list[Lineup]:
    """The best sit together. The lot decides among equals, and so the whole first Serie."""
    queue = sorted(chance.sample(people, len(people)), key=places.__getitem__)
    sizes = table_sizes(len(people), allowed)
    bots_each, more = divmod(sum(sizes) - len(people), len(sizes))
    tables = []
    for index, size in enumerate(sizes):
        bots = bots_each + (index >= len(sizes) - more)
        tables.append(Lineup(queue[: size - bots], bots))
        del queue[: size - bots]
    return tables
