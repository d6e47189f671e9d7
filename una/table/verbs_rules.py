"""The verbs that only the card table has: choosing rules, and asking for advice."""

from collections.abc import Callable

from mudlib import Decline, Offer, Player, Refusal
from mudlib.games.evening import choices
from mudlib.games.host import Host
from mudlib.games.verbs.request import Request, at_table, with_u
from una import catalogue
from una.bots import urges
from una.german.narrating import prompts
from una.german.narrating.advice import advice
from una.records import history
from una.table.game import card_game

Chosen = tuple[str, tuple[str, ...], str]


def _choose(host: Host, player: Player, read: Callable[[], Chosen]) -> None:
    """`read` gives a rule set, its options, and the words for the change."""
    try:
        name, options, detail = read()
    except Refusal:
        # That they may not choose at all is the more useful refusal.
        host.check(choices.any_rules(host.sitting, player.id), player)
        raise
    choice = {"rules": name, "options": list(options)}
    host.ask(choices.choose_rules(host.sitting, player.id, choice, detail), player)


def choose_variant(host: Host, player: Player, typed: str) -> None:
    def read() -> Chosen:
        built = card_game(host.sitting.customs.game).rules
        if (name := catalogue.named(typed)) is None:
            raise Refusal(catalogue.unknown(typed))
        if name == host.sitting.next_game.name:
            raise Refusal(f"Hier wird schon {catalogue.title(name)} gespielt.")
        return name, built.options if name == built.name else (), ""

    _choose(host, player, read)


@at_table(*with_u("variante", "varianten"), usage="variante [NAME]", help="das Spiel wählen")
def choose_rules(request: Request) -> None:
    if request.words:
        choose_variant(request.host, request.player, " ".join(request.words))
    else:
        request.player.page(*catalogue.rule_set_list(request.sitting.next_game.name))


@at_table(*with_u("option", "optionen"), usage="option [NAME [aus]]", help="Hausregeln schalten")
def choose_option(request: Request) -> None:
    rules = card_game(request.sitting.next_game).rules

    def read() -> Chosen:
        switch = catalogue.switch(rules, request.words)
        return rules.name, switch.rules.options, switch.change

    if request.words:
        _choose(request.host, request.player, read)
    else:
        request.player.page(*catalogue.option_list(rules))


@at_table(*with_u("tipp", "tip"), help="ein Rat, in Runden, die nicht zählen")
def give_advice(request: Request) -> None:
    scene, round_ = request.view(), request.sitting.require_round().round
    if not scene.rules.helps:
        raise Refusal(prompts.NO_HELP)
    if round_.counts:
        fits = Offer("Was passt", "passend")
        raise Refusal("Diese Runde zählt, da gibt es keine Tipps.", fits, lead="Was passt, zeigt")
    if scene.seat is None:
        joining = Offer("Platz nehmen", "zocke")
        raise Decline("Tipps gibt es nur für die, die mitspielen.", joining, lead="Nimm Platz mit")
    bot = history.adviser(request.player.world.records, round_.number, scene.view)
    found = bot.counsel(scene.view, urges(scene.moves))
    request.player.tell(
        advice(scene, *found) if found else f"Warte ab. {prompts.turn_sentence(scene)}"
    )
