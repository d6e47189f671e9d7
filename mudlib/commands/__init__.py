"""The standard, builder and admin verbs."""

from importlib import import_module

from mudlib.commands.registry import VERBS

_FOR_PLAYERS = ("looking", "talking", "carrying", "settings", "account", "help")

# Importing registers the verbs; the help lists them in this order.
for _module in (*_FOR_PLAYERS, "building_rooms", "building_things", "admin"):
    import_module(f"{__name__}.{_module}")

__all__ = ["VERBS"]
