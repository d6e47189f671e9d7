"""`Una.State`, as docs/gmcp.md describes it."""

from collections.abc import Iterable

from mudlib.games.game import Json
from mudlib.games.views.display import Company
from mudlib.games.views.snapshot import Snapshot
from una.engine import Rules
from una.german.movelines import line_for
from una.german.narrating import notes
from una.german.questions import question_prompt, question_status
from una.german.scene import Scene


def _players(seats: Iterable[tuple[str, int | None, str]], company: Company) -> list[Json]:
    away, covered = company.away, company.stand_ins
    return [
        {"name": name, "cards": n, "call": call, "away": name in away, "stand_in": name in covered}
        for name, n, call in seats
        if n is not None
    ]


def lobby_state(rules: Rules, names: Iterable[str], company: Company) -> Json:
    return {
        "rules": rules.name,
        "options": rules.options,
        "phase": "lobby",
        "round": None,
        "players": _players(((name, 0, "none") for name in names), company),
        "turn": None,
        "direction": 1,
        "top": None,
        "colour": None,
        "debt": 0,
        "hand": [],
        "moves": [],
        "result": None,
        "totals": company.totals,
        "paused": False,
    }


def public_state(shot: Snapshot, company: Company) -> Json:
    """The part of a round that is the same for everyone."""
    assert shot.play is not None
    scene: Scene = shot.view(None)
    view, names, rules, result = scene.view, scene.names, scene.rules, shot.result
    state: Json = {
        "rules": rules.name,
        "options": rules.options,
        "phase": "playing",
        "round": shot.play.round.number or None,
        "players": _players(zip(names, view.counts, view.calls, strict=True), company),
        "turn": names[view.turn],
        "direction": view.direction,
        "top": view.top.name,
        "colour": view.colour,
        "debt": 0 if view.debt is None else view.debt.amount,
        "hand": [],
        "moves": [],
        "result": None,
        "totals": company.totals,
        "paused": shot.sitting.evening.paused,
    }
    if result is not None:
        points = {name: p for name, p in zip(names, result.points, strict=True) if p is not None}
        outcome = {"winners": [names[seat] for seat in result.winners], "points": points}
        over = {"phase": "over", "turn": None, "top": None, "colour": None, "result": outcome}
        return state | over
    if view.in_force is not view.top and view.in_force != view.top:
        state["in_force"] = view.in_force.name
    if view.debt is not None and view.debt.until_colour:
        state["debt_until_colour"] = True
    if view.question is not None:
        state["question"] = {
            "topic": view.question.topic,
            "waiting": [names[seat] for seat in view.question.waiting],
            "text": question_status(scene),
        }
    if extras := notes.extras(scene):
        state["extras"] = extras
    return state


def own_state(public: Json, scene: Scene) -> Json:
    view, state, sides = scene.view, public.copy(), scene.rules.sides
    faces = sides[view.side]
    state["hand"] = [faces[card].name for card in view.hand]
    state["moves"] = [line_for(scene, move) for move in scene.moves]
    if len(sides) > 1:
        state["backs"] = [sides[1 - view.side][card].name for card in view.hand]
    if view.question is not None and scene.seat in view.question.waiting:
        state["question"] = public["question"] | {"text": question_prompt(scene)}
    return state
