"""Who has left word, with `weg`, that they are not reading."""

from mudlib.text.messages import Typed
from mudlib.world.model import Player


def tell_if_away(asker: Player, other: Player) -> None:
    if (note := other.away) is not None:
        rest = f": {note}" if note and asker.hears(other) else "."
        asker.tell(Typed(f"{other.name} ist gerade weg{rest}"))
