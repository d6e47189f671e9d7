"""The 9 that everyone must slap, and pretending to lay one."""

from collections.abc import Callable, Mapping
from enum import auto
from typing import ClassVar

from attrs import evolve, frozen

from una.engine import (
    Event,
    Game,
    HouseRule,
    Mechanic,
    Move,
    Need,
    Play,
    Question,
    Reason,
    Refused,
    Rules,
    Step,
    Topic,
    Trait,
    effect,
    questions,
)
from una.engine.calling import PENALTY
from una.engine.decks import with_effect, with_kinds, without_effect
from una.engine.topics import no_answer
from una.engine.variants import has

SLAP = "slap"
FEINT = "feint"
SLAPPERS_NEEDED = 3


class Why(Reason):
    NOTHING_TO_SLAP = auto()
    SLAP_TOO_LATE = auto()
    NOBODY_TO_FOOL = auto()


@frozen
class Alarm(Event):
    kind = "alarm"
    seat: int


@frozen
class Slowest(Event):
    kind = "slowest"
    seat: int
    among: int


@frozen
class Feigned(Event):
    kind = "feint"
    is_move = False
    seat: int


@frozen
class Flinched(Event):
    kind = "flinched"
    is_move = False
    seat: int


def _punish_slowest(game: Game, question: Question) -> None:
    slow = [seat for seat in game.seats_in() if not question.answers[seat]]
    game.state.extras.update(baited=[], slow=slow)
    for seat in slow:
        game.emit(Slowest(seat, len(slow)))
        game.draw(seat, PENALTY, "penalty")


SLAPPING = Topic(SLAP, "word", lambda *_: [SLAP], _punish_slowest, no_answer, race=True, timer=SLAP)


@effect(Trait.FEIGNABLE, asks=(SLAPPING,))
def slap(game: Game, step: Step) -> None:
    seats = game.seats_in()
    if len(seats) >= SLAPPERS_NEEDED:
        game.emit(Alarm(step.seat))
        questions.ask(game, SLAPPING, step.seat, seats)


def _slap(game: Game, seat: int, move: Move) -> None:
    state = game.state
    if state.question is not None and state.question.topic == SLAP:
        questions.answer(game, seat, SLAP)
    elif seat in state.extras["baited"] and len(game.seats_in()) >= SLAPPERS_NEEDED:
        state.extras["baited"].remove(seat)
        game.emit(Flinched(seat))
        game.draw(seat, PENALTY, "penalty")
    else:
        raise Refused(Why.SLAP_TOO_LATE if seat in state.extras["slow"] else Why.NOTHING_TO_SLAP)


def _feint(game: Game, seat: int, move: Move) -> None:
    extras = game.state.extras
    baited = {*extras["baited"], *game.others(seat)}
    if len(game.seats_in()) < SLAPPERS_NEEDED or len(baited) == len(extras["baited"]):
        raise Refused(Why.NOBODY_TO_FOOL)
    extras.update(baited=sorted(baited), slow=[])
    game.emit(Feigned(seat))


class Bait(Mechanic):
    """Remembers for whom a false slap costs: those who saw a feint since the last card."""

    keys = ("baited", "slow")
    moves: ClassVar[Mapping[str, Callable[[Game, int, Move], None]]] = {SLAP: _slap, FEINT: _feint}

    def setup(self, game: Game) -> None:
        game.state.extras.update(baited=[], slow=[])

    def laid(self, game: Game, play: Play) -> None:
        self.setup(game)

    def temptation(self, seat: int, event: Event) -> Move | None:
        return Move(SLAP) if isinstance(event, Feigned) and event.seat != seat else None


BAIT = Bait()


def _add(rules: Rules, value: str) -> Rules:
    # The slap comes first, so that it follows at once on the line that reports the card.
    return with_kinds(
        rules, lambda f: with_effect(f.kind, slap, first=True) if f.kind.number == 9 else f.kind
    ).with_mechanic(BAIT)


def _remove(rules: Rules) -> Rules:
    others = tuple(mechanic for mechanic in rules.mechanics if mechanic is not BAIT)
    return evolve(with_kinds(rules, lambda f: without_effect(f.kind, slap)), mechanics=others)


A_NINE = Need(lambda rules: any(kind.number == 9 for kind in rules.kinds))
NINE = HouseRule(
    "neun",
    90,
    _add,
    needs=(A_NINE,),
    own_value=has(lambda r: BAIT in r.mechanics),
    remove=_remove,
    lends={"hups": slap},
    mechanics=(BAIT,),
)
