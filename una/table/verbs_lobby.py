"""The verbs that set a round up: dealing, bots, rules, tempo, partners and the deck."""

from collections.abc import Callable, Sequence

from mudlib import Command, Decline, Player, Refusal, Unclaimed, forms, listing, on, verb
from mudlib.games.furniture import Variant
from una import catalogue
from una.bots import DEFAULT_LEVEL, LEVELS
from una.engine import Position, Rules
from una.german.parsing.names import find_name, names_in
from una.german.vocabulary import seconds, with_umlauts
from una.table import lobby, overview, rounds, seats
from una.table.base import starred
from una.table.card_table import CardTable, seat_for
from una.table.config import TEMPOS
from una.table.happenings import Denied
from una.table.positions import read_position
from una.table.record import Seat
from una.table_times import TURN_CHOICES

_TURN_RANGE = f"{TURN_CHOICES[0]} bis {TURN_CHOICES[-1]}"
_DEAL_USAGE, _DEAL_HELP = "austeilen [ZAHL]", "eine Runde beginnen"
_BESIDE_THE_SIZE = ("", "aus", "karten", "die", "bitte", "jetzt")
_START_WORDS = (
    *forms("starte"),
    *forms("beginne"),
    "los",
    "bereit",
    "anfangen",
    "nochmal",
    "revanche",
)


def seat_named(words: Sequence[str], among: Sequence[Seat], usage: str) -> Seat:
    if not (named := names_in(words)):
        raise Refusal(f"Wen? Tippe: {usage}")
    return among[find_name(named[0], [seat.name for seat in among], range(len(among)))]


def bot_level(words: Sequence[str]) -> str:
    if words and words[0] not in LEVELS:
        raise Refusal(f"Diese Stufe gibt es nicht. Tippe bot und dann {listing(LEVELS, 'oder')}.")
    return words[0] if words else DEFAULT_LEVEL


def _hand_size(rules: Rules, words: Sequence[str]) -> int:
    usual, sizes = rules.opening.hand_size, rules.opening.hand_sizes
    named = (word.strip(",.!") for word in words)
    typed = next((word for word in named if word not in _BESIDE_THE_SIZE), str(usual))
    if typed in map(str, (usual, *sizes)):
        return int(typed)
    if len(sizes) == 1:
        raise Refusal(f"Hier gibt es immer {usual} Karten. Tippe einfach: austeilen")
    raise Refusal(f"Möglich sind {sizes[0]} bis {sizes[-1]} Karten, etwa: austeilen {sizes[0]}")


class LobbyVerbs(CardTable):
    def _require_say(self, player: Player, *, of_rules: bool = False) -> Seat:
        """Asked before the rest of the line is read, since it is the more useful refusal."""
        try:
            return lobby.chooser(self.sitting, player.id, of_rules=of_rules)
        except Denied as denied:
            raise self.refusal(denied) from None

    def _position_for(self, rules: Rules) -> Position | None:
        def refuse(path: str, message: str) -> None:
            raise Refusal(f"Das passt nicht zur Stellung, die hier aufgebaut ist. {message}")

        prepared = self.sitting.config.position
        return None if prepared is None else read_position(rules, prepared, refuse)

    def choosing(self, player: Player, choose: Callable[[], None]) -> None:
        before = self.choice
        choose()
        if self.choice != before:
            self.rules_chosen()

    def _choose(self, player: Player, rules: Rules, detail: str = "") -> None:
        self._position_for(rules)
        self.choosing(player, lambda: self.change(lobby.choose_rules, player.id, rules, detail))

    @verb(*starred("austeilen", *forms("austeile")), usage=_DEAL_USAGE, help=_DEAL_HELP)
    def deal(self, command: Command) -> None:
        words, rules = self.addressed(command), self.sitting.next_rules
        self._require_say(command.player)
        hand_size, position = _hand_size(rules, words), self._position_for(rules)
        self.change(rounds.deal, command.player.id, hand_size, position)

    @verb(*starred(*forms("teile")), usage=_DEAL_USAGE, help=_DEAL_HELP)
    def deal_split(self, command: Command) -> None:
        words = [word.rstrip("!.") for word in command.words[:3]]
        if "aus" not in words or (words[1:2] == ["mit"] and words[0] != "aus"):
            raise Decline
        self.deal(command)

    @on(Unclaimed)
    def point_to_the_deal(self, event: Unclaimed) -> None:
        command = event.command
        if command.verb in _START_WORDS and not command.words and self.sitting.running is None:
            raise Decline(overview.next_step(self.sitting, command.player.id))
        raise Decline

    @verb(
        *starred("bot"),
        usage="bot [STUFE]",
        help=f"einen Computergegner holen ({', '.join(LEVELS)}); fort: bot weg NAME oder alle",
    )
    def bot(self, command: Command) -> None:
        player, words = command.player, self.addressed(command)
        if "weg" in words:
            self._dismiss(player, [word for word in words if word != "weg"])
            return
        level = bot_level(words)
        if player.engaged_with is not self:
            if player.engaged_with is not None or len(player.room.find(["tisch"])) > 1:
                raise Decline("Nimm erst mit zocke an einem der Tische Platz.")
            self.sit_down(player)
        self.change(seats.fetch_bot, player.id, level)

    def _dismiss(self, player: Player, words: Sequence[str]) -> None:
        bots = [seat for seat in self.sitting.state.seats if seat.bot]
        if player.engaged_with is self:
            if not bots:
                raise Refusal("Hier sitzt kein Bot. Mit bot holst Du einen.")
            if "alle" not in words:
                bots = [seat_named(words, bots, "bot weg NAME") if words else bots[-1]]
        self.change(seats.dismiss_bots, player.id, bots)

    @verb(*starred("variante", "varianten"), usage="variante [NAME]", help="das Spiel wählen")
    def choose_rules(self, command: Command) -> None:
        player, typed = command.player, " ".join(self.addressed(command))
        current, config = self.sitting.next_rules.name, self.sitting.config
        if not typed:
            player.page(*catalogue.rule_set_list(current))
            return
        self._require_say(player, of_rules=True)
        if (name := catalogue.named(typed)) is None:
            raise Refusal(catalogue.unknown(typed))
        if name == current:
            title = catalogue.title(name)
            raise Refusal(f"Hier wird schon {title} gespielt. Los geht es mit: austeilen")
        options = config.options if name == config.rules else []
        self._choose(player, catalogue.choose(name, options, config.cards))

    def choose_variant(self, player: Player, variant: Variant) -> None:
        self.choose_rules(Command(player, "variante", variant.name))

    @verb(*starred("option", "optionen"), usage="option [NAME [aus]]", help="Hausregeln schalten")
    def choose_option(self, command: Command) -> None:
        player, words, rules = command.player, self.addressed(command), self.sitting.next_rules
        if not words:
            player.page(*catalogue.option_list(rules))
            return
        self._require_say(player, of_rules=True)
        switch = catalogue.switch(rules, words)
        self._choose(player, switch.rules, switch.change)

    @verb(*starred("tempo"), usage="tempo [NAME]", help="normal, oder gemütlich für mehr Zeit")
    def choose_tempo(self, command: Command) -> None:
        player, words, sitting = command.player, self.addressed(command), self.sitting
        if not words:
            player.tell(
                f"Das Tempo ist {with_umlauts(sitting.tempo)}. Wählen: tempo NAME",
                *(f"  {overview.tempo_line(sitting, tempo)}." for tempo in TEMPOS),
            )
            return
        self._require_say(player)
        if words[0] not in TEMPOS:
            raise Refusal(f"Dieses Tempo gibt es nicht. Möglich: {listing(TEMPOS, 'oder')}.")
        self.choosing(player, lambda: self.change(lobby.choose_tempo, player.id, words[0]))

    @verb(
        *starred("zeit"),
        usage="zeit [SEKUNDEN]",
        help=f"die Zeit für einen Zug, {_TURN_RANGE}",
    )
    def choose_time(self, command: Command) -> None:
        player, words = command.player, self.addressed(command)
        if not words:
            current = seconds(self.seconds["turn"])
            player.tell(f"Ein Zug darf {current} dauern. Ändern: zeit SEKUNDEN")
            return
        self._require_say(player)
        if not (words[0].isdecimal() and len(words[0]) < 5 and int(words[0]) in TURN_CHOICES):
            raise Refusal(f"Möglich sind {_TURN_RANGE} Sekunden, etwa: zeit 90")
        self.change(lobby.choose_time, player.id, int(words[0]))

    @verb(
        *starred("partner", "partnerin"),
        usage="partner [NAME]",
        help="wo in Paaren gespielt wird: mit wem",
    )
    def choose_partner(self, command: Command) -> None:
        player, words, sitting = command.player, self.addressed(command), self.sitting
        if not sitting.next_rules.has_teams:
            title = catalogue.title(sitting.next_rules.name)
            in_pairs = [name for name in catalogue.NAMES if catalogue.build(name).has_teams]
            lines = listing((f"variante {name}" for name in in_pairs), "oder")
            raise Refusal(f"In {title} spielt jeder für sich. Mit Teams: {lines}")
        if not words:
            pairs = overview.pairs_line(sitting)
            player.tell(pairs or "Die Paare stehen fest, sobald genug Leute sitzen.")
            return
        own = self._require_say(player)
        others = [seat for seat in sitting.next_players() if seat is not own]
        self.change(lobby.choose_partner, player.id, seat_named(words, others, "partner NAME"))

    @verb(*starred(*forms("mische")), help="den Stapel vor der Runde mischen")
    def shuffle(self, command: Command) -> None:
        self.addressed(command)
        self.change(lobby.reorder_deck, seat_for(command.player), cut=False)

    @verb(*starred("abheben", *forms("abhebe", "hebe")), help="vor der Runde vom Stapel abheben")
    def cut(self, command: Command) -> None:
        if "auf" in self.addressed(command):
            raise Decline("Etwas aufheben kannst Du mit: nimm DING")
        self.change(lobby.reorder_deck, seat_for(command.player), cut=True)
