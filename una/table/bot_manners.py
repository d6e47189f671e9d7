"""What the named bots of a round do beside playing: they feign a card, and pass a remark."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from random import Random

from mudlib.games.botnames import BOT_IDS
from mudlib.games.game import Feint
from mudlib.world.regulars import Regular
from una import engine
from una.bots.feints import feint
from una.bots.moments import is_quiet, moments
from una.engine import Event, Game, Refused
from una.german.cardwords import phrase
from una.german.characters import CHARACTERS
from una.german.parsing.moveparser import parse_feint
from una.german.scene import Scene

REGULARS = [Regular(BOT_IDS[name], name, one.description) for name, one in CHARACTERS.items()]
# At what share of the big moments one of the bots speaks, and how often at most in a round.
TALKATIVE, MOST_REMARKS = 0.15, 2


class Manners:
    def __init__(self, rng: Random) -> None:
        self._rng, self._remarks = rng, 0
        self._feigner: int | None = None

    def feint(self, game: Game, place: int, name: str, level: str) -> Feint | None:
        """It is read from the emote that a person would type."""
        scene = Scene(game, (), place)
        face = feint(scene.view, level, CHARACTERS[name].temper.boldness, self._rng)
        if face is None or (read := parse_feint(scene, f"legt {phrase(face)} ab.")) is None:
            return None
        try:
            engine.apply(Game(game.rules, deepcopy(game.state), self._rng), place, read.move)
        except Refused:
            return None
        self._feigner = place
        return Feint(read.move, read.face, read.plain)

    def remark(
        self, game: Game, events: Sequence[Event], names: Mapping[int, str]
    ) -> tuple[int, str] | None:
        own = [found for found in moments(game, events, self._feigner) if found[0] in names]
        if any(event.is_move for event in events):
            self._feigner = None
        if not own or self._remarks >= MOST_REMARKS or not is_quiet(game):
            return None
        if self._rng.random() >= TALKATIVE:
            return None
        self._remarks += 1
        place, moment = self._rng.choice(own)
        return place, CHARACTERS[names[place]].remark(moment, self._rng)
