"""Finding the installed types of things."""

from importlib.metadata import entry_points

from twisted.logger import Logger

from mudlib.text.charsets import fold
from mudlib.text.german import Noun
from mudlib.world.model import Thing

log = Logger()

GROUP = "mudlib.objects"
# In front of the name of one of our own types, where a package has a type of that name.
DISPLACED = "mudlib-"


def installed_types() -> dict[str, type[Thing]]:
    """A package that does not load is logged and left out."""
    types: dict[str, type[Thing]] = {}
    own: dict[str, type[Thing]] = {}
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: entry.name):
        try:
            kind = entry.load()
            if not issubclass(kind, Thing):
                raise TypeError(f"{entry.value} is not a subclass of mudlib.Thing")
            Noun.parse(kind.default_name)
        except Exception:
            log.failure("cannot load the object type {name}", name=entry.name)
        else:
            (own if entry.value.startswith("mudlib.") else types)[fold(entry.name)] = kind
    for name, kind in own.items():
        types[DISPLACED + name if name in types else name] = kind
    return dict(sorted(types.items()))
