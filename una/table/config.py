"""A table's keys in the world file and in the builder's verbs."""

import math
import re
from collections.abc import Collection, Mapping
from typing import Any

from attrs import Factory, field, frozen

from mudlib import Complain, Refusal, Setting, fold, suggestion
from mudlib.games.evening.customs import TEMPOS
from mudlib.games.game import Duration
from una import catalogue
from una.engine import Rules
from una.table import typed_cards
from una.table.config_cards import check_cards, check_without
from una.table.positions import read_position

# They are far shorter than turns, so they gain more at the slow tempo.
WINDOWS = {"call": Duration(2.5, stretch=4), "throw_in": Duration(1.0, stretch=4)}
_TIMER_WORDS = {
    "zug": "turn",
    "ruf": "call",
    "einwurf": "throw_in",
    **{timer.word: name for name, timer in catalogue.OWN_TIMERS.items()},
    "kick": "kick",
}
# `beste heute` and other later words give way to a board of that name.
_OTHER_LISTS = ("uebung", "woche", "monat", "jahr", "staerke")
_SHORTEST, _LONGEST = 0.01, 1_000_000


@frozen
class TableConfig:
    rules: str = catalogue.DEFAULT
    options: list[str] = Factory(list)
    locked: bool = False
    tempo: str = "normal"
    timers: dict[str, float] = Factory(dict)
    position: dict[str, Any] | None = None
    own_cards: list[dict[str, Any]] = field(factory=list, alias="cards")
    without: list[str] = Factory(list)
    board: str = ""
    accounts_only: bool = False

    @property
    def cards(self) -> list[dict[str, Any]]:
        """All that the table changes in a deck, as the catalogue takes it."""
        return [*self.own_cards, *({"name": name, "copies": 0} for name in self.without)]


def _folded(value: object, path: str, known: Collection[str], complain: Complain) -> dict[str, Any]:
    if not isinstance(value, dict):
        complain(path, f"Hier gehört eine Tabelle hin, mit den Schlüsseln {', '.join(known)}.")
        return {}
    table: dict[str, Any] = {}
    for written, entry in value.items():
        key = fold(written)
        if key not in known:
            complain(
                f"{path}.{key}", f"Unbekannter Schlüssel „{written}“. {suggestion(key, known)}"
            )
        elif key in table:
            complain(f"{path}.{key}", f"„{key}“ steht doppelt da.")
        else:
            table[key] = entry
    return table


def _check_timers(value: object, complain: Complain) -> dict[str, Any]:
    timers = _folded(value, "timers", _TIMER_WORDS.values(), complain)
    for key, seconds in timers.items():
        is_number = isinstance(seconds, (int, float)) and not isinstance(seconds, bool)
        if not is_number or not _SHORTEST <= seconds <= _LONGEST:
            complain(
                f"timers.{key}",
                f"Nenne Sekunden als Zahl von {_SHORTEST} bis {_LONGEST}, etwa 2.5.",
            )
    return timers


def _check_rules(config: dict[str, Any], complain: Complain) -> Rules | None:
    """Put `rules` and `options` in normal form, and build them as far as they are good."""
    typed = config.get("rules", catalogue.DEFAULT)
    name = catalogue.named(typed) if isinstance(typed, str) else None
    if name is None:
        complain("rules", catalogue.unknown(str(typed)))
    listed = config.get("options", [])
    if not isinstance(listed, list) or not all(isinstance(option, str) for option in listed):
        complain("options", 'Hier gehört eine Liste von Texten hin, etwa options = ["siebennull"].')
        listed = []
    choice, mistakes = catalogue.sift(name, map(catalogue.option_named, listed))
    for mistake in mistakes:
        complain("options", mistake.reason)
    if name is None:
        return None
    try:
        rules = catalogue.build(name, [catalogue.spelt(*item) for item in choice.items()])
    except Refusal as refusal:
        complain("options", str(refusal))
        return None
    normal = {"rules": name, "options": list(rules.options)}
    config.update({key: new for key, new in normal.items() if key in config})
    return rules


def _check_deck(
    config: dict[str, Any], rules: Rules | None, verbs: Collection[str], complain: Complain
) -> Rules | None:
    if "cards" in config:
        config["cards"] = check_cards(config["cards"], rules, verbs, complain)
    if "without" in config:
        config["without"] = check_without(config["without"], rules, complain)
    cards = TableConfig(cards=config.get("cards", []), without=config.get("without", [])).cards
    try:
        return rules and catalogue.choose(rules.name, rules.options, cards)
    except Refusal as refusal:
        complain("cards" if config.get("cards") else "without", str(refusal))
        return None


def _check_board(value: object, complain: Complain) -> str:
    board = fold(value) if isinstance(value, str) else ""
    if not re.fullmatch(r"[a-z][a-z0-9_-]{0,23}", board):
        complain("board", 'Nenne die Liste mit einem Wort von höchstens 24 Zeichen, etwa "club".')
    elif board in _OTHER_LISTS or catalogue.named(board):
        complain("board", f"„beste {board}“ zeigt schon eine andere Liste. Nimm ein anderes Wort.")
    return board


def check(
    written: Mapping[str, Any], complain: Complain, verbs: Collection[str] = ()
) -> dict[str, Any]:
    config = dict(written)
    rules = _check_deck(config, _check_rules(config, complain), verbs, complain)
    for key in ("locked", "accounts_only"):
        if not isinstance(config.get(key, False), bool):
            complain(key, "Hier gehört true oder false hin, ohne Anführungszeichen.")
    if "board" in config:
        config["board"] = _check_board(config["board"], complain)
    if "tempo" in config:
        config["tempo"] = fold(str(config["tempo"]))
        if config["tempo"] not in TEMPOS:
            complain("tempo", f"Dieses Tempo gibt es nicht. {suggestion(config['tempo'], TEMPOS)}")
    if "timers" in config:
        config["timers"] = _check_timers(config["timers"], complain)
    if "position" in config:
        table = _folded(config["position"], "position", ("hands", "top", "draw"), complain)
        if rules is not None and isinstance(config["position"], dict):
            position = read_position(rules, table, complain)
            hands = [list(hand) for hand in position.hands]
            config["position"] = {"hands": hands, "top": position.top, "draw": list(position.draw)}
    return config


def _parse_options(text: str, current: object) -> list[str]:
    words = re.sub(r"\s*=\s*", "=", fold(text)).replace(",", " ").split()
    return [] if words in (["keine"], ["aus"]) else words


def _parse_timers(text: str, current: Mapping[str, float] | None) -> dict[str, float]:
    words = fold(text).replace("=", " ").split()
    usage = Refusal(
        f"Nenne Uhr und Sekunden, etwa: zug=30 ruf=2,5. Uhren: {', '.join(_TIMER_WORDS)}."
    )
    try:
        pairs = zip(words[::2], words[1::2], strict=True)
        timers = {_TIMER_WORDS.get(word, word): float(n.replace(",", ".")) for word, n in pairs}
    except ValueError:
        raise usage from None
    if not timers.keys() <= set(_TIMER_WORDS.values()) or not all(
        map(math.isfinite, timers.values())
    ):
        raise usage
    return {
        **(current or {}),
        **{key: int(n) if n.is_integer() else n for key, n in timers.items()},
    }


def _show_timers(timers: Mapping[str, float]) -> str:
    typed = (f"{word}={timers[key]}" for word, key in _TIMER_WORDS.items() if key in timers)
    return " ".join(typed).replace(".", ",") or "Standard"


SETTINGS = (
    Setting("rules", "regeln", "eine Variante, etwa: classic"),
    Setting("options", "optionen", "alle auf einmal, oder: keine", _parse_options),
    Setting.switch("locked", "gesperrt", "an: Spieler ändern die Regeln nicht"),
    Setting("tempo", "tempo", "normal oder gemuetlich"),
    Setting(
        "timers", "zeiten", f"{', '.join(_TIMER_WORDS)}, etwa: zug=30", _parse_timers, _show_timers
    ),
    Setting("board", "liste", "die eigene Bestenliste, etwa: club"),
    Setting.switch("accounts_only", "nurkonten", "an: keine Gäste und keine Bots"),
    typed_cards.SETTING,
    typed_cards.WITHOUT,
    Setting("position"),
)
