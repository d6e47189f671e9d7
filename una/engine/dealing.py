"""Starting a round from a shuffled deck or a prepared position."""

from collections.abc import Sequence

from attrs import frozen

from una.engine.events import Opened
from una.engine.game import Game, Shuffler
from una.engine.refusals import Refused, Why
from una.engine.rules import Rules
from una.engine.state import Call, Round
from una.engine.turns import run


@frozen
class Position:
    hands: tuple[tuple[str, ...], ...]
    top: str
    draw: tuple[str, ...] = ()


def shuffled_deck(rules: Rules, rng: Shuffler) -> list[str]:
    deck = list(rules.card_names)
    rng.shuffle(deck)
    return deck


def deal(
    rules: Rules, deck: Sequence[str], seats: int, dealer: int, rng: Shuffler, hand_size: int = 0
) -> Game:
    """Deal from the end of `deck`. What happened so far is in the new game's `events`."""
    opening = rules.opening
    hand_size = hand_size or opening.hand_size
    if seats not in rules.seats:
        raise Refused(Why.SEAT_COUNT)
    if hand_size != opening.hand_size and hand_size not in opening.hand_sizes:
        raise Refused(Why.HAND_SIZE)
    pile = list(deck)
    hands: list[list[str]] = [[] for _ in range(seats)]
    for offset in range(seats * hand_size):
        hands[(dealer + 1 + offset) % seats].append(pile.pop())
    game = _new_game(rules, hands, pile, dealer, rng)
    card = _turn_start_card(game)
    if opening.card == "acts":
        game.do_next(game.state.turn, *game.faces[card].kind.opening or ())
    return _begin(game, card)


def deal_position(rules: Rules, position: Position, deck: Sequence[str], rng: Shuffler) -> Game:
    """The first hand begins; the cards the position does not name lie in the order of `deck`."""
    hands = [list(hand) for hand in position.hands]
    pile = list(deck)
    for card in (position.top, *position.draw, *(card for hand in hands for card in hand)):
        pile.remove(card)
    pile += reversed(position.draw)
    return _begin(_new_game(rules, hands, pile, len(hands) - 1, rng), position.top)


def _new_game(
    rules: Rules, hands: list[list[str]], pile: list[str], dealer: int, rng: Shuffler
) -> Game:
    seats = len(hands)
    calls = [Call() for _ in hands]
    state = Round(hands, pile, dealer, (dealer + 1) % seats, calls, [None] * seats)
    state.turns = [0] * seats
    return Game(rules, state, rng)


def _turn_start_card(game: Game) -> str:
    pile, wanted = game.state.draw_pile, game.rules.opening.card
    for index in reversed(range(len(pile))):
        kind = game.faces[pile[index]].kind
        if {"inert": True, "acts": kind.opening is not None, "number": kind.number is not None}[
            wanted
        ]:
            card = pile.pop(index)
            if index < len(pile):
                # Those that were passed over go back in.
                game.rng.shuffle(pile)
            return card
    # Large hands have left none that is wanted.
    return pile.pop()


def _begin(game: Game, card: str) -> Game:
    state, rules = game.state, game.rules
    state.discards.append(card)
    game.put_in_force(card)
    throwing = rules.throwing
    if throwing is not None and throwing.on_card_in_force and throwing.allows(game.faces[card]):
        state.throwable = card
    game.emit(Opened(game.shown([card])))
    if not rules.calling.timed:
        # A prepared hand may be a single card, which has to be called like any other.
        for seat in game.seats_in():
            rules.calling.hand_changed(game, seat, laid=False)
    for mechanic in rules.mechanics:
        mechanic.setup(game)
    run(game)
    return game
