"""`Una.State`, as docs/gmcp.md describes it."""

from collections.abc import Container
from typing import Any, NamedTuple

from una.engine import Game, Rules
from una.german.movelines import line_for
from una.german.narrating import notes
from una.german.questions import question_prompt, question_status
from una.german.scene import Scene
from una.table.record import Total
from una.table.sitting import Sitting


class Company(NamedTuple):
    """What the state says beyond the cards. No plain move changes it."""

    away: Container[str]
    totals: dict[str, dict[str, int]]
    paused: bool = False


def company(sitting: Sitting, rules: Rules) -> Company:
    state = sitting.state
    totals = {member: state.totals[member] for member in state.match}
    for known in sitting.on_record:
        totals[known.id] = state.totals.get(known.id) or Total(known.name)
    figures = {
        total.name: {
            "wins": total.wins,
            "points": total.minus if rules.scoring.minus else total.points,
            "match": total.match,
        }
        for total in totals.values()
    }
    away = {
        seat.name
        for seat in state.seats
        if sitting.is_away(seat) or (seat.afk and not sitting.holds_cards(seat.id))
    }
    return Company(away, figures, state.paused)


def lobby_state(rules: Rules, names: list[str], company: Company) -> dict[str, Any]:
    return {
        "rules": rules.name,
        "options": rules.options,
        "phase": "lobby",
        "players": [
            {"name": name, "cards": 0, "call": "none", "away": name in company.away}
            for name in names
        ],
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


def public_state(game: Game, scene: Scene, company: Company) -> dict[str, Any]:
    """The part that is the same for everyone."""
    view, names, rules, result = scene.view, scene.names, scene.rules, game.state.result
    away = company.away
    state = {
        "rules": rules.name,
        "options": rules.options,
        "phase": "playing",
        "players": [
            {"name": name, "cards": count, "call": call, "away": name in away}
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
        "totals": company.totals,
        "paused": company.paused,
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
    if extras := notes.extras(scene):
        state["extras"] = extras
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
