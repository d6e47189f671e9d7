"""All that is needed to write a verb."""

from collections.abc import Iterable

from mudlib.text.charsets import fold
from mudlib.text.hints import Offer
from mudlib.text.messages import Typed
from mudlib.world.declarations import Verb, verb
from mudlib.world.faults import Decline, Refusal
from mudlib.world.model import Player
from mudlib.world.settings import SWITCH

__all__ = ["SWITCH", "Command", "Decline", "Refusal", "Verb", "expect_no_more", "forms", "verb"]

# Words that ask for nothing, as in `wer ist da` and `inventar bitte`.
_EMPTY_WORDS = ("", "bitte", "mal", "jetzt", "ist", "da", "hier", "online", "zeigen", "anzeigen")
_LONGEST_QUOTE = 24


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


def expect_no_more(words: Iterable[str], line: str) -> None:
    """No verb swallows words. These are left over, and `line` is what would do without them."""
    for word in words:
        if word.strip(",.!?") not in _EMPTY_WORDS:
            stray = Typed(f"Mit „{word[:_LONGEST_QUOTE]}“ kann ich hier nichts anfangen.")
            raise Decline(stray, Offer(line.capitalize(), line), Offer("Etwas sagen", "sag TEXT"))
