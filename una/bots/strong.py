"""A bot that counts cards, remembers what others lacked, and weighs each move."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from attrs import frozen

from una.bots.base import Bot
from una.bots.memory import Memory
from una.engine import Event, Face, Move, Trait, View
from una.engine.effects import NOBODY
from una.engine.moves import CHALLENGE, DRAW, LAY, PASS


@frozen
class Weights:
    """Tuned by random search in two-player Classic against the random bot."""

    spend_black: float = -7.0
    spend_black_attack: float = -0.3
    any_follow_up: float = -0.7
    same_symbol_left: float = -0.5
    colours_left: float = -0.5
    rival_follows: float = -2.0
    rival_follows_when_close: float = -4.0
    attack: float = -0.4
    attack_when_close: float = 3.0
    extra_turn_usable: float = 1.8
    extra_turn_wasted: float = -0.9
    extra_card: float = 1.5
    trade_per_card: float = 1.5
    risky_bluff: float = -3.0
    challenge_above: float = 0.15
    # Not tuned: it only has to outweigh the saving of a black card.
    no_way_out: float = -10.0


class StrongBot(Bot):
    weights = Weights()
    remembers = True

    def __init__(self, seat: int, rng: Random) -> None:
        super().__init__(seat, rng)
        self._memory = Memory()

    def observe(self, view: View, events: Sequence[Event]) -> None:
        self._memory.observe(view, events)

    def wants_to_throw(self, view: View, move: Move) -> bool:
        return len(view.hand) == 1 or self._trade_gain(view, view.face(move.card), move) >= 0

    def decide(self, view: View, moves: Sequence[Move]) -> Move:
        return self.reasoned(view, moves)[0]

    def reasoned(self, view: View, moves: Sequence[Move]) -> tuple[Move, str]:
        if view.question is not None:
            return self._answer(view, moves)
        by_verb = {move.verb: move for move in moves}
        lays = [move for move in moves if move.verb == LAY]
        if lays and len(view.hand) == 1:
            return lays[0], "last"
        if view.debt is not None and not lays:
            doubt = CHALLENGE in by_verb and self._memory.chance_of_bluff(view, view.debt.source)
            if doubt > self.weights.challenge_above:
                return by_verb[CHALLENGE], "challenge"
            return by_verb[DRAW], "pay"
        if not lays:
            return (by_verb[PASS], "pass") if PASS in by_verb else (by_verb[DRAW], "draw")
        if len(lays) == 1:
            return lays[0], "only" if view.debt is None else "counter"
        unseen = self._memory.unseen(view)
        best = max(lays, key=lambda move: self._worth(view, move, unseen))
        return best, "best" if view.debt is None else "counter"

    def _neighbour(self, view: View, direction: int) -> int:
        seats = view.seats_in
        return seats[(seats.index(self.seat) + direction) % len(seats)]

    def _next(self, view: View, traits: frozenset[Trait] = frozenset()) -> int:
        turns = Trait.TURNS_DIRECTION in traits
        return self._neighbour(view, -view.direction if turns else view.direction)

    def _rivals(self, view: View) -> list[int]:
        team = view.rules.team(self.seat, len(view.counts))
        return [seat for seat in view.seats_in if seat not in team]

    def _trade_gain(self, view: View, face: Face, move: Move) -> int:
        """How many cards fewer it would hold if this card moves hands."""
        traits, left = face.kind.traits(alternative=move.alternative), len(view.hand) - 1
        if Trait.ROTATES in traits:
            return left - (view.counts[self._neighbour(view, -view.direction)] or 0)
        if Trait.TRADES in traits:
            gain = left - min(view.counts[seat] or 0 for seat in self._rivals(view))
            return max(gain, 0) if Trait.OPTIONAL in traits else gain
        return 0

    def _worth(self, view: View, move: Move, unseen: Sequence[tuple[Face, int]]) -> float:
        w, face = self.weights, view.face(move.cards[-1])
        traits = face.kind.traits(alternative=move.alternative)
        rest = [view.face(card) for card in view.hand]
        for card in move.cards:
            rest.remove(view.face(card))
        if not rest:
            return float("inf")
        colours = Counter(held.colour for held in rest if held.colour is not None)
        colour = face.colour or (max(colours, key=colours.__getitem__) if colours else None)
        twins = sum(
            held.kind.symbols == face.kind.symbols and held.colour != colour for held in rest
        )
        follow_up = bool(colours[colour or ""] or (twins and face.colour))
        rival = self._next(view, traits)
        is_close = (view.counts[rival] or 0) <= 2
        attacks = Trait.HURTS in traits
        plays_again = len(view.seats_in) == 2 and bool(
            traits & {Trait.TAKES_A_TURN, Trait.AGAIN_BETWEEN_TWO}
        )

        worth = w.any_follow_up * follow_up
        worth += w.same_symbol_left * twins + w.colours_left * len(colours)
        worth += w.trade_per_card * self._trade_gain(view, face, move)
        shed = colours[colour or ""] if Trait.SHEDS_ITS_COLOUR in traits else 0
        worth += w.extra_card * (len(move.cards) - 1 + shed)
        if (last_card := view.rules.last_card) is not None and not any(map(last_card, rest)):
            worth += w.no_way_out
        worth += attacks * (w.attack + w.attack_when_close * is_close)
        if plays_again:
            worth += w.extra_turn_usable if follow_up else w.extra_turn_wasted
        else:
            symbols = face.kind.symbols if face.colour else frozenset()
            follows = self._memory.chance_to_follow(unseen, rival, colour, symbols)
            worth += follows * (w.rival_follows + w.rival_follows_when_close * is_close)
        if face.colour is None and view.colours:
            worth += w.spend_black + w.spend_black_attack * attacks
        bluffs = Trait.CAN_BE_A_BLUFF in traits and colours[view.colour or ""]
        if bluffs and rival in self._memory.challengers:
            worth += w.risky_bluff
        return worth

    def _answer(self, view: View, moves: Sequence[Move]) -> tuple[Move, str]:
        question = view.question
        assert question is not None
        held = Counter(view.face(card).colour for card in view.hand)
        if question.about == "colour":
            unseen, rival = self._memory.unseen(view), self._next(view)
            follows = self._memory.chance_to_follow
            return max(moves, key=lambda m: held[m.word] - follows(unseen, rival, m.word)), "wish"
        if question.about == "card":
            return self._card_to_give(view, moves, held)
        if question.about == "word":
            return moves[0], "question"
        by_word = {move.word: move for move in moves}
        seats = [seat for seat in self._rivals(view) if str(seat) in by_word]
        leader = min(seats, key=lambda seat: view.counts[seat] or 0, default=None)
        gains = leader is not None and (view.counts[leader] or 0) < len(view.hand)
        if NOBODY in by_word and not gains:
            return by_word[NOBODY], "keep"
        if (
            view.rules.topics[question.topic].swaps_hands
            and question.chosen
            and gains
            and str(self.seat) in by_word
        ):
            return by_word[str(self.seat)], "trade"
        return by_word.get(str(leader), moves[0]), "fewest"

    def _card_to_give(
        self, view: View, moves: Sequence[Move], held: Counter[str | None]
    ) -> tuple[Move, str]:
        colours = {move: view.face(move.word).colour for move in moves}
        if len(view.rules.team(self.seat, len(view.counts))) == 1:
            return min(moves, key=lambda m: (colours[m] is None, held[colours[m]])), "spare"
        # Both partners must go out, so both need a black card and a mix of colours.
        black = [move for move in moves if colours[move] is None]
        if black and held[None] > 1:
            return black[0], "share"
        return min(moves, key=lambda m: (colours[m] is None, -held[colours[m]])), "spare"
