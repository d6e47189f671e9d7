"""What must hold at a table at every moment, whatever anyone does."""

from collections import Counter

import orjson

from mudlib.games.evening import state
from mudlib.games.evening.happenings import Cause
from mudlib.games.patience import KICK

# With these a person gives up a seat of their own accord.
LEAVING = ("aufgeben", "ende", "norden", "weitergeben")
UNBOOKED = (Cause.AGREED, Cause.DESERTED, Cause.ABANDONED, Cause.IDLE)


def as_json(evening):
    return orjson.loads(orjson.dumps(evening, option=orjson.OPT_NON_STR_KEYS))


def running(evening):
    return evening.round is not None and evening.round.result is None


def _cards(evening):
    return evening.round.state["turn"], evening.round.state["discards"]


class Watch:
    """Looks at every state that the table stores, and keeps its own books."""

    def __init__(self, mud):
        self.mud, self.state = mud, state.Evening()
        self.points, self.wins = Counter(), Counter()
        self.rounds, self._unseen = 0, []
        # By round number, whom each hand was dealt to, and how the round ended.
        self.dealt, self.ended = {}, {}
        # Per name, for how long they have typed nothing, and whether they have offered their seat.
        self.silent, self.offering = Counter(), set()
        # When the state that is being looked at was stored, and when a card last moved.
        self._now = self._moved_at = 0
        self.follow_database()

    def follow_database(self):
        save = self.mud.db.save

        def save_and_note(kind, name, document):
            save(kind, name, document)
            if kind == "state:una":
                self._unseen.append((self.mud.clock.seconds(), state.load(as_json(document))))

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
        for now, new in self._unseen:
            self._now = now
            leaver = name if line.startswith(LEAVING) else ""
            self._check_seats(self.state, new, leaver)
            self._check_round(self.state, new, leaver)
            self._check_totals(self.state, new)
            if not (running(self.state) and running(new)) or _cards(self.state) != _cards(new):
                self._moved_at = now
            self.state = new
        self._unseen.clear()
        assert as_json(self.table.host.sitting.evening) == as_json(self.state)
        assert set(self.mud.world.engagements) == {s.id for s in self.state.seats if not s.bot}

    def _check_seats(self, old, new, leaver):
        people = {seat.id for seat in new.seats if not seat.bot}
        assert len({seat.id for seat in new.seats}) == len(new.seats)
        assert people or not new.seats or running(new)
        for seat in old.seats:
            if seat.bot or seat.id in people or seat.name == leaver or seat.name in self.offering:
                continue
            # In a round it is the move that is awaited, whatever else they type.
            idle = max(self.silent[seat.name], self._now - self._moved_at if running(old) else 0)
            assert seat.afk or idle >= KICK, seat
        if running(new):
            assert {e.id for e in new.round.entrants if not e.gone} <= {s.id for s in new.seats}
        else:
            self.offering.clear()

    def _check_round(self, old, new, leaver):
        if new.round is None:
            assert not running(old)
            return
        number, result = new.round.number, new.round.result
        assert not running(old) or old.round.number == number
        self.dealt.setdefault(number, [(e.id, e.bot) for e in new.round.entrants])
        if result is None or number in self.ended:
            return
        self.ended[number] = new.round
        # No kick, bar or timer decides a round: the cards do, or the last rival's own leaving.
        cards = new.round.state
        if result.winners and all(cards["hands"][place] for place in result.winners):
            assert leaver or cards["forfeits"] == old.round.state["forfeits"] or self._by_rule(new)

    def _by_rule(self, new):
        """Whether the rules put a hand out that has grown too large."""
        return self.table.host.sitting.customs.game.variant(
            new.round.terms
        ).rules.drawing.hand_limit

    def _check_totals(self, old, new):
        if new == state.Evening():
            self.points, self.wins = Counter(), Counter()
        elif running(old) and not running(new) and new.round.result.winners:
            assert new.rounds == old.rounds + (not new.round.result.cut_short)
            self._book(new.round)
        points = {seat: total.points + total.minus for seat, total in new.totals.items()}
        assert +Counter(points) == +self.points
        assert +Counter({seat: total.wins for seat, total in new.totals.items()}) == +self.wins
        if old.match and new.match and not old.match.champions and running(old):
            self._check_match(old, new, points)

    def _check_match(self, old, new, points):
        result, entrants = new.round.result, new.round.entrants
        left = result.points if result and result.winners else ()
        lost = {(e.giver or e).id: p for e, p in zip(entrants, left, strict=False) if p is not None}
        booked = {*lost, *(entrants[place].id for place in result.winners)} if left else set()
        for who in old.match.members.keys() & new.match.members.keys():
            change = new.match.members[who].points - old.match.members[who].points
            gained = points[who] - old.totals[who].points - old.totals[who].minus
            missed = old.match.members[who].rounds < max(
                m.rounds for m in old.match.members.values()
            )
            if left and new.match.minus and (missed or who not in booked):
                assert gained <= change
            elif left and result.cut_short and not new.match.minus:
                assert change == -lost.get(who, 0)
            else:
                assert change == gained

    def _book(self, round_):
        self.rounds += 1
        result = round_.result
        for place, entrant in enumerate(round_.entrants):
            won = place in result.winners and not result.cut_short
            self.wins[entrant.id] += won
            if round_.terms["rules"] == "darmstadt":
                self.points[(entrant.giver or entrant).id] += result.points[place] or 0
            elif won:
                self.points[entrant.id] += sum(filter(None, result.points))

    def check_lists(self, accounts):
        """Each hand that was dealt to one of these is booked once, for them, or has its reason."""
        query = "SELECT max(credit), sum(points * NOT won) FROM results GROUP BY round"
        assert all(credit <= lost for credit, lost in self.mud.db.query(query))
        booked = Counter(self.mud.db.query("SELECT round, account, won FROM results"))
        expected = Counter()
        for number, round_ in self.ended.items():
            result = round_.result
            assert result.winners or result.cause in UNBOOKED or round_.state["stalls"], result
            for place, (person, _) in enumerate(self.dealt[number]):
                entrant = round_.entrants[place]
                if place in result.winners:
                    expected[number, entrant.id, 1] += not result.cut_short
                elif result.winners or entrant.giver or round_.state["forfeits"][place] is not None:
                    expected[number, person, 0] += 1
        for key in booked | expected:
            assert key[1] not in accounts or booked[key] == expected[key], key
