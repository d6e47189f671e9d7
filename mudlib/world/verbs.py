"""All that is needed to write a verb."""

from mudlib.text.charsets import fold
from mudlib.world.declarations import Verb, verb
from mudlib.world.faults import Decline, Refusal
from mudlib.world.model import Player
from mudlib.world.settings import SWITCH

__all__ = ["SWITCH", "Command", "Decline", "Refusal", "Verb", "forms", "verb"]


class Command:
    """A typed line: `verb` and `words` are folded, `text` is the rest as it was typed."""

    __slots__ = ("player", "text", "verb")

    def __init__(self, player: Player, verb: str, text: str = "") -> None:
        self.player, self.verb, self.text = player, verb, text

    @property
    def words(self) -> list[str]:
        return fold(self.text).split()


def forms(*imperatives: str) -> tuple[str, ...]:
    """Each verb with and without its final e, and as an infinitive: lege, leg, legen."""
    stems = [imperative.removesuffix("e") for imperative in imperatives]
    return tuple(form for stem in stems for form in (f"{stem}e", stem, f"{stem}en"))
