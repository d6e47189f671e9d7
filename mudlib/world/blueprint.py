"""The former home of `mudlib.building.blueprint`."""

from mudlib.building.blueprint import Blueprint
from mudlib.world.model import PLACEMENT

__all__ = ["PLACEMENT", "Blueprint"]
