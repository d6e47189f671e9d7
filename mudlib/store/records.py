"""The records of rounds: written entry by entry, and opened to those who may read them.

A game's JSON never holds a name. It points at the record's `people`, which can be erased.
"""

import bz2
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple

import orjson
from attrs import frozen

from mudlib.clock import Clock
from mudlib.store.database import Database
from mudlib.store.record_upkeep import RecordUpkeep
from mudlib.store.round_numbers import next_number

Json = dict[str, Any]
# Players and hosts may read it. A `mention` is any other text that goes with its author.
Role = Literal["player", "host", "mention"]

# A record stops here, and says so with an entry of the kind `CUT`.
MOST_ENTRIES = 30_000
CUT = "cut"
# Stored in place of an account's name, since a large table could not be rid of every copy of it.
_OWN_NAME = "\x01"


class Person(NamedTuple):
    role: Role
    # None for a bot, and once the account is deleted.
    account: int | None
    # A name, or what they wrote. Empty once the account is deleted.
    text: str


@frozen
class Record:
    number: int
    game: str
    began: float
    setup: Json
    people: Sequence[Person]
    # None while the round runs.
    outcome: Json | None


class Records:
    """Writes join the caller's transaction, so an entry is stored with its move or not at all."""

    def __init__(self, db: Database, clock: Clock, days: int, per_player: int) -> None:
        self._db, self._clock, self.days = db, clock, days
        self.upkeep = RecordUpkeep(db, clock, days, per_player)

    def open(self, game: str, setup: Mapping[str, Any], people: Sequence[Person]) -> int:
        """Begin a round's record and return its number."""
        db = self._db
        with db.transaction():
            number = next_number(db)
            db.write(
                "INSERT INTO records (number, game, began, lasting, setup) VALUES (?, ?, ?, 0, ?)",
                (number, game, self._clock.seconds(), orjson.dumps(setup).decode()),
            )
            for person in people:
                self.add_person(number, person)
        return number

    def add_person(self, number: int, person: Person) -> int:
        """Returns their place among the record's people."""
        db = self._db
        query = "SELECT coalesce(max(slot) + 1, 0) FROM record_people WHERE number = ?"
        [(slot,)] = db.query(query, (number,))
        if person.account is not None:
            known = db.query("SELECT guest, name FROM accounts WHERE id = ?", (person.account,))
            if not known:
                person = Person(person.role, None, "")
            elif not known[0][0]:
                person = person._replace(text=person.text.replace(known[0][1], _OWN_NAME))
                if person.role == "player":
                    db.write("UPDATE records SET lasting = 1 WHERE number = ?", (number,))
        db.write("INSERT INTO record_people VALUES (?, ?, ?, ?, ?)", (number, slot, *person))
        return int(slot)

    def rename(self, number: int, names: Mapping[int, str]) -> None:
        """By account. A guest may take a name, or an account, in the middle of a round."""
        for account, name in names.items():
            query = "SELECT guest FROM accounts WHERE id = ?"
            for (guest,) in self._db.query(query, (account,)):
                self._db.write(
                    "UPDATE record_people SET text = ? "
                    "WHERE number = ? AND +account = ? AND +role = 'player'",
                    (name if guest else _OWN_NAME, number, account),
                )
                if not guest:
                    self._db.write("UPDATE records SET lasting = 1 WHERE number = ?", (number,))

    def append(self, number: int, first: int, entries: Sequence[Mapping[str, Any]]) -> None:
        """`first` is how many it has been given before."""
        db = self._db
        for place, entry in zip(range(first, MOST_ENTRIES + 1), entries, strict=False):
            stored = entry if place < MOST_ENTRIES else {"at": entry["at"], "kind": CUT}
            values = (number, place, orjson.dumps(stored))
            db.write("INSERT INTO record_entries VALUES (?, ?, ?)", values)

    def finish(self, number: int, outcome: Mapping[str, Any]) -> None:
        """From now on it can be read. Nothing may be appended after this."""
        query = "UPDATE records SET outcome = ?, loose = 1 WHERE number = ?"
        self._db.write(query, (orjson.dumps(outcome).decode(), number))
        if not self._db.query("SELECT 1 FROM records WHERE number = ?", (number,)):
            # It has expired before its round was over.
            self.upkeep.drop(number)
        self.upkeep.begin()

    def get(self, number: int) -> Record | None:
        """For the game itself: it has all that is still hidden. Players get `finished`."""
        db = self._db
        query = "SELECT game, began, setup, outcome FROM records WHERE number = ?"
        for game, began, setup, outcome in db.query(query, (number,)):
            rows = db.query(
                "SELECT record_people.role, account, replace(text, ?, coalesce(name, '')), "
                "account IN record_erasures FROM record_people LEFT JOIN accounts ON id = account "
                "WHERE number = ? ORDER BY slot",
                (_OWN_NAME, number),
            )
            people = [
                Person(role, None, "") if erased else Person(role, account, text)
                for role, account, text, erased in rows
            ]
            ending = None if outcome is None else orjson.loads(outcome)
            return Record(number, game, began, orjson.loads(setup), people, ending)
        return None

    def finished(self, number: int, reader: int, *, is_admin: bool = False) -> Record | None:
        """None alike if there is no such round, if it still runs, and if it is not theirs."""
        record = self.get(number)
        if record is None or record.outcome is None or record.began < self.upkeep.kept_since():
            return None
        readers = (one.account for one in record.people if one.role in ("player", "host"))
        return record if is_admin or reader in readers else None

    def open_to(self, reader: int, first: int) -> set[int]:
        """The numbers from `first` on for which `finished` gives them a record."""
        rows = self._db.query(
            "SELECT number FROM record_people CROSS JOIN records USING (number) "
            "WHERE account = ? AND role IN ('player', 'host') AND number >= ? "
            "AND outcome IS NOT NULL AND began >= ?",
            (reader, first, self.upkeep.kept_since()),
        )
        return {number for (number,) in rows}

    def last_of(self, player: int, count: int) -> list[Record]:
        """The finished rounds in which they played, newest first."""
        rows = self._db.query(
            "SELECT DISTINCT number FROM record_people CROSS JOIN records USING (number) "
            "WHERE account = ? AND role = 'player' AND outcome IS NOT NULL "
            "ORDER BY number DESC LIMIT ?",
            (player, count),
        )
        return [record for (number,) in rows if (record := self.finished(number, player))]

    def entries(self, number: int) -> list[Json]:
        packed = [entry for place in self._packs(number) for entry in self._unpack(number, place)]
        query = "SELECT entry FROM record_entries WHERE number = ? ORDER BY place"
        return packed + [orjson.loads(entry) for (entry,) in self._db.query(query, (number,))]

    def backwards(self, number: int) -> Iterator[Json]:
        """The entries from the newest on, read only as far as they are asked for."""
        before = MOST_ENTRIES + 1
        query = "SELECT place, entry FROM record_entries WHERE number = ? AND place < ?"
        while rows := self._db.query(f"{query} ORDER BY place DESC LIMIT 32", (number, before)):
            before = rows[-1][0]
            yield from (orjson.loads(entry) for _, entry in rows)
        for place in reversed(self._packs(number)):
            yield from reversed(self._unpack(number, place))

    def _packs(self, number: int) -> list[int]:
        query = "SELECT DISTINCT place FROM record_packs WHERE number = ? ORDER BY place"
        return [place for (place,) in self._db.query(query, (number,))]

    def _unpack(self, number: int, place: int) -> list[Json]:
        query = "SELECT bytes FROM record_packs WHERE number = ? AND place = ? ORDER BY piece"
        pack = b"".join(piece for (piece,) in self._db.query(query, (number, place)))
        return list(orjson.loads(bz2.decompress(pack)))
