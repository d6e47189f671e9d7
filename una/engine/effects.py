"""The effects that several rule sets share."""

from una.engine import debts
from una.engine.game import Game
from una.engine.moves import Event
from una.engine.questions import ask
from una.engine.registry import Topic, effect, no_answer
from una.engine.state import Dare, Question, Step

NOBODY = "nobody"


def turn_direction(game: Game, seat: int) -> None:
    game.state.direction *= -1
    game.emit(Event("reversed", seat))


def give_another_turn(game: Game, seat: int) -> None:
    game.state.next_turn = seat
    game.emit(Event("again", seat))


@effect("skip")
def skip(game: Game, step: Step) -> None:
    game.state.skips += step.amount


@effect("turn_round", final=True)
def turn_round(game: Game, step: Step) -> None:
    turn_direction(game, step.seat)


@effect("reverse")
def reverse(game: Game, step: Step) -> None:
    """Turn the direction; between two players that means another turn."""
    turn_direction(game, step.seat)
    holders = game.holders()
    if len(holders) == 2 and step.seat in holders:
        give_another_turn(game, step.seat)


@effect("again")
def again(game: Game, step: Step) -> None:
    give_another_turn(game, step.seat)


@effect("owe", final=True)
def owe(game: Game, step: Step) -> None:
    debts.add(game, step.seat, step.amount)


@effect("dare")
def dare(game: Game, step: Step) -> None:
    """The debt just raised can be challenged."""
    state, bluffing = game.state, game.rules.bluffing
    if state.debt is not None and not bluffing.forbidden:
        hand = state.hands[step.seat]
        dishonest = bluffing.dishonest([game.faces[card] for card in hand], state.previous_colour)
        state.debt.dare = Dare(step.seat, dishonest, list(hand))


@effect("lose_first_turn")
def lose_first_turn(game: Game, step: Step) -> None:
    game.emit(Event("skipped", step.seat))
    game.state.turn_over = True


@effect("owe_first", final=True)
def owe_first(game: Game, step: Step) -> None:
    debts.add(game, game.state.dealer, step.amount)


@effect("dealer_begins")
def dealer_begins(game: Game, step: Step) -> None:
    turn_direction(game, step.seat)
    game.state.turn = game.state.dealer


def colour_options(game: Game, seat: int, question: Question) -> list[str]:
    return list(game.rules.colours[game.state.side])


def previous_colour(game: Game, options: list[str]) -> str:
    # Choosing by the hand would give it away.
    colour = game.state.previous_colour
    return colour if colour is not None and colour in options else options[0]


def set_colour(game: Game, question: Question) -> None:
    seat = question.answers.index(question.answer)
    game.state.colour = question.answer
    game.emit(Event("wished", seat if game.is_in(seat) else None, word=question.answer))


COLOUR = Topic(
    "colour", "colour", colour_options, set_colour, previous_colour, "default", yields=True
)


@effect("wish")
def wish(game: Game, step: Step) -> None:
    ask(game, COLOUR, step.seat)


def other_players(game: Game, seat: int, question: Question) -> list[str]:
    return [str(other) for other in game.others(seat)]


def swap_hands(game: Game, first: int, second: int) -> None:
    game.emit(Event("swapped", first, second))
    hands = game.state.hands
    first_hand, second_hand = hands[first], hands[second]
    game.give_hand(first, second_hand)
    game.give_hand(second, first_hand)


def _swap(game: Game, question: Question) -> None:
    if question.answer not in ("", NOBODY):
        swap_hands(game, question.seat, int(question.answer))
    elif game.is_in(question.seat):
        game.emit(Event("kept", question.seat))


SWAP = Topic("swap", "player", other_players, _swap, yields=True)
OFFERED_SWAP = Topic(
    "offered_swap",
    "player",
    lambda game, seat, question: [*other_players(game, seat, question), NOBODY],
    _swap,
    no_answer,
    yields=True,
)


@effect("swap")
def swap(game: Game, step: Step) -> None:
    ask(game, SWAP, step.seat)


@effect("may_swap")
def may_swap(game: Game, step: Step) -> None:
    ask(game, OFFERED_SWAP, step.seat)


@effect("rotate")
def rotate(game: Game, step: Step) -> None:
    game.emit(Event("rotated", step.seat))
    moving = [(game.after(seat), game.state.hands[seat]) for seat in game.seats_in()]
    for seat, hand in moving:
        game.give_hand(seat, hand)


def _hit_target(game: Game, question: Question) -> None:
    if question.answer:
        game.emit(Event("aimed", question.seat, int(question.answer)))
        game.draw(int(question.answer), question.amount, "debt")


TARGET = Topic("target", "player", other_players, _hit_target)


@effect("aim", final=True)
def aim(game: Game, step: Step) -> None:
    """A chosen player draws and loses no turn."""
    ask(game, TARGET, step.seat, amount=step.amount)


def pair_options(game: Game, seat: int, question: Question) -> list[str]:
    """Two players, the chooser included, are asked for one after the other."""
    everyone = [*other_players(game, seat, question), str(seat)]
    return [other for other in everyone if other not in question.notes]


def chosen_pair(game: Game, topic: Topic, question: Question) -> tuple[int, int] | None:
    """The pair once it is complete; until then, ask on."""
    if not question.answer:
        return None
    chosen = [other for other in (*question.notes, question.answer) if game.is_in(int(other))]
    if len(chosen) == 2:
        return int(chosen[0]), int(chosen[1])
    ask(game, topic, question.seat, notes=chosen)
    return None
