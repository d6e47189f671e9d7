"""Draw penalties: raising, answering, challenging and paying them."""

from una.engine.cards import Face
from una.engine.events import Challenged, Revealed, Skipped
from una.engine.game import Game
from una.engine.refusals import Refused, Why
from una.engine.state import Debt

WRONG_CHALLENGE_EXTRA = 2


def add(game: Game, seat: int, amount: int) -> Debt:
    """Open a debt in the name of the top card, or add to the open one."""
    state = game.state
    family = game.faces[state.discards[-1]].kind.family
    old = state.debt
    state.debt = Debt(amount, seat, family, amount)
    if old is not None:
        state.debt.amount += old.amount
        state.debt.bounced = old.bounced
        state.debt.until_colour = old.until_colour
    return state.debt


def answers(game: Game, face: Face, debt: Debt) -> bool:
    if face.kind.parries:
        return True
    # What lasts until a colour has no amount to add to.
    if debt.until_colour and face.kind.family:
        return False
    colour = game.state.colour
    return any(allows(face, debt, colour) for allows in game.rules.stacking)


def answerable(game: Game, debt: Debt) -> bool:
    """Whether any hand could answer it. Asking about the victim's would reveal their cards."""
    throwing = game.rules.throwing
    return (
        debt.dare is not None
        or (throwing is not None and throwing.allows(game.faces[game.state.discards[-1]]))
        or any(answers(game, face, debt) for face in game.rules.faces.values())
    )


def collect(game: Game, seat: int, debt: Debt, amount: int) -> None:
    faces, colour = game.faces, game.state.colour
    until = (lambda card: faces[card].colour == colour) if debt.until_colour else None
    game.draw(seat, amount, "debt", until)


def pay(game: Game, debt: Debt) -> None:
    state = game.state
    state.debt = None
    state.turn_over = debt.family not in game.rules.drawing.keeps_turn
    state.serial += 1
    collect(game, state.turn, debt, debt.amount)
    if debt.amount == 0 and not debt.until_colour:
        game.emit(Skipped(state.turn))


def challenge(game: Game, seat: int) -> None:
    state = game.state
    debt = state.debt
    if debt is None or debt.dare is None:
        raise Refused(Why.NO_DARE)
    dare = debt.dare
    state.debt = None
    state.serial += 1
    if not game.is_in(dare.seat):
        game.emit(Challenged(seat, dare.seat, "gone"))
        return
    game.emit(Revealed(dare.seat, game.shown(dare.hand), seat))
    game.emit(Challenged(seat, dare.seat, "right" if dare.dishonest else "wrong"))
    if dare.dishonest:
        collect(game, dare.seat, debt, debt.value)
        rest = debt.amount - debt.value
        game.draw(seat, rest, "debt")
        state.turn_over = rest > 0
    else:
        collect(game, seat, debt, debt.amount + WRONG_CHALLENGE_EXTRA)
        state.turn_over = True
