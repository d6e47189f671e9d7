"""The standard, builder and admin verbs."""

from importlib import import_module
from pkgutil import iter_modules

from mudlib.commands.registry import VERBS

_FIRST = ("looking", "talking", "carrying", "settings", "account", "help")

# Importing registers the verbs; the help lists them in this order.
for _module in (*_FIRST, *(found.name for found in iter_modules(__path__))):
    import_module(f"{__name__}.{_module}")

__all__ = ["VERBS"]
