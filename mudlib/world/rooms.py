"""Rooms, and the directions between them."""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence
from typing import TYPE_CHECKING
from zlib import crc32

from mudlib.text.charsets import fold
from mudlib.text.german import ARTICLES, capital, listing
from mudlib.text.messages import Message, Span, styled

if TYPE_CHECKING:
    from mudlib.world.players import Player
    from mudlib.world.spec import RoomSpec
    from mudlib.world.things import Thing

# Short form, name and display of each direction; neighbours in the list are opposites.
_DIRECTIONS = (
    ("n", "norden", "Norden"),
    ("s", "sueden", "Süden"),
    ("o", "osten", "Osten"),
    ("w", "westen", "Westen"),
    ("ob", "oben", "oben"),
    ("u", "unten", "unten"),
    ("no", "nordosten", "Nordosten"),
    ("sw", "suedwesten", "Südwesten"),
    ("nw", "nordwesten", "Nordwesten"),
    ("so", "suedosten", "Südosten"),
)
LONG_FORMS = {short: name for short, name, _ in _DIRECTIONS}
DIRECTIONS = {name: shown for _, name, shown in _DIRECTIONS}
OPPOSITES = {entry[1]: _DIRECTIONS[index ^ 1][1] for index, entry in enumerate(_DIRECTIONS)}
LONGEST_EXIT = 30
# No thing, exit or alias can take these.
MUD_WORDS = frozenset({"n", "s", "o", "w", "ob", "u", "i", "l", "b", "unt", "'", ":"})


def exit_name(typed: str) -> str:
    """The name under which an exit is kept: folded, and a direction in its long form."""
    name = " ".join(fold(typed).split())
    return LONG_FORMS.get(name, name)


def shown_exit(name: str) -> str:
    return DIRECTIONS.get(name, name).lower()


def without_articles(words: Sequence[str]) -> str:
    return " ".join(words[1:] if words and words[0] in ARTICLES else words)


def find_things(things: Iterable[Thing], words: Sequence[str]) -> list[Thing]:
    """The things that these folded words can mean. `tisch 2` is the second of them."""
    things = list(things)
    phrase = without_articles(words)
    for by_alias in (False, True):
        if found := [thing for thing in things if thing._answers_to(phrase, by_alias=by_alias)]:
            return found
    if len(words) > 1 and words[-1].isdecimal() and len(words[-1]) < 4 and int(words[-1]):
        return find_things(things, words[:-1])[int(words[-1]) - 1 :][:1]
    return []


class Room:
    def __init__(self, room_id: str, spec: RoomSpec) -> None:
        self.id = room_id
        # Mapping clients want a number that stays the same.
        self.number = crc32(room_id.encode()) >> 1
        self.spec = spec
        self.players: list[Player] = []
        self.things: list[Thing] = []

    @property
    def name(self) -> str:
        return self.spec.name

    def tell(self, *messages: Message, but: Container[Player] = ()) -> None:
        for player in self.players:
            if player not in but:
                player.tell(*messages)

    def find(self, words: Sequence[str]) -> list[Thing]:
        """The things here that these folded words can mean."""
        return find_things(self.things, words)

    def detail(self, words: Sequence[str]) -> str | None:
        phrase = without_articles(words)
        details = self.spec.details.items()
        return next((text for names, text in details if phrase in names.split(", ")), None)

    def describe(self, viewer: Player) -> list[Message]:
        lines: list[Message] = [styled(Span(self.name, "bold"))]
        if self.spec.description:
            lines.append(self.spec.description)
        for thing in self.things:
            status = viewer.world.guard(thing, thing.status)
            name = capital(thing.name.nominative)
            lines.append(f"  {name}: {status}." if status else f"  {name}.")
        if others := [player.name for player in self.players if player is not viewer]:
            lines.append(f"{listing(others)} {'ist' if len(others) == 1 else 'sind'} hier.")
        exits = ", ".join(map(shown_exit, self.spec.exits))
        lines.append(f"Ausgänge: {exits}." if exits else "Es gibt keinen Ausgang.")
        return lines
