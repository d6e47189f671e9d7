"""Who has left word, with `weg`, that they are not reading."""

from weakref import WeakKeyDictionary

from mudlib.text.messages import Typed
from mudlib.world.model import Player, World


class Away:
    def __init__(self, world: World) -> None:
        # A note may be empty. It ends with the login.
        self.notes: WeakKeyDictionary[Player, str] = WeakKeyDictionary()


def note_of(player: Player) -> str | None:
    return player.world.part(Away).notes.get(player)


def tell_if_away(asker: Player, other: Player) -> None:
    if (note := note_of(other)) is not None:
        rest = f": {note}" if note and asker.hears(other) else "."
        asker.tell(Typed(f"{other.name} ist gerade weg{rest}"))
