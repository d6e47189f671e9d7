"""The tournaments of one back room, and their deals, each as a JSON document."""

from collections.abc import Collection
from typing import Any

import orjson

from mudlib.store.database import Database

# The latest, and the ten before it.
KEPT = 11


class TournamentStore:
    def __init__(self, db: Database, room: str) -> None:
        self._db, self._room = db, room

    def latest(self, count: int = 1) -> list[Any]:
        query = "SELECT body FROM tournaments WHERE room = ? ORDER BY number DESC LIMIT ?"
        return [orjson.loads(body) for (body,) in self._db.query(query, (self._room, count))]

    def save(self, number: int, tournament: object) -> None:
        db, key = self._db, (self._room, number)
        db.write(
            "INSERT INTO tournaments (room, number, body) VALUES (?, ?, ?) "
            "ON CONFLICT (room, number) DO UPDATE SET body = excluded.body",
            (*key, orjson.dumps(tournament).decode()),
        )
        db.write(f"DELETE FROM tournaments WHERE room = ? AND number <= ? - {KEPT}", key)

    def clock(self, number: int) -> float:
        query = "SELECT clock FROM tournaments WHERE room = ? AND number = ?"
        return float(self._db.query(query, (self._room, number))[0][0])

    def set_clock(self, number: int, seconds: float) -> None:
        query = "UPDATE tournaments SET clock = ? WHERE room = ? AND number = ?"
        self._db.write(query, (seconds, self._room, number))

    def deals(self, number: int) -> list[Any]:
        """In the order in which they ended."""
        query = "SELECT body FROM tournament_deals WHERE room = ? AND tournament = ? ORDER BY place"
        return [orjson.loads(body) for (body,) in self._db.query(query, (self._room, number))]

    def save_deal(self, number: int, place: int, deal: object) -> None:
        values = (self._room, number, place, orjson.dumps(deal).decode())
        self._db.write("REPLACE INTO tournament_deals VALUES (?, ?, ?, ?)", values)

    def accounts(self, people: Collection[int]) -> dict[int, tuple[str, bool]]:
        """The name of each who still exists, and whether they are a guest."""
        query = f"SELECT id, name, guest FROM accounts WHERE id IN ({', '.join('?' * len(people))})"
        return {id_: (name, bool(guest)) for id_, name, guest in self._db.query(query, [*people])}
