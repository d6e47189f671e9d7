"""The table with all hands open, as JSON. An entry holds the parts that its move changed.

A replay adds those up, and so needs no rule to show any moment. The keys are a stored format.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from una.engine import Game, Move, Rules, View
from una.engine.calling import EARLY, OPEN
from una.engine.view import DebtView, QuestionView, open_hands
from una.german.scene import Scene

Json = dict[str, Any]


def picture(game: Game) -> Json:
    """From the state itself, since a view for each move would double what its entry costs."""
    state, faces = game.state, game.faces
    debt, question, top = state.debt, state.question, faces[state.discards[-1]]
    extras: Json = {}
    for mechanic in game.rules.mechanics:
        extras |= mechanic.public(state)
    return {
        "hands": [hand[:] for hand in state.hands],
        "out": [seat for seat, booked in enumerate(state.forfeits) if booked is not None],
        "calls": [OPEN if call.state == EARLY else call.state for call in state.calls],
        "turn": state.turn,
        "direction": state.direction,
        "side": state.side,
        "top": top.name,
        "in_force": None if faces[state.in_force] is top else faces[state.in_force].name,
        "colour": state.colour,
        "debt": debt and [debt.amount, debt.source, debt.until_colour],
        "question": question
        and [question.topic, question.seat, question.waiting[:], question.amount],
        "extras": extras,
    }


def changes(before: Json, after: Json) -> Json:
    """Hands are given by seat, and only those that differ. Without a `before` it is everything."""
    changed = {key: new for key, new in after.items() if not before or before[key] != new}
    if hands := changed.get("hands"):
        changed["hands"] = {
            str(seat): hand
            for seat, hand in enumerate(hands)
            if not before or before["hands"][seat] != hand
        }
    return changed


def pictures(entries: Iterable[Json]) -> Iterator[Json]:
    """The table after each entry."""
    now: Json = {"hands": {}}
    for entry in entries:
        if changed := entry.get("table"):
            now = now | changed | {"hands": now["hands"] | changed.get("hands", {})}
        yield now


def hands_in(shown: Json) -> list[list[str]]:
    return [shown["hands"][str(seat)] for seat in range(len(shown["hands"]))]


def view_of(rules: Rules, shown: Json, seat: int | None) -> View:
    hands, question = hands_in(shown), None
    if shown["question"] and (topic := rules.topics.get(shown["question"][0])):
        _, asker, waiting, amount = shown["question"]
        question = QuestionView(
            topic.name, topic.about, asker, tuple(waiting), (), amount, 0, topic.race
        )
    return View(
        rules=rules,
        seat=seat,
        hand=() if seat is None else tuple(hands[seat]),
        counts=tuple(None if at in shown["out"] else len(hand) for at, hand in enumerate(hands)),
        calls=tuple(shown["calls"]),
        turn=shown["turn"],
        direction=shown["direction"],
        side=shown["side"],
        top=rules.faces[shown["top"]],
        in_force=rules.faces[shown["in_force"] or shown["top"]],
        colour=shown["colour"],
        debt=DebtView(*shown["debt"]) if shown["debt"] else None,
        question=question,
        drawn=None,
        extras=shown["extras"],
        open_hands=open_hands(rules, shown["side"], hands),
    )


class Still(Scene):
    """A recorded moment, in which nobody can move."""

    def __init__(self, rules: Rules, names: Sequence[str], shown: Json, seat: int | None) -> None:
        self.rules, self.names, self.seat = rules, names, seat
        self.view = view_of(rules, shown, seat)

    @property
    def moves(self) -> list[Move]:
        return []

    @property
    def playable(self) -> set[str]:
        return set()
