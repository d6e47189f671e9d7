"""The one way to play a card: check, move it, queue its effects."""

from una.engine import debts
from una.engine.cards import Face
from una.engine.effects import dare
from una.engine.game import Game
from una.engine.moves import THROW, Event, Move, Refused
from una.engine.registry import TOPICS
from una.engine.rules import Play
from una.engine.state import Race, Step


def against_card(game: Game, seat: int, card: str, alternative: bool = False) -> str | None:
    """The reason why the player on turn cannot lay this card, if there is one."""
    state, rules = game.state, game.rules
    if state.debt is not None:
        if not debts.answers(game, game.faces[card], state.debt):
            return "debt_open"
    elif alternative and rules.alternative_matching is not None:
        if reason := rules.alternative_matching(game, seat, card):
            return reason
    elif card not in game.fitting():
        return "no_match"
    if state.drawn is not None and card != state.drawn and rules.drawing.then == "drawn":
        return "only_drawn"
    return _against_bluff(game, seat, card) if rules.bluffing.forbidden else None


def playable(game: Game, seat: int) -> list[str]:
    """The different cards that the player on turn can lay in the plain way."""
    state, cards = game.state, []
    fitting = game.fitting() if state.debt is None else game.faces
    for card in state.hands[seat]:
        if card in fitting and card not in cards:
            cards.append(card)
    if state.debt is None and state.drawn is None and not game.rules.bluffing.forbidden:
        return cards
    return [card for card in cards if against_card(game, seat, card) is None]


def _against_bluff(game: Game, seat: int, card: str) -> str | None:
    if not game.faces[card].kind.does(dare):
        return None
    rest = [game.faces[held] for held in game.state.hands[seat]]
    rest.remove(game.faces[card])
    return "bluff" if game.rules.bluffing.dishonest(rest, game.state.colour) else None


def against_throw(game: Game, seat: int, card: str) -> str | None:
    state, face = game.state, game.faces[card]
    if card != state.throwable:
        return "not_identical"
    question = state.question
    if question is not None and not (TOPICS[question.topic].yields and card == state.discards[-1]):
        return "question_open"
    if seat == state.turn and state.drawn is not None:
        return "only_drawn"
    if state.debt is not None and not face.kind.value and not debts.answers(game, face, state.debt):
        return "bounced_once"
    return _against_bluff(game, seat, card) if game.rules.bluffing.forbidden else None


def has_turn(game: Game, seat: int) -> bool:
    return game.state.turn == seat and game.state.question is None


def require_turn(game: Game, seat: int) -> None:
    state = game.state
    if state.question is not None:
        raise Refused("question_open")
    if state.turn != seat:
        if state.race is not None and state.race.lost_turn == seat:
            raise Refused("quicker", state.race.winner)
        raise Refused("not_your_turn", state.turn)


def may_pair(game: Game, seat: int, card: str) -> bool:
    pairs = game.rules.pairs
    return (
        pairs is not None
        and game.state.hands[seat].count(card) > 1
        and pairs(game.faces[card]) is not None
    )


def lay(game: Game, seat: int, move: Move) -> None:
    """Lay or throw in; either verb does whichever of the two is possible."""
    state, card = game.state, move.card
    if card not in state.hands[seat]:
        raise Refused("not_in_hand")
    if move.twice and not may_pair(game, seat, card):
        raise Refused("no_pair")
    if move.alternative and game.faces[card].kind.alternative is None:
        raise Refused("no_alternative")
    on_turn = has_turn(game, seat)
    against = against_card(game, seat, card, move.alternative) if on_turn else None
    if on_turn and against is None and (move.verb != THROW or card == state.throwable):
        play(game, seat, move, thrown=False)
    elif (against_thrown := against_throw(game, seat, card)) is None:
        play(game, seat, move, thrown=True)
    elif card == state.throwable:
        raise Refused(against_thrown)
    elif move.verb == THROW:
        _throw_wrongly(game, seat, card)
    elif against is not None:
        raise Refused(against)
    else:
        _refuse_if_late(game, seat, card)
        require_turn(game, seat)


def _refuse_if_late(game: Game, seat: int, card: str) -> None:
    race = game.state.race
    if race is not None and race.card == card and race.winner != seat:
        raise Refused("quicker", race.winner)


def _throw_wrongly(game: Game, seat: int, card: str) -> None:
    state, throwing = game.state, game.rules.throwing
    if throwing is None:
        raise Refused("no_throwing")
    _refuse_if_late(game, seat, card)
    if state.throwable is None:
        raise Refused("nothing_to_throw_on")
    if not throwing.wrong_cost or has_turn(game, seat):
        raise Refused("not_identical")
    # The card goes back unseen by the others.
    game.emit(Event("misthrown", seat, None, game.shown([card]), secret=(seat,)))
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
    count = 2 if move.twice else 1
    for _ in range(count):
        state.hands[seat].remove(card)
        state.discards.append(card)
    if not face.kind.transparent:
        game.put_in_force(card)
    if rules.throwing is not None:
        target = state.in_force if rules.throwing.on_card_in_force else card
        state.throwable = target if rules.throwing.allows(game.faces[target]) else None
    state.drawn = None
    state.stalls = 0
    state.plays += 1
    state.serial += 1
    manner = "thrown" if thrown else "alternative" if move.alternative else ""
    game.emit(Event("laid", seat, None, (face.name,), count, manner))
    game.shed(seat)

    effects = face.kind.effects
    if move.alternative:
        effects = face.kind.alternative or ()
    elif move.twice and rules.pairs is not None:
        effects = rules.pairs(face) or ()
    played = Play(seat, face, move.alternative, effects)
    rules.twist.laid(game, played)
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
