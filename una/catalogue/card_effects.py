"""The effects from which a builder makes a card, and the kind of card that they add up to."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mudlib import Refusal, fold, suggestion
from una.catalogue.shelf import HOUSE_RULES
from una.engine import Effect, Kind, Rules
from una.engine import effects as fx

MOST_AMOUNT = 20


class Part(NamedTuple):
    effect: Effect
    # On the drawn card, in at most 7 characters, and on the page's, in at most 4.
    row: str
    sign: str


def _lent(word: str, effect: Effect) -> Part:
    return Part(effect, word[:7], "!")


# `N` stands for the amount.
PARTS = {
    "ziehen N": Part(fx.owe, "+N", "+N"),
    "alle ziehen N": Part(fx.all_draw, "alle+N", "+N"),
    "gezielt ziehen N": Part(fx.aim, "ziel+N", "+N"),
    "aussetzen": Part(fx.skip.of(1), "(/)", "⊘"),
    "aussetzen N": Part(fx.skip, "Nx(/)", "N⊘"),
    "richtungswechsel": Part(fx.turn_round, "<--->", "⇄"),
    "nochmal": Part(fx.again, "nochmal", "↻"),
    "farbwahl": Part(fx.wish, "- * -", "❖"),
    "tauschen": Part(fx.swap, "[]<>[]", "⇆"),
    "weitergeben": Part(fx.rotate, "[]->[]", "⇉"),
    "abwehren": Part(fx.parry, "-->|", "✕"),
    "zurueck": Part(fx.bounce, "<--'", "↩"),
    "aufdecken": Part(fx.peek, "(o)(o)", "◉"),
    **{
        word: _lent(word, effect)
        for rule, _ in HOUSE_RULES.values()
        for word, effect in rule.lends.items()
    },
}


_PARRYING = (fx.parry, fx.bounce)
_DEBT_MOVES = {fx.owe.name, fx.bounce.name}


def check_together(effects: Sequence[Effect]) -> None:
    if fx.bounce in effects and (fx.parry in effects or fx.again in effects):
        raise Refusal(
            "Die Wirkung „zurueck“ verträgt sich nicht mit „abwehren“ oder „nochmal“: Die Strafe "
            "käme nie an."
        )


def normal_form(typed: str) -> str:
    return " ".join(fold(typed).split())


def read(typed: str) -> Part:
    numbered = re.fullmatch(r"(.*) ([0-9]{1,9})", normal_form(typed))
    key = f"{numbered[1]} N" if numbered else normal_form(typed)
    if f"{key} N" in PARTS and key not in PARTS:
        raise Refusal(f"Zur Wirkung „{typed}“ gehört eine Zahl, etwa „{key} 2“.")
    if key not in PARTS:
        raise Refusal(f"Die Wirkung „{typed}“ gibt es nicht. {suggestion(key, PARTS)}")
    effect, row, sign = PARTS[key]
    if numbered is None:
        return PARTS[key]
    amount = int(numbered[2])
    if not 1 <= amount <= MOST_AMOUNT:
        raise Refusal(f"Die Zahl in „{typed}“ muss zwischen 1 und {MOST_AMOUNT} liegen.")
    return Part(effect.of(amount), row.replace("N", str(amount)), sign.replace("N", str(amount)))


def _suited(rules: Rules, effects: Sequence[Effect]) -> tuple[Effect, ...]:
    # A debt is answered before the card adds one of its own.
    effects = sorted(effects, key=lambda effect: effect not in _PARRYING)
    names = [effect.name for effect in effects]
    moves_the_turn = fx.skip.name in names or fx.again.name in names
    suited = []
    for index, effect in enumerate(effects):
        if effect.name == fx.owe.name and (moves_the_turn or fx.turn_round.name in names[index:]):
            # The turn goes elsewhere, so no debt could face the next player.
            effect = fx.next_draws.of(effect.amount)
        elif effect == fx.turn_round and not (moves_the_turn or _DEBT_MOVES & {*names}):
            # Between two players it does what the rule set's own card does.
            effect = rules.effects.get(fx.reverse.name, effect)
        suited.append(effect)
    return tuple(suited)


def kind_of(
    rules: Rules, name: str, points: int, effects: Sequence[Effect], *, black: bool
) -> Kind:
    check_together(effects)
    suited = _suited(rules, effects)
    owed = sum(effect.amount for effect in suited if effect.name == fx.owe.name)
    return Kind(
        name,
        points,
        suited,
        opening=None,
        family=f"+{owed}" if owed else "",
        value=owed,
        parries=any(effect in _PARRYING for effect in suited),
        transparent=black and fx.wish not in suited and bool(rules.colours[0]),
    )
