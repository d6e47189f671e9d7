"""House rules about laying, drawing and calling."""

from collections import Counter
from collections.abc import Callable

from attrs import evolve

from una.engine import Effect, Face, HouseRule, Kind, Need, Rules
from una.engine import effects as fx
from una.engine.decks import with_effect, with_kinds, without_effect
from una.engine.policies import COLOURED_PAIRS, at_least_as_high, same_family
from una.engine.rules import Throwing
from una.engine.variants import COLOURED, NUMBERED, ONE_CARD_A_TURN, has

_SEVEN_ZERO: dict[int | None, Effect] = {7: fx.swap, 0: fx.rotate}


def _on_seven_and_zero(rules: Rules, change: Callable[[Kind, Effect], Kind]) -> Rules:
    def changed(face: Face) -> Kind:
        effect = _SEVEN_ZERO.get(face.kind.number)
        return face.kind if effect is None else change(face.kind, effect)

    return with_kinds(rules, changed)


SEVEN_ZERO = HouseRule(
    "siebennull",
    10,
    lambda rules, _: _on_seven_and_zero(rules, with_effect),
    needs=(NUMBERED,),
    own_value=has(lambda r: any(kind.number == 7 and kind.does(fx.swap) for kind in r.kinds)),
    remove=lambda rules: _on_seven_and_zero(rules, without_effect),
)

THROWING_IN = HouseRule(
    "einwerfen",
    20,
    lambda rules, _: evolve(rules, throwing=Throwing("all", timed=True)),
    needs=(ONE_CARD_A_TURN,),
    replaces=("throwing",),
    own_value=has(lambda rules: rules.throwing),
    remove=lambda rules: evolve(rules, throwing=None),
)


def _drawing(rules: Rules, *, until_fit: bool = False, forced_lay: bool = False) -> Rules:
    old = rules.drawing
    # Where drawing ends the turn, the card that fits has to become playable.
    then = "drawn" if old.then == "nothing" else old.then
    until_fit, forced_lay = until_fit or old.until_fit, forced_lay or old.forced_lay
    return evolve(rules, drawing=evolve(old, then=then, until_fit=until_fit, forced_lay=forced_lay))


UNTIL_FIT = HouseRule(
    "bispassend",
    30,
    lambda rules, _: _drawing(rules, until_fit=True),
    needs=(COLOURED,),
    own_value=has(lambda rules: rules.drawing.until_fit),
    remove=lambda rules: evolve(rules, drawing=evolve(rules.drawing, until_fit=False)),
)
FORCED_LAY = HouseRule(
    "legezwang",
    40,
    lambda rules, _: _drawing(rules, forced_lay=True),
    own_value=has(lambda rules: rules.drawing.forced_lay),
    remove=lambda rules: evolve(rules, drawing=evolve(rules.drawing, forced_lay=False)),
)


def _forbid_bluffs(rules: Rules, value: str) -> Rules:
    """Where nothing can be challenged, the ban holds for every black draw card."""
    if fx.dare.name not in rules.effects:
        rules = with_kinds(
            rules,
            lambda f: with_effect(f.kind, fx.dare) if f.kind.value and not f.colour else f.kind,
        )
    return evolve(rules, bluffing=evolve(rules.bluffing, forbidden=True))


NO_BLUFFING = HouseRule("bluffverbot", 50, _forbid_bluffs, needs=(COLOURED,))

_STACKING = {"gleich": (same_family,), "hoeher": (at_least_as_high,)}


def _own_stacking(rules: Rules) -> str | None:
    known = (value for value, policies in _STACKING.items() if rules.stacking == policies)
    return next(known, "") if rules.stacking else None


STACKING = HouseRule(
    "stapeln",
    80,
    lambda rules, value: evolve(rules, stacking=_STACKING[value]),
    replaces=("stacking",),
    values=tuple(_STACKING),
    own_value=_own_stacking,
    remove=lambda rules: evolve(rules, stacking=()),
)


def _has_twins(rules: Rules) -> bool:
    copies = Counter(face for card in rules.deck for face in card.faces if face.colour)
    return max(copies.values(), default=0) > 1


TWINS = Need(_has_twins)
PAIRS = HouseRule(
    "paare",
    100,
    lambda rules, _: evolve(rules, pairs=COLOURED_PAIRS),
    needs=(COLOURED, TWINS),
    replaces=("pairs",),
    own_value=has(lambda rules: rules.pairs),
    remove=lambda rules: evolve(rules, pairs=None),
)

CALLING_AHEAD = HouseRule(
    "vorrufen",
    110,
    lambda rules, _: evolve(rules, calling=evolve(rules.calling, ahead=True)),
    own_value=has(lambda rules: rules.calling.before_card),
)
