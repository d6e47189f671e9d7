"""The verbs about one's seat and the others': sitting out, pausing, handing over, kicking."""

from mudlib import Command, Decline, Refusal, Unclaimed, fold, forms, on, shout, verb
from mudlib.games.furniture import premises_of
from una import catalogue
from una.table import motions, overview, seats
from una.table.base import is_particle, starred
from una.table.card_table import seat_for
from una.table.happenings import Denied, No
from una.table.verbs_lobby import LobbyVerbs, bot_level, seat_named
from una.table.verbs_play import PlayVerbs

_CANCEL_HELP = "die Runde oder die Partie beenden, wenn alle es tippen"


class SeatVerbs(PlayVerbs, LobbyVerbs):
    def _seated(self, command: Command) -> list[str]:
        words = self.addressed(command)
        if command.player.engaged_with is not self:
            raise self.refusal(Denied(No.NOT_SEATED))
        return words

    @verb(*starred("afk"), help="ab dem nächsten Austeilen aussetzen; zurück: zocke")
    def sit_out(self, command: Command) -> None:
        self.addressed(command)
        self.change(seats.sit_out, command.player.id)

    @verb(*starred("pause"), help="Uhren und Bots anhalten, wenn alle es tippen")
    def pause(self, command: Command) -> None:
        self.require_alone(command)
        self.change(motions.pause, command.player.id)

    @verb(*starred("weiter"), help="die Pause beenden, oder eine Bitte ablehnen")
    def go_on(self, command: Command) -> None:
        self.require_alone(command)
        self.change(motions.go_on, command.player.id)

    @on(Unclaimed)
    def answer_motion(self, event: Unclaimed) -> None:
        """A stray `ja` must not end a match, so it only gets the word that does."""
        command, asked = event.command, overview.vote_lines(self.sitting)
        if not asked or command.words or command.verb not in ("ja", "ok", "nein"):
            raise Decline
        if command.verb != "nein" or self.sitting.state.paused:
            raise Refusal(" ".join(asked))
        self.go_on(command)

    @verb(*starred("abbrechen"), help=_CANCEL_HELP)
    def cancel(self, command: Command) -> None:
        self.require_alone(command)
        player = command.player
        self.choosing(player, lambda: self.change(motions.cancel, player.id))

    @verb("brich", "breche", usage="abbrechen", help=_CANCEL_HELP)
    def cancel_split(self, command: Command) -> None:
        if not is_particle(command, "ab"):
            raise Decline
        self.cancel(Command(command.player, "abbrechen"))

    @verb(
        *starred("weitergeben", *forms("weitergebe")),
        usage="weitergeben NAME",
        help="Deinen Platz samt Karten übergeben; auch: weitergeben bot",
    )
    def hand_over(self, command: Command) -> None:
        player = command.player
        words = [word for word in self._seated(command) if word not in ("an", "weiter", "karten")]
        if not self.sitting.holds_cards(player.id):
            raise self.refusal(Denied(No.NO_CARDS_TO_GIVE))
        if "bot" in words[:2]:
            self.change(seats.hand_to_bot, player.id, bot_level(words[words.index("bot") + 1 :]))
            return
        others = {other.id: other for other in player.room.players if other is not player}
        usage = "weitergeben NAME oder weitergeben bot"
        heir = seat_named(words, [seat_for(other) for other in others.values()], usage)
        if others[heir.id].engaged_with not in (None, self) or self.sitting.holds_cards(heir.id):
            raise Refusal(f"{heir.name} spielt schon. Such jemanden aus, der nur zusieht.")
        self.change(seats.offer, player.id, heir)

    @verb(*starred("gib", *forms("gebe")), usage="gib KARTE", help="eine Karte hergeben")
    def give(self, command: Command) -> None:
        player = command.player
        if "weiter" in command.words and self.sitting.holds_cards(player.id):
            question = self.scene(player).view.question
            if question is None or question.about != "card" or not question.options:
                self.hand_over(command)
                return
        super().give(command)

    @verb(*starred(*forms("kicke", "rauskicke")), usage="kicke NAME", help="Untätige hinauswerfen")
    def kick(self, command: Command) -> None:
        person, words = command.player.id, self._seated(command)
        if words in (["mich"], [fold(command.player.name)]):
            raise Refusal("Du selbst gehst mit: aufgeben")
        others = [seat for seat in self.sitting.state.seats if seat.id != person]
        self.change(seats.kick, person, seat_named(words, others, "kicke NAME"))

    @verb(*forms("suche"), help="alle, die gerade nicht spielen, an diesen Tisch rufen")
    def seek(self, command: Command) -> None:
        player, words = command.player, self._seated(command)
        if words not in ([], ["mitspieler"], ["leute"]):
            raise Decline
        assert self.room is not None
        room, title = self.room, catalogue.full_title(self.sitting.next_rules)
        if not premises_of(self).may_seek:
            raise Refusal("Hier kommt nur herein, wer eingeladen ist. Für alle öffnen: oeffentlich")
        if not self.occupancy().free:
            raise Refusal("Der Tisch ist schon voll.")
        call = f"{player.name} sucht Leute für {title} {self.name.at} ({room.name})."
        reached = shout(
            player,
            f"{call} Den Weg zeigt: tische",
            f"Du suchst Leute für {title}.",
            to=lambda other: other.engaged_with is None and room.admits(other),
        )
        if not reached:
            player.tell("Gerade ist niemand da, der das hört.")
