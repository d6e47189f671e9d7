"""What must hold at a table at every moment, whatever anyone does."""

from collections import Counter

import orjson

from una.table import record
from una.table_times import SEAT_WAITS

# With these a person gives up a seat of their own accord.
LEAVING = ("aufgeben", "ende", "norden", "weitergeben")


def as_json(state):
    return orjson.loads(orjson.dumps(state, option=orjson.OPT_NON_STR_KEYS))


class Watch:
    """Looks at every state that the table stores, and keeps its own books."""

    def __init__(self, mud):
        self.mud, self.state = mud, record.TableState()
        self.points, self.wins = Counter(), Counter()
        self.rounds, self._unseen = 0, []
        # Per name, for how long they have typed nothing, and whether they have offered their seat.
        self.silent, self.offering = Counter(), set()
        self.follow_database()

    def follow_database(self):
        save = self.mud.db.save

        def save_and_note(kind, name, document):
            save(kind, name, document)
            if kind == "state:una":
                self._unseen.append(record.load(as_json(document)))

        self.mud.db.save = save_and_note

    @property
    def table(self):
        return self.mud.world.things["stube-una-1"]

    def stored(self):
        return self.table.saved()

    def waited(self, seconds):
        for seat in self.state.seats:
            self.silent[seat.name] += seconds
        self.look()

    def typed(self, name, line):
        self.look(name, line)
        self.silent[name] = 0
        if line.startswith("weitergeben"):
            self.offering.add(name)

    def look(self, name="", line=""):
        for new in self._unseen:
            self._check_seats(self.state, new, name if line.startswith(LEAVING) else "")
            self._check_totals(self.state, new)
            self.state = new
        self._unseen.clear()
        assert self.table.sitting.state == self.state
        assert set(self.mud.world.engagements) == {s.id for s in self.state.seats if not s.bot}

    def _check_seats(self, old, new, leaver):
        people = {seat.id for seat in new.seats if not seat.bot}
        assert len({seat.id for seat in new.seats}) == len(new.seats)
        assert people or not new.seats
        removed = {e.id for e in new.deal.entrants if e.removed} if new.deal else ()
        for seat in old.seats:
            if seat.bot or seat.id in people or seat.name == leaver or seat.name in self.offering:
                continue
            assert seat.id in removed or seat.afk or self.silent[seat.name] >= SEAT_WAITS, seat
        if new.deal is None or new.deal.round.result is not None:
            self.offering.clear()
        else:
            assert {e.id for e in new.deal.entrants if not e.gone} <= {s.id for s in new.seats}

    def _check_totals(self, old, new):
        if not new.seats:
            self.points, self.wins = Counter(), Counter()
        elif new.rounds != old.rounds:
            assert new.rounds == old.rounds + 1
            self._book(new.deal)
        minus = {seat: total.minus for seat, total in new.totals.items()}
        points = {seat: total.points + minus[seat] for seat, total in new.totals.items()}
        assert +Counter(points) == +self.points
        assert +Counter({seat: total.wins for seat, total in new.totals.items()}) == +self.wins
        for member in set(old.match) & set(new.match):
            gained = points[member] - old.totals[member].points - old.totals[member].minus
            assert new.totals[member].match == old.totals[member].match + gained

    def _book(self, deal):
        self.rounds += 1
        result = deal.round.result
        for place, entrant in enumerate(deal.entrants):
            if entrant.unawares:
                continue
            won = place in result.winners
            self.wins[entrant.id] += won
            if deal.rules == "darmstadt":
                self.points[(entrant.giver or entrant).id] += result.points[place] or 0
            elif won:
                self.points[entrant.id] += sum(filter(None, result.points))

    def check_records(self):
        """On the lists, a round's winner gets no more than its losers lost."""
        query = "SELECT max(credit), sum(points * NOT won) FROM results GROUP BY round"
        assert all(credit <= lost for credit, lost in self.mud.db.query(query))
