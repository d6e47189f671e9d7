"""Una: 112 cards, throwing in at any time, the slapped 9, and bluffing it with an emote."""

from attrs import evolve

from una.engine import Event, Face, Game, Kind, Move, Refused, Rules, questions
from una.engine import effects as fx
from una.engine.calling import PENALTY, UntilNextMove
from una.engine.cards import Effects
from una.engine.registry import Topic, effect, no_answer
from una.engine.rules import Drawing, Opening, Play, Scoring, Throwing, Twist
from una.engine.state import Question, Step
from una.rulesets import parts
from una.rulesets.parts import COLOURS, RuleSet, coloured, wild

SLAP = "slap"
FEINT = "feint"
SLAPPERS_NEEDED = 3


def _punish_slowest(game: Game, question: Question) -> None:
    slow = [seat for seat in game.seats_in() if not question.answers[seat]]
    game.state.extras.update(baited=[], slow=slow)
    for seat in slow:
        game.emit(Event("slowest", seat, amount=len(slow)))
        game.draw(seat, PENALTY, "penalty")


SLAPPING = Topic(SLAP, "word", lambda *_: [SLAP], _punish_slowest, no_answer, spare=1, timer="slap")


@effect("slap")
def slap_race(game: Game, step: Step) -> None:
    seats = game.seats_in()
    if len(seats) >= SLAPPERS_NEEDED:
        game.emit(Event("alarm", step.seat))
        questions.ask(game, SLAPPING, step.seat, seats)


def _slap(game: Game, seat: int, move: Move) -> None:
    question, extras = game.state.question, game.state.extras
    if question is not None and question.topic == SLAP:
        questions.answer(game, seat, SLAP)
    elif seat in extras["baited"] and len(game.seats_in()) >= SLAPPERS_NEEDED:
        extras["baited"].remove(seat)
        game.emit(Event("flinched", seat))
        game.draw(seat, PENALTY, "penalty")
    else:
        raise Refused("slap_too_late" if seat in extras["slow"] else "nothing_to_slap")


def _feint(game: Game, seat: int, move: Move) -> None:
    """A player has emoted; `word` is set if it looked like a 9."""
    extras = game.state.extras
    extras.update(baited=sorted({*extras["baited"], *game.others(seat)}), slow=[])
    game.emit(Event("feint", seat, word=move.word))


class Bait(Twist):
    """Remembers for whom a false slap costs: those who saw an emote since the last card."""

    def setup(self, game: Game) -> None:
        game.state.extras.update(baited=[], slow=[])

    def laid(self, game: Game, play: Play) -> None:
        self.setup(game)


def as_if_thrown(face: Face) -> Effects:
    """The second card is thrown on the first, so only debts and turns of direction add up."""
    effects = face.kind.effects
    adding_up = (fx.owe.name, fx.turn_round.name)
    return tuple(effect for effect in effects if effect.name in adding_up) + effects


ZERO = Kind("0", 15, (fx.rotate,), number=0)
NINE = Kind("9", 15, (slap_race,), number=9)
TURN_ROUND = evolve(parts.REVERSE, effects=(fx.turn_round,))
UNA_CARD = Kind("una", 50, (fx.may_swap,), transparent=True)

UNA = RuleSet(
    Rules(
        "una",
        coloured(1, ZERO)
        + coloured(2, *parts.numbers(range(1, 9)), NINE, parts.DRAW_TWO, parts.SKIP, TURN_ROUND)
        + wild(4, parts.WILD, parts.wild_draw_card(4, 70), UNA_CARD),
        (COLOURS,),
        UntilNextMove("una"),
        turn_seconds=300,
        opening=Opening(card="inert", hand_sizes=range(5, 10)),
        drawing=Drawing(then="nothing"),
        stacking=(parts.same_family,),
        throwing=Throwing("all", ends_on_draw=True),
        pairs=as_if_thrown,
        scoring=Scoring(last_card_acts=False),
        twist=Bait(),
        own_moves={SLAP: _slap, FEINT: _feint},
    )
)
