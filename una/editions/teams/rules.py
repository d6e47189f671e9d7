"""Teams: opposite seats are partners, trade cards in secret, and win only together."""

from enum import auto
from typing import Any

from attrs import evolve, frozen

from una.engine import (
    Edition,
    Event,
    Game,
    Kind,
    Mechanic,
    Play,
    Question,
    Reason,
    Round,
    Rules,
    Step,
    Topic,
    decks,
    effect,
    laying,
)
from una.engine import effects as fx
from una.engine.calling import CALL_WINDOW
from una.engine.decks import COLOURS, coloured, wild
from una.engine.questions import ask
from una.engine.rules import Opening

LET_DOWN_PENALTY = 2


class Why(Reason):
    MUST_LAY = auto()


@frozen
class Summoned(Event):
    kind = "summoned"
    seat: int
    partner: int


@frozen
class LetDown(Event):
    kind = "let_down"
    seat: int


@frozen
class Waits(Event):
    kind = "waits"
    seat: int


@frozen
class Halving(Event):
    kind = "halving"
    seat: int
    partner: int
    count: int


def opposite_seats(seat: int, seats: int) -> tuple[int, ...]:
    first = seat % (seats // 2)
    return (first, first + seats // 2)


def partner(game: Game, seat: int) -> int:
    seats = len(game.state.hands)
    return (seat + seats // 2) % seats


def _own_cards(game: Game, seat: int, question: Question) -> list[str]:
    return list(dict.fromkeys(game.state.hands[seat]))


def _exchange(game: Game, question: Question) -> None:
    for seat in game.seats_in():
        if question.answers[seat] and question.answers[partner(game, seat)]:
            game.pass_card(seat, partner(game, seat), question.answers[seat])


def _hand_over(game: Game, question: Question) -> None:
    if not question.answer:
        return
    giver, taker = question.seat, partner(game, question.seat)
    game.pass_card(giver, taker, question.answer)
    for seat in (giver, taker):
        game.rules.calling.hand_changed(game, seat, laid=False)
    if question.amount > 1:
        ask(game, HAND_OVER, giver, amount=question.amount - 1)


EXCHANGE = Topic("exchange", "card", _own_cards, _exchange)
HAND_OVER = Topic("hand_over", "card", _own_cards, _hand_over)


@effect(asks=(EXCHANGE,))
def exchange(game: Game, step: Step) -> None:
    team = game.team(step.seat)
    if all(game.state.hands[seat] for seat in team):
        ask(game, EXCHANGE, step.seat, team)


@effect()
def team_turn(game: Game, step: Step) -> None:
    mate = partner(game, step.seat)
    if game.state.hands[mate]:
        game.state.next_turn = game.state.extras["summoned"] = mate
        game.emit(Summoned(step.seat, mate))


@effect(final=True)
def hit_partner(game: Game, step: Step) -> None:
    game.draw(partner(game, game.after(step.seat)), step.amount, "debt")


class Partners(Mechanic):
    """`summoned` is the seat that a Teamzug obliges to lay."""

    keys = ("summoned",)
    topics = (EXCHANGE, HAND_OVER)

    def setup(self, game: Game) -> None:
        game.state.extras["summoned"] = None
        ask(game, EXCHANGE, game.state.dealer, game.seats_in())

    def laid(self, game: Game, play: Play) -> None:
        state = game.state
        state.extras["summoned"] = None
        if not state.hands[play.seat] and len(state.hands[partner(game, play.seat)]) == 1:
            game.emit(Waits(play.seat))

    def left(self, game: Game, seat: int) -> None:
        if game.state.extras["summoned"] == seat:
            game.state.extras["summoned"] = None

    def against_drawing(self, game: Game) -> Reason | None:
        return Why.MUST_LAY if game.state.extras["summoned"] == game.state.turn else None

    def interject(self, game: Game) -> bool:
        state = game.state
        for seat in game.seats_in():
            half = len(state.hands[seat]) // 2
            if half and not state.hands[partner(game, seat)]:
                game.emit(Halving(seat, partner(game, seat), half))
                ask(game, HAND_OVER, seat, amount=half)
                return True
        seat = state.turn
        if state.turn_over or state.extras["summoned"] != seat:
            return False
        if any(laying.against_card(game, seat, card) is None for card in state.hands[seat]):
            return False
        state.extras["summoned"] = None
        state.turn_over = True
        game.emit(LetDown(seat))
        game.draw(partner(game, seat), LET_DOWN_PENALTY, "penalty")
        return True

    def public(self, state: Round) -> dict[str, Any]:
        half = len(state.hands) // 2
        return {"teams": [seat % half + 1 for seat in range(len(state.hands))]}


def _marked(value: int) -> Kind:
    marked = evolve(decks.number(value), effects=(exchange,), mark="weitergabe")
    return evolve(marked, mark_in_name=value > 0)


TEAM_FOUR = evolve(
    decks.wild_draw_card(4), name="team +4", effects=(fx.owe.of(4), fx.wish, hit_partner.of(2))
)

EDITION = Edition(
    Rules(
        "teams",
        coloured(1, *map(_marked, range(10)), *decks.numbers(range(1, 10)))
        + coloured(2, decks.DRAW_TWO, decks.SKIP, decks.REVERSE)
        + wild(4, decks.WILD, Kind("teamzug", 50, (fx.wish, team_turn)), TEAM_FOUR),
        (COLOURS,),
        CALL_WINDOW,
        seats=(4, 6, 8),
        opening=Opening(card="number"),
        team=opposite_seats,
        mechanics=(Partners(),),
    ),
    rank=90,
)
