"""Party: 165 cards for a crowd, with secret votes, a side pile and linked players."""

from collections import Counter
from typing import Any

from attrs import frozen

from una.engine import (
    Edition,
    Event,
    Game,
    Kind,
    Mechanic,
    Question,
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
from una.engine.rules import Opening, Throwing
from una.engine.topics import no_answer

MOST_CARDS_BY_VOTE = 5
# Why someone draws along with the player they are linked to.
LINKED = "link"


@frozen
class Counted(Event):
    kind = "counted"
    votes: int


@frozen
class VotedFor(Event):
    kind = "voted_for"
    seat: int
    votes: int


@frozen
class Linked(Event):
    kind = "linked"
    seat: int
    other: int


@frozen
class Unlinked(Event):
    kind = "unlinked"
    seat: int
    other: int


@frozen
class SideOpened(Event):
    kind = "side_opened"
    seat: int
    cards: tuple[str, ...]
    colour: str | None


@frozen
class SideLaid(Event):
    kind = "side_laid"
    seat: int
    cards: tuple[str, ...]


@frozen
class SideTaken(Event):
    kind = "side_taken"
    seat: int
    count: int
    colour: str | None


def _candidates(game: Game, seat: int, question: Question) -> list[str]:
    return [str(other) for other in game.others(seat) if other not in game.state.finishers]


def _count_votes(game: Game, question: Question) -> None:
    votes = Counter(int(answer) for answer in question.answers if answer)
    game.emit(Counted(votes.total()))
    for seat in game.seats_in():
        if votes[seat]:
            game.emit(VotedFor(seat, votes[seat]))
            game.draw(seat, min(votes[seat], MOST_CARDS_BY_VOTE), "debt")


VOTE = Topic("vote", "player", _candidates, _count_votes, no_answer)


def _unlink(game: Game) -> None:
    if game.state.extras["link"]:
        game.emit(Unlinked(*game.state.extras["link"]))
        game.state.extras["link"] = []


@effect(final=True, asks=(VOTE,))
def vote(game: Game, step: Step) -> None:
    _unlink(game)
    ask(game, VOTE, step.seat, game.seats_in())


def _link(game: Game, question: Question) -> None:
    if pair := fx.chosen_pair(game, question):
        _unlink(game)
        game.state.extras["link"] = list(pair)
        game.emit(Linked(*pair))


LINK = Topic("link", "player", fx.pair_options(fx.other_players), _link)


@effect(asks=(LINK,))
def link(game: Game, step: Step) -> None:
    ask(game, LINK, step.seat)


def _side_cards(game: Game, seat: int, question: Question) -> list[str]:
    fitting = (None, game.state.colour)
    return [
        card
        for card in dict.fromkeys(game.state.hands[seat])
        if game.faces[card].colour in fitting and laying.may_go_out(game, seat, card)
    ]


def _add_or_take(game: Game, question: Question) -> None:
    state, seat, card = game.state, question.seat, question.answer
    pile = state.extras["side_pile"]
    if card:
        state.hands[seat].remove(card)
        pile.append(card)
        game.emit(SideLaid(seat, game.shown([card])))
        game.shed(seat)
    elif game.is_in(seat):
        state.hands[seat] += pile
        game.emit(SideTaken(seat, len(pile), state.colour))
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


@effect(asks=(SIDE_PILE,), queues=(fx.wish,))
def side_pile(game: Game, step: Step) -> None:
    turned, found = game.turn_up(lambda face: face.colour is not None)
    if found is None:
        game.bury(turned)
        game.do_next(step.seat, fx.wish)
        return
    game.state.extras["side_pile"] = turned
    game.state.colour = found.colour
    game.emit(SideOpened(step.seat, game.shown(turned), found.colour))
    _move_side_pile_on(game, step.seat)


class Crowd(Mechanic):
    keys = ("link", "side_pile")

    def setup(self, game: Game) -> None:
        game.state.extras.update(link=[], side_pile=[])

    def drew(self, game: Game, seat: int, count: int, cause: str) -> None:
        linked = game.state.extras["link"]
        if seat in linked and cause != LINKED:
            game.draw(linked[1 - linked.index(seat)], count, LINKED)

    def left(self, game: Game, seat: int) -> None:
        if seat in game.state.extras["link"]:
            _unlink(game)

    def public(self, state: Round) -> dict[str, Any]:
        return {"link": list(state.extras["link"]), "side_pile": len(state.extras["side_pile"])}

    def held_cards(self, state: Round) -> list[str]:
        return list(state.extras["side_pile"])


EDITION = Edition(
    Rules(
        "party",
        coloured(1, decks.number(0))
        + coloured(3, *decks.numbers(range(1, 10)), decks.DRAW_TWO, decks.SKIP, decks.REVERSE)
        + coloured(1, Kind("abstimmung", 20, (vote,)))
        + wild(5, decks.WILD)
        + wild(4, decks.WILD_FOUR)
        + wild(2, Kind("nebenstapel", 50, (side_pile,)), Kind("verbindung", 50, (link, fx.wish))),
        (COLOURS,),
        CALL_WINDOW,
        seats=range(6, 15),
        opening=Opening(card="number"),
        throwing=Throwing("numbers", timed=True, wrong_cost=1),
        mechanics=(Crowd(),),
    ),
    rank=100,
)
