"""The card table as builders place it: its verbs, and what it does when people come and go."""

from contextlib import suppress
from typing import Any

from mudlib import (
    Abandoned,
    Complain,
    Leaving,
    Message,
    Player,
    Renamed,
    StorageError,
    listing,
    on,
    verbs_of,
)
from una import catalogue
from una.engine import Refused
from una.german.narrating import prompts
from una.german.parsing import moveparser
from una.table import config, lobby, overview, record, rounds, seats
from una.table.card_table import seat_for
from una.table.verbs_basic import BasicVerbs
from una.table.verbs_look import LookVerbs, WatchVerbs
from una.table.verbs_seat import SeatVerbs
from una.table.wording_rounds import plural


# The help lists the verbs of the last base first.
class Table(WatchVerbs, LookVerbs, SeatVerbs, BasicVerbs):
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
        return config.check(written, complain, verbs_of(cls))

    @classmethod
    @on(Abandoned)
    def say_farewell(cls, event: Abandoned) -> None:
        try:
            state = record.load(event.state)
        except (ValueError, TypeError, KeyError):
            return
        running = state.deal is not None and state.deal.round.result is None
        what = "Deine Runde" if running else "Deine Partie" if state.match else ""
        for seat in state.seats:
            if not seat.bot:
                ending = f" {what} endet ohne Wertung." if what else ""
                event.last_words[seat.id] = (
                    f"Den Tisch, an dem Du saßt, gibt es nicht mehr.{ending}"
                )

    def status(self) -> str:
        sitting = self.sitting
        names = listing(seat.name for seat in sitting.state.seats)
        who = f"am Tisch: {names}" if names else "frei"
        if sitting.running is not None:
            playing = (entrant.name for entrant in sitting.entrants if not entrant.gone)
            who = f"es spielen {listing(playing)}"
        return f"{catalogue.full_title(sitting.rules)}, {who}"

    def describe(self, player: Player) -> list[Message]:
        return [*super().describe(player), *overview.describe(self.sitting, player.id)]

    def in_use(self) -> str | None:
        if not (names := [seat.name for seat in self.sitting.state.seats]):
            return None
        return f"Der Tisch ist besetzt: {listing(names)} {plural(names, 'sitzt', 'sitzen')} dort."

    def holds_back(self, player: Player) -> str | None:
        if self.sitting.holds_cards(player.id):
            return "Mitten in der Runde kannst Du nicht gehen. Wenn Du musst: aufgeben"
        return None

    def on_configure(self) -> None:
        sitting = self.sitting
        sitting.config = config.TableConfig(**self.config)
        if sitting.config.locked and (sitting.state.choice or sitting.state.wish):
            self.change(lobby.drop_choice)
        else:
            self.refresh()

    @on(Leaving)
    def get_up(self, event: Leaving) -> None:
        self.show_out(event.player.id)

    @on(Renamed)
    def rename(self, event: Renamed) -> None:
        self.change(seats.rename, seat_for(event.player))

    def on_exit(self, player: Player) -> None:
        self.detach(player)
        self.audience.looking_away.discard(player.id)
        if player.engaged_with is not self:
            return
        self.attendance.note_typing(player)
        if self.world.player(player.id) is player:
            # They were moved without being asked. If that cannot be stored, the seat lapses.
            with suppress(StorageError):
                self.show_out(player.id)

    def on_quit(self, player_id: int) -> None:
        self.show_out(player_id)

    def on_disconnect(self, player_id: int) -> None:
        self.refresh()
        if self.sitting.place_of(player_id) is not None:
            self.audience.tell_those_waiting()

    def on_reconnect(self, player: Player) -> None:
        sitting = self.sitting
        self.attach(player)
        self.refresh()
        player.tell(f"Dein Platz {self.name.at} hat auf Dich gewartet.")
        if sitting.running is None:
            # A link can be dead for a while before the server knows, and then no note was left.
            noted = any(e.id == player.id and e.gets_note for e in sitting.entrants)
            missed = [] if noted else self.audience.new_report().result_lines(player.id)
            player.tell(*missed, *overview.describe(sitting, player.id))
            return
        player.tell(*prompts.show_cards(self.scene(player), player.screen))
        if sitting.state.paused:
            player.tell("Gerade ist Pause. Weiter geht es mit: weiter")
        player.tell(*overview.vote_lines(sitting))

    def on_subscribe(self, player: Player) -> None:
        if not self.feeds.is_up_to_date(player):
            self.feeds.follow(player)
            self.feeds.send(self.audience.new_report(), only=player)

    def on_emote(self, player: Player, text: str) -> str | None:
        if not self.sitting.holds_cards(player.id):
            return None
        scene = self.scene(player)
        if scene.seat is None or (feint := moveparser.parse_feint(scene, text)) is None:
            return None
        # A feint that baits nobody anew changes nothing, but must look like any other.
        with suppress(Refused):
            self.change(rounds.feign, scene.seat, feint.move)
        report, plain = self.audience.new_report(), f"{player.name} {feint.plain}"
        report.feint = scene.seat, plain
        self.feeds.send(report)
        return plain
