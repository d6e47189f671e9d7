"""Whom one back room knows: who is welcome, who is barred, and a club's members."""

from mudlib.store.back_rooms import RoomStore, Standing
from mudlib.store.database import Database
from mudlib.world.faults import Refusal

# Of those let in, and of those shown out.
PEOPLE_KEPT = 200


class People:
    """Stored first, and held in memory too, since every `wer` asks."""

    def __init__(self, db: Database, room_id: str) -> None:
        self._db, self._store, self._room = db, RoomStore(db), room_id
        self.reload()

    def reload(self) -> None:
        self._standings = self._store.people(self._room)

    def standing(self, person: int) -> Standing | None:
        return self._standings.get(person)

    def welcome(self, person: int) -> bool:
        return (standing := self._standings.get(person)) is not None and not standing.is_bar

    def barred(self, person: int) -> bool:
        return (standing := self._standings.get(person)) is not None and standing.is_bar

    def names(self, *standings: Standing, guests: bool = True) -> dict[int, str]:
        """By id, the first to have come first. Without `standings`, of everyone."""
        return {
            person: name
            for person, name, guest, standing in self._store.visitors(self._room)
            if (guests or not guest) and (standing in standings or not standings)
        }

    def officers(self) -> list[int]:
        return [who for who, standing in self._standings.items() if standing is Standing.OFFICER]

    def members(self) -> dict[int, str]:
        return self.names(Standing.WELCOME, Standing.OFFICER, guests=False)

    def set(self, person: int, standing: Standing) -> None:
        self._store.set_standing(self._room, person, standing)
        self._standings[person] = standing

    def forget(self, people: list[int]) -> None:
        with self._db.transaction():
            self._store.forget(self._room, people)
        self.reload()

    def let_in(self, person: int, *, keep: list[int], is_club: bool) -> None:
        """A full list forgets its oldest guest, or else its oldest account unless in a club."""
        if len(self._standings) >= PEOPLE_KEPT:
            known = [row for row in self._store.visitors(self._room) if not row[3].is_bar]
            if len(known) >= PEOPLE_KEPT:
                spare = [row for row in known if row[0] not in keep and (row[2] or not is_club)]
                if not spare:
                    raise Refusal(f"Hier ist kein Platz für mehr als {PEOPLE_KEPT} Mitglieder.")
                self.forget([min(spare, key=lambda row: not row[2])[0]])
        self.set(person, Standing.WELCOME)

    def bar(self, person: int, *, by_deputy: bool) -> None:
        """Whoever a full list forgets is a stranger, and has to knock."""
        if self.standing(person) is Standing.BARRED:
            return
        bars = {key: standing for key, standing in self._standings.items() if standing.is_bar}
        if len(bars) >= PEOPLE_KEPT and person not in bars:
            spare = min(bars, key=lambda key: bars[key] is Standing.BARRED)
            if by_deputy and bars[spare] is Standing.BARRED:
                self.forget([person])
                return
            self.forget([spare])
        self.set(person, Standing.BARRED_BY_DEPUTY if by_deputy else Standing.BARRED)
