"""Digests of seeded games: every listed move, event and state, and what the bots made of them.

A change that is not meant to alter play must leave them as they are. After one that is:

python -m tests.engine.recorded
"""

import dataclasses
import json
from hashlib import sha256
from pathlib import Path
from random import Random

from attrs import asdict

from una import catalogue, engine
from una.bots.simulation import simulate
from una.engine import Move, Refused
from una.engine.moves import CATCH, DRAW, LEAVE, PASS

FILE = Path(__file__).with_suffix(".json")
PACKS = "siebennull einwerfen handtausch mischjoker swap stack reverse"
GAMES = (
    *("una", "darmstadt", "darmstadt geber", "classic", "speed", "flip", "nomercy", "flex"),
    *("allwild", "teams", "party", "classic bispassend legezwang stapeln=gleich ziel"),
    *(f"classic {PACKS} stapeln=hoeher", f"classic {PACKS} bluffverbot"),
)
STATE = (
    *("hands", "draw_pile", "discards", "turn", "direction", "side", "in_force", "colour"),
    *("debt", "question", "queue", "drawn", "throwable", "forfeits", "result", "extras"),
)
# The cards say how many they are.
DRAWN = ("drew", "count")


def _event(event, seats):
    """Its name, its values without their names, and who sees its cards."""
    values = [value for name, value in asdict(event).items() if (event.kind, name) != DRAWN]
    values = [int(value) if isinstance(value, bool) else value for value in values if value]
    cards = getattr(event, "cards", ())
    sees = [seat for seat in range(seats) if cards and event.seen_by(seat) == event]
    return event.kind, sorted(map(json.dumps, values)), sees


def _listed(game, seat):
    team = game.team(seat)
    return [
        move
        for move in engine.legal_moves(game, seat)
        if not (move.verb == CATCH and move.target in team)
    ]


def _step(game, rng, note):
    listed = {seat: _listed(game, seat) for seat in game.seats_in()}
    note([[(m.verb, m.card, m.word, m.target) for m in moves] for moves in listed.values()])
    luck = rng.random()
    if luck < 0.004:
        return engine.apply(game, rng.choice(list(listed)), Move(LEAVE))
    if luck < 0.05:
        wait = rng.choice([wait for wait in engine.awaited(game) if not wait.silent])
        return engine.expire(game, wait.timer, wait.serial)
    if luck < 0.08:
        try:
            return engine.apply(game, rng.choice(list(listed)), Move("slap"))
        except Refused as refused:
            note(refused.reason)
            return []
    seat = rng.choice([seat for seat, moves in listed.items() if moves])
    eager = [move for move in listed[seat] if move.verb not in (DRAW, PASS)]
    return engine.apply(game, seat, rng.choice(eager if eager and luck < 0.95 else listed[seat]))


def digest(recipe):
    name, *options = recipe.split()
    rules, hashed = catalogue.build(name, options), sha256()

    def note(value):
        hashed.update(json.dumps(value).encode())

    for seats in (rules.seats[0], rules.seats[1], rules.seats[-1]):
        rng = Random(f"{recipe} {seats}")
        game = engine.deal(rules, engine.shuffled_deck(rules, rng), seats, 0, rng)
        events = game.events
        while True:
            state = dataclasses.asdict(game.state)
            note([[state[key] for key in STATE], [call["state"] for call in state["calls"]]])
            note([_event(event, seats) for event in events])
            if game.state.result is not None:
                break
            events = _step(game, rng, note)
    if not rules.has_teams:
        levels = (["stark", "normal", "zufall"] * 2)[: max(rules.seats[0], 3)]
        note(list(simulate(rules, levels, 2, Random(recipe))))
    return hashed.hexdigest()[:16]


if __name__ == "__main__":
    FILE.write_text(json.dumps({recipe: digest(recipe) for recipe in GAMES}, indent=1) + "\n")
