from mudlib.world.model import Player
from mudlib.world.user import random_code

__all__ = ["Player", "random_code"]
