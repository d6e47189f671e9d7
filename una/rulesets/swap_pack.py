"""The Swap pack for Classic: 16 cards that move cards between hands."""

from una.engine import Event, Game, Kind
from una.engine import effects as fx
from una.engine.questions import ask
from una.engine.registry import Topic, effect
from una.engine.state import Question, Step
from una.rulesets.parts import coloured, pack, wild


def _take_one(game: Game, question: Question) -> None:
    if question.answer:
        seat, target = question.seat, int(question.answer)
        card = game.rng.choice(game.state.hands[target])
        game.pass_card(target, seat, card, "robbed")
        ask(game, GIVE_BACK, seat, notes=[question.answer, card])


def _held_before(game: Game, seat: int, question: Question) -> list[str]:
    target, taken = question.notes
    hand = list(game.state.hands[seat])
    hand.remove(taken)
    return list(dict.fromkeys(hand)) if game.is_in(int(target)) else []


def _give_back(game: Game, question: Question) -> None:
    seat, target = question.seat, int(question.notes[0])
    if question.answer:
        game.pass_card(seat, target, question.answer, "gave")
        game.rules.calling.hand_changed(game, target, laid=False)
    else:
        game.rules.calling.hand_changed(game, seat, laid=False)


TAKE_ONE = Topic("take_one", "player", fx.other_players, _take_one)
GIVE_BACK = Topic("give_back", "card", _held_before, _give_back, on_leaving="default_first")


@effect("swap_one")
def swap_one(game: Game, step: Step) -> None:
    ask(game, TAKE_ONE, step.seat)


@effect("refresh")
def refresh(game: Game, step: Step) -> None:
    hand = game.state.hands[step.seat]
    game.state.hands[step.seat] = []
    game.bury(hand)
    game.emit(Event("refreshed", step.seat))
    game.draw(step.seat, len(hand), "refresh")


def _force_swap(game: Game, question: Question) -> None:
    if pair := fx.chosen_pair(game, FORCED_SWAP, question):
        fx.swap_hands(game, *pair)


FORCED_SWAP = Topic("forced_swap", "player", fx.pair_options, _force_swap, yields=True)


@effect("force_swap")
def force_swap(game: Game, step: Step) -> None:
    ask(game, FORCED_SWAP, step.seat)


SWAP_PACK = pack(
    "swap",
    coloured(
        1,
        Kind("einzeltausch", 20, (swap_one,), None),
        Kind("hand auffrischen", 20, (refresh,), None),
    )
    + wild(
        4,
        Kind("erzwungener tausch", 50, (force_swap, fx.wish), None),
        Kind("haende weitergeben", 50, (fx.rotate, fx.wish), None),
    ),
)
