"""The verbs for playing and looking, which the card table and the teaching table share."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import NamedTuple

from mudlib import Command, Decline, Player, Refusal, Thing, forms, listing, styled, verb
from una import rulesets
from una.engine import Move, Refused, Rules
from una.engine.moves import CALL, CHALLENGE, DRAW, LAY, PASS, THROW
from una.german import moveparser, prompts
from una.german.choices import rule_set_named
from una.german.colours import COLOURS, TYPED
from una.german.narration import ALARM
from una.german.refusals import explain
from una.german.regel import Regel
from una.german.rules_table import commands
from una.german.scene import Scene
from una.german.vocabulary import has_slapping
from una.rulesets.una import SLAP
from una.table.config import TableConfig

_REGEL = ("regel", "regeln", "spielregel", "spielregeln")


def starred(*names: str) -> tuple[str, ...]:
    """Also with a `u` in front, which gets past other things that have the same verb."""
    return (*names, *(f"u{name}" for name in names))


class Occupancy(NamedTuple):
    people: tuple[str, ...] = ()
    bots: int = 0
    # Places for further people; a bot gives up its own.
    free: int = 1
    running: bool = False
    # Seconds since the last change.
    idle: float = 0


class CardThing(Thing, ABC):
    signals = (ALARM,)
    reserved_words = ("bot", "hups", "beim", *moveparser.KEYWORDS, *TYPED)

    @property
    @abstractmethod
    def rules(self) -> Rules: ...

    @property
    @abstractmethod
    def seconds(self) -> Mapping[str, float]: ...

    @abstractmethod
    def scene(self, player: Player) -> Scene:
        """The running round as this player sees it. Declines, with a hint, if there is none."""

    @abstractmethod
    def make_move(self, player: Player, scene: Scene, move: Move) -> None:
        """May raise the engine's `Refused`."""

    @abstractmethod
    def sit_down(self, player: Player) -> None: ...

    @abstractmethod
    def give_up(self, player: Player) -> None: ...

    def occupancy(self) -> Occupancy:
        return Occupancy()

    def expects(self, player: Player) -> bool:
        """Whether a bare `zocke` from this player can only mean this table."""
        return False

    def addressed(self, command: Command, *, carried_too: bool = False) -> list[str]:
        """The words of a line for this table, less a closing `am ecktisch` that picks it."""
        words = command.words
        if self.room is None:
            if not carried_too:
                raise Decline(
                    f"Gespielt wird nur im Raum. Tippe: lege {self.name.head.lower()} hin"
                )
            return words
        for index, word in enumerate(words[:-1]):
            if word in ("am", "an", "beim") and (found := self.room.find(words[index + 1 :])):
                if self not in found:
                    raise Decline
                return words[:index]
        return words

    def _seated_scene(self, command: Command) -> tuple[Scene, list[str]]:
        words = self.addressed(command)
        scene = self.scene(command.player)
        if scene.seat is None:
            raise Decline("Du spielst in dieser Runde nicht mit. Für die nächste tippst Du: zocke")
        return scene, words

    def _play(self, player: Player, scene: Scene, move: Move) -> None:
        try:
            self.make_move(player, scene, move)
        except Refused as refused:
            raise Refusal(explain(scene, move, refused)) from None

    def _simple(self, command: Command, verb: str) -> None:
        scene, words = self._seated_scene(command)
        call = verb == DRAW and any(word in moveparser.CALLS for word in words)
        self._play(command.player, scene, Move(verb, call=call))

    @verb(
        *starred(*forms("zocke"), "mitspielen"), usage="zocke", help="Platz nehmen und mitspielen"
    )
    def join(self, command: Command) -> None:
        player, words = command.player, self.addressed(command)
        assert self.room is not None
        tables = [thing for thing in self.room.things if isinstance(thing, CardThing)]
        if words and (found := self.room.find(words)):
            tables = [table for table in tables if table in found]
        elif words[:1] in (["am"], ["an"]):
            raise Refusal("So einen Tisch gibt es hier nicht. Mit schau siehst Du alle.")
        elif words != command.words or player.engaged_with is self:
            tables = [self]
        else:
            tables = [table for table in tables if table.expects(player)] or tables
        if self not in tables:
            raise Decline
        if len(tables) > 1:
            if len({table.name for table in tables}) < len(tables):
                raise Refusal("Hier stehen mehrere Tische. Wähle mit Nummer: zocke am tisch 2")
            choices = listing((f"zocke {table.name.at}" for table in tables), "oder")
            raise Refusal(f"Hier stehen mehrere Tische. Tippe: {choices}")
        engaged = player.engaged_with
        if engaged is not None and engaged is not self:
            raise Refusal(f"Du sitzt schon {engaged.name.at}. Mit aufgeben stehst Du dort auf.")
        self.sit_down(player)

    @verb(*starred("aufgeben", "aufstehen"))
    def leave(self, command: Command) -> None:
        self.addressed(command)
        if command.player.engaged_with is not self:
            raise Decline("Du sitzt an keinem Tisch. Mit zocke nimmst Du Platz.")
        self.give_up(command.player)

    @verb(*starred(*forms("lege", "spiele"), "ablegen"))
    def lay(self, command: Command) -> None:
        if command.words[-1:] == ["hin"] and command.player.engaged_with is not self:
            raise Decline
        scene, words = self._seated_scene(command)
        self._play(command.player, scene, moveparser.parse_play(scene, LAY, words))

    @verb(*starred(*forms("werfe", "einwerfe", "zwischenwerfe"), "wirf"))
    def throw(self, command: Command) -> None:
        scene, words = self._seated_scene(command)
        self._play(command.player, scene, moveparser.parse_play(scene, THROW, words))

    @verb(*starred(*forms("ziehe")))
    def draw(self, command: Command) -> None:
        self._simple(command, DRAW)

    @verb(*starred(*forms("passe")))
    def pass_turn(self, command: Command) -> None:
        self._simple(command, PASS)

    @verb(*starred(*forms("anfechte", "fechte"), "ficht", "anzweifeln"))
    def challenge(self, command: Command) -> None:
        self._simple(command, CHALLENGE)

    @verb(*moveparser.CALLS)
    def call(self, command: Command) -> None:
        self._simple(command, CALL)

    @verb(*starred(*forms("ertappe", "bestrafe")))
    def catch(self, command: Command) -> None:
        scene, words = self._seated_scene(command)
        self._play(command.player, scene, moveparser.parse_catch(scene, words))

    def _answer(self, command: Command, verb: str, *, shared: bool = False) -> None:
        """A `shared` verb means something else too, so it steps back when nothing is asked."""
        scene, words = self._seated_scene(command)
        question = scene.view.question
        if shared and (question is None or not question.options):
            raise Decline(explain(scene, Move(verb), Refused("no_question")))
        self._play(command.player, scene, moveparser.parse_answer(scene, verb, words))

    @verb(*starred(*forms("wünsche")))
    def wish(self, command: Command) -> None:
        self._answer(command, "wuensche")

    @verb(*filter(None, COLOURS))
    def name_colour(self, command: Command) -> None:
        text = f"{command.verb} {command.text}"
        self._answer(Command(command.player, "wuensche", text), "wuensche", shared=True)

    @verb(*starred(*forms("tausche")))
    def swap(self, command: Command) -> None:
        self._answer(command, "tausche")

    @verb(*starred(*forms("wähle")))
    def choose(self, command: Command) -> None:
        self._answer(command, "waehle")

    @verb(*starred(*forms("stimme")))
    def vote(self, command: Command) -> None:
        self._answer(command, "stimme")

    @verb(*starred("gib", *forms("gebe")))
    def give(self, command: Command) -> None:
        if command.words == ["auf"]:
            self.leave(command)
        elif command.player.engaged_with is self:
            self._answer(command, "gib", shared=True)
        else:
            raise Decline

    @verb(*starred("hand"))
    def slap(self, command: Command) -> None:
        self.addressed(command)
        scene = self.scene(command.player)
        if has_slapping(scene.rules) and scene.seat is not None:
            self._play(command.player, scene, Move(SLAP))
        else:
            self.show_cards(command)

    @verb(*starred("karten", "karte", "kart", "kar", "ka"), usage="karten", help="Deine Hand")
    def show_cards(self, command: Command) -> None:
        self.addressed(command)
        player = command.player
        player.tell(*prompts.show_cards(self.scene(player), player.screen))

    @verb(*starred("ablage", "oberste"))
    def show_top(self, command: Command) -> None:
        self.addressed(command)
        command.player.tell(styled(*prompts.in_force_parts(self.scene(command.player))))

    @verb(*starred("passend", "passt"))
    def show_fitting(self, command: Command) -> None:
        scene, _ = self._seated_scene(command)
        if scene.playable or (scene.view.turn == scene.seat and scene.view.question is None):
            command.player.tell(prompts.fitting_sentence(prompts.sorted_hand(scene)))
        else:
            command.player.tell(f"Gerade kannst Du nichts legen. {prompts.turn_sentence(scene)}")

    @verb(*starred("dran"))
    def show_turn(self, command: Command) -> None:
        self.addressed(command)
        command.player.tell(prompts.turn_sentence(self.scene(command.player)))

    @verb(
        *starred(*("kommandos"[:n] for n in range(9, 4, -1))),
        usage="kommandos",
        help="alle Befehle am Tisch",
    )
    def show_commands(self, command: Command) -> None:
        self.addressed(command, carried_too=True)
        command.player.page("Am Tisch geht:", commands(self.rules))

    @verb(*starred(*_REGEL), usage="regel [STICHWORT]", help="die Spielregeln", everywhere=True)
    def show_rules(self, command: Command) -> None:
        player, words = command.player, self.addressed(command, carried_too=True)
        cap = self.world.leaderboards.daily_cap
        regel = Regel(self.rules, self.seconds, cap, player.screen)
        other = rule_set_named(words[0]) if words else None
        if other is not None and not regel.knows(" ".join(words)):
            words = words[1:]
            if other != self.rules.name:
                rules = rulesets.build(other)
                regel = Regel(rules, TableConfig().seconds(rules, "normal"), cap, player.screen)
        player.page(*regel.excerpt(" ".join(words)) if words else regel.whole())

    @verb("lies", *forms("lese"))
    def read_rules(self, command: Command) -> None:
        words = [word for word in command.words if word != "die"]
        if not words or words[0] not in _REGEL:
            raise Decline
        self.show_rules(Command(command.player, words[0], " ".join(words[1:])))
