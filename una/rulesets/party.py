"""Party: 165 cards for a crowd, with secret votes, a side pile and linked players."""

from collections import Counter
from typing import Any

from una.engine import Event, Game, Kind, Round, Rules
from una.engine import effects as fx
from una.engine.questions import ask
from una.engine.registry import Topic, effect, no_answer
from una.engine.rules import Opening, Throwing, Twist
from una.engine.state import Question, Step
from una.rulesets import parts
from una.rulesets.parts import COLOURS, RuleSet, coloured, wild

MOST_CARDS_BY_VOTE = 5


def _candidates(game: Game, seat: int, question: Question) -> list[str]:
    return [str(other) for other in game.others(seat) if other not in game.state.finishers]


def _count_votes(game: Game, question: Question) -> None:
    votes = Counter(int(answer) for answer in question.answers if answer)
    game.emit(Event("counted", amount=votes.total()))
    for seat in game.seats_in():
        if votes[seat]:
            game.emit(Event("voted_for", seat, amount=votes[seat]))
            game.draw(seat, min(votes[seat], MOST_CARDS_BY_VOTE), "debt")


VOTE = Topic("vote", "player", _candidates, _count_votes, no_answer)


def _unlink(game: Game) -> None:
    if game.state.extras["link"]:
        game.emit(Event("unlinked", *game.state.extras["link"]))
        game.state.extras["link"] = []


@effect("vote", final=True)
def vote(game: Game, step: Step) -> None:
    _unlink(game)
    ask(game, VOTE, step.seat, game.seats_in())


def _link(game: Game, question: Question) -> None:
    if pair := fx.chosen_pair(game, LINK, question):
        _unlink(game)
        game.state.extras["link"] = list(pair)
        game.emit(Event("linked", pair[0], pair[1]))


LINK = Topic("link", "player", fx.pair_options, _link)


@effect("link")
def link(game: Game, step: Step) -> None:
    ask(game, LINK, step.seat)


def _side_cards(game: Game, seat: int, question: Question) -> list[str]:
    fitting = (None, game.state.colour)
    return [c for c in dict.fromkeys(game.state.hands[seat]) if game.faces[c].colour in fitting]


def _add_or_take(game: Game, question: Question) -> None:
    state, seat, card = game.state, question.seat, question.answer
    pile = state.extras["side_pile"]
    if card:
        state.hands[seat].remove(card)
        pile.append(card)
        game.emit(Event("side_laid", seat, cards=game.shown([card])))
        game.shed(seat)
    elif game.is_in(seat):
        state.hands[seat] += pile
        game.emit(Event("side_taken", seat, amount=len(pile), word=state.colour or ""))
        game.rules.calling.hand_changed(game, seat, laid=False)
        state.extras["side_pile"] = []
        state.turn = seat
        return
    if not state.finishers:
        _move_side_pile_on(game, seat)


def _move_side_pile_on(game: Game, seat: int) -> None:
    game.state.turn = game.after(seat)
    ask(game, SIDE_PILE, game.state.turn)


SIDE_PILE = Topic("side_pile", "card", _side_cards, _add_or_take, delays_call_windows=False)


@effect("side_pile")
def side_pile(game: Game, step: Step) -> None:
    turned, found = game.turn_up(lambda face: face.colour is not None)
    if found is None:
        game.bury(turned)
        game.do_next(step.seat, fx.wish)
        return
    game.state.extras["side_pile"] = turned
    game.state.colour = found.colour
    game.emit(Event("side_opened", step.seat, cards=game.shown(turned), word=found.colour or ""))
    _move_side_pile_on(game, step.seat)


class Crowd(Twist):
    def setup(self, game: Game) -> None:
        game.state.extras.update(link=[], side_pile=[])

    def drew(self, game: Game, seat: int, count: int, cause: str) -> None:
        linked = game.state.extras["link"]
        if seat in linked and cause != "link":
            game.draw(linked[1 - linked.index(seat)], count, "link")

    def left(self, game: Game, seat: int) -> None:
        if seat in game.state.extras["link"]:
            _unlink(game)

    def public(self, state: Round) -> dict[str, Any]:
        return {"link": list(state.extras["link"]), "side_pile": len(state.extras["side_pile"])}

    def held_cards(self, state: Round) -> list[str]:
        return list(state.extras["side_pile"])


PARTY = RuleSet(
    Rules(
        "party",
        coloured(1, parts.number(0))
        + coloured(3, *parts.numbers(range(1, 10)), parts.DRAW_TWO, parts.SKIP, parts.REVERSE)
        + coloured(1, Kind("abstimmung", 20, (vote,)))
        + wild(5, parts.WILD)
        + wild(4, parts.WILD_FOUR)
        + wild(2, Kind("nebenstapel", 50, (side_pile,)), Kind("verbindung", 50, (link, fx.wish))),
        (COLOURS,),
        parts.CALL_WINDOW,
        seats=range(6, 15),
        opening=Opening(card="number"),
        throwing=Throwing("numbers", timed=True, wrong_cost=1),
        twist=Crowd(),
    ),
    match_target=500,
    provisional=True,
)
