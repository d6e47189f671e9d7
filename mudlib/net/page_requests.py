"""What the page may ask of the server besides typed lines."""

from collections.abc import Callable, Mapping

from attrs import frozen

from mudlib.world.model import Player, World

# Gets the world, the player (None before login) and the request's data, which is unchecked JSON.
# What it returns, unless None, goes back under the request's name.
Answer = Callable[[World, Player | None, object], object]


@frozen
class ByAddress:
    """An answer that gets the caller's address instead of the player, to limit it before login."""

    answer: Callable[[World, str, object], object]


Requests = Mapping[str, Answer | ByAddress]
