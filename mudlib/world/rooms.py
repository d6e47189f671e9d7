from mudlib.world.exits import DIRECTIONS, LONGEST_EXIT, MUD_WORDS, OPPOSITES, exit_name, shown_exit
from mudlib.world.model import Room, find_things, without_articles

__all__ = [
    "DIRECTIONS",
    "LONGEST_EXIT",
    "MUD_WORDS",
    "OPPOSITES",
    "Room",
    "exit_name",
    "find_things",
    "shown_exit",
    "without_articles",
]
