"""The card table as builders place it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from mudlib import Complain, Player, Refusal
from mudlib.games import verbs
from mudlib.games.evening import rounds
from mudlib.games.furniture import Variant
from mudlib.games.game import AnyGame, Illegal, Json
from mudlib.games.table import GameTable, variant_of
from mudlib.world.model import verbs_of
from mudlib.world.regulars import employs
from mudlib.world.verb_sets import brings, compose
from una import catalogue
from una.engine import Rules
from una.german.parsing import moveparser
from una.records import entries
from una.records import verbs as record_verbs
from una.table import config, upgrades, verbs_look, verbs_play, verbs_rules
from una.table.bot_manners import REGULARS
from una.table.display import CardDisplay
from una.table.game import CardGame, card_game

CARD_VERBS = compose(verbs_play, verbs_look)
RESERVED = (*GameTable.reserved_words, *catalogue.RESERVED)


# It saves a tenth of a move for each list of all variants.
@cache
def _variant(name: str) -> Variant:
    return variant_of(CardGame(catalogue.build(name)))


@brings(record_verbs)
@employs(REGULARS)
class Table(GameTable):
    default_name = "das Una-Spiel"
    aliases = ("spiel", "tisch", "una", "uno", "spieltisch", "kartentisch")
    settings = config.SETTINGS
    building_example = (
        "platziere una der Gartentisch",
        "konfiguriere gartentisch regeln classic",
        "konfiguriere gartentisch optionen siebennull stapeln=gleich",
        "konfiguriere gartentisch fest an",
    )
    signals, reserved_words = catalogue.SIGNALS, RESERVED
    verb_sets = (
        *verbs.BASIC,
        CARD_VERBS,
        *verbs.FOR_COMPANY,
        verbs.SHUFFLING,
        compose(verbs_rules),
    )
    display = CardDisplay()

    @classmethod
    def check(cls, written: dict[str, Any], complain: Complain, /) -> dict[str, Any]:
        return config.check(written, complain, verbs_of(cls))

    @classmethod
    def upgrade(cls, stored: Json, built: AnyGame | None = None) -> Json:
        built = built or CardGame(catalogue.build(catalogue.DEFAULT))
        return upgrades.upgrade(stored, card_game(built))

    @classmethod
    def variants(cls) -> Sequence[Variant]:
        return [*map(_variant, catalogue.NAMES)]

    @classmethod
    def variant_named(cls, typed: str) -> Variant | None:
        return _variant(name) if (name := catalogue.named(typed)) else None

    @classmethod
    def settings_for(cls, variant: Variant, earlier: Mapping[str, Any]) -> dict[str, Any]:
        """Another rule set begins without house rules."""
        if earlier.get("rules") == variant.name:
            with suppress(Refusal):
                catalogue.build(variant.name, earlier.get("options", []))
                return dict(earlier)
        return {**earlier, "rules": variant.name, "options": []}

    def built_game(self) -> CardGame:
        built = config.TableConfig(**self.config)
        return CardGame(catalogue.build(built.rules, built.options, built.cards), built)

    def game_for(self, settings: Mapping[str, Any]) -> CardGame:
        with suppress(Refusal):
            name = settings.get("rules", catalogue.DEFAULT)
            return CardGame(catalogue.build(name, settings.get("options", [])))
        return CardGame(catalogue.build(catalogue.DEFAULT))

    @property
    def rules(self) -> Rules:
        """Those of the running round, or else of the next."""
        return card_game(self.host.sitting.game).rules

    def choice_of(self, game: AnyGame) -> Json:
        return card_game(game).choice

    def choose_variant(self, player: Player, variant: Variant) -> None:
        verbs_rules.choose_variant(self.host_for(player), player, variant.name)

    def on_emote(self, player: Player, text: str) -> str | None:
        host = self.host_for(player)
        if not host.sitting.plays(player.id):
            return None
        scene = host.view_for(player)
        if (feint := moveparser.parse_feint(scene, text)) is None:
            return None
        try:
            host.ask(rounds.move(host.sitting, scene.seat, feint.move), player)
        except Illegal:
            # A feint that baits nobody anew changes nothing, but must look like any other.
            host.ask(rounds.gesture(host.sitting, entries.moved(scene.seat, feint.move)), player)
        plain = f"{player.name} {feint.plain}"
        host.show(claim=(scene.seat, feint.face, plain))
        return plain
