"""What the page may ask of the server besides typed lines."""

from collections.abc import Callable, Mapping

from mudlib.world.model import Player, World

# Gets the world, the player (None before login) and the request's data, which is unchecked JSON.
# What it returns, unless None, goes back under the request's name.
Answer = Callable[[World, Player | None, object], object]
Requests = Mapping[str, Answer]
