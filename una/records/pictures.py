"""The table with all hands open, as JSON. An entry holds the parts that its move changed.

A replay adds those up, and so needs no rule to show any moment. The keys are a stored format.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from una import engine
from una.engine import Game, Move, Rules, View
from una.engine.view import DebtView, QuestionView, open_hands
from una.german.scene import Scene

Json = dict[str, Any]


def picture(game: Game) -> Json:
    view, state = engine.view(game, None), game.state
    question = view.question
    return {
        "hands": [hand[:] for hand in state.hands],
        "out": [seat for seat, count in enumerate(view.counts) if count is None],
        "calls": list(view.calls),
        "turn": view.turn,
        "direction": view.direction,
        "side": view.side,
        "top": view.top.name,
        "in_force": None if view.in_force is view.top else view.in_force.name,
        "colour": view.colour,
        "debt": view.debt and [view.debt.amount, view.debt.source, view.debt.until_colour],
        "question": question
        and [question.topic, question.seat, list(question.waiting), question.amount],
        "extras": view.extras,
    }


def changes(before: Json, after: Json) -> Json:
    """Hands are given by seat, and only those that differ."""
    changed = {key: value for key, value in after.items() if before.get(key, ...) != value}
    if "hands" in changed:
        earlier = before.get("hands")
        changed["hands"] = {
            str(seat): hand
            for seat, hand in enumerate(after["hands"])
            if earlier is None or earlier[seat] != hand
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
        self._still = view_of(rules, shown, seat)

    @property
    def view(self) -> View:
        return self._still

    @property
    def moves(self) -> list[Move]:
        return []

    @property
    def playable(self) -> set[str]:
        return set()
