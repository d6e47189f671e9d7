"""`Una.Record`, as docs/records.md describes it."""

from collections.abc import Sequence

from mudlib.games.records import document as common
from mudlib.store.records import Record
from una.records.pictures import Json


def dealt_hands(terms: Json, deck: Sequence[str]) -> dict[str, list[str]]:
    """By name, before a start card makes anyone draw."""
    players = terms["players"]
    if prepared := terms.get("position"):
        return dict(zip(players, prepared["hands"], strict=True))
    seats = len(players)
    cards = list(deck[::-1][: seats * terms["hand_size"]])
    return {
        name: cards[(seat - terms["dealer"] - 1) % seats :: seats]
        for seat, name in enumerate(players)
    }


def result(players: Sequence[str], outcome: Json) -> Json:
    points = zip(players, outcome["points"], strict=True)
    return {
        "winners": [players[seat] for seat in outcome["winners"]],
        "points": {name: count for name, count in points if count is not None},
        "factor": outcome["factor"],
    }


def document(record: Record, entries: Sequence[Json]) -> Json:
    """Without its checksum, which only a copy that leaves the server needs."""
    assert record.outcome is not None
    whole = common.document(record, entries)
    whole["hands"] = dealt_hands(whole, whole["shuffles"][0]["after"])
    whole["result"] = result(whole["players"], record.outcome)
    return whole


def to_send(whole: Json) -> Json:
    return whole | {"checksum": common.checksum(whole)}
