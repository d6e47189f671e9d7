"""The entries of a round of cards.

An entry says what was done, the events that followed, and how the table changed. The kinds and
fields of moves and events are a stored format.
"""

from functools import lru_cache
from typing import Any

from attrs import fields

from una import catalogue, engine
from una.engine import Event, Game, Move, Position, Rules, Shuffler
from una.german.words import words_of
from una.records.pictures import Json, changes, picture

DEAL, TIMEOUT, ABORT = "deal", "timeout", "abort"
_MOVE_FIELDS = [(at, name, Move("")[at]) for at, name in enumerate(Move._fields) if at]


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


def dealt(rules: Rules, terms: Json, chance: Shuffler) -> Game:
    deck = sorted(rules.card_names)
    chance.shuffle(deck)
    if prepared := terms.get("position"):
        position = Position(tuple(prepared["hands"]), prepared["top"], tuple(prepared["draw"]))
        return engine.deal_position(rules, position, deck, chance)
    return engine.deal(rules, deck, terms["seats"], terms["dealer"], chance, terms["hand_size"])


def moved(seat: int, move: Move) -> Json:
    done = _move_json(move)
    done["seat"] = seat
    return done


def timed_out(timer: str, serial: int) -> Json:
    return {"kind": TIMEOUT, "timer": timer, "serial": serial}


def aborted(cause: str) -> Json:
    return {"kind": ABORT, "cause": cause}


def completed(done: Json, game: Game, before: Json, after: Json) -> Json:
    """Adds what has followed from it."""
    done["events"] = [_event_json(event) for event in game.events]
    # No later move would show that one before an abort is missing, so that has the whole table.
    done["table"] = changes({} if done["kind"] in (DEAL, ABORT) else before, after)
    return done


def deal(terms: Json, chance: Shuffler) -> tuple[Game, Json]:
    game = dealt(rules_of(terms), terms, chance)
    return game, completed({"kind": DEAL}, game, {}, picture(game))


def again(game: Game, entry: Json) -> Json:
    """Do what the entry says was done."""
    before = picture(game)
    if entry["kind"] == TIMEOUT:
        done = timed_out(entry["timer"], entry["serial"])
        engine.expire(game, entry["timer"], entry["serial"])
    elif entry["kind"] == ABORT:
        done = aborted(entry["cause"])
        engine.abort(game, entry["cause"])
    else:
        done = moved(entry["seat"], move := move_in(entry))
        engine.apply(game, entry["seat"], move)
    return completed(done, game, before, picture(game))


def outcome(game: Game) -> Json:
    result = game.state.result
    assert result is not None
    return {"winners": result.winners, "points": result.points, "factor": result.factor}


def _move_json(move: Move) -> Json:
    written: Json = {"kind": move.verb}
    for at, name, default in _MOVE_FIELDS:
        if move[at] != default:
            written[name] = move[at]
    if move.then:
        written["then"] = [_move_json(part) for part in move.then]
    return written


def move_in(entry: Json) -> Move:
    given: Json = {name: entry[name] for name in Move._fields[1:] if name in entry}
    given["riders"] = tuple(entry.get("riders", ()))
    given["then"] = tuple(map(move_in, entry.get("then", ())))
    return Move(entry["kind"], **given)


def _event_json(event: Event) -> Json:
    written: Json = {"kind": event.kind}
    names: tuple[str, ...] = event.__match_args__
    for name in names:
        written[name] = getattr(event, name)
    return written


# It saves the time of a move for each replay.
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
