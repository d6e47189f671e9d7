"""A finished record as one JSON document, with its people's names and its seal opened."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any

import orjson

from mudlib.games.records.seal import NOBODY, SHUFFLE, Seal, seal_of
from mudlib.store.leaderboards import NAMELESS
from mudlib.store.records import Json, Person, Record

VERSION = 1


def with_seal(
    setup: Mapping[str, Any], people: Sequence[Person], seal: Seal
) -> tuple[Json, list[Person]]:
    """What a record is opened with. A signed share goes among the people, to be erased there."""
    everyone = list(people)
    shares: list[int | str] = []
    for share in seal.shares:
        shares.append(len(everyone) if share.signed else share.text)
        if share.signed:
            everyone.append(Person("mention", share.person, share.text))
    return {**setup, "secret": seal.secret, "shares": shares or [NOBODY]}, everyone


def names_in(record: Record) -> list[str]:
    """By place among its people. Erased names are numbered from the second on, to stay apart."""
    names: list[str] = []
    erased = 0
    for person in record.people:
        erased += not person.text
        names.append(person.text or (NAMELESS if erased == 1 else f"{NAMELESS[:-1]} {erased})"))
    return names


def shares_in(record: Record) -> list[str]:
    return [
        share if isinstance(share, str) else record.people[share].text or NAMELESS
        for share in record.setup["shares"]
    ]


def lost_a_share(document: Mapping[str, Any]) -> bool:
    return NAMELESS in document["shares"]


def checksum(document: Mapping[str, Any]) -> str:
    """Finds damage and slips. It is no signature: anyone can work it out."""

    def plain(value: Any) -> Any:
        # Other programs write 2.0 as 2.
        if isinstance(value, dict):
            return {key: plain(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [plain(item) for item in value]
        return int(value) if isinstance(value, float) and value.is_integer() else value

    rest = {key: value for key, value in document.items() if key != "checksum"}
    return sha256(orjson.dumps(plain(rest), option=orjson.OPT_SORT_KEYS)).hexdigest()[:16]


def document(record: Record, entries: Sequence[Json]) -> Json:
    """All that is alike for every game. An entry's `person` becomes a `name`."""
    names, setup = names_in(record), dict(record.setup)
    seats = setup.pop("seats")
    if "secret" in setup:
        setup["seal"] = seal_of(setup["secret"])
        setup["shares"] = shares_in(record)
    return {
        "version": VERSION,
        "round": record.number,
        "began": datetime.fromtimestamp(record.began, UTC).isoformat(timespec="seconds"),
        "players": names[:seats],
        **setup,
        "shuffles": [
            {"before": entry["before"], "after": entry["after"]}
            for entry in entries
            if entry["kind"] == SHUFFLE
        ],
        "events": [named(entry, names) for entry in entries if entry["kind"] != SHUFFLE],
    }


def named(entry: Json, names: Sequence[str]) -> Json:
    if "person" not in entry:
        return entry
    rest = {key: value for key, value in entry.items() if key != "person"}
    return rest | {"name": names[entry["person"]]}
