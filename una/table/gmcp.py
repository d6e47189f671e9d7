"""The GMCP messages of a table, as docs/gmcp.md describes them."""

from collections.abc import Sequence
from typing import Any

from una.engine import Game, Rules
from una.german.cardwords import MARKS, sort_key, spoken, words_for
from una.german.choices import title
from una.german.moveparser import line_for
from una.german.questions import question_prompt, question_status
from una.german.scene import Scene
from una.german.vocabulary import has_slapping

MODULE = "Una"
# For clients that draw the table themselves.
DRAWING_MODULE = "Una.Table"


def lobby_state(rules: Rules, names: Sequence[str]) -> dict[str, Any]:
    return {
        "rules": rules.name,
        "options": rules.options,
        "phase": "lobby",
        "players": [{"name": name, "cards": 0, "call": "none"} for name in names],
        "turn": None,
        "direction": 1,
        "top": None,
        "colour": None,
        "debt": 0,
        "hand": [],
        "moves": [],
        "result": None,
    }


def public_state(game: Game, scene: Scene) -> dict[str, Any]:
    """The part that is the same for everyone."""
    view, names, rules, result = scene.view, scene.names, scene.rules, game.state.result
    state = {
        "rules": rules.name,
        "options": rules.options,
        "phase": "playing",
        "players": [
            {"name": name, "cards": count, "call": call}
            for name, count, call in zip(names, view.counts, view.calls, strict=True)
            if count is not None
        ],
        "turn": names[view.turn],
        "direction": view.direction,
        "top": view.top.name,
        "colour": view.colour,
        "debt": 0 if view.debt is None else view.debt.amount,
        "hand": [],
        "moves": [],
        "result": None,
    }
    if result is not None:
        points = {name: p for name, p in zip(names, result.points, strict=True) if p is not None}
        outcome = {"winners": [names[seat] for seat in result.winners], "points": points}
        return state | {
            "phase": "over",
            "turn": None,
            "top": None,
            "colour": None,
            "result": outcome,
        }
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
    if view.extras:
        state["extras"] = _extras_by_name(view.extras, names)
    return state


def own_state(game: Game, public: dict[str, Any], scene: Scene) -> dict[str, Any]:
    state = public.copy()
    if scene.seat is None:
        return state
    hand, sides, question = game.state.hands[scene.seat], game.rules.sides, game.state.question
    state["hand"] = game.shown(hand)
    state["moves"] = [line_for(scene, move) for move in scene.moves]
    if len(sides) > 1:
        state["backs"] = [sides[1 - game.state.side][card].name for card in hand]
    if question is not None and scene.seat in question.waiting:
        state["question"] = public["question"] | {"text": question_prompt(scene)}
    return state


def _extras_by_name(extras: dict[str, Any], names: Sequence[str]) -> dict[str, Any]:
    named = dict(extras)
    for per_seat in extras.keys() & {"power", "teams"}:
        named[per_seat] = dict(zip(names, extras[per_seat], strict=True))
    if "link" in extras:
        named["link"] = [names[seat] for seat in extras["link"]]
    return named


def deck_description(rules: Rules) -> dict[str, Any]:
    faces = sorted(rules.faces.values(), key=sort_key)
    cards = {
        face.name: {
            "colour": face.colour,
            "second_colour": face.second_colour,
            "symbol": face.kind.name,
            "title": words_for(face.kind).noun,
            "mark": MARKS[face.kind.mark][1]
            if face.kind.mark
            else "flex" * bool(face.kind.alternative),
            "spoken": spoken(face),
        }
        for face in faces
    }
    return {
        "title": title(rules.name),
        "call": rules.calling.word,
        "slapping": has_slapping(rules),
        "cards": cards,
    }
