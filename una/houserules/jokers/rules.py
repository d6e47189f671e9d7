"""Two single wild cards that move whole hands."""

from attrs import frozen

from una.engine import Event, Game, HouseRule, Kind, Step, effect
from una.engine import effects as fx
from una.engine.decks import wild, with_cards


@frozen
class Pooled(Event):
    kind = "pooled"
    mixes_hands = True
    seat: int


@effect()
def pool(game: Game, step: Step) -> None:
    """Shuffle all hands together and deal them out from the next player on."""
    if not (others := fx.traders(game, step.seat)):
        return
    seats = [*others, step.seat] if game.is_in(step.seat) else others
    cards = [card for seat in seats for card in game.state.hands[seat]]
    game.rng.shuffle(cards)
    game.emit(Pooled(step.seat))
    for offset, seat in enumerate(seats):
        game.give_hand(seat, cards[offset :: len(seats)])


def _one_more(kind: Kind, rank: int) -> HouseRule:
    return HouseRule(kind.name, rank, lambda rules, _: with_cards(rules, wild(1, kind)))


SWAP_JOKER = _one_more(Kind("handtausch", 40, (fx.swap, fx.wish), (fx.wish,)), 60)
POOL_JOKER = _one_more(Kind("mischjoker", 40, (pool, fx.wish), (fx.wish,)), 70)
