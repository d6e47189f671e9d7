"""The former home of `mudlib.building.worldfile`."""

from mudlib.building.worldfile import parse, read

__all__ = ["parse", "read"]
