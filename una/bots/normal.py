"""A bot that plays like a relaxed person: sensible habits, and now and then a slip."""

from collections import Counter
from collections.abc import Sequence

from una.bots.base import Bot
from una.engine import Move, View
from una.engine.moves import ANSWER, LAY

_NEARLY_OUT = 3


class NormalBot(Bot):
    forgets = 0.15
    overlooks = 0.3
    falls_for_feints = 0.3

    def decide(self, view: View, moves: Sequence[Move]) -> Move:
        question = view.question
        if question is not None and question.about == "colour":
            held = Counter(view.face(card).colour for card in view.hand)
            return max(moves, key=lambda move: held[move.word])
        if question is not None and question.about == "player":
            team = view.rules.team(self.seat, len(view.counts))
            rivals = [m for m in moves if m.word.isdecimal() and int(m.word) not in team]
            return self.rng.choice(rivals or moves)
        last_card = view.rules.last_card
        if last_card is not None and len(view.hand) <= _NEARLY_OUT:
            # What it may not go out with has to go first.
            moves = [m for m in moves if m.card and not last_card(view.face(m.card))] or moves
        # It saves its black cards for when nothing else fits.
        coloured = [
            move
            for move in moves
            if (move.verb == LAY and view.face(move.card).colour is not None)
            or (move.verb == ANSWER and move.word in view.hand and view.face(move.word).colour)
        ]
        return super().decide(view, coloured or moves)
