"""The one way to play a card: check, move it, queue its effects."""

from collections import Counter

from una.engine import debts
from una.engine.cards import Face, Trait
from una.engine.events import Laid, Manner, Misthrown
from una.engine.game import Game
from una.engine.mechanics import Play
from una.engine.moves import LAY, THROW, Move
from una.engine.refusals import Reason, Refused, Why
from una.engine.state import Race, Step


def against_card(game: Game, seat: int, card: str, alternative: bool = False) -> Reason | None:
    """The reason why the player on turn cannot lay this card, if there is one."""
    state, rules = game.state, game.rules
    if state.debt is not None:
        if alternative or not debts.answers(game, game.faces[card], state.debt):
            return Why.DEBT_OPEN
    elif alternative and rules.alternative_matching is not None:
        if reason := rules.alternative_matching(game, seat, card):
            return reason
    elif not game.fits(card):
        return Why.NO_MATCH
    if state.drawn is not None and card != state.drawn and rules.drawing.then == "drawn":
        return Why.ONLY_DRAWN
    if not may_go_out(game, seat, card):
        return Why.NOT_AS_LAST_CARD
    return _against_bluff(game, seat, card, alternative) if rules.bluffing.forbidden else None


def playable(game: Game, seat: int) -> list[str]:
    """The different cards that the player on turn can lay in the plain way."""
    cards = dict.fromkeys(game.state.hands[seat])
    return [card for card in cards if against_card(game, seat, card) is None]


def playable_otherwise(game: Game, seat: int) -> list[str]:
    """Those that they can lay in their second way."""
    return [
        card
        for card in dict.fromkeys(game.state.hands[seat])
        if game.faces[card].kind.alternative is not None
        and against_card(game, seat, card, alternative=True) is None
    ]


def may_go_out(game: Game, seat: int, card: str, copies: int = 1) -> bool:
    """False if so many of this card would win the round, and the rules want another for that."""
    last_card, face, hand = game.rules.last_card, game.faces[card], game.state.hands[seat]
    if last_card is None or last_card(face):
        return True
    if any(game.state.hands[member] for member in game.team(seat) if member != seat):
        return True
    if Trait.SHEDS_ITS_COLOUR in face.kind.traits():
        return any(game.faces[held].colour != face.colour for held in hand)
    return len(hand) > copies


def _against_bluff(game: Game, seat: int, card: str, alternative: bool = False) -> Reason | None:
    if Trait.CAN_BE_A_BLUFF not in game.faces[card].kind.traits(alternative=alternative):
        return None
    rest = [game.faces[held] for held in game.state.hands[seat]]
    rest.remove(game.faces[card])
    return Why.BLUFF if game.rules.bluffing.dishonest(rest, game.state.colour) else None


def against_throw(game: Game, seat: int, card: str) -> Reason | None:
    state, face = game.state, game.faces[card]
    if not game.looks_like(card, state.throwable):
        return Why.NOT_IDENTICAL
    question, is_on_top = state.question, game.looks_like(card, state.discards[-1])
    if question is not None and not (game.topic(question).yields and is_on_top):
        return Why.QUESTION_OPEN
    if seat == state.turn and state.drawn is not None:
        return Why.ONLY_DRAWN
    if state.debt is not None and not debts.answers(game, face, state.debt):
        # It would replace the debt, which only the equal of the card that raised it may.
        if not is_on_top:
            return Why.DEBT_OPEN
        if state.debt.bounced and not face.kind.value:
            return Why.BOUNCED_ONCE
    if not may_go_out(game, seat, card):
        return Why.NOT_AS_LAST_CARD
    return _against_bluff(game, seat, card) if game.rules.bluffing.forbidden else None


def has_turn(game: Game, seat: int) -> bool:
    return game.state.turn == seat and game.state.question is None


def require_turn(game: Game, seat: int) -> None:
    state = game.state
    if state.question is not None:
        raise Refused(Why.QUESTION_OPEN)
    if state.turn != seat:
        if state.race is not None and state.race.lost_turn == seat:
            raise Refused(Why.QUICKER, state.race.winner)
        raise Refused(Why.NOT_YOUR_TURN, state.turn)


def _equals(game: Game, seat: int, card: str) -> list[str]:
    """This card and those in the hand that look like it."""
    others = game.alike(seat, card)
    others.remove(card)
    return [card, *others]


def most_copies(game: Game, seat: int, card: str) -> int:
    """How many of this card, which the seat holds, it may lay at once."""
    pairs = game.rules.pairs
    if pairs is None or not (pairs.black_too or game.faces[card].colour):
        return 1
    most = min(len(game.alike(seat, card)), pairs.most)
    return most if most == 1 or may_go_out(game, seat, card, most) else most - 1


def companions(game: Game, seat: int, card: str) -> list[str]:
    """The other cards of the hand that the player on turn may lay in one move with this one."""
    state, rules, faces = game.state, game.rules, game.faces
    if rules.together is None or (state.drawn is not None and rules.drawing.then == "drawn"):
        return []
    rest = list(state.hands[seat])
    rest.remove(card)
    return [held for held in rest if rules.together(faces[card], faces[held])]


def lay_together(game: Game, seat: int, move: Move) -> None:
    """The first card has to fit, and only the last, which lies on top, acts."""
    state, (*beneath, top) = game.state, move.cards
    require_turn(game, seat)
    if Counter(move.cards) - Counter(state.hands[seat]):
        raise Refused(Why.NOT_IN_HAND)
    if reason := against_card(game, seat, move.card):
        raise Refused(reason)
    if state.drawn is not None and game.rules.drawing.then == "drawn":
        raise Refused(Why.ONLY_DRAWN)
    if move.alternative or not {*move.cards[1:]} <= {*companions(game, seat, move.card)}:
        raise Refused(Why.NOT_TOGETHER)
    for card in beneath:
        state.hands[seat].remove(card)
        state.discards.append(card)
        game.emit(Laid(seat, game.shown([card]), 1, ""))
    play(game, seat, Move(LAY, top), thrown=False)


def lay(game: Game, seat: int, move: Move) -> None:
    """Lay or throw in; either verb does whichever of the two is possible."""
    state, card = game.state, move.card
    if card not in state.hands[seat]:
        raise Refused(Why.NOT_IN_HAND)
    if move.copies > 1 and not may_go_out(game, seat, card, move.copies):
        raise Refused(Why.NOT_AS_LAST_CARD)
    if move.copies > 1 and (move.alternative or move.copies > most_copies(game, seat, card)):
        raise Refused(Why.NO_PAIR)
    if move.alternative and game.faces[card].kind.alternative is None:
        raise Refused(Why.NO_ALTERNATIVE)
    on_turn = has_turn(game, seat)
    against = against_card(game, seat, card, move.alternative) if on_turn else None
    if on_turn and against is None and (move.verb != THROW or _is_throwable(game, card)):
        play(game, seat, move, thrown=False)
    elif not move.alternative and _is_throwable(game, card):
        if reason := against_throw(game, seat, card):
            raise Refused(reason)
        play(game, seat, move, thrown=True)
    elif move.verb == THROW:
        _throw_wrongly(game, seat, card)
    elif against is not None:
        raise Refused(against)
    else:
        _refuse_if_late(game, seat, card)
        require_turn(game, seat)


def _is_throwable(game: Game, card: str) -> bool:
    return game.looks_like(card, game.state.throwable)


def _refuse_if_late(game: Game, seat: int, card: str) -> None:
    race = game.state.race
    if race is not None and game.looks_like(card, race.card) and race.winner != seat:
        raise Refused(Why.QUICKER, race.winner)


def _throw_wrongly(game: Game, seat: int, card: str) -> None:
    state, throwing = game.state, game.rules.throwing
    if throwing is None:
        raise Refused(Why.NO_THROWING)
    _refuse_if_late(game, seat, card)
    if state.throwable is None:
        raise Refused(Why.NOTHING_TO_THROW_ON)
    if not throwing.wrong_cost or has_turn(game, seat) or seat in state.misthrown:
        raise Refused(Why.NOT_IDENTICAL)
    state.misthrown.append(seat)
    # The card goes back unseen by the others.
    game.emit(Misthrown(seat, game.shown([card])))
    game.draw(seat, throwing.wrong_cost, "penalty")


def play(game: Game, seat: int, move: Move, *, thrown: bool) -> None:
    state, rules, card = game.state, game.rules, move.card
    face = game.faces[card]
    rules.calling.acted(game, seat, laid=True)
    lost_turn = state.turn if thrown and state.turn != seat and not state.turn_over else None
    if state.throwable is not None or state.race is not None:
        state.race = Race(seat, state.throwable, lost_turn)
    if thrown:
        _take_over(game, seat, face)
    for copy in (card,) if move.copies == 1 else reversed(_equals(game, seat, card)[: move.copies]):
        state.hands[seat].remove(copy)
        state.discards.append(copy)
    if not face.kind.transparent:
        game.put_in_force(card)
    if rules.throwing is not None:
        target = state.in_force if rules.throwing.on_card_in_force else card
        state.throwable = target if rules.throwing.allows(game.faces[target]) else None
    state.drawn = None
    state.early_wish = ""
    state.misthrown.clear()
    state.stalls = 0
    state.plays += 1
    state.serial += 1
    manner: Manner = "thrown" if thrown else "alternative" if move.alternative else ""
    game.emit(Laid(seat, (face.name,), move.copies, manner))
    game.shed(seat)

    effects = face.kind.effects
    if move.alternative:
        effects = face.kind.alternative or ()
    elif move.copies > 1 and rules.pairs is not None:
        effects = rules.pairs.effects(face, move.copies)
    played = Play(seat, face, move.copies, move.alternative, effects)
    for mechanic in rules.mechanics:
        mechanic.laid(game, played)
    for effect in played.effects:
        state.queue.append(Step(effect.name, seat, effect.amount))
    state.turn_over = played.ends_turn


def _take_over(game: Game, seat: int, face: Face) -> None:
    """Play goes on from the thrower; what the card beneath had not yet done is dropped."""
    state = game.state
    state.turn = seat
    state.question = state.next_turn = None
    state.queue.clear()
    state.skips = 0
    if state.debt is not None and not debts.answers(game, face, state.debt):
        state.debt = None
