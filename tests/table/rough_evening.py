"""An evening of dropped links, strangers, repeated lines, restarts and a failing database."""

from collections import Counter

from mudlib.games.evening.happenings import Cause
from tests.harness import NAMES, pick_move
from tests.table.evening_watch import Watch, running
from tests.table.evenings import code_in, locked

FOULS = (
    "ertappe", "ertappe anna", "bestrafe bernd", "hand", "una", "werfe", "werfe rot", "werfe 5",
    "werfe blau 3", "anfechten", "ich legt eine rote 9 ab.", "ich holt sich ein Bier.",
)  # fmt: skip
TABLE_TALK = (
    "zocke", "austeilen", "bot", "bot weg alle", "afk", "pause", "weiter", "abbrechen", "zeit 20",
    "tempo gemütlich", "option ziel aus", "option ziel=150", "kicke anna", "kicke bernd",
    "kicke gast", "einladen olga", "mische", "stand", "zusehen", "wegsehen", "verlauf", "sueden",
    "partner clara", "variante classic", "zeit 10", "tempo normal", "austeilen mit bots", "nein",
    "Ende gut, alles gut",
)  # fmt: skip
LEAVING = ("aufgeben", "norden", "ende", "weitergeben bot", "weitergeben olga", "weitergeben gast")
REPEATS = 5


class Evening:
    def __init__(self, mud, rng, people):
        self.mud, self.rng, self.watch = mud, rng, Watch(mud)
        self.regulars, self.seen = NAMES[:people], Counter()
        self.clients = {name: mud.login(name) for name in (*self.regulars, "Olga")}
        # Those without a link, and what they log in with.
        self.offline, self.codes = set(), {}

    def type(self, client, line, *, is_move=False):
        before, answer = self.watch.state, client.do(line)
        if "Code " in answer:
            self.codes[client.name] = code_in(answer)
        self.watch.typed(client.name, line)
        if not is_move and line not in FOULS:
            self.check_the_absent(before, self.watch.state, line)
        if client.closed:
            self.drop(client)
        return answer

    def check_the_absent(self, old, new, line):
        """Nothing that others type, moves aside, worsens their hand, result or points."""
        for seat in old.seats:
            if seat.name not in self.offline:
                continue
            self.seen["lines behind someone's back"] += 1
            if seat.id in old.totals:
                was, now = old.totals[seat.id], new.totals[seat.id]
                assert now.points >= was.points and now.wins >= was.wins, line
                assert now.minus == was.minus, line
            if old.match and seat.id in old.match.members and not old.match.champions:
                member = old.match.members[seat.id]
                assert not member.rounds or new.match.members[seat.id].rounds, line
            for place, entrant in enumerate(old.round.entrants if running(old) else ()):
                was, now, result = old.round.state, new.round.state, new.round.result
                if entrant.id == seat.id and not entrant.gone and was["forfeits"][place] is None:
                    if now["forfeits"][place] is not None and self.watch.table.rules.has_teams:
                        # Giving up is a partner's move in the game.
                        assert line.startswith(LEAVING)
                        continue
                    assert len(now["hands"][place]) <= len(was["hands"][place]), line
                    # A round that all had left long ago makes way, unscored.
                    is_undecided = result is None or result.cause == Cause.ABANDONED
                    assert is_undecided or place in result.winners, line

    def wait(self, seconds):
        self.mud.wait(seconds)
        self.watch.waited(seconds)

    def drop(self, client):
        del self.clients[client.name]
        self.offline.add(client.name)
        client.drop()
        self.watch.look()

    def come_back(self, name):
        self.offline.remove(name)
        seated = name in (seat.name for seat in self.watch.state.seats)
        if name.startswith("Gast") and not seated:
            return
        client = self.mud.login(name, *filter(None, [self.codes.get(name)]))
        self.clients[name] = client
        self.watch.look()
        assert not seated or client.state["seated"], client.greeting
        self.seen["returns to a seat"] += seated

    def restart(self):
        before = self.watch.stored()
        self.mud.restart()
        self.watch.follow_database()
        self.offline, self.clients = self.offline | set(self.clients), {}
        assert self.watch.stored() == before
        for name in sorted(self.offline):
            if self.rng.random() < 0.9:
                self.come_back(name)

    def repeat_a_foul(self, client):
        """Whatever the first try costs or earns, the later ones change no hand."""
        line = self.rng.choice(FOULS)
        self.type(client, line)
        first = self.watch.state.round
        for _ in range(REPEATS):
            self.type(client, line)
            later = self.watch.state.round
            if first is None or later is None or later.state["plays"] != first.state["plays"]:
                return
            assert later.state["hands"] == first.state["hands"], line
        self.seen["repeated fouls"] += 1

    def without_database(self, client):
        """Nothing changes, and nobody else hears that anything did."""
        moves = client.state["moves"] if client.state else ()
        line = self.rng.choice([*moves, *moves, *LEAVING, *TABLE_TALK[:15]])
        others = [other for other in self.clients.values() if other is not client]
        seated = client.name in (seat.name for seat in self.watch.state.seats)
        before, states = self.watch.stored(), [(o.read(), o.state)[1] for o in others]
        with locked(self.mud):
            self.type(client, line, is_move=line in moves)
            if seated:
                assert [(o.read(), o.state) for o in others] == [("", s) for s in states], line
            self.wait(self.rng.choice([0, 3, 20]))
        assert self.watch.stored() == before
        self.seen["locks"] += 1

    def carry_on(self):
        """What people who want to play would do now."""
        active = [c for c in self.clients.values() if c.state and c.state["moves"]]
        if active:
            mover = self.rng.choice(active)
            self.type(mover, pick_move(mover.state["moves"], self.rng), is_move=True)
        elif not running(self.watch.state):
            present = [self.clients[name] for name in self.regulars if name in self.clients]
            for client in present:
                self.type(client, "sueden")
                self.type(client, "zocke")
            if present and "Du teilst" not in self.type(self.rng.choice(present), "austeilen"):
                self.type(present[0], self.rng.choice(["bot", "bot weg", "einladen anna"]))
                self.wait(30)
        else:
            self.wait(3)

    def step(self):
        rng = self.rng
        luck = rng.random()
        if self.offline and (luck < 0.06 or not self.clients):
            self.come_back(rng.choice(sorted(self.offline)))
            return
        client = rng.choice(list(self.clients.values()))
        # Between rounds there are few steps, so more must happen in each.
        luck = rng.random() / (1 if client.state and client.state["phase"] == "playing" else 2)
        if luck < 0.004:
            self.restart()
        elif luck < 0.04:
            self.drop(client)
            if rng.random() < 0.6:
                self.come_back(client.name)
        elif luck < 0.045 and len(self.clients) + len(self.offline) < len(self.regulars) + 3:
            guest = self.mud.guest()
            self.clients[guest.name] = guest
            for line in ("zocke", "bot", "bot", "austeilen"):
                self.type(guest, line)
        elif luck < 0.06:
            self.type(client, rng.choice(LEAVING))
        elif luck < 0.08:
            self.without_database(client)
        elif luck < 0.1:
            self.wait(rng.choice([3, 3, 30, 30, 60, 150, 630]))
        elif luck < 0.14:
            self.repeat_a_foul(client)
        elif luck < 0.22:
            line = rng.choice(TABLE_TALK)
            for _ in range(rng.choice([1, 1, 3])):
                self.type(client, line)
        else:
            self.carry_on()

    def one_person_tries_to_hold_the_table(self):
        """All but one go, and that one types anything but a move. A newcomer gets to play."""
        for name in sorted(self.offline & set(self.regulars)):
            self.come_back(name)
        for client in list(self.clients.values())[1:]:
            self.drop(client)
        (holder,), newcomer = self.clients.values(), self.mud.login("Petra")
        lines = ("zocke", "afk", "pause", "weiter", "mische", "sag Moment", FOULS[-2], "zeit 600")
        for _ in range(120):
            for line in self.rng.sample(lines, 2):
                self.type(holder, line)
            self.type(newcomer, "zocke")
            if "Du holst" in self.type(newcomer, "bot") or self.has_say(newcomer):
                return
            self.wait(120)
        raise AssertionError(newcomer.do("bot", "stand"))

    def has_say(self, client):
        return "Du schaltest" in self.type(client, "option karten=6")
