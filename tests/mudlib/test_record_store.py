"""Stored records: who may read them, how they are packed, and when they go."""

import sqlite3
from random import Random

import pytest

from mudlib.store import record_upkeep, records, schema
from mudlib.store.accounts import Accounts
from mudlib.store.database import Database
from mudlib.store.leaderboards import Leaderboards
from mudlib.store.ledger import Ledger, Outcome, Score
from mudlib.store.records import Person, Records
from mudlib.testing import NOON, FakeClock

DAY = 86400
TABLES = ("records", "record_people", "record_entries", "record_packs", "record_erasures")


class Shelf:
    def __init__(self, per_player=1000):
        connection = sqlite3.connect(":memory:", isolation_level=None)
        schema.migrate(connection, 0)
        self.db, self.clock = Database(connection, 0), FakeClock(NOON)
        self.accounts = Accounts(self.db)
        self.records = Records(self.db, self.clock, 90, per_player)

    def person(self, name, role="player"):
        guest = name.startswith("Gast")
        account = self.accounts.named(name) or (
            self.accounts.add_guest(NOON, name) if guest else self.accounts.register(name, "", NOON)
        )
        return Person(role, account.id, name)

    def play(self, *people, moves=3):
        number = self.records.open("dice", {"sides": 6}, people)
        self.records.append(number, 0, [{"at": at, "kind": "roll"} for at in range(moves)])
        self.records.finish(number, {"winner": 0})
        return number

    def delete(self, person):
        self.records.upkeep.forget(person.account)
        self.accounts.delete(person.account)

    def settle(self):
        """Returns the most rows that one slice changed."""
        most = 0
        while self.clock.getDelayedCalls():
            before = self.db.connection.total_changes
            self.clock.advance(record_upkeep.PAUSE_SECONDS)
            most = max(most, self.db.connection.total_changes - before)
        return most

    def rows(self):
        return [row for table in TABLES for row in self.db.query(f"SELECT * FROM {table}")]


@pytest.fixture
def shelf():
    return Shelf()


@pytest.mark.parametrize("count", [0, 1, 255, 256, 257, 700])
def test_entries_read_the_same_before_during_and_after_packing(shelf, count):
    rng, store = Random(count), shelf.records
    number = store.open("dice", {}, [shelf.person("Anna")])
    written = [{"at": at / 10, "kind": "roll", "eyes": rng.randrange(6)} for at in range(count)]
    for first in range(0, count, 3):
        store.append(number, first, written[first : first + 3])
    store.finish(number, {})
    for _ in range(5):
        assert store.entries(number) == written == list(store.backwards(number))[::-1]
        shelf.clock.advance(record_upkeep.PAUSE_SECONDS)
    assert not shelf.db.query("SELECT * FROM record_entries")


def test_an_entry_is_undone_with_its_transaction(shelf):
    number = shelf.records.open("dice", {}, [shelf.person("Anna")])
    with pytest.raises(KeyError), shelf.db.transaction():
        shelf.records.append(number, 0, [{"at": 0, "kind": "roll"}])
        raise KeyError
    assert shelf.records.entries(number) == []


def test_an_endless_record_is_cut_and_says_so(shelf, monkeypatch):
    monkeypatch.setattr(records, "MOST_ENTRIES", 4)
    number = shelf.play(shelf.person("Anna"), moves=9)
    assert [entry["kind"] for entry in shelf.records.entries(number)] == ["roll"] * 4 + ["cut"]


def test_only_players_host_and_admins_read_it_and_only_once_it_is_over(shelf):
    store = shelf.records
    people = [shelf.person("Anna"), shelf.person("Hanna", "host"), shelf.person("Ute", "mention")]
    ids = [person.account for person in (*people, shelf.person("Olga"))]
    number = store.open("dice", {}, people)
    assert not any(store.finished(number, reader, is_admin=True) for reader in ids)
    assert store.last_of(ids[0], 5) == []
    store.finish(number, {})
    assert [bool(store.finished(number, reader)) for reader in ids] == [True, True, False, False]
    assert store.finished(number, ids[3], is_admin=True).people == people
    assert [len(store.last_of(reader, 5)) for reader in ids] == [1, 0, 0, 0]


def test_old_records_go_in_slices(shelf):
    anna = shelf.person("Anna")
    old = [shelf.play(anna) for _ in range(100)]
    shelf.records.open("dice", {}, [anna])
    shelf.settle()
    shelf.clock.advance(89 * DAY)
    new = shelf.play(anna)
    shelf.settle()
    assert shelf.records.finished(old[0], anna.account)
    shelf.clock.advance(DAY)
    assert not shelf.records.finished(old[-1], anna.account)
    shelf.records.upkeep.begin()
    assert shelf.settle() <= 3 * record_upkeep.SLICE_RECORDS
    assert {row[0] for row in shelf.rows()} == {new}


def test_a_deleted_name_is_hidden_at_once_and_erased_in_slices(shelf):
    anna, bernd = shelf.person("Anna"), shelf.person("Bernd")
    share = Person("mention", anna.account, "Anna: hokuspokus")
    numbers = [shelf.play(anna, bernd, share) for _ in range(40)]
    shelf.settle()
    shelf.delete(anna)
    people = shelf.records.finished(numbers[-1], bernd.account).people
    assert [person.text for person in people] == ["", "Bernd", ""]
    assert shelf.settle() <= record_upkeep.SLICE_RECORDS + 1
    shelf.play(bernd, share)
    assert "Anna" not in repr(shelf.rows())
    assert len(shelf.records.last_of(bernd.account, 99)) == 41


def test_a_record_of_guests_goes_with_the_last_of_them(shelf):
    max_, eva, anna = map(shelf.person, ("Gast-Max", "Gast-Eva", "Anna"))
    theirs = shelf.play(max_, eva, Person("player", None, "Berta"), anna._replace(role="host"))
    mixed = shelf.play(max_, anna)
    running = shelf.records.open("dice", {}, [eva])
    shelf.delete(max_)
    shelf.settle()
    assert shelf.records.finished(theirs, eva.account)
    shelf.delete(eva)
    shelf.records.finish(running, {})
    shelf.settle()
    assert {row[0] for row in shelf.rows()} == {mixed}


def test_a_flood_of_rounds_is_limited_but_takes_no_record_from_others():
    shelf = Shelf(per_player=3)
    anna, bernd = shelf.person("Anna"), shelf.person("Bernd")
    disputed = shelf.play(anna, bernd)
    flood = [shelf.play(anna) for _ in range(10)]
    shelf.settle()
    assert {row[0] for row in shelf.rows()} == {disputed, *flood[-3:]}
    assert shelf.records.finished(disputed, bernd.account).people[0].text == "Anna"


def test_a_result_is_listed_and_struck_by_the_number_of_its_deal(shelf):
    anna, bernd = shelf.person("Anna"), shelf.person("Bernd")
    ledger, boards = Ledger(shelf.db, 999, shelf.clock), Leaderboards(shelf.db, 999, shelf.clock)
    outcomes = [Outcome("Anna", anna.account, True), Outcome("Bernd", bernd.account, False, 9)]
    first, unscored, third = (shelf.play(anna, bernd) for _ in range(3))
    for number in (third, 0, first):
        ledger.record(Score("a", outcomes, also="b", number=number), "tisch", NOON)
    assert [played.number for played in boards.last_rounds(None, 9)] == [first, third + 1, third]
    assert not ledger.strike_round(unscored) and ledger.strike_round(third)
    assert [played.number for played in boards.last_rounds(anna.account, 9)] == [first, third + 1]
    assert [standing.rounds for standing in boards.of("anna")] == [2, 2]
