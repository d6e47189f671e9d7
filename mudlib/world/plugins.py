"""Finding the installed types of things."""

from importlib.metadata import entry_points

from twisted.logger import Logger

from mudlib.text.charsets import fold
from mudlib.text.german import Noun
from mudlib.world.model import Thing

log = Logger()

GROUP = "mudlib.objects"


def installed_types() -> dict[str, type[Thing]]:
    """A package that does not load is logged and left out. It wins a name over the mudlib."""
    types: dict[str, type[Thing]] = {}
    for entry in sorted(entry_points(group=GROUP), key=lambda e: not e.value.startswith("mudlib.")):
        try:
            kind = entry.load()
            if not issubclass(kind, Thing):
                raise TypeError(f"{entry.value} is not a subclass of mudlib.Thing")
            Noun.parse(kind.default_name)
        except Exception:
            log.failure("cannot load the object type {name}", name=entry.name)
        else:
            types[fold(entry.name)] = kind
    return dict(sorted(types.items()))
