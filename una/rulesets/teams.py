"""Teams: opposite seats are partners, trade cards in secret, and win only together."""

from typing import Any

from attrs import evolve

from una.engine import Event, Game, Kind, Round, Rules, laying
from una.engine import effects as fx
from una.engine.questions import ask
from una.engine.registry import Topic, effect
from una.engine.rules import Opening, Play, Twist
from una.engine.state import Question, Step
from una.rulesets import parts
from una.rulesets.parts import COLOURS, RuleSet, coloured, wild

LET_DOWN_PENALTY = 2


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
            game.pass_card(seat, partner(game, seat), question.answers[seat], "gave")


def _hand_over(game: Game, question: Question) -> None:
    if not question.answer:
        return
    giver, taker = question.seat, partner(game, question.seat)
    game.pass_card(giver, taker, question.answer, "gave")
    for seat in (giver, taker):
        game.rules.calling.hand_changed(game, seat, laid=False)
    if question.amount > 1:
        ask(game, HAND_OVER, giver, amount=question.amount - 1)


EXCHANGE = Topic("exchange", "card", _own_cards, _exchange)
HAND_OVER = Topic("hand_over", "card", _own_cards, _hand_over)


@effect("exchange")
def exchange(game: Game, step: Step) -> None:
    team = game.team(step.seat)
    if all(game.state.hands[seat] for seat in team):
        ask(game, EXCHANGE, step.seat, team)


@effect("team_turn")
def team_turn(game: Game, step: Step) -> None:
    mate = partner(game, step.seat)
    if game.state.hands[mate]:
        game.state.next_turn = game.state.extras["summoned"] = mate
        game.emit(Event("summoned", step.seat, mate))


@effect("hit_partner", final=True)
def hit_partner(game: Game, step: Step) -> None:
    game.draw(partner(game, game.after(step.seat)), step.amount, "debt")


class Partners(Twist):
    """`summoned` is the seat that a Teamzug obliges to lay."""

    def setup(self, game: Game) -> None:
        game.state.extras["summoned"] = None
        ask(game, EXCHANGE, game.state.dealer, game.seats_in())

    def laid(self, game: Game, play: Play) -> None:
        state = game.state
        state.extras["summoned"] = None
        if not state.hands[play.seat] and len(state.hands[partner(game, play.seat)]) == 1:
            game.emit(Event("waits", play.seat))

    def left(self, game: Game, seat: int) -> None:
        if game.state.extras["summoned"] == seat:
            game.state.extras["summoned"] = None

    def must_lay(self, game: Game) -> bool:
        return bool(game.state.extras["summoned"] == game.state.turn)

    def interject(self, game: Game) -> bool:
        state = game.state
        for seat in game.seats_in():
            half = len(state.hands[seat]) // 2
            if half and not state.hands[partner(game, seat)]:
                game.emit(Event("halving", seat, partner(game, seat), amount=half))
                ask(game, HAND_OVER, seat, amount=half)
                return True
        seat = state.turn
        if state.turn_over or not self.must_lay(game):
            return False
        if any(laying.against_card(game, seat, card) is None for card in state.hands[seat]):
            return False
        state.extras["summoned"] = None
        state.turn_over = True
        game.emit(Event("let_down", seat))
        game.draw(partner(game, seat), LET_DOWN_PENALTY, "penalty")
        return True

    def public(self, state: Round) -> dict[str, Any]:
        half = len(state.hands) // 2
        return {"teams": [seat % half + 1 for seat in range(len(state.hands))]}


def _marked(value: int) -> Kind:
    marked = evolve(parts.number(value), effects=(exchange,), mark="weitergabe")
    return evolve(marked, mark_in_name=value > 0)


TEAM_FOUR = evolve(
    parts.wild_draw_card(4), name="team +4", effects=(fx.owe.of(4), fx.wish, hit_partner.of(2))
)

TEAMS = RuleSet(
    Rules(
        "teams",
        coloured(1, *map(_marked, range(10)), *parts.numbers(range(1, 10)))
        + coloured(2, parts.DRAW_TWO, parts.SKIP, parts.REVERSE)
        + wild(4, parts.WILD, Kind("teamzug", 50, (fx.wish, team_turn)), TEAM_FOUR),
        (COLOURS,),
        parts.CALL_WINDOW,
        seats=(4, 6, 8),
        opening=Opening(card="number"),
        team=opposite_seats,
        twist=Partners(),
    ),
    match_target=500,
)
