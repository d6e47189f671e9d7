"""What a thing can listen to with `on`. `RoundEnded` stands beside `Thing`, which sends it."""

from typing import Any

from attrs import Factory, frozen

from mudlib.world.model import Player, World
from mudlib.world.verbs import Command


@frozen
class Entering:
    """For the things in the room that someone is about to enter. A `Refusal` forbids it."""

    player: Player


@frozen
class Leaving:
    """For the things in the room that someone is about to leave. A `Refusal` forbids it."""

    player: Player


@frozen
class Said:
    """For the things in the room in which someone has said this aloud."""

    player: Player
    text: str


@frozen
class Renamed:
    """For the engaged thing, after a guest has taken a name or become an account."""

    player: Player
    old_name: str


@frozen
class Expelled:
    """For the engaged thing, before `on_quit`: it is an admin who ends this player's visit."""

    player_id: int


@frozen
class Erasing:
    """For every thing: this account is about to be deleted, and its name must not stay."""

    player_id: int


@frozen
class Unclaimed:
    """For the engaged thing: no verb or exit took this line. It is answered like a verb."""

    command: Command


@frozen
class Stray:
    """For the things in the room: nothing knows this line's first word. Answered like a verb."""

    command: Command


@frozen
class Dismantled:
    """For a thing that is being taken out of the world."""


@frozen
class Abandoned:
    """For the class of a thing that is gone. With `last_words`, by player id, its state ends."""

    state: Any
    last_words: dict[int, str] = Factory(dict)


@frozen
class Opened:
    """For the class of every installed type, placed or not: the world is built."""

    world: World
