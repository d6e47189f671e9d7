"""The verbs that a newcomer needs first, at the card table and in the lesson."""

from collections.abc import Mapping

from mudlib import Columns, Command, Decline, Refusal, forms, listing, verb, verbs_of
from una import catalogue
from una.engine import Rules
from una.german.narrating import prompts
from una.german.regel import rulebook, rules_table
from una.german.regel.commands import card_commands
from una.table.base import CardThing, is_particle, starred
from una.table.config import TableConfig
from una.table.verbs_play import PlayVerbs

NO_SUCH_TABLE = "So einen Tisch gibt es hier nicht. Mit schau siehst Du alle."
_LEAVE_HELP = "aussteigen oder aufstehen"
_REGEL = ("regel", "regeln", "spielregel", "spielregeln")
_SPOKEN = str.maketrans({"[": "", "]": "", "|": " oder "})


class BasicVerbs(CardThing):
    @verb(
        *starred(*forms("zocke"), "mitspielen"),
        usage="zocke [am TISCH]",
        help="Platz nehmen und mitspielen",
    )
    def join(self, command: Command) -> None:
        player, words = command.player, self.addressed(command)
        assert self.room is not None
        tables = [thing for thing in self.room.things if isinstance(thing, CardThing)]
        if words and (found := self.room.find(words)):
            tables = [table for table in tables if table in found]
        elif words[:1] in (["am"], ["an"]):
            raise Refusal(NO_SUCH_TABLE)
        elif words != command.words or player.engaged_with is self:
            tables = [self]
        else:
            tables = [table for table in tables if table.expects(player)][:1] or tables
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

    @verb(
        *starred("karten", "karte", "kart", "kar", "ka"),
        help="Deine Hand und die oberste Karte; kurz: ka",
    )
    def show_cards(self, command: Command) -> None:
        self.addressed(command)
        player = command.player
        player.tell(*prompts.show_cards(self.scene(player), player.screen))

    @verb(
        *starred("stand", "stan", "sta", "st", "spielstand"),
        help="wie es am Tisch steht; kurz: st",
    )
    def show_stand(self, command: Command) -> None:
        self.addressed(command)
        command.player.tell(*self.stand(command.player))

    @verb(*starred("aufgeben", "aufstehen"), help=_LEAVE_HELP)
    def leave(self, command: Command) -> None:
        self.require_alone(command)
        if command.player.engaged_with is not self:
            raise Decline("Du sitzt an keinem Tisch. Mit zocke nimmst Du Platz.")
        self.give_up(command.player)

    @verb(*forms("stehe"), usage="aufgeben", help=_LEAVE_HELP)
    def leave_split(self, command: Command) -> None:
        if not is_particle(command, "auf"):
            raise Decline
        self.leave(Command(command.player, "aufstehen"))

    @verb(*starred(*("kommandos"[:n] for n in range(9, 4, -1))), help="alle Befehle am Tisch")
    def show_commands(self, command: Command) -> None:
        self.addressed(command, carried_too=True)
        command.player.page("Am Tisch geht:", self._commands(self.rules))

    def _commands(self, rules: Rules) -> Columns:
        """The moves that these rules know, and every other verb that has a help."""
        moves = verbs_of(PlayVerbs)
        others = {
            verb.usage: verb.help
            for name, verb in verbs_of(self).items()
            if verb.help and name not in moves
        }
        entries = [*card_commands(rules), *others.items()]
        spoken = [f"{usage.translate(_SPOKEN)}: {text}." for usage, text in entries]
        return Columns([(f"  {usage}", text) for usage, text in entries], spoken)

    def rule_sections(self, rules: Rules, timers: Mapping[str, float]) -> rulebook.Sections:
        """What `regel` says about the table itself."""
        sections = rules_table.sections(rules, timers, self.world.leaderboards.daily_cap)
        return {**sections, "kommandos": ("Kommandos", self._commands(rules))}

    @verb(*starred(*_REGEL), usage="regel [STICHWORT]", help="die Spielregeln", everywhere=True)
    def show_rules(self, command: Command) -> None:
        player, words = command.player, self.addressed(command, carried_too=True)
        rules, timers = self.rules, self.seconds
        sections = self.rule_sections(rules, timers)
        other = catalogue.named(words[0]) if words else None
        if other is not None and not rulebook.knows(rules, sections, " ".join(words)):
            words = words[1:]
            if other != rules.name:
                rules = catalogue.build(other)
                timers = TableConfig().seconds(rules, "normal")
                sections = self.rule_sections(rules, timers)
        if words:
            player.page(*rulebook.excerpt(rules, timers, player.screen, sections, " ".join(words)))
        else:
            player.page(*rulebook.whole(rules, timers, player.screen, sections))

    @verb("lies", *forms("lese"))
    def read_rules(self, command: Command) -> None:
        words = [word for word in command.words if word != "die"]
        if not words or words[0] not in _REGEL:
            raise Decline
        self.show_rules(Command(command.player, words[0], " ".join(words[1:])))
