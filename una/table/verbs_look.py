"""The verbs that ask about cards and rules and change nothing, at the table and in the lesson."""

from collections.abc import Mapping, Sequence

from mudlib import Decline, forms, styled
from mudlib.games.evening.customs import NORMAL, Customs
from mudlib.games.verbs.basic import command_list
from mudlib.games.verbs.request import Request, at_table, with_u
from una import catalogue
from una.german.narrating import prompts
from una.german.parsing.names import OF_CARDS
from una.german.regel import rulebook, rules_table
from una.table.game import CardGame, card_game

_REGEL = ("regel", "regeln", "spielregel", "spielregeln")


@at_table(
    *with_u("karten", "karte", "kart", "kar", "ka"),
    help="Deine Hand und die oberste Karte; kurz: ka",
)
def show_cards(request: Request) -> None:
    request.expect_only(*OF_CARDS)
    request.player.tell(*prompts.show_cards(request.view(), request.player.screen))


@at_table(*with_u("ablage", "oberste"), help="die oberste Karte")
def show_top(request: Request) -> None:
    request.expect_only(*OF_CARDS)
    request.player.tell(styled(*prompts.in_force_parts(request.view())))


@at_table(*with_u("passend", "passt"), help="was Du legen kannst")
def show_fitting(request: Request) -> None:
    request.expect_only(*OF_CARDS)
    request.player.tell(prompts.what_fits(request.own_view()))


@at_table(*with_u("dran"), help="wer dran ist")
def show_turn(request: Request) -> None:
    request.expect_only(*OF_CARDS)
    request.player.tell(prompts.turn_sentence(request.view()))


def _sections(request: Request, game: CardGame, timers: Mapping[str, float]) -> rulebook.Sections:
    """What `regel` says about the table itself."""
    table = request.table
    sections = rules_table.sections(game.rules, timers, table.world.leaderboards.daily_cap)
    return {**sections, "kommandos": ("Kommandos", command_list(table, game))}


def _show_rules(request: Request, words: Sequence[str]) -> None:
    player, (played, timers) = request.player, request.table.rules_for(request.player)
    game = card_game(played)
    sections = _sections(request, game, timers)
    # A title has up to two words.
    count = 2 if len(words) > 1 and catalogue.named(" ".join(words[:2])) else 1
    other = catalogue.named(" ".join(words[:count])) if words else None
    if other is not None and not rulebook.knows(game.rules, sections, " ".join(words)):
        words = words[count:]
        if other != game.name:
            game = CardGame(catalogue.build(other))
            timers = Customs(game).seconds(game, NORMAL)
            sections = _sections(request, game, timers)
    if words:
        player.page(*rulebook.excerpt(game.rules, timers, player.screen, sections, " ".join(words)))
    else:
        player.page(*rulebook.whole(game.rules, timers, player.screen, sections))


@at_table(*with_u(*_REGEL), usage="regel [STICHWORT]", help="die Spielregeln", everywhere=True)
def show_rules(request: Request) -> None:
    _show_rules(request, request.words)


@at_table("lies", *forms("lese"))
def read_rules(request: Request) -> None:
    words = [word for word in request.words if word != "die"]
    if not words or words[0] not in _REGEL:
        raise Decline
    _show_rules(request, words[1:])
