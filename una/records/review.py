"""The moments of a finished round in which a seat could have done better, by what it could see."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from una import engine
from una.bots.advice import Adviser, Ground
from una.bots.base import DECIDE, urges
from una.engine import Game, Move, View
from una.engine.events import Called, Caught, Laid, WindowClosed
from una.engine.moves import ANSWER, CATCH, DRAW, LAY, PASS, THROW
from una.records.entries import is_play, move_in
from una.records.pictures import Json
from una.records.sure_wins import sure_win
from una.records.verify import Mismatch, rerun

MOST_MOMENTS = 3
# Of a longer round only the end is judged, so that a review stalls nobody.
JUDGED_EVENTS = 300
# A chance that was gone sooner was not there for a person.
TIME_TO_REACT = 1.5

SURE_WIN, CAUGHT, UNCAUGHT, OTHERWISE = "sure_win", "caught", "uncaught", "otherwise"
_WEIGHTS = (SURE_WIN, CAUGHT, CATCH, THROW, OTHERWISE, UNCAUGHT)


class Finding(NamedTuple):
    kind: str
    # The place among the record's events after which it is best seen, and the seat's view then.
    place: int
    view: View
    moves: Sequence[Move] = ()
    other: int = 0
    seconds: float = 0
    ground: Ground | None = None


class _Reviewer:
    def __init__(self, seat: int) -> None:
        self._seat, self._adviser = seat, Adviser(seat)
        # The catches and throws that are open, with the time and the finding if they are missed.
        self._chances: dict[Move, tuple[float, Finding]] = {}
        self._let_go: Finding | None = None

    def observe(self, game: Game) -> View:
        view = engine.view(game, self._seat)
        self._adviser.observe(view, [event.seen_by(self._seat) for event in game.events])
        return view

    def looks_away(self) -> None:
        self._chances.clear()
        self._let_go = None

    def after(self, game: Game, view: View, place: int, entry: Json) -> Iterator[Finding]:
        for event in game.events:
            match event:
                case Caught(catcher, self._seat):
                    yield Finding(CAUGHT, place, view, other=catcher)
                case WindowClosed(self._seat):
                    yield Finding(UNCAUGHT, place, view)
        yield from self._missed(game, view, place, entry)
        state = game.state
        if self._let_go is not None and (state.result is not None or state.finishers):
            winners = state.finishers if state.result is None else state.result.winners
            if winners and self._seat not in winners:
                yield self._let_go
            self._let_go = None
        elif self._let_go is not None and state.turn != self._seat and state.question is None:
            yield self._let_go
            self._let_go = None

    def _missed(self, game: Game, view: View, place: int, entry: Json) -> Iterator[Finding]:
        grouped = urges(engine.legal_moves(game, self._seat))
        throws = [
            move for move in grouped.get(THROW, [])[:1] if self._adviser.wants_to_throw(view, move)
        ]
        chances = [*grouped.get(CATCH, []), *throws]
        for move in [move for move in self._chances if move not in chances]:
            since, finding = self._chances.pop(move)
            if entry["at"] - since >= TIME_TO_REACT and not self._was_taken(game, view, move):
                yield finding._replace(seconds=entry["at"] - since)
        for move in chances:
            finding = Finding(move.verb, place, view, [move], move.target or 0)
            self._chances.setdefault(move, (entry["at"], finding))

    def _was_taken(self, game: Game, view: View, move: Move) -> bool:
        if move.verb == CATCH:
            caught = (e for e in game.events if isinstance(e, Caught))
            return any(event.target == move.target for event in caught) or any(
                isinstance(e, Called) and e.seat == self._seat for e in game.events
            )
        # Or the turn has come to them, and they can simply lay it.
        laid = any(isinstance(event, Laid) and event.seat == self._seat for event in game.events)
        return laid or (
            view.turn == self._seat and game.looks_like(move.card, game.state.throwable)
        )

    def before(self, game: Game, view: View, place: int, made: Move) -> Iterator[Finding]:
        """The seat is about to make this move."""
        moves = urges(engine.legal_moves(game, self._seat)).get(DECIDE)
        if not moves or made.verb not in (LAY, ANSWER, DRAW, PASS):
            return
        if self._let_go is None and (line := sure_win(game, self._seat)):
            self._let_go = Finding(SURE_WIN, place, view, line)
        if self._let_go is None and (found := self._adviser.objection(view, moves, made)):
            yield Finding(OTHERWISE, place, view, [found[0]], ground=found[1])


def _findings(record: Json, seat: int, played: Sequence[bool]) -> Iterator[Finding]:
    events, reviewer = record["events"], _Reviewer(seat)
    following: list[Json] = [*events[1:], {}]
    # After a rule was changed, the round is judged for as long as it still fits.
    with suppress(Mismatch):
        for place, game in rerun(record):
            if is_play(entry := events[place]):
                view = reviewer.observe(game)
            if place < len(events) - JUDGED_EVENTS or not played[place]:
                reviewer.looks_away()
                continue
            if is_play(entry):
                yield from reviewer.after(game, view, place, entry)
            if is_play(following[place]) and following[place].get("seat") == seat:
                yield from reviewer.before(game, view, place, move_in(following[place]))


def review(record: Json, seat: int, played: Sequence[bool]) -> list[Finding]:
    """The weightiest findings in their order. `played` says per event if the hand was theirs."""

    def rank(finding: Finding) -> tuple[int, int]:
        # Of each kind the latest, which mattered most.
        return _WEIGHTS.index(finding.kind), -finding.place

    found = sorted(_findings(record, seat, played), key=rank)
    firsts = {(f.kind, f.ground and f.ground.key): f for f in reversed(found)}
    # A kind comes twice only where there is room left.
    again = [f for f in found if firsts[f.kind, f.ground and f.ground.key] is not f]
    chosen = [*sorted(firsts.values(), key=rank), *again][:MOST_MOMENTS]
    return sorted(chosen, key=lambda finding: finding.place)
