"""The schema, as migrations. The module `formatN` takes a file from format N - 1 to N.

Never edit one that was released.
"""

import pkgutil
import sqlite3
from collections.abc import Callable
from importlib import import_module

APPLICATION_ID = 0x556E614D

# A script, or a script and a function that goes on in the same transaction.
Migration = str | tuple[str, Callable[[sqlite3.Connection], None]]

MIGRATIONS: tuple[Migration, ...] = tuple(
    import_module(f"{__name__}.{module.name}").MIGRATION
    for module in pkgutil.iter_modules(__path__)
)
