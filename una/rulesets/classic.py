"""Classic: 108 cards, acting start cards, the +4 challenge, and the nine house rules."""

from attrs import evolve

from una.engine import Card, Event, Game, Kind, Rules
from una.engine import effects as fx
from una.engine.registry import effect
from una.engine.rules import Bluffing, Throwing
from una.engine.state import Step
from una.rulesets import parts
from una.rulesets.parts import COLOURS, Option, RuleSet, coloured, more_cards, wild
from una.rulesets.reverse_pack import REVERSE_PACK
from una.rulesets.stack_pack import STACK_PACK
from una.rulesets.swap_pack import SWAP_PACK

DECK = (
    coloured(1, parts.number(0))
    + coloured(2, *parts.numbers(range(1, 10)), parts.DRAW_TWO, parts.SKIP, parts.REVERSE)
    + wild(4, parts.WILD, parts.WILD_FOUR)
)
RULES = Rules("classic", DECK, (COLOURS,), parts.CALL_WINDOW)


@effect("pool")
def pool(game: Game, step: Step) -> None:
    """Shuffle all hands together and deal them out from the next player on."""
    seats = game.others(step.seat) + [step.seat] * game.is_in(step.seat)
    cards = [card for seat in seats for card in game.state.hands[seat]]
    game.rng.shuffle(cards)
    game.emit(Event("pooled", step.seat))
    for offset, seat in enumerate(seats):
        game.give_hand(seat, cards[offset :: len(seats)])


def _seven_zero(rules: Rules) -> Rules:
    effects = {7: (fx.swap,), 0: (fx.rotate,)}

    def changed(card: Card) -> Card:
        face = card.faces[0]
        if face.kind.number is None or face.kind.number not in effects:
            return card
        return Card((evolve(face, kind=evolve(face.kind, effects=effects[face.kind.number])),))

    return evolve(rules, deck=tuple(map(changed, rules.deck)))


HOUSE_RULES = (
    Option("siebennull", _seven_zero),
    Option("einwerfen", lambda r: evolve(r, throwing=Throwing("all", timed=True))),
    Option("bispassend", lambda r: evolve(r, drawing=evolve(r.drawing, until_fit=True))),
    Option("legezwang", lambda r: evolve(r, drawing=evolve(r.drawing, forced_lay=True))),
    Option("bluffverbot", lambda r: evolve(r, bluffing=Bluffing(forbidden=True))),
    more_cards("handtausch", wild(1, Kind("handtausch", 40, (fx.swap, fx.wish), (fx.wish,)))),
    more_cards("mischjoker", wild(1, Kind("mischjoker", 40, (pool, fx.wish), (fx.wish,)))),
    Option("stapeln=gleich", lambda r: evolve(r, stacking=(*r.stacking, parts.same_family))),
    Option("stapeln=hoeher", lambda r: evolve(r, stacking=(*r.stacking, parts.at_least_as_high))),
)

CLASSIC = RuleSet(RULES, (*HOUSE_RULES, SWAP_PACK, STACK_PACK, REVERSE_PACK), match_target=500)
