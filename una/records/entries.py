"""The engine's four ways on, each with the entry that records it.

An entry says what was done, the events that followed, and how the table changed. The kinds and
fields of moves and events are a stored format.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from attrs import fields

from una import catalogue, engine
from una.engine import Event, Game, Move, Position, Rules, Shuffler
from una.german.words import words_of
from una.records.pictures import Json, changes, picture

DEAL, TIMEOUT, ABORT = "deal", "timeout", "abort"
_PLAIN_MOVE = Move("")


def setup(
    rules: Rules, seats: int, dealer: int, hand_size: int = 0, position: Position | None = None
) -> Json:
    """All that a deal depends on, but chance."""
    terms: Json = {"rules": rules.name, "options": list(rules.options)}
    terms |= {"cards": catalogue.own_cards(rules), "seats": seats, "dealer": dealer}
    if position is None:
        return terms | {"hand_size": hand_size or rules.opening.hand_size}
    hands = [list(hand) for hand in position.hands]
    return terms | {"position": {"hands": hands, "top": position.top, "draw": list(position.draw)}}


def rules_of(terms: Json) -> Rules:
    return catalogue.build(terms["rules"], terms["options"], terms["cards"])


def deal(terms: Json, chance: Shuffler) -> tuple[Game, Json]:
    rules = rules_of(terms)
    deck = sorted(rules.card_names)
    chance.shuffle(deck)
    if prepared := terms.get("position"):
        position = Position(tuple(prepared["hands"]), prepared["top"], tuple(prepared["draw"]))
        game = engine.deal_position(rules, position, deck, chance)
    else:
        game = engine.deal(rules, deck, terms["seats"], terms["dealer"], chance, terms["hand_size"])
    return game, _entry({"kind": DEAL}, {}, game)


def apply(game: Game, seat: int, move: Move) -> Json:
    """Like the others, it leaves what happened in `game.events`."""
    done = _move_json(move) | {"seat": seat}
    return _noted(game, done, lambda: engine.apply(game, seat, move))


def expire(game: Game, timer: str, serial: int) -> Json:
    done = {"kind": TIMEOUT, "timer": timer, "serial": serial}
    return _noted(game, done, lambda: engine.expire(game, timer, serial))


def abort(game: Game, cause: str) -> Json:
    return _noted(game, {"kind": ABORT, "cause": cause}, lambda: engine.abort(game, cause))


def again(game: Game, entry: Json) -> Json:
    """Do what the entry says was done."""
    if entry["kind"] == TIMEOUT:
        return expire(game, entry["timer"], entry["serial"])
    if entry["kind"] == ABORT:
        return abort(game, entry["cause"])
    return apply(game, entry["seat"], move_in(entry))


def outcome(game: Game) -> Json:
    result = game.state.result
    assert result is not None
    return {"winners": result.winners, "points": result.points, "factor": result.factor}


def _noted(game: Game, done: Json, act: Callable[[], object]) -> Json:
    before = picture(game)
    act()
    return _entry(done, before, game)


def _entry(done: Json, before: Json, game: Game) -> Json:
    done["events"] = [_event_json(event) for event in game.events]
    done["table"] = changes(before, picture(game))
    return done


def _move_json(move: Move) -> Json:
    given = zip(Move._fields[1:], move[1:], _PLAIN_MOVE[1:], strict=True)
    written: Json = {name: value for name, value, default in given if value != default}
    if move.then:
        written["then"] = [_move_json(part) for part in move.then]
    return {"kind": move.verb, **written}


def move_in(entry: Json) -> Move:
    given: Json = {name: entry[name] for name in Move._fields[1:] if name in entry}
    given["riders"] = tuple(entry.get("riders", ()))
    given["then"] = tuple(map(move_in, entry.get("then", ())))
    return Move(entry["kind"], **given)


def _event_json(event: Event) -> Json:
    written = {field.name: getattr(event, field.name) for field in fields(type(event))}
    return {"kind": event.kind, **written}


@lru_cache(maxsize=64)
def _event_types(rules: Rules) -> dict[str, type[Event]]:
    return {kind.kind: kind for kind in words_of(rules).events}


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def events_in(rules: Rules, entry: Json) -> list[Event]:
    types = _event_types(rules)
    return [
        kind(**{field.name: _frozen(event[field.name]) for field in fields(kind)})
        for event in entry.get("events", ())
        if (kind := types.get(event["kind"]))
    ]


def is_play(entry: Json) -> bool:
    """False for what the host notes, such as votes and stand-ins."""
    return "events" in entry
