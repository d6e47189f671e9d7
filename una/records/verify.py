"""Checking a saved record: its seal, its shuffles, and every move against the rules."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import orjson

from mudlib import Refusal
from mudlib.games.records.document import VERSION, checksum, lost_a_share
from mudlib.games.records.seal import SECRET_BYTES, key_of, seal_of, shuffled
from mudlib.store.records import CUT
from una.engine import Game, Refused
from una.records import document, entries
from una.records.pictures import Json

MOST_BYTES = 32 * 2**20
_MOST_CARDS = 2000
_FIELDS = {
    "round": int,
    "rules": str,
    "options": list,
    "cards": list,
    "players": list,
    "seal": str,
    "secret": str,
    "shares": list,
    "shuffles": list,
    "hands": dict,
    "events": list,
    "result": dict,
}


class Mismatch(Exception):
    """Says what does not fit."""


@contextmanager
def _reading(part: str) -> Iterator[None]:
    try:
        yield
    except Refused as refused:
        why = refused.reason.name.lower().replace("_", " ")
        raise Mismatch(f"the rules do not allow {part} ({why})") from None
    except (Refusal, LookupError, TypeError, ValueError, AttributeError, RecursionError):
        raise Mismatch(f"{part} is malformed") from None


def parse(data: bytes) -> Json:
    if len(data) > MOST_BYTES:
        raise Mismatch(f"too large: no record has more than {MOST_BYTES // 2**20} MB")
    try:
        # A client's log has the message's name in front.
        record = json.loads(data.strip(b" ").removeprefix(b"Una.Record"))
    except json.JSONDecodeError as error:
        if error.doc.lstrip().startswith("{"):
            raise Mismatch(
                f"cut off or damaged at line {error.lineno}, column {error.colno}"
            ) from None
        raise Mismatch("not a record: it is not JSON") from None
    except (ValueError, RecursionError):
        raise Mismatch("not a record: it is not JSON") from None
    if not isinstance(record, dict):
        raise Mismatch("not a record: it is no JSON object")
    if record.get("version", VERSION) != VERSION:
        raise Mismatch(f"its version is not {VERSION}; a newer una may read it")
    for name, kind in _FIELDS.items():
        if not isinstance(record.get(name), kind):
            raise Mismatch(f"not a record: {name!r} is missing or of the wrong type")
    return record


class RecordedShuffles:
    """Gives the engine the record's shuffles, if it asks for the same ones."""

    def __init__(self, shuffles: Sequence[Json]) -> None:
        self._shuffles, self.used = shuffles, 0

    def shuffle(self, cards: list[str], /) -> None:
        if self.used == len(self._shuffles):
            raise Mismatch(f"shuffle {self.used} is missing")
        if self._shuffles[self.used]["before"] != cards:
            raise Mismatch(f"shuffle {self.used} does not start from the cards that were there")
        cards[:] = self._shuffles[self.used]["after"]
        self.used += 1


def _check_chance(record: Json) -> None:
    with _reading("the secret"):
        if len(bytes.fromhex(record["secret"])) != SECRET_BYTES:
            raise Mismatch(f"the secret does not have {SECRET_BYTES} bytes")
    if seal_of(record["secret"]) != record["seal"]:
        raise Mismatch("the secret does not fit the seal")
    if lost_a_share(record):
        raise Mismatch("a share was erased with its author's account, so the key cannot be checked")
    with _reading("a share"):
        key = key_of(record["secret"], record["shares"])
    for number, shuffle in enumerate(record["shuffles"]):
        with _reading(f"shuffle {number}"):
            if shuffled(key, number, shuffle["before"]) != shuffle["after"]:
                raise Mismatch(f"shuffle {number} does not follow from the secret and the shares")


def _compare(part: str, recorded: Json, made: Json) -> None:
    expected: Any = orjson.loads(orjson.dumps(made))
    for key, value in expected.items():
        if recorded.get(key) != value:
            raise Mismatch(f"{part} does not fit: by the rules its {key!r} is {json.dumps(value)}")


def rerun(record: Json) -> Iterator[tuple[int, Game]]:
    """Play the record through today's rules: the one game, after each of its `events`."""
    chance = RecordedShuffles(record["shuffles"])
    with _reading("the choice of rules"):
        if sum(abs(card["copies"]) for card in record["cards"]) > _MOST_CARDS:
            raise Mismatch("its own cards are too many")
        entries.rules_of(record)
    with _reading("the deal"):
        game, made = entries.deal(record | {"seats": len(record["players"])}, chance)
        _compare("the deal", record["events"][0], made)
    yield 0, game
    for index, entry in enumerate(record["events"][1:], 1):
        with _reading(f"event {index}"):
            if entry["kind"] == CUT:
                raise Mismatch("the round was too long to be recorded to its end")
            if entries.is_play(entry):
                if game.state.result is not None:
                    raise Mismatch(f"event {index} comes after the end")
                if entry.get("seat", 0) not in range(len(game.state.hands)):
                    raise Mismatch(f"event {index} names a seat that does not exist")
                _compare(f"event {index} ({entry['kind']})", entry, entries.again(game, entry))
        yield index, game
    if chance.used < len(record["shuffles"]):
        raise Mismatch(f"the round had no shuffle {chance.used}")


def check_play(record: Json) -> None:
    """All that can be checked although someone has worked out the checksum anew."""
    _check_chance(record)
    *_, (_, game) = rerun(record)
    with _reading("the list of players"):
        hands = document.dealt_hands(record, record["shuffles"][0]["after"])
    if hands != record["hands"]:
        raise Mismatch("the hands are not those that shuffle 0 deals")
    if game.state.result is None:
        raise Mismatch("the events stop before the round is over")
    _compare(
        "the result", record["result"], document.result(record["players"], entries.outcome(game))
    )


def check(record: Json) -> None:
    check_play(record)
    with _reading("the record"):
        if record.get("checksum") != checksum(record):
            raise Mismatch("the checksum does not fit: a name, a time or a detail was changed")
