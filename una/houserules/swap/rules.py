"""The Swap pack: 16 cards that move cards between hands."""

from attrs import frozen

from una.engine import Event, Game, HouseRule, Kind, Question, Step, Topic, Trait, effect
from una.engine import effects as fx
from una.engine.decks import coloured, wild, with_cards
from una.engine.events import Gave
from una.engine.questions import ask


@frozen
class Robbed(Gave):
    kind = "robbed"
    mixes_hands = False


@frozen
class Refreshed(Event):
    kind = "refreshed"
    mixes_hands = True
    seat: int


def _take_one(game: Game, question: Question) -> None:
    if question.answer:
        seat, target = question.seat, int(question.answer)
        fanned = list(game.state.hands[target])
        game.rng.shuffle(fanned)
        card = fanned[-1]
        game.pass_card(target, seat, card, Robbed)
        ask(game, GIVE_BACK, seat, notes=[question.answer, card])


def _held_before(game: Game, seat: int, question: Question) -> list[str]:
    target, taken = question.notes
    hand = list(game.state.hands[seat])
    hand.remove(taken)
    return list(dict.fromkeys(hand)) if game.is_in(int(target)) else []


def _give_back(game: Game, question: Question) -> None:
    seat, target = question.seat, int(question.notes[0])
    if question.answer:
        game.pass_card(seat, target, question.answer)
        game.rules.calling.hand_changed(game, target, laid=False)
    else:
        game.rules.calling.hand_changed(game, seat, laid=False)


TAKE_ONE = Topic("take_one", "player", fx.trade_options, _take_one)
GIVE_BACK = Topic("give_back", "card", _held_before, _give_back, on_leaving="default_first")


@effect(asks=(TAKE_ONE, GIVE_BACK))
def swap_one(game: Game, step: Step) -> None:
    ask(game, TAKE_ONE, step.seat)


@effect()
def refresh(game: Game, step: Step) -> None:
    if hand := game.state.hands[step.seat]:
        game.state.hands[step.seat] = []
        game.bury(hand)
        game.emit(Refreshed(step.seat))
        game.draw(step.seat, len(hand), "refresh")


def _force_swap(game: Game, question: Question) -> None:
    if pair := fx.chosen_pair(game, question):
        fx.swap_hands(game, *pair)


FORCED_SWAP = Topic(
    "forced_swap",
    "player",
    fx.pair_options(fx.trade_options),
    _force_swap,
    yields=True,
    swaps_hands=True,
)


@effect(Trait.TRADES, asks=(FORCED_SWAP,))
def force_swap(game: Game, step: Step) -> None:
    ask(game, FORCED_SWAP, step.seat)


CARDS = coloured(
    1, Kind("einzeltausch", 20, (swap_one,), None), Kind("hand auffrischen", 20, (refresh,), None)
) + wild(
    4,
    Kind("erzwungener tausch", 50, (force_swap, fx.wish), None),
    Kind("haende weitergeben", 50, (fx.rotate, fx.wish), None),
)

PACK = HouseRule("swap", 200, lambda rules, _: with_cards(rules, CARDS))
