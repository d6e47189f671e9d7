"""The verbs that ask about the game and change nothing."""

from mudlib import Command, Decline, Player, Refusal, listing, styled, verb
from una.bots import urges
from una.bots.advice import Adviser
from una.german.narrating import prompts
from una.german.narrating.advice import advice
from una.table.base import CardThing, starred
from una.table.card_table import CardTable
from una.table.verbs_basic import NO_SUCH_TABLE


class LookVerbs(CardThing):
    @verb(*starred("ablage", "oberste"), help="die oberste Karte")
    def show_top(self, command: Command) -> None:
        self.addressed(command)
        command.player.tell(styled(*prompts.in_force_parts(self.scene(command.player))))

    @verb(*starred("passend", "passt"), help="was Du legen kannst")
    def show_fitting(self, command: Command) -> None:
        scene, _ = self.seated_scene(command)
        command.player.tell(prompts.what_fits(scene))

    @verb(*starred("dran"), help="wer dran ist")
    def show_turn(self, command: Command) -> None:
        self.addressed(command)
        command.player.tell(prompts.turn_sentence(self.scene(command.player)))


class WatchVerbs(CardTable):
    @verb(*starred("verlauf"), help="die letzten Züge")
    def show_history(self, command: Command) -> None:
        self.addressed(command)
        command.player.page(*self.audience.history() or ["Hier ist noch nichts passiert."])

    @verb(*starred("tipp", "tip"), help="ein Rat, in Runden, die nicht zählen")
    def give_advice(self, command: Command) -> None:
        self.addressed(command)
        scene, deal = self.scene(command.player), self.sitting.state.deal
        if not scene.rules.helps:
            raise Refusal(prompts.NO_HELP)
        if deal is not None and (deal.counted or deal.own_board):
            raise Refusal("Diese Runde zählt, da gibt es keine Tipps. Was passt, zeigt: passend")
        if scene.seat is None:
            raise Decline("Tipps gibt es nur für die, die mitspielen. Nimm Platz mit: zocke")
        bot = Adviser(scene.seat)
        bot.observe(scene.view, [])
        found = bot.counsel(scene.view, urges(scene.moves))
        command.player.tell(
            advice(scene, *found) if found else f"Warte ab. {prompts.turn_sentence(scene)}"
        )

    def _tables_meant(self, command: Command) -> list[CardTable]:
        words = self.addressed(command)
        named = [self] if words != command.words else command.player.room.find(words or ["tisch"])
        if not (tables := [thing for thing in named if isinstance(thing, CardTable)]):
            raise Refusal(NO_SUCH_TABLE)
        return tables

    def watch(self, player: Player) -> None:
        self.start_watching(Command(player, "zusehen", f"am {self.id}"))

    @verb(
        "zusehen", "zuschauen", usage="zusehen [am TISCH]", help="als Zaungast einem Tisch folgen"
    )
    def start_watching(self, command: Command) -> None:
        player, tables = command.player, self._tables_meant(command)
        if (engaged := player.engaged_with) is not None:
            raise Refusal(f"Du sitzt {engaged.name.at}. Zum Zusehen stehst Du erst auf: aufgeben")
        for table in tables:
            table.audience.looking_away.discard(player.id)
        player.tell(f"Du siehst {listing(table.name.at for table in tables)} zu.")
        # A client can show only one, so it gets the one where most is going on.
        shown = max(tables, key=lambda t: (t.sitting.running is not None, len(t.sitting.people)))
        shown.attach(player)
        if len(tables) > 1:
            shown.audience.followers.discard(player.id)
        shown.feeds.send(shown.audience.new_report(), only=player)

    @verb("wegsehen", "wegschauen", usage="wegsehen [am TISCH]", help="einen Tisch ausblenden")
    def look_away(self, command: Command) -> None:
        player, tables = command.player, self._tables_meant(command)
        if player.engaged_with in tables:
            raise Refusal("Du sitzt an diesem Tisch. Steh erst auf: aufgeben")
        for table in tables:
            table.detach(player)
            table.audience.looking_away.add(player.id)
        where = listing(table.name.at for table in tables)
        player.tell(f"Vom Spiel {where} hörst Du nichts mehr. Zurück: zusehen")
