"""Listing the moves that a seat can make."""

from una.engine import laying, questions, turns
from una.engine.game import Game
from una.engine.moves import (
    ANSWER,
    CHALLENGE,
    DRAW,
    LAY,
    PASS,
    THROW,
    Move,
)


def legal_moves(game: Game, seat: int) -> list[Move]:
    """Every move worth making now, judged only by what this seat can see."""
    state, rules = game.state, game.rules
    if state.result is not None or state.forfeits[seat] is not None:
        return []
    moves: list[Move] = []
    on_turn = state.turn == seat and state.question is None
    if on_turn:
        for card in laying.playable(game, seat):
            for copies in range(1, laying.most_copies(game, seat, card) + 1):
                moves.append(Move(LAY, card, copies))
            if rules.together is not None:
                moves += _runs(card, laying.companions(game, seat, card))
        moves += [
            Move(LAY, card, alternative=True) for card in laying.playable_otherwise(game, seat)
        ]
    elif state.question is not None:
        moves += [Move(ANSWER, word=word) for word in questions.options(game, seat)]
    if state.throwable is not None and (alike := game.alike(seat, state.throwable)):
        moves += _throws(game, seat, alike, moves)
    if on_turn:
        if turns.against_drawing(game) is None:
            moves.append(Move(DRAW))
        if state.drawn is not None:
            moves.append(Move(PASS))
        if state.debt is not None and state.debt.dare is not None:
            moves.append(Move(CHALLENGE))
    return moves + rules.calling.moves(game, seat)


def _runs(card: str, companions: list[str]) -> list[Move]:
    """All of them at once, with each on top. Fewer can be laid as well, but are not listed."""
    runs = []
    for top in dict.fromkeys(companions):
        beneath = list(companions)
        beneath.remove(top)
        runs.append(Move(LAY, card, then=tuple(Move(LAY, held) for held in (*beneath, top))))
    return runs


def _throws(game: Game, seat: int, cards: list[str], listed: list[Move]) -> list[Move]:
    return [
        Move(THROW, card, copies)
        for card in dict.fromkeys(cards)
        if Move(LAY, card) not in listed and laying.against_throw(game, seat, card) is None
        for copies in range(1, laying.most_copies(game, seat, card) + 1)
    ]
