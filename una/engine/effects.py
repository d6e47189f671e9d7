"""The effects that several rule sets share."""

from collections.abc import Callable

from una.engine import debts
from una.engine.cards import Trait, effect
from una.engine.events import (
    Again,
    Aimed,
    Bounced,
    Kept,
    Parried,
    Peeked,
    Revealed,
    Reversed,
    Rotated,
    Skipped,
    Swapped,
    Wished,
)
from una.engine.game import Game
from una.engine.questions import answer, ask, options
from una.engine.state import Dare, Question, Step
from una.engine.topics import Topic

NOBODY = "nobody"


def turn_direction(game: Game, seat: int) -> None:
    game.state.direction *= -1
    game.emit(Reversed(seat))


def give_another_turn(game: Game, seat: int) -> None:
    game.state.next_turn = seat
    game.emit(Again(seat))


@effect(Trait.HURTS, Trait.TAKES_A_TURN)
def skip(game: Game, step: Step) -> None:
    game.state.skips += step.amount


@effect(Trait.TURNS_DIRECTION, Trait.ADDS_UP, final=True)
def turn_round(game: Game, step: Step) -> None:
    turn_direction(game, step.seat)


@effect(Trait.TURNS_DIRECTION, Trait.AGAIN_BETWEEN_TWO)
def reverse(game: Game, step: Step) -> None:
    """Turn the direction; between two players that means another turn."""
    turn_direction(game, step.seat)
    holders = game.holders()
    if len(holders) == 2 and step.seat in holders:
        give_another_turn(game, step.seat)


@effect(Trait.HURTS, Trait.TAKES_A_TURN)
def again(game: Game, step: Step) -> None:
    give_another_turn(game, step.seat)


@effect(Trait.HURTS, Trait.TAKES_A_TURN, Trait.ADDS_UP, final=True)
def owe(game: Game, step: Step) -> None:
    debts.add(game, step.seat, step.amount)


@effect(Trait.HURTS, Trait.ADDS_UP, final=True)
def next_draws(game: Game, step: Step) -> None:
    """For a card that goes on to pass the next player over, so that no debt could face them."""
    game.draw(game.after(step.seat), step.amount, "debt")


@effect(Trait.HURTS, Trait.ADDS_UP, final=True)
def all_draw(game: Game, step: Step) -> None:
    for seat in game.others(step.seat):
        game.draw(seat, step.amount, "debt")


@effect(final=True)
def bounce(game: Game, step: Step) -> None:
    """The open debt goes back to whoever added to it last; if that was this seat, onwards."""
    debt = game.state.debt
    if debt is not None:
        victim = game.after(step.seat) if debt.source == step.seat else debt.source
        game.state.next_turn = victim
        game.emit(Bounced(step.seat, victim))
        debt.source, debt.bounced, debt.dare = step.seat, True, None


@effect(final=True)
def parry(game: Game, step: Step) -> None:
    if game.state.debt is not None:
        game.state.debt = None
        game.emit(Parried(step.seat))


@effect(Trait.CAN_BE_A_BLUFF)
def dare(game: Game, step: Step) -> None:
    """The debt just raised can be challenged."""
    state, bluffing = game.state, game.rules.bluffing
    if state.debt is not None and not bluffing.forbidden:
        hand = state.hands[step.seat]
        dishonest = bluffing.dishonest([game.faces[card] for card in hand], state.previous_colour)
        state.debt.dare = Dare(step.seat, dishonest, list(hand))


@effect()
def lose_first_turn(game: Game, step: Step) -> None:
    game.emit(Skipped(step.seat))
    game.state.turn_over = True


@effect(final=True)
def owe_first(game: Game, step: Step) -> None:
    debts.add(game, game.state.dealer, step.amount)


@effect()
def dealer_begins(game: Game, step: Step) -> None:
    turn_direction(game, step.seat)
    game.state.turn = game.state.dealer


def colour_options(game: Game, seat: int, question: Question) -> list[str]:
    return list(game.rules.colours[game.state.side])


def previous_colour(game: Game, colours: list[str]) -> str:
    # Choosing by the hand would give it away.
    colour = game.state.previous_colour
    return colour if colour is not None and colour in colours else colours[0]


def set_colour(game: Game, question: Question) -> None:
    seat = question.answers.index(question.answer)
    game.state.colour = question.answer
    game.emit(Wished(seat if game.is_in(seat) else None, question.answer))


COLOUR = Topic(
    "colour", "colour", colour_options, set_colour, previous_colour, "default", yields=True
)


@effect(Trait.UNCONDITIONAL, asks=(COLOUR,))
def wish(game: Game, step: Step) -> None:
    ask(game, COLOUR, step.seat)
    if game.state.early_wish in options(game, step.seat):
        answer(game, step.seat, game.state.early_wish)


def other_players(game: Game, seat: int, question: Question) -> list[str]:
    return [str(other) for other in game.others(seat)]


def traders(game: Game, seat: int) -> list[int]:
    """The others whose hands this seat's card can move, starting with the next player.

    A partner who waits without cards takes no part, and a hand's last card moves nothing.
    """
    hands = game.state.hands
    if game.is_in(seat) and not hands[seat]:
        return []
    return [other for other in game.others(seat) if hands[other]]


def trade_options(game: Game, seat: int, question: Question) -> list[str]:
    return [str(other) for other in traders(game, seat)]


def swap_hands(game: Game, first: int, second: int) -> None:
    game.emit(Swapped(first, second))
    hands = game.state.hands
    first_hand, second_hand = hands[first], hands[second]
    game.give_hand(first, second_hand)
    game.give_hand(second, first_hand)


def swap_as_answered(game: Game, question: Question) -> None:
    if question.answer not in ("", NOBODY):
        swap_hands(game, question.seat, int(question.answer))
    elif game.state.hands[question.seat]:
        game.emit(Kept(question.seat))


SWAP = Topic("swap", "player", trade_options, swap_as_answered, yields=True)


@effect(Trait.TRADES, asks=(SWAP,))
def swap(game: Game, step: Step) -> None:
    ask(game, SWAP, step.seat)


@effect(Trait.ROTATES)
def rotate(game: Game, step: Step) -> None:
    if others := traders(game, step.seat):
        game.emit(Rotated(step.seat))
        ring = [*others, step.seat] if game.is_in(step.seat) else others
        takers = dict(zip(ring, [*ring[1:], ring[0]], strict=True))
        for taker, hand in [(takers[seat], game.state.hands[seat]) for seat in sorted(ring)]:
            game.give_hand(taker, hand)


def _hit_target(game: Game, question: Question) -> None:
    if question.answer:
        game.emit(Aimed(question.seat, int(question.answer)))
        game.draw(int(question.answer), question.amount, "debt")


TARGET = Topic("target", "player", other_players, _hit_target)


@effect(Trait.HURTS, final=True, asks=(TARGET,))
def aim(game: Game, step: Step) -> None:
    """A chosen player draws and loses no turn."""
    ask(game, TARGET, step.seat, amount=step.amount)


def _show_hand(game: Game, question: Question) -> None:
    if question.answer:
        target = int(question.answer)
        game.emit(Peeked(question.seat, target))
        game.emit(Revealed(target, game.shown(game.state.hands[target]), question.seat))


PEEK = Topic("peek", "player", trade_options, _show_hand)


@effect(asks=(PEEK,))
def peek(game: Game, step: Step) -> None:
    ask(game, PEEK, step.seat)


Options = Callable[[Game, int, Question], list[str]]


def pair_options(others: Options) -> Options:
    """Two players, the chooser included, are asked for one after the other."""

    def remaining(game: Game, seat: int, question: Question) -> list[str]:
        candidates = others(game, seat, question)
        everyone = [*candidates, str(seat)] if candidates else []
        return [other for other in everyone if other not in question.notes]

    return remaining


def chosen_pair(game: Game, question: Question) -> tuple[int, int] | None:
    """The pair once it is complete; until then, ask on."""
    if not question.answer:
        return None
    chosen = [other for other in (*question.notes, question.answer) if game.is_in(int(other))]
    if len(chosen) == 2:
        return int(chosen[0]), int(chosen[1])
    ask(game, game.topic(question), question.seat, notes=chosen)
    return None
