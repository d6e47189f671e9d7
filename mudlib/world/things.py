from mudlib.world.model import Thing
from mudlib.world.settings import Complain, Setting

__all__ = ["Complain", "Setting", "Thing"]
