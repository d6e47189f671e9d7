"""The card table: a thing whose verbs and hooks lead to its parts."""

import re
from collections.abc import Mapping
from typing import Any

from mudlib import (
    Command,
    Complain,
    Decline,
    Message,
    Player,
    Refusal,
    capital,
    fold,
    forms,
    listing,
    verb,
)
from una.bots import StrongBot, urges
from una.engine import Move, Rules
from una.german import prompts
from una.german.advice import advice
from una.german.choices import with_options
from una.german.scene import Scene
from una.german.stand import stand
from una.rulesets.una import FEINT
from una.table import config, directory
from una.table.audience import Audience
from una.table.base import starred
from una.table.card_table import CardTable
from una.table.clocks import Clocks
from una.table.lobby import Lobby
from una.table.puppets import Puppets
from una.table.rounds import Rounds
from una.table.seating import Seating
from una.table.sitting import Sitting

STAND = starred("stand", "stan", "sta", "st", "spielstand")
_BESTE = tuple("bestenliste"[:length] for length in range(5, 12))
_LOOKS_LIKE_NINE = re.compile(r"\b(9|neun)\b")


class Table(CardTable):
    default_name = "das Una-Spiel"
    aliases = ("spiel", "tisch", "una", "uno", "spieltisch", "kartentisch")
    settings = config.SETTINGS
    building_example = (
        "platziere una der Gartentisch",
        "konfiguriere gartentisch regeln classic",
        "konfiguriere gartentisch optionen siebennull stapeln=gleich",
        "konfiguriere gartentisch fest an",
    )

    @classmethod
    def check(cls, written: dict[str, Any], complain: Complain, /) -> dict[str, Any]:
        return config.check(written, complain)

    def start(self, state: Any) -> None:
        self.sitting = Sitting(self)
        self.audience, self.clocks, self.puppets = Audience(self), Clocks(self), Puppets(self)
        self.rounds, self.seating, self.lobby = Rounds(self), Seating(self), Lobby(self)
        self._engaged: set[int] = set()
        self._storage_warned = False
        if self.sitting.running is not None:
            self.clocks.resume_after_restart()
        elif self.sitting.everyone and not self.sitting.state.match_rounds:
            # The restart dropped every link, and between rounds that frees the seats.
            self.sitting.clear()
            self.sitting.store()
        self.refresh()

    def refresh(self) -> None:
        """After a change is stored and told: bring engagements, timers and clients up to date."""
        seated = {seat.player for seat in self.sitting.everyone if seat.player is not None}
        if seated != self._engaged:
            for player_id in self._engaged - seated:
                self.release(player_id)
                self.clocks.away_since.pop(player_id, None)
            for player_id in seated - self._engaged:
                self.engage(player_id)
            self._engaged = seated
        if self.sitting.running is None:
            self.seating.offers.clear()
        self._storage_warned = False
        self.clocks.sync()
        self.puppets.sync()
        self.audience.send_states()

    def report_storage_failure(self) -> None:
        if not self._storage_warned:
            self._storage_warned = True
            self.audience.say("Der Server kann gerade nichts speichern. Das Spiel wartet so lange.")

    @property
    def rules(self) -> Rules:
        return self.sitting.rules

    @property
    def seconds(self) -> Mapping[str, float]:
        return self.sitting.seconds

    def scene(self, player: Player) -> Scene:
        sitting = self.sitting
        game, seat = sitting.running, sitting.seat_of(player.id)
        if game is None:
            start = "Los geht es mit: austeilen" if seat else "Mit zocke nimmst Du Platz."
            raise Decline(f"Gerade läuft keine Runde. {start}")
        return Scene(game, sitting.names, sitting.place_in_round(seat))

    def make_move(self, player: Player, scene: Scene, move: Move) -> None:
        assert scene.seat is not None
        self.rounds.move(scene.seat, move)

    def sit_down(self, player: Player) -> None:
        self.seating.sit_down(player)

    def give_up(self, player: Player) -> None:
        self.seating.stand_up(self.seating.own_seat(player), player)

    def expects(self, player: Player) -> bool:
        return self.seating.offered_seat(player) is not None

    def status(self) -> str:
        names = listing(seat.name for seat in self.sitting.state.seats)
        who = (
            f"es spielen {names}"
            if self.sitting.running
            else f"am Tisch: {names}"
            if names
            else "frei"
        )
        return f"{with_options(self.rules)}, {who}"

    def describe(self, player: Player) -> list[Message]:
        return [*super().describe(player), *self.lobby.overview()]

    def in_use(self) -> str | None:
        names = listing(seat.name for seat in self.sitting.everyone)
        return f"Am Tisch ist noch besetzt: {names}." if names else None

    def holds_back(self, player: Player) -> str | None:
        sitting = self.sitting
        game, place = sitting.running, sitting.place_in_round(sitting.seat_of(player.id))
        if game is not None and place is not None and game.is_in(place):
            return "Mitten in der Runde kannst Du nicht gehen. Wenn Du musst: aufgeben"
        return None

    def on_configure(self) -> None:
        sitting = self.sitting
        sitting.config = config.TableConfig(**self.config)
        if sitting.config.locked and sitting.state.rules is not None:
            sitting.state.rules = None
            sitting.store()
        self.refresh()

    def on_exit(self, player: Player) -> None:
        self.seating.offers.pop(player.id, None)
        seat = self.sitting.seat_of(player.id)
        if seat is not None and self.world.player(player.id) is player:
            self.seating.stand_up(seat, None)
        self.audience.forget(player)

    def on_disconnect(self, player_id: int) -> None:
        self.seating.link_dropped(player_id)

    def on_quit(self, player_id: int) -> None:
        if (seat := self.sitting.seat_of(player_id)) is not None:
            self.seating.stand_up(seat, self.world.player(player_id))

    def on_reconnect(self, player: Player) -> None:
        self.clocks.away_since.pop(player.id, None)
        player.tell(f"Dein Platz {self.name.at} hat auf Dich gewartet.")
        if self.sitting.running is not None:
            player.tell(*prompts.show_cards(self.scene(player), player.screen))
        self.on_subscribe(player)

    def on_subscribe(self, player: Player) -> None:
        self.audience.follow(player)
        self.refresh()

    def on_emote(self, player: Player, text: str) -> None:
        sitting = self.sitting
        game, place = sitting.running, sitting.place_in_round(sitting.seat_of(player.id))
        if (
            game is not None
            and FEINT in game.rules.own_moves
            and place is not None
            and game.is_in(place)
        ):
            self.rounds.move(
                place, Move(FEINT, word="9" * bool(_LOOKS_LIKE_NINE.search(fold(text))))
            )

    def on_fault(self) -> None:
        sitting = self.sitting
        sitting.forget()
        try:
            if sitting.running is not None:
                self.rounds.abort("fault")
            else:
                self.refresh()
        except Exception:
            # Even the stored state is unusable. It stays on disk until someone plays here.
            sitting.clear()
            self.refresh()
            raise

    @verb(*starred(*forms("austeile")), usage="austeilen", help="eine Runde beginnen")
    def deal(self, command: Command) -> None:
        words = self.addressed(command)
        seat = self.seating.own_seat(command.player)
        self.lobby.require_pause()
        self.rounds.deal(command.player, seat, words)

    @verb(*starred(*forms("teile")))
    def deal_split(self, command: Command) -> None:
        words = command.words
        if "aus" not in words[:3] or (words[1:2] == ["mit"] and words[0] != "aus"):
            raise Decline
        self.deal(command)

    @verb(*starred("bot"), usage="bot", help="einen Computergegner holen")
    def bot(self, command: Command) -> None:
        player, words = command.player, self.addressed(command)
        if "weg" in words:
            self.seating.remove_bot(player, [word for word in words if word != "weg"])
            return
        if player.engaged_with is not self and len(player.room.find(["tisch"])) > 1:
            raise Decline("Nimm erst mit zocke an einem der Tische Platz.")
        self.seating.add_bot(player, words)

    @verb(*starred(*forms("mische")))
    def shuffle(self, command: Command) -> None:
        self.addressed(command)
        self.lobby.reorder_deck(command.player, cut=False)

    @verb(*starred(*forms("abhebe", "hebe")))
    def cut(self, command: Command) -> None:
        if "auf" in self.addressed(command):
            raise Decline("Etwas aufheben kannst Du mit: nimm DING")
        self.lobby.reorder_deck(command.player, cut=True)

    @verb(*starred("variante", "varianten"))
    def choose_rules(self, command: Command) -> None:
        self.lobby.choose_rules(command.player, self.addressed(command))

    @verb(*starred("option", "optionen"))
    def choose_option(self, command: Command) -> None:
        self.lobby.choose_option(command.player, self.addressed(command))

    @verb(*starred("tempo"))
    def choose_tempo(self, command: Command) -> None:
        self.lobby.choose_tempo(command.player, self.addressed(command))

    @verb(*starred("partner", "partnerin"))
    def choose_partner(self, command: Command) -> None:
        self.lobby.choose_partner(command.player, self.addressed(command))

    @verb(*starred(*forms("weitergebe")))
    def hand_over(self, command: Command) -> None:
        self.seating.hand_over(command.player, self.addressed(command))

    @verb(*starred("gib", *forms("gebe")))
    def give(self, command: Command) -> None:
        if "weiter" in command.words:
            self.hand_over(command)
        else:
            super().give(command)

    @verb(*starred(*forms("kicke", "rauskicke")))
    def kick(self, command: Command) -> None:
        self.seating.kick(command.player, self.addressed(command))

    @verb(*STAND, usage="stand", help="wie es am Tisch steht")
    def show_stand(self, command: Command) -> None:
        self.addressed(command)
        player, sitting = command.player, self.sitting
        if sitting.running is None:
            player.tell(*self.lobby.overview())
            return
        seats = sitting.state.seats
        away = [
            place
            for seat in seats
            if sitting.is_away(seat) and (place := sitting.place_in_round(seat)) is not None
        ]
        heading = f"{capital(self.name.nominative)}: {with_options(self.rules)}."
        if target := self.rules.scoring.match_target:
            heading += (
                f" Partie bis {target}: {', '.join(f'{s.name} {s.match_points}' for s in seats)}."
            )
        player.tell(heading, *stand(self.scene(player), away))

    @verb(*starred("verlauf"))
    def show_history(self, command: Command) -> None:
        self.addressed(command)
        command.player.page(*self.audience.history() or ["Hier ist noch nichts passiert."])

    @verb(*starred("tipp", "tip"))
    def give_advice(self, command: Command) -> None:
        self.addressed(command)
        scene, deal = self.scene(command.player), self.sitting.state.deal
        if deal is not None and deal.counted:
            raise Refusal("Diese Runde zählt für die Bestenliste, da gibt es keine Tipps.")
        if scene.seat is None:
            raise Decline("Tipps gibt es nur für die, die mitspielen. Nimm Platz mit: zocke")
        bot = StrongBot(scene.seat, self.world.random)
        bot.observe(scene.view, [])
        found = bot.advise(scene.view, urges(scene.moves))
        command.player.tell(
            advice(scene, *found) if found else f"Warte ab. {prompts.turn_sentence(scene)}"
        )

    @verb("wegsehen", "wegschauen", "zusehen", "zuschauen")
    def look_away(self, command: Command) -> None:
        player, words = command.player, self.addressed(command)
        away = command.verb.startswith("weg")
        if away and player.engaged_with is self:
            raise Refusal("Du sitzt an diesem Tisch. Steh erst auf: aufgeben")
        named = [self] if words != command.words else player.room.find(words or ["tisch"])
        tables = [thing for thing in named if isinstance(thing, Table)]
        if not tables:
            raise Refusal("So einen Tisch gibt es hier nicht. Mit schau siehst Du alle.")
        for table in tables:
            (table.audience.looking_away.add if away else table.audience.looking_away.discard)(
                player.id
            )
        where = listing(table.name.at for table in tables)
        player.tell(
            f"Vom Spiel {where} hörst Du nichts mehr. Zurück: zusehen"
            if away
            else f"Du siehst {where} zu."
        )

    @verb(*forms("einlade", "lade"), usage="einladen NAME")
    def invite(self, command: Command) -> None:
        words = self.addressed(command)
        directory.invite(self, command.player, words)

    @verb("tische", help="alle Tische und der Weg dorthin", everywhere=True)
    def show_tables(self, command: Command) -> None:
        directory.show_tables(command.player)

    @verb(
        *starred(*_BESTE), usage="beste [VARIANTE]", help="die ewige Bestenliste", everywhere=True
    )
    def show_board(self, command: Command) -> None:
        directory.show_board(
            command.player, self.addressed(command, carried_too=True), self.rules.name
        )

    @verb("statistik", usage="statistik [NAME]", help="Runden, Siege und Rekorde", everywhere=True)
    def show_statistics(self, command: Command) -> None:
        directory.show_statistics(command.player, command.words)
