"""Una: 112 cards, throwing in at any time, and the 9 that everyone slaps."""

from una.engine import Edition, Face, Game, Kind, Question, Rules, Step, Topic, Trait, decks, effect
from una.engine import effects as fx
from una.engine.calling import UntilNextMove
from una.engine.cards import Effects
from una.engine.decks import COLOURS, coloured, wild
from una.engine.policies import same_family
from una.engine.questions import ask
from una.engine.rules import Drawing, Opening, Pairs, Scoring, Throwing
from una.engine.topics import no_answer


def _anyone_or_nobody(game: Game, seat: int, question: Question) -> list[str]:
    return [*fx.trade_options(game, seat, question), fx.NOBODY]


OFFERED_SWAP = Topic(
    "offered_swap", "player", _anyone_or_nobody, fx.swap_as_answered, no_answer, yields=True
)


@effect(Trait.TRADES, Trait.OPTIONAL, asks=(OFFERED_SWAP,))
def may_swap(game: Game, step: Step) -> None:
    ask(game, OFFERED_SWAP, step.seat)


def _as_if_thrown(face: Face, copies: int) -> Effects:
    """Each card is thrown on the one before, and drops what that one had not yet done."""
    effects = face.kind.effects
    return tuple(e for e in effects if Trait.ADDS_UP in e.traits) * (copies - 1) + effects


THROWN_TOGETHER = Pairs(_as_if_thrown, most=4, black_too=True)

ZERO = Kind("0", 15, (fx.rotate,), number=0)
NINE = Kind("9", 15, number=9)
UNA_CARD = Kind("una", 50, (may_swap,), transparent=True)

EDITION = Edition(
    Rules(
        "una",
        coloured(1, ZERO)
        + coloured(
            2, *decks.numbers(range(1, 9)), NINE, decks.DRAW_TWO, decks.SKIP, decks.TURN_ROUND
        )
        + wild(4, decks.WILD, decks.wild_draw_card(4, 70), UNA_CARD),
        (COLOURS,),
        UntilNextMove("una"),
        turn_seconds=300,
        opening=Opening(card="inert", hand_sizes=range(5, 10)),
        drawing=Drawing(then="nothing"),
        stacking=(same_family,),
        throwing=Throwing("all", ends_on_draw=True),
        pairs=THROWN_TOGETHER,
        scoring=Scoring(last_card_acts=False),
    ),
    rank=10,
    includes=("neun",),
)
