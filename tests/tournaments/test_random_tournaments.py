"""Seeded tournaments in which everything goes wrong that can."""

import json
from collections import defaultdict
from fractions import Fraction
from random import Random

import pytest

from mudlib.games.rooms.leadership import HOST_WAIT_SECONDS
from mudlib.games.tournaments.course import STILL_THERE_FOR
from tests.harness import pick_move
from tests.tournaments.evening import state_of
from una import catalogue

# Far longer than its Serien and pauses can take together.
LONGEST = 5 * 3600
TABLES = "name LIKE 'Raum#%-%-%-%'"


class Evening:
    def __init__(self, mud, rules, count, rng):
        self.mud, self.rng = mud, rng
        self.names = ["Anna", *(f"Spieler{a}{b}" for a in "abcdefgh" for b in "aeioulnr")][:count]
        self.online = {"Anna": mud.login("Anna")}
        plan = (2, 1) if count > 20 else (rng.randint(2, 3), rng.randint(1, 2))
        self.host.do("eroeffne", "verein Grüne Neun", f"variante {rules}")
        self.host.do("turnier neu {} {}".format(*plan), "turnier ja", "kurz an")
        self.code, self.guests = self.host.state["code"], {}
        for index in range(1, count):
            if index > 1 and rng.random() < 0.15:
                guest = mud.guest()
                self.names[index], self.guests[guest.name] = guest.name, guest
                self.online[guest.name] = guest
            self.come(self.names[index], "turnier ja" if index < 2 or rng.random() < 0.9 else "wer")
        self.stallers = set(rng.sample(self.names, count // 8))
        for name in rng.sample(self.names[2:], (count - 2) // 6):
            self.online.pop(name).drop()
        mud.wait(rng.choice((0, STILL_THERE_FOR)))
        self.host.do("turnier start")
        assert state_of(self.host)["phase"] == "playing"

    @property
    def host(self):
        return self.online["Anna"]

    def come(self, name, *lines):
        if name not in self.online and name not in self.guests:
            self.online[name] = self.mud.login(name)
        if name in self.online:
            self.online[name].do("kurz an", f"folge {self.code}", *lines)

    def anyone(self):
        return self.online[self.rng.choice([*self.online])]

    def play(self):
        for name, client in self.online.items():
            if client.state and (moves := client.state["moves"]):
                idle = [move for move in moves if move in ("ziehe", "passe")]
                if name not in self.stallers or self.rng.random() < 0.1:
                    client.do(
                        pick_move(idle if name in self.stallers and idle else moves, self.rng)
                    )

    # What can go wrong

    def drop(self):
        if (client := self.anyone()) is not self.host:
            self.online.pop(client.name).drop()

    def drop_before_a_serie(self):
        for _ in range(150):
            if state_of(self.host)["phase"] == "playing" and state_of(self.host)["series"] == 1:
                self.play(), self.mud.wait(2)
        before, client = state_of(self.host), self.anyone()
        is_here = self.mud.world.player_named(client.name).room.id != self.mud.world.start
        if client is not self.host and is_here:
            self.online.pop(client.name).drop(), self.host.do("turnier weiter")
            after = state_of(self.host)
            if after["series"] > before["series"] and client.name in entered(before):
                assert any(client.name in table for table in after["tables"])

    def deputise(self):
        """Whoever has the say while the host is out tries to get rid of all the others."""
        before = entered(state_of(self.host))
        if state_of(self.host)["phase"] == "over":
            return
        self.host.do("aufgeben", "raus")
        room = self.mud.world.room_for(self.mud.world.player_named("Anna"), "")
        if room is not None and (deputy := room.leadership.deputy) is not None:
            for name in sorted(before)[:6]:
                self.online[deputy.name].do(f"rauswerfen {name}", f"turnier entferne {name}")
        self.come("Anna")
        assert entered(state_of(self.host)) == before

    def enter_late(self):
        self.come(self.rng.choice(self.names), "turnier ja")

    def withdraw(self):
        self.anyone().do("turnier nein")

    def wander(self):
        lines = ("aufgeben", "afk", "zocke", "raus", "zocke am runden tisch", "austeilen mit bots")
        lines += ("abbrechen", "weitergeben bot", "zusehen am turniertisch 1", "turnier")
        if (client := self.anyone()) is not self.host:
            client.do(*self.rng.choices(lines, k=3))

    def intervene(self):
        name, number = self.rng.choice(self.names), self.rng.randint(1, 9)
        words = ("pause", "weiter", "weiter", f"entferne {name}", f"streiche {number}")
        self.host.do(f"turnier {self.rng.choice(words)}")

    def fail(self):
        self.mud.db.connection.execute("PRAGMA query_only = ON")
        for _ in range(3):
            self.play(), self.withdraw(), self.intervene()
            self.mud.wait(self.rng.choice((1, 20, 200)))
        self.mud.db.connection.execute("PRAGMA query_only = OFF")

    def fail_in_mid_transaction(self):
        """The round's own result could be stored, but not what the tournament keeps of it."""
        db, write = self.mud.db, self.mud.db.write
        db.write = lambda sql, values=(): write(sql.replace("O tournament_deals", "O full"), values)
        for _ in range(20):
            self.play(), self.mud.wait(1)
        del db.write

    def crash(self):
        before = state_of(self.host)["standings"]
        self.mud.clock.shift_wall(self.rng.choice((1, 3600)))
        self.mud.restart()
        back = [name for name in self.online if name == "Anna" or self.rng.random() < 0.9]
        self.online = {}
        for name in back:
            self.come(name)
        after = figures(state_of(self.host)["standings"])
        assert all(after[name] >= old for name, old in figures(before).items() if any(old))

    def lose_a_round(self):
        """Its end is never reported."""
        if tables := self.mud.db.query(f"SELECT name FROM documents WHERE {TABLES}"):
            self.mud.db.write("DELETE FROM documents WHERE name = ?", self.rng.choice(tables))
        self.crash()

    def run(self, mishaps):
        everyday = [self.drop, self.enter_late, self.withdraw, self.wander, self.intervene]
        rare = [
            self.deputise,
            self.fail,
            self.fail_in_mid_transaction,
            self.crash,
            self.lose_a_round,
        ]
        due = everyday * mishaps + rare
        self.rng.shuffle(due)
        due.insert(len(due) // 2, self.drop_before_a_serie)
        for mishap in due:
            for _ in range(self.rng.randrange(80 // len(due) + 8)):
                self.play(), self.mud.wait(self.rng.choice((0, 1, 8)))
            mishap()
            self.check_seats()
        # From here on nobody does anything.
        self.mud.wait(HOST_WAIT_SECONDS)
        for _ in range(LONGEST // 60):
            if state_of(self.host)["phase"] == "over":
                return
            self.mud.wait(60)
            self.check_seats()
        raise AssertionError("it does not end by itself")

    def check_seats(self):
        paired = [name for table in state_of(self.host)["tables"] for name in table]
        assert len(paired) == len(set(paired))
        room = self.mud.world.player_named("Anna").room
        seated = [table.occupancy().people for table in room.tables if table.occupancy().people]
        if state_of(self.host)["phase"] != "over":
            assert sum(map(len, seated)) == len(set().union(*seated))


def entered(tournament):
    return {row["name"] for row in tournament["standings"] if not row["withdrawn"]}


def figures(standings):
    return {row["name"]: (row["score"], row["points"], row["minus"]) for row in standings}


def recount(db):
    """Who won and lost comes from the lists' own rows, not from the tournament's."""
    query = "SELECT number, account, won, points FROM results JOIN rounds ON round = rounds.id "
    rounds, sums = defaultdict(list), defaultdict(lambda: [Fraction(0), 0, 0])
    for number, *result in db.query(query + "WHERE copy_of IS NULL AND thing LIKE 'Raum#%-%-%-%'"):
        rounds[number].append(result)
    for (body,) in db.query("SELECT body FROM tournament_deals"):
        deal = json.loads(body)
        results = rounds.pop(deal["round"], [])
        winners = sum(won for _, won, _ in results)
        for person in deal["seats"]:
            is_in = person not in deal["withdrawn"]
            if deal["struck"] or not winners:
                sums[person][0] += is_in
            elif person > 0:
                [(won, points)] = [row[1:] for row in results if row[0] == person]
                sums[person][0] += Fraction(len(results), winners) * won * is_in
                sums[person][1] += sum(row[2] for row in results if not row[1]) * won * is_in
                sums[person][2] += 0 if won else points
    assert not rounds, "a round has not reached the tournament"
    names = dict(db.query("SELECT id, name FROM accounts"))
    return {names[who]: (float(s), p, m) for who, (s, p, m) in sums.items() if who in names}


def hold(open_mud, rules, count, seed):
    mud = open_mud(seed=seed)
    evening = Evening(mud, rules, count, Random(f"{rules} {count} {seed}"))
    evening.run(mishaps=1 + count // 6)
    shown, counted = figures(state_of(evening.host)["standings"]), recount(mud.db)
    assert counted and shown == dict.fromkeys(shown, (0, 0, 0)) | counted
    merits = [(score, points, -minus) for score, points, minus in shown.values()]
    assert merits == sorted(merits, reverse=True)
    query = "SELECT number, account, won FROM results JOIN rounds ON round = rounds.id "
    query += "JOIN accounts ON accounts.id = account WHERE thing LIKE 'Raum#%-%-%-%' AND "
    for_the_club = mud.db.query(query + "copy_of IS NOT NULL")
    assert sorted(for_the_club) == sorted(mud.db.query(query + "copy_of IS NULL AND NOT guest"))
    mud.wait(10)
    assert mud.db.query(f"SELECT name FROM documents WHERE {TABLES}") == []


@pytest.mark.parametrize("rules, count", [("una", 2), ("classic", 7)])
def test_a_few(open_mud, rules, count):
    hold(open_mud, rules, count, 1)


@pytest.mark.full
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("rules", catalogue.NAMES)
def test_every_rule_set(open_mud, rules, seed):
    hold(open_mud, rules, Random(f"{rules} {seed}").randint(2, (6, 12, 24)[seed]), seed)


@pytest.mark.full
@pytest.mark.parametrize("rules, count", [("classic", 60), ("speed", 47), ("party", 60)])
def test_a_full_room(open_mud, rules, count):
    hold(open_mud, rules, count, 1)
