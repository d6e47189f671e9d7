"""Things that any world can use without Python. They are written against the public API only."""

from mudlib.things.figure import Figure
from mudlib.things.sign import Sign
from mudlib.things.wall_board import WallBoard

__all__ = ["Figure", "Sign", "WallBoard"]
