"""Sitting down, standing up, handing a seat over, and being kicked."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from typing import TYPE_CHECKING

from mudlib import Decline, Player, Refusal, listing
from una import engine
from una.bots import DEFAULT_LEVEL, LEVELS
from una.engine import Game, Move
from una.engine.moves import LEAVE
from una.german import prompts
from una.german.choices import title, with_options
from una.german.moveparser import find_name
from una.german.scene import Scene
from una.german.vocabulary import seconds
from una.table.record import Seat

if TYPE_CHECKING:
    from una.table.table import Table

# The hyphen marks a bot: no person can have one in their name.
BOT_NAMES = tuple(
    f"Bot-{name}"
    for name in (
        "Berta", "Carl", "Dora", "Emil", "Frieda", "Gustav", "Hilde", "Ida", "Jakob", "Klara",
        "Ludwig", "Martha", "Nora", "Otto", "Paula", "Quirin", "Rosa", "Sigi", "Theo", "Ulla",
        "Vera", "Willi", "Xaver", "Yvonne", "Zita", "Anton", "Elsa", "Fritz",
    )
)  # fmt: skip


class Seating:
    def __init__(self, table: Table) -> None:
        self._table, self._sitting = table, table.sitting
        # Who has been offered a seat, and by whom.
        self.offers: dict[int, int] = {}

    def own_seat(self, player: Player) -> Seat:
        seat = self._sitting.seat_of(player.id)
        if seat is None:
            raise Decline("Dafür musst Du am Tisch sitzen. Nimm erst Platz: zocke")
        return seat

    def _add(self, seat: Seat) -> None:
        sitting = self._sitting
        state, rules = sitting.state, sitting.next_rules
        if len(sitting.everyone) >= rules.seats[-1]:
            limit = f"{title(rules.name)} geht mit höchstens {rules.seats[-1]} Leuten"
            raise Refusal(f"Der Tisch ist voll: {limit}. Mit tische findest Du einen anderen.")
        if sitting.running is not None:
            state.queue.append(seat)
        else:
            state.seats.append(seat)
            state.deal = None
        sitting.store()

    def sit_down(self, player: Player) -> None:
        table, sitting = self._table, self._sitting
        giver = self.offered_seat(player)
        if giver is None and sitting.seat_of(player.id) is not None:
            hint = (
                "Mit stand siehst Du, wie es steht."
                if sitting.running
                else "Los geht es mit: austeilen"
            )
            raise Refusal(f"Du sitzt schon {table.name.at}. {hint}")
        code = player.return_code()
        seat = Seat(player.name, player.id, guest=player.guest)
        if giver is not None:
            self._succeed(giver, seat, player)
        else:
            self._add(seat)
            table.audience.follow(player)
            self._greet(player)
            table.refresh()
        if code:
            player.tell(f"Falls Deine Verbindung abreißt: Name {player.name}, Code {code}")

    def _greet(self, player: Player) -> None:
        table, sitting = self._table, self._sitting
        where, rules = table.name.accusative, sitting.next_rules
        missing = rules.seats[0] - len(sitting.state.seats)
        hint = "Los geht es mit: austeilen"
        if sitting.running is not None:
            hint = "Die Runde läuft schon; bei der nächsten bist Du dabei."
        elif missing > 0:
            hint = "Warte auf andere, oder hol mit bot einen Computergegner."
        own = f"Du setzt Dich an {where}. Gespielt wird {with_options(rules)}. {hint}"
        table.audience.announce(player, own, f"{player.name} setzt sich an {where}.")

    def _bot_seat(self, words: Sequence[str]) -> Seat:
        level = words[0] if words else DEFAULT_LEVEL
        if level not in LEVELS:
            raise Refusal(
                f"Diese Stufe gibt es nicht. Tippe bot und dann {listing(LEVELS, 'oder')}."
            )
        taken = {seat.name for seat in self._sitting.everyone}
        taken.update(self._sitting.names if self._sitting.running else ())
        return Seat(next(name for name in BOT_NAMES if name not in taken), bot=level)

    def add_bot(self, player: Player, words: Sequence[str]) -> None:
        table, sitting = self._table, self._sitting
        seat = self._bot_seat(words)
        if sitting.seat_of(player.id) is None:
            self.sit_down(player)
        self._add(seat)
        missing = sitting.next_rules.seats[0] - len(sitting.state.seats)
        if sitting.running is not None:
            hint = f"{seat.name} spielt ab der nächsten Runde mit."
        elif missing > 0:
            hint = "Eine Person fehlt noch." if missing == 1 else f"Es fehlen noch {missing} Leute."
        else:
            hint = "Los geht es mit: austeilen"
        what = f"{seat.name} ({seat.bot}) an den Tisch."
        table.audience.announce(player, f"Du holst {what} {hint}", f"{player.name} holt {what}")
        table.refresh()

    def remove_bot(self, player: Player, words: Sequence[str]) -> None:
        self.own_seat(player)
        sitting = self._sitting
        bots = [seat for seat in sitting.everyone if seat.bot]
        if not bots:
            raise Refusal("Hier sitzt kein Bot. Mit bot holst Du einen.")
        names = [seat.name for seat in bots]
        seat = bots[find_name(words[0], names, range(len(names))) if words else -1]
        if sitting.running is not None and seat not in sitting.state.queue:
            raise Refusal(f"{seat.name} spielt gerade mit. Wegschicken geht nach der Runde.")
        self._free(
            seat, player, f"Du schickst {seat.name} weg.", f"{player.name} schickt {seat.name} weg."
        )

    def _free(self, seat: Seat, actor: Player | None, own: str, others: str) -> None:
        """For a seat that holds no cards."""
        table, sitting = self._table, self._sitting
        game = sitting.running
        sitting.vacate(seat)
        if game is not None and all(other.bot for other in sitting.state.seats):
            table.rounds.conclude(game, [], game.state.serial, others)
            return
        notes = []
        if game is None:
            sitting.state.deal = None
            notes = sitting.tidy()
        sitting.store()
        table.audience.announce(actor, own, others)
        table.audience.say(*notes)
        table.refresh()

    def _playing(self, seat: Seat) -> tuple[Game, int] | None:
        game, place = self._sitting.running, self._sitting.place_in_round(seat)
        return (
            (game, place) if game is not None and place is not None and game.is_in(place) else None
        )

    def stand_up(self, seat: Seat, actor: Player | None) -> None:
        if playing := self._playing(seat):
            self._leave_round(seat, *playing, "")
        else:
            self._free(seat, actor, "Du stehst vom Tisch auf.", f"{seat.name} steht vom Tisch auf.")

    def _leave_round(self, seat: Seat, game: Game, place: int, cause: str, *notes: str) -> None:
        serial = game.state.serial
        events = engine.apply(game, place, Move(LEAVE, word=cause))
        self._sitting.vacate(seat)
        self._table.rounds.conclude(game, events, serial, *notes)

    def link_dropped(self, player_id: int) -> None:
        sitting = self._sitting
        seat = sitting.seat_of(player_id)
        self._table.clocks.away_since[player_id] = self._table.world.now()
        # The timers must hear of it even if nothing can be stored.
        self._table.refresh()
        if seat is not None and (sitting.running is None or seat in sitting.state.queue):
            self.stand_up(seat, None)

    def free_absent(self) -> None:
        sitting = self._sitting
        while absent := [seat for seat in sitting.everyone if sitting.is_away(seat)]:
            self.stand_up(absent[0], None)

    def offered_seat(self, player: Player) -> Seat | None:
        giver = self._sitting.seat_of(self.offers.get(player.id, 0))
        fresh = player.name not in self._sitting.names
        return giver if giver is not None and fresh and self._playing(giver) else None

    def hand_over(self, player: Player, typed: Sequence[str]) -> None:
        table, seat = self._table, self.own_seat(player)
        words = [word for word in typed if word not in ("an", "weiter", "karten")]
        if not self._playing(seat):
            raise Refusal("Weitergeben kannst Du nur Karten einer laufenden Runde. Sonst: aufgeben")
        if not words:
            raise Refusal("An wen? Tippe weitergeben NAME oder weitergeben bot.")
        if words[0] == "bot":
            self._succeed(seat, self._bot_seat(words[1:]), None)
            return
        others = [other for other in player.room.players if other is not player]
        heir = others[find_name(words[0], [other.name for other in others], range(len(others)))]
        queued = self._sitting.seat_of(heir.id) in self._sitting.state.queue
        if heir.engaged_with is not None and not queued:
            raise Refusal(f"{heir.name} spielt schon. Such jemanden aus, der nur zusieht.")
        if heir.name in self._sitting.names:
            raise Refusal(f"{heir.name} war in dieser Runde schon dabei. Such jemand anderen aus.")
        self.offers = {to: by for to, by in self.offers.items() if by != player.id} | {
            heir.id: player.id
        }
        player.tell(f"Du bietest {heir.name} Deinen Platz an. Bis zur Antwort spielst Du weiter.")
        if heir.hears(player):
            heir.tell(f"{player.name} bietet Dir den Platz {table.name.at} an. Übernehmen: zocke")

    def _succeed(self, old: Seat, new: Seat, heir: Player | None) -> None:
        table, sitting = self._table, self._sitting
        state, game, place = sitting.state, sitting.running, sitting.place_in_round(old)
        assert game is not None and place is not None and state.deal is not None
        entrant = state.deal.entrants[place]
        entrant.name, entrant.player, entrant.bot, entrant.guest = (
            new.name,
            new.player,
            new.bot,
            new.guest,
        )
        entrant.catches = entrant.caught = game.state.timeouts[place] = 0
        new.match_points = old.match_points
        state.queue = [seat for seat in state.queue if seat.name != new.name]
        state.seats[state.seats.index(old)] = new
        if state.next_dealer == old.name:
            state.next_dealer = new.name
        note = f"{new.name} übernimmt die Karten von {old.name}."
        if heir is None:
            table.rounds.conclude(game, [], game.state.serial, note)
            return
        sitting.store()
        del self.offers[heir.id]
        table.audience.follow(heir)
        table.audience.announce(heir, f"Du übernimmst die Karten von {old.name}.", note)
        heir.tell(*prompts.show_cards(Scene(game, sitting.names, place), heir.screen))
        table.refresh()

    def kick(self, player: Player, words: Sequence[str]) -> None:
        own, sitting = self.own_seat(player), self._sitting
        if sitting.running is not None and own in sitting.state.queue:
            raise Refusal("In einer laufenden Runde darf nur kicken, wer mitspielt.")
        others = [seat for seat in sitting.everyone if seat is not own]
        if not words:
            raise Refusal("Wen? Tippe: kicke NAME")
        target = others[find_name(words[0], [seat.name for seat in others], range(len(others)))]
        if target.player is None:
            raise Refusal("Bots halten niemanden auf. Zwischen den Runden geht: bot weg")
        playing = self._playing(target)
        idle = self._table.world.now() - self._idle_since(target, target.player, playing)
        limit = sitting.seconds["kick"]
        if idle < limit:
            wait = seconds(ceil(limit - idle))
            raise Refusal(f"{target.name} ist noch nicht lange genug untätig. Warte noch {wait}.")
        others_read = f"{player.name} kickt {target.name}."
        if playing:
            self._leave_round(target, *playing, "kicked")
        else:
            self._free(target, player, f"Du kickst {target.name}.", others_read)

    def _idle_since(self, seat: Seat, player_id: int, playing: tuple[Game, int] | None) -> float:
        clocks, person = self._table.clocks, self._table.world.player(player_id)
        if person is None:
            return clocks.absent_since(player_id)
        if self._sitting.running is None:
            return person.last_typed
        if playing is None or playing[1] not in engine.awaited(playing[0])[0].seats:
            raise Refusal(f"Das Spiel wartet gerade nicht auf {seat.name}.")
        return max(person.last_typed, clocks.wait_began)
