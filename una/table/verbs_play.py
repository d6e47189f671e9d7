"""The verbs that make a move, at the card table and in the lesson."""

from mudlib import Command, Decline, Refusal, Unclaimed, forms, on, verb
from una import catalogue
from una.engine import Move, Refused, Why
from una.engine.moves import CALL, CHALLENGE, DRAW, LAY, PASS, THROW
from una.german.colours import COLOURS
from una.german.narrating import prompts
from una.german.narrating.refusals import explain
from una.german.parsing import moveparser
from una.german.parsing.names import CALLS
from una.table.base import CardThing, is_particle, starred

_LAY_HELP = "eine Karte ablegen; die Karte allein genügt auch: rot 5"


class PlayVerbs(CardThing):
    def _simple(self, command: Command, verb: str) -> None:
        scene, words = self.seated_scene(command)
        call = verb == DRAW and any(word in CALLS for word in words)
        self.play(command.player, scene, Move(verb, call=call))

    def _answer(self, command: Command, verb: str, *, shared: bool = False) -> None:
        """A `shared` verb means something else too, so it steps back when nothing is asked."""
        scene, words = self.seated_scene(command)
        question = scene.view.question
        if shared and (question is None or not question.options):
            raise Decline(explain(scene, Move(verb), Refused(Why.NO_QUESTION)))
        words = [word for word in words if word != "weiter"]
        self.play(command.player, scene, moveparser.parse_answer(scene, verb, words))

    @verb(*starred(*forms("lege", "spiele"), "ablegen"), usage="lege KARTE", help=_LAY_HELP)
    def lay(self, command: Command) -> None:
        if command.words[-1:] == ["hin"] and command.player.engaged_with is not self:
            raise Decline
        scene, words = self.seated_scene(command)
        self.play(command.player, scene, moveparser.parse_play(scene, LAY, words))

    @verb(*starred(*forms("ziehe")), help="eine Karte oder die ganze Strafe ziehen")
    def draw(self, command: Command) -> None:
        self._simple(command, DRAW)

    @verb(*starred(*forms("passe")), help="nach dem Ziehen nicht legen")
    def pass_turn(self, command: Command) -> None:
        self._simple(command, PASS)

    @verb(
        *starred(*forms("werfe", "einwerfe", "zwischenwerfe"), "wirf"),
        usage="werfe [KARTE]",
        help="die gleiche Karte außer der Reihe einwerfen",
    )
    def throw(self, command: Command) -> None:
        scene, words = self.seated_scene(command)
        self.play(command.player, scene, moveparser.parse_play(scene, THROW, words))

    @verb(
        *starred("anfechten", *forms("anfechte", "fechte"), "ficht", "anzweifeln"),
        help="eine Ziehkarte anzweifeln",
    )
    def challenge(self, command: Command) -> None:
        self._simple(command, CHALLENGE)

    @verb(*CALLS, help="die letzte Karte ankündigen; auch: rufe una")
    def call(self, command: Command) -> None:
        self._simple(command, CALL)

    @verb(*forms("rufe"))
    def call_aloud(self, command: Command) -> None:
        is_call = " ".join(command.words).rstrip("!.") in CALLS
        if not is_call or command.player.engaged_with is not self:
            raise Decline
        try:
            self._simple(command, CALL)
        except Decline as declined:
            # Or the whole house would hear it.
            raise Refusal(declined.hint) from None

    @verb(
        *starred(*forms("ertappe", "bestrafe")),
        usage="ertappe [NAME]",
        help="wenn jemand die letzte Karte nicht angekündigt hat; auch: bestrafe",
    )
    def catch(self, command: Command) -> None:
        scene, words = self.seated_scene(command)
        self.play(command.player, scene, moveparser.parse_catch(scene, words))

    @verb(*starred(*forms("wünsche")), usage="wünsche FARBE", help="eine Farbe wählen")
    def wish(self, command: Command) -> None:
        self._answer(command, "wuensche")

    @verb(
        *starred(*forms("tausche")),
        usage="tausche mit NAME",
        help="die Karten tauschen; wo Du nicht musst, auch: tausche nicht",
    )
    def swap(self, command: Command) -> None:
        self._answer(command, "tausche")

    @verb(*starred(*forms("wähle")), usage="wähle NAME", help="jemanden bestimmen")
    def choose(self, command: Command) -> None:
        self._answer(command, "waehle")

    @verb(*starred(*forms("stimme")), usage="stimme NAME", help="geheim abstimmen")
    def vote(self, command: Command) -> None:
        self._answer(command, "stimme")

    @verb(*starred("gib", *forms("gebe")), usage="gib KARTE", help="eine Karte hergeben")
    def give(self, command: Command) -> None:
        if command.player.engaged_with is not self:
            hint = "Du sitzt an keinem Tisch. Mit zocke nimmst Du Platz."
            raise Decline(hint if is_particle(command, "auf") else "")
        if is_particle(command, "auf"):
            self.give_up(command.player)
        else:
            self._answer(command, "gib", shared=True)

    @verb(
        *starred(*catalogue.OWN_VERBS),
        help="auf den Stapel schlagen, wo die Regeln das kennen; sonst Deine Karten",
    )
    def own_move(self, command: Command) -> None:
        self.addressed(command)
        player, scene = command.player, self.scene(command.player)
        word = command.verb if command.verb in catalogue.OWN_VERBS else command.verb[1:]
        if scene.seat is not None and (move := moveparser.own_move(scene, word)) is not None:
            self.play(player, scene, move)
        else:
            player.tell(*prompts.show_cards(scene, player.screen))

    @verb(*filter(None, COLOURS), usage="lege KARTE", help=_LAY_HELP)
    def bare(self, command: Command) -> None:
        """A card or an answer without a verb."""
        scene, words = self.seated_scene(command)
        if (move := moveparser.parse_bare(scene, [command.verb, *words])) is None:
            raise Decline
        self.play(command.player, scene, move)

    @on(Unclaimed)
    def try_as_card(self, event: Unclaimed) -> None:
        try:
            self.seated_scene(event.command)
        except Decline:
            # A hint about rounds would hide that the line was not understood at all.
            raise Decline from None
        self.bare(event.command)
