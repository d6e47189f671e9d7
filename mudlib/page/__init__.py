"""Answering the web page's requests from what the MUD's features describe."""

from collections.abc import Callable, Sequence
from functools import partial
from inspect import signature

from mudlib.page import company, door, letters, people, room, settings, tavern
from mudlib.sheets.features import Feature
from mudlib.sheets.parts import Box, Sheet, as_json
from mudlib.world.faults import Refusal
from mudlib.world.model import Player, World

Answer = Callable[[World, Player | None, object], object]

# In the order of the menu, after those of the games.
FEATURES = (letters.FEATURE, company.FEATURE, people.FEATURE, settings.FEATURE, door.FEATURE)
LONGEST_ARGUMENT = 300
_PHRASES = ("Hallo!", "Gut gespielt!", "Oh nein!", "Noch eine?")
_FEELINGS = {"Lachen": "lache", "Jubeln": "juble", "Applaus": "applaudiere", "Winken": "winke"}
_UNKNOWN = Sheet("Nicht gefunden", ["Das gibt es nicht oder nicht mehr."])


class _Page:
    def __init__(self, features: Sequence[Feature]) -> None:
        self._features = features
        self._sheets: dict[str, Callable[..., Sheet]] = {
            "person": partial(people.person, features),
            "tische": partial(tavern.sheet, features),
            "settings": partial(settings.sheet, features),
        }
        for feature in features:
            if twice := self._sheets.keys() & feature.sheets.keys():
                raise ValueError(f"sheets declared twice: {twice}")
            self._sheets |= feature.sheets

    def me(self, player: Player, data: object) -> object:
        phrases = {phrase: f"sag {phrase}" for phrase in _PHRASES} | _FEELINGS
        return {
            "name": player.name,
            "sound": player.preferences.bell,
            "say": "sag",
            "phrases": [{"label": label, "lines": [line]} for label, line in phrases.items()],
            "menu": [button for feature in self._features for button in feature.menu(player)],
            "forms": door.dialogues(player),
        }

    def room(self, player: Player, data: object) -> object:
        parts = [part for feature in self._features for part in feature.room(player)]
        tiles = [tile for feature in self._features for tile in feature.tiles(player)]
        return room.describe(player) | {"tiles": tiles} | as_json(Box(parts))

    def sheet(self, player: Player, data: object) -> Sheet:
        if not isinstance(data, list) or not data:
            return _UNKNOWN
        if not all(isinstance(word, str) and len(word) <= LONGEST_ARGUMENT for word in data):
            return _UNKNOWN
        # JSON can carry half of a surrogate pair, which neither SQLite nor the answer can.
        name, *arguments = (word.encode(errors="replace").decode() for word in data)
        try:
            describe = self._sheets[name]
            signature(describe).bind(player, *arguments)
        except (KeyError, TypeError):
            return _UNKNOWN
        try:
            return describe(player, *arguments)
        except Refusal as refusal:
            return Sheet("Das geht nicht", [str(refusal)])


def _inside(
    describe: Callable[[Player, object], object], world: World, player: Player | None, data: object
) -> object:
    return player is not None and as_json(describe(player, data))


def requests(*features: Feature) -> dict[str, Answer]:
    """By their names, for the MUD's own features and these."""
    page = _Page((*features, *FEATURES))
    return {
        "Page.Door": lambda world, player, data: as_json(door.describe(world, data)),
        "Page.Device": lambda world, player, data: door.device(player, data),
        "Page.Me": partial(_inside, page.me),
        "Page.Room": partial(_inside, page.room),
        "Page.Tavern": partial(_inside, partial(tavern.describe, features)),
        "Page.Sheet": partial(_inside, page.sheet),
        **{name: partial(_inside, take) for one in features for name, take in one.requests.items()},
    }
