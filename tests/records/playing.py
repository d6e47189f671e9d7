"""Sealed rounds of random play, written into a store as a table would write them."""

from random import Random

import orjson

from mudlib.games.records.document import with_seal
from mudlib.games.records.seal import Seal, Share, Shuffles
from mudlib.store.records import Person
from tests.engine import conformance
from tests.harness import NAMES
from tests.mudlib.test_record_store import Shelf
from una import catalogue, engine
from una.bots import LEVELS
from una.bots.base import DECIDE, urges
from una.engine import Move, Refused
from una.engine.moves import DRAW, LEAVE, PASS
from una.records import document, entries
from una.records.finding import GAME


def some_rules(name, seed):
    rng = Random(f"{name} {seed}")
    return conformance.some_rules(name, rng, with_cards=seed % 2) if seed else catalogue.build(name)


class Round:
    def __init__(self, rules, seats=None, seed=0, position=None, shelf=None):
        self.rng, self.shelf, self.at = Random(seed), shelf or Shelf(), 0.0
        seats = len(position.hands) if position else seats or self.rng.choice(rules.seats[:4])
        people = [self.shelf.person(name) for name in NAMES[:seats]]
        seal = Seal.drawn(self.rng)
        seal.shares += [
            Share(people[0].account, "Anna", "hokuspökus"),
            Share(people[1].account, "Bernd", "3f9a", signed=False),
        ]
        self.shuffles = Shuffles(seal.key)
        terms = entries.setup(rules, seats, self.rng.randrange(seats), 0, position)
        host = Person("host", None, "")
        self.number = self.shelf.records.open(GAME, *with_seal(terms, [*people, host], seal))
        self.game, entry = entries.deal(terms, self.shuffles)
        self.written = 0
        self.note(entry)

    def note(self, entry, seconds=0):
        self.at = round(self.at + seconds, 1)
        made = [{**one, "at": self.at} for one in (*self.shuffles.kept(), entry)]
        self.shelf.records.append(self.number, self.written, made)
        self.written += len(made)
        if self.game.state.result is not None:
            self.shelf.records.finish(self.number, entries.outcome(self.game))

    def move(self, seat, move, seconds=2):
        self.note(entries.again(self.game, entries.moved(seat, move)), seconds)

    def step(self):
        """A listed move, or now and then a wild one, a time-out or someone leaving."""
        game, rng = self.game, self.rng
        luck, seats = rng.random(), game.seats_in()
        listed = {seat: moves for seat in seats if (moves := engine.legal_moves(game, seat))}
        if luck < 0.002:
            self.move(rng.choice(seats), Move(LEAVE))
        elif luck < 0.03:
            wait = rng.choice(engine.awaited(game))
            self.note(entries.again(game, entries.timed_out(wait.timer, wait.serial)), 5)
        elif luck < 0.15:
            seat = rng.choice(seats)
            try:
                self.move(seat, conformance.any_move(game, seat, rng))
            except Refused:
                self.shuffles.undo()
        else:
            seat = rng.choice(list(listed))
            eager = [move for move in listed[seat] if move.verb not in (DRAW, PASS)]
            move = rng.choice(eager if eager and luck < 0.97 else listed[seat])
            self.move(seat, move, rng.uniform(0.3, 4))

    def play_sensibly(self):
        """As `normal` bots would, at the pace of people."""
        game, rng = self.game, self.rng
        bots = [LEVELS["normal"](seat, rng) for seat in game.seats_in()]
        while game.state.result is None:
            chances = {
                (seat, urge): moves
                for seat in game.seats_in()
                for urge, moves in urges(engine.legal_moves(game, seat)).items()
            }
            seat, urge = min(chances, key=lambda chance: (chance[1] == DECIDE, rng.random()))
            if move := bots[seat].act(urge, engine.view(game, seat), chances[seat, urge]):
                self.move(seat, move, rng.uniform(1, 6))
            else:
                waited = engine.awaited(game)[0].seats[0]
                move = bots[waited].act(DECIDE, engine.view(game, waited), chances[waited, DECIDE])
                self.move(waited, move, rng.uniform(1, 6))
        return self

    def play(self, most=400, watch=lambda: None):
        for _ in range(most):
            if self.game.state.result is None:
                self.step()
                watch()
        if self.game.state.result is None:
            self.note(entries.again(self.game, entries.aborted("agreed")))
        return self

    def document(self):
        records = self.shelf.records
        whole = document.document(records.get(self.number), records.entries(self.number))
        return orjson.loads(orjson.dumps(document.to_send(whole)))
