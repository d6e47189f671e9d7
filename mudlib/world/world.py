from mudlib.world.model import World

__all__ = ["World"]
